package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	bb "example.com/heist/burglebros"
)

func TestAToolGetsHimOutOfADeadEnd(t *testing.T) {
	for tool, want := range map[bb.Card]string{bb.CardDonuts: "use donuts 1C2", bb.CardSmokeBomb: "use smoke-bomb"} {
		assert.Contains(t, newStage(t, bb.Hacker).deadEnd(tool).unharmed(), want)
	}
	s := newStage(t, bb.Hacker).deadEnd(bb.CardRollerskates).lay("1B3 camera")
	assert.Equal(t, []string{"use rollerskates", "go 1B2", "go 1B3", "end"}, s.unharmed())
}

func TestKeepsItsToolsWhileThereIsNoNeed(t *testing.T) {
	tools := []bb.Card{bb.CardDonuts, bb.CardSmokeBomb, bb.CardInvisibleSuit, bb.CardEMP, bb.CardRollerskates}
	_, after := newStage(t, bb.Hacker).safeAtA1(tools...).turn()
	assert.Equal(t, bb.CardsOf(tools...), after.Burglars[0].Cards)
}

func TestSuitWalksPastTheGuard(t *testing.T) {
	s := newStage(t, bb.Hacker).deadEnd(bb.CardInvisibleSuit).lay("1B3 camera, 1A3 camera").guard("1B2", "1B1").left(2)
	assert.Equal(t, "use invisible-suit", s.unharmed()[0])
}

func TestDynamiteOpensADeadEnd(t *testing.T) {
	s := newStage(t, bb.Hacker).deadEnd(bb.CardDynamite).lay("1A1 camera, 1A2 camera, 1A3 camera").guard("1B2", "1B1").left(4)
	played, _ := s.turn()
	assert.Contains(t, played[0], "use dynamite")
}

func TestThermalBombMakesAWayToTheRoof(t *testing.T) {
	s := newStage(t, bb.Hacker).wayOut().put(0, "2D4", bb.CardThermalBomb).guard("2A2", "2A4")
	s.opens("use thermal-bomb roof", "go roof")
}

func TestMakeupKitIsShared(t *testing.T) {
	newStage(t, bb.Hacker, bb.Peterman).safeAtA1(bb.CardMakeupKit).put(1, "1A1").opens("use makeup-kit")
}

func TestTheBustsHolderHandsOverHisTools(t *testing.T) {
	s := newStage(t, bb.Hacker, bb.Peterman).safeAtA1(bb.CardBust, bb.CardDonuts).put(1, "1A1")
	_, after := s.turn()
	assert.Equal(t, bb.CardDonuts.Only(), after.Burglars[1].Cards)
}
