package rabbit_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

func TestALLY_1_AnAllianceSharesTheWin(t *testing.T) {
	tb := sit(t, config(), position(p2, "A1 C3 B3 E1")).play("roll", 1).asks(p2, "ally P3", "pass")
	for _, other := range []string{"P1", "P2", "P4", "P9"} {
		tb.refuses("ally "+other, heist.ErrBadTarget, "ALLY-1")
	}
	asked := tb.play("ally P3").asks(p3, "accept", "refuse")
	asked.play("refuse").play("roll", 3, 6).won(rabbit.EndingCaptured, p3)
	assert.Contains(t, asked.play("accept").play("roll", 3, 6).won(rabbit.EndingCaptured, p2, p3).story(), "wins together with P2")

	p := position(p2, "A1 A2 B3 E1")
	p.Alliances = []rabbit.Alliance{{Proposer: p2, Partner: p4}}
	sit(t, config(), p).play("roll", 1, 6).won(rabbit.EndingCaptured, p2, p4)
	p.Alliances[0].Proposer = p3
	sit(t, config(), p).play("roll", 1, 6).won(rabbit.EndingCaptured, p2)
	sit(t, config(), position(p1, "C3 B3")).refuses("ally P2", heist.ErrNotHeld, "ALLY-1").play("roll", 1, bribe).asks(p2, "roll")
}

func TestALLY_2_ItEndsWhenBothHaveHadATurn(t *testing.T) {
	later := sit(t, config(), position(p2, "E1 C3 B3")).play("roll", 1).play("ally P3").play("accept")
	later = later.play("roll", 1).play("roll", 2).asks(p2, "roll")
	assert.Equal(t, []rabbit.Alliance{{Proposer: p2, Partner: p3}}, later.view().Alliances)
	assert.Contains(t, later.play("roll", 3).story(), "The alliance of P2 and P3 ends.")
	assert.Empty(t, later.play("roll", 3).view().Alliances)

	earlier := sit(t, config(), position(p3, "E1 B3 C3")).play("roll", 1).play("ally P2").play("accept")
	earlier = earlier.play("roll", 2).play("roll", 1).asks(p3, "roll")
	assert.Len(t, earlier.view().Alliances, 1)
	assert.Empty(t, earlier.play("roll", 3).view().Alliances)
}

func TestALLY_2_ALLY_3_AtMostOneARound(t *testing.T) {
	p := position(p2, "E1 C3 B3 B3 A3")
	p.Alliances = []rabbit.Alliance{{Proposer: 4, Partner: p3}}
	sit(t, config(), p).play("roll", 1).asks(p2, "ally P4", "pass").refuses("ally P3", heist.ErrUsedUp, "ALLY-2")

	// The alliance ends with P2's turn. Neither member joins P4 in that round.
	p = position(p2, "E1 C3 B3 A3")
	p.Alliances = []rabbit.Alliance{{Proposer: p2, Partner: p3}}
	tb := sit(t, config(), p).play("roll", 4).play("roll", 1).asks(p4, "roll").play("roll", 2).at("E1 A1 A3 A1").asks(p1, "roll")
	tb.play("roll", 2).play("roll", 1).play("roll", 2).asks(p3, "ally P4", "pass")
}

func TestALLY_3_ALostTurnCountsAsTaken(t *testing.T) {
	p := position(p1, "E1 C3 B3")
	p.Alliances, p.Players[p2].Waits = []rabbit.Alliance{{Proposer: p2, Partner: p3}}, true
	assert.Empty(t, sit(t, config(), p).play("roll", 2).asks(p3, "roll").view().Alliances)
}
