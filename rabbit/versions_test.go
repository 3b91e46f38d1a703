package rabbit_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/rabbit"
)

// both seats a position under the first rules and under the second.
func both(t *testing.T, c rabbit.Config, p scene) (first, second table) {
	t.Helper()
	second = sit(t, c, p)
	c.Rules = 1
	return sit(t, c, p), second
}

func TestAConfigNamesItsRules(t *testing.T) {
	assert.Equal(t, 2, newGame(t, rabbit.Config{}).Info().Rules)
	assert.Equal(t, 1, newGame(t, rabbit.Config{Rules: 1}).Info().Rules)
	_, err := rabbit.New(rabbit.Config{Rules: 3})
	assert.ErrorContains(t, err, "rules: 3 is out of range: use 1 to 2")
}

func TestCATCH_5_AfterAFlight(t *testing.T) {
	// The Rabbit flees from Stash House 3 to the Vault, where P3 stands.
	first, second := both(t, config(), position(p2, "E3 F3 C3"))
	first.play("roll", 1, 5, 0).at("C3 E3 C3").asks(p3, "roll")
	second.play("roll", 1, 5, 6).won(rabbit.EndingCaptured, p3)
	// It gets away twice, and then P2 draws its card.
	second.play("roll", 1, 5, 5, 0).at("A3 E3 C3").holds(30, 32, 30, 100).asks(p3, "roll")
}

func TestCATCH_5_AfterASlip(t *testing.T) {
	first, second := both(t, config(), position(p1, "E3 D3 C3"))
	first.play("roll", 1, slip).at("C3 D3 C3").asks(p2, "roll")
	second.play("roll", 1, slip, 6).won(rabbit.EndingCaptured, p3)
}

func TestCATCH_5_AfterAStepBack(t *testing.T) {
	c := config()
	c.Map, c.HunterStashDeck = strings.Replace(testMap, ">        stash1:>", "stash1:> >", 1), []card{pay(31)}
	c.Map = strings.Replace(c.Map, "vault:< <       stash3:< <  ", "< stash3:< vault:< <", 1)
	first, second := both(t, c, position(p2, "E3 F3"))
	first.play("roll", 2, 0).play("back").at("E3 E3").asks(p1, "roll")
	second.play("roll", 2, 0).play("back", 6).won(rabbit.EndingCaptured, p2)
}

func TestCATCH_5_WhenTheLastHunterHasMoved(t *testing.T) {
	p := position(p3, "C1 C1 A1")
	p.Round = 1
	first, second := both(t, config(), p)
	first.play("roll", 1).asks(p1, "roll")
	second.play("roll", 1, 6).won(rabbit.EndingCaptured, p2)
}

func TestCATCH_5_AChaseEnds(t *testing.T) {
	// A flight of 3 from the shop ends on the road, and so over the bridge at the shop.
	c := config()
	c.EscapeSteps, c.Map = 3, `
		>       road:H:v> stash1:> stash2:v
		key:^   shop:<    #        stash3:v
		vault:^ R:<       <        stash4:<`
	misses := []int{1, 1, 1, 1, 1, 1, 1, 1, 1}
	sit(t, c, position(p1, "A1 B2")).play("roll", append([]int{1}, misses...)...).at("B2 B2").asks(p2, "roll")
}

func TestBLANK_4_TheQRSpaceIsNoSanctuary(t *testing.T) {
	first, second := both(t, config(), position(p2, "G2 G1"))
	first.play("roll", 1).at("G2 G2").asks(p1, "roll")
	second.play("roll", 1, 6).won(rabbit.EndingCaptured, p2)
	assert.NotContains(t, second.play("roll", 1, 5).at("F3 G2").asks(p1, "roll").story(), "card")
}

func TestSTASH_5_ByACard(t *testing.T) {
	p := position(p1, "B1 A3")
	p.stash = []int{0}
	first, second := both(t, config(card{Effect: rabbit.EffectGoTo, To: "stash2"}), p)
	first.play("roll", 1, 0).holds(30, 30, 100).asks(p2, "roll")
	second.play("roll", 1, 0, 0).holds(37, 30, 100).asks(p1, "generate", "pass").play("generate", 2).asks(p2, "roll")
}

func TestSTASH_5_InAFlightDuringAHuntersTurn(t *testing.T) {
	p := position(p2, "G3 G2 B1")
	p.stash = []int{0}
	first, second := both(t, config(), p)
	first.play("roll", 1, 5, 0).at("E3 G3 B1").holds(30, 32, 30, 100).asks(p3, "roll")
	visit := second.play("roll", 1, 5, 0).holds(37, 30, 30, 100).asks(p1, "generate", "pass")
	visit.play("pass", 0).holds(37, 32, 30, 100).asks(p3, "roll")
	visit.play("generate", 1).asks(p1, "retry", "pass").play("retry", 2, 0).holds(32, 32, 30, 100).asks(p3, "roll")

	c := config()
	c.StashDeck = []card{{Effect: rabbit.EffectRollAgain}}
	tb := sit(t, c, p).play("roll", 1, 5, 0)
	assert.Contains(t, tb.story(), "The card has no effect: a player rolls again only once, and in its own turn.")
	tb.play("pass", 0).asks(p3, "roll")
}

func TestSTASH_5_TheVisitComesBeforeTheHuntersTry(t *testing.T) {
	first, second := both(t, config(), position(p1, "E1 F1"))
	first.play("roll", 1, 5).at("G2 F1").asks(p2, "roll")
	visit := second.play("roll", 1).asks(p1, "generate", "pass")
	visit.play("generate", 1, 6).won(rabbit.EndingCaptured, p2)
	assert.True(t, visit.play("generate", 1, 5).at("G2 F1").asks(p2, "roll").view().Code[0].Matched)
}

func TestEND_1_VAULT_1_TheRabbitMovesOnBeforeItWins(t *testing.T) {
	first, second := both(t, config(), cracked(position(p1, "D3 A2")))
	tb := first.play("roll", 1).play("take").at("C3 A2").won(rabbit.EndingVault, p1)
	assert.Equal(t, "P1 takes $100 from the vault. P1, the Rabbit, has robbed the vault, and wins.", tb.story())
	second = second.play("roll", 1)
	second.play("take", 6).at("A2 A2").won(rabbit.EndingCaptured, p2)
	second.play("take", 5).at("B1 A2").won(rabbit.EndingVault, p1)

	sit(t, rabbit.Config{}, cracked(position(p1, "F6 A1"))).play("roll", 1).play("take").at("B6 A1").won(rabbit.EndingVault, p1)
}

func TestALLY_4_NewAlliesSplitTheirCash(t *testing.T) {
	p := position(p2, "E1 C3 B3")
	p.Players[p2].Cash, p.Players[p3].Cash = new(10), new(81)
	first, second := both(t, config(), p)
	first.play("roll", 1).play("ally P3").play("accept").holds(30, 10, 81, 100)
	asked := second.play("roll", 1).play("ally P3")
	asked.play("accept").holds(30, 45, 46, 100)
	asked.play("refuse").holds(30, 10, 81, 100)

	p.Players[p2].Cash = new(101)
	sit(t, config(), p).play("roll", 1).play("ally P3").play("accept").holds(30, 91, 91, 100)
}
