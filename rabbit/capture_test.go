package rabbit_test

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

func TestCATCH_1_NoCaptureUntilEveryHunterHasMoved(t *testing.T) {
	first := func(turn heist.Seat, spaces string) table {
		p := position(turn, spaces)
		p.Round = 1
		return sit(t, config(), p)
	}
	assert.Contains(t, first(p2, "C1 A1 A1").play("roll", 2, 0).at("C1 C1 A1").holds(30, 31, 30, 100).story(), "P1 cannot be captured")
	first(p1, "A2 A1").play("roll", 1).at("A1 A1").asks(p2, "roll")
	first(p2, "B1 A1 A1").play("roll", 1, captured).at("B1 B1 A1").asks(p3, "roll")
	first(p3, "C1 B1 A1").play("roll", 2, 6).won(rabbit.EndingCaptured, p3)

	p := position(p1, "A2 A1 A3")
	p.Round = 2
	sit(t, config(), p).play("roll", 1, 6).won(rabbit.EndingCaptured, p2)
}

func TestCATCH_2_AtANamedLocation(t *testing.T) {
	t.Run("only a 6 captures", func(t *testing.T) {
		for _, spaces := range []string{"A1 A2", "C1 B1", "C3 D3", "E3 F3"} {
			assert.Contains(t, sit(t, config(), position(p2, spaces)).play("roll", 1, 6).won(rabbit.EndingCaptured, p2).story(),
				"P2 tries to capture the Rabbit, and rolls a 6. P2 captures the Rabbit, and wins.")
		}
	})
	t.Run("the Rabbit runs on 2 and draws nothing, and the hunter draws", func(t *testing.T) {
		sit(t, config(), position(p2, "E3 F3 B3")).play("roll", 1, 5, 0).at("C3 E3 B3").holds(30, 32, 30, 100).asks(p3, "roll")
	})
	t.Run("a Rabbit that arrives and escapes gets no card", func(t *testing.T) {
		sit(t, config(), position(p1, "B1 C1")).play("roll", 1, 1).play("alley").at("D2 C1").holds(30, 30, 100).asks(p2, "roll")
	})
	t.Run("CATCH-3 hunters try clockwise from the player in turn", func(t *testing.T) {
		sit(t, config(), position(p1, "A2 A1 A3 A1")).play("roll", 1, 2, 6).won(rabbit.EndingCaptured, p4)
		tb := sit(t, config(), position(p3, "A1 A1 A2 A1"))
		tb.play("roll", 1, 6).won(rabbit.EndingCaptured, p3)
		tb.play("roll", 1, 1, 6).won(rabbit.EndingCaptured, p4)
		tb.play("roll", 1, 1, 1, 6).won(rabbit.EndingCaptured, p2)
	})
	t.Run("the numbers are config", func(t *testing.T) {
		c := config()
		c.CaptureRoll, c.EscapeSteps = 4, 1
		sit(t, c, position(p1, "A2 A1")).play("roll", 1, 4).won(rabbit.EndingCaptured, p2)
		sit(t, c, position(p1, "A2 A1")).play("roll", 1, 3).at("B1 A1")
	})
}

func TestCATCH_4_ATokenCancelsOneCapture(t *testing.T) {
	p := position(p1, "A2 A1 A1")
	p.Tokens = 1
	assert.Zero(t, sit(t, config(), p).play("roll", 1, 6, 5).at("C1 A1 A1").view().Tokens)
	assert.Equal(t, 1, sit(t, config(), p).play("roll", 1, 5, 5).view().Tokens)
	sit(t, config(), p).play("roll", 1, 6, 6).won(rabbit.EndingCaptured, p3)

	p = position(p1, "C3 B3")
	p.Tokens = 2
	assert.Equal(t, 1, sit(t, config(), p).play("roll", 1, captured).at("A2 B3").asks(p1, "generate", "pass").view().Tokens)

	// A hunter who arrived goes on with its landing.
	p = position(p2, "G1 F1")
	p.Tokens = 1
	sit(t, config(), p).play("roll", 1, captured).at("G3 G1").play("pass").asks(p2, "key", "pass")
}

func TestBLANK_1_BLANK_3_AMeetingOnABlankSpace(t *testing.T) {
	tb := sit(t, config(), position(p1, "C3 A1 B3 B3"))
	tb.play("roll", 1, captured).won(rabbit.EndingCaptured, p3)
	tb.play("roll", 1, slip).at("A3 A1 B3 B3").asks(p2, "roll")
	tb.play("roll", 1, bribe).at("B3 A1 B3 B3").holds(20, 30, 40, 30, 100).asks(p2, "roll")

	p := position(p3, "G1 G1 F1")
	p.Players[p1].Cash = new(4)
	paid := sit(t, config(), p).play("roll", 1, bribe).holds(0, 30, 34, 100)
	assert.Contains(t, paid.story(), "P3 draws a Blank Space card: the Rabbit pays the hunter $10, and stays. P1 bribes P3 with $4.")
	sit(t, config(), position(p2, "G1 F1")).play("roll", 1, slip).at("G2 G1").asks(p2, "key", "pass")
}

func TestBLANK_1_OneMeetingInTwelveIsACapture(t *testing.T) {
	tb := sit(t, rabbit.Config{}, position(p2, "B1 A1"))
	odds := new(big.Rat)
	for o, err := range heist.Outcomes(tb.g, tb.s, p2, rabbit.Move{Kind: rabbit.MoveRoll}, 1000) {
		require.NoError(t, err)
		if o.Draws[0] == 1 && tb.g.Status(o.Value.State).Over() {
			odds.Add(odds, o.Odds)
		}
	}
	assert.Equal(t, big.NewRat(1, 6*12), odds)
}
