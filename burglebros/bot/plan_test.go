package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	bb "example.com/heist/burglebros"
)

func TestLeavesTheGuardsPath(t *testing.T) {
	s := newStage(t, bb.Hacker).lay("1C3 walkway, 1D3 walkway, 1C4 camera").put(0, "1C3").guard("1C2", "1D4")
	s.left(1).opens("go 1D3", "end")
}

func TestCountsTheGuardsMovesInOthersTurns(t *testing.T) {
	// The guard is three steps from C3, so he gets there only in P2's turn.
	s := newStage(t, bb.Hacker, bb.Peterman).lay("1C3 walkway, 1D3 walkway, 1A1 camera").guard("1D1", "1D4")
	s.put(0, "1C3").put(1, "1A1").left(1).opens("go 1D3", "end")
}

func TestKeepsAwayFromAFoyerThatTheGuardWillPass(t *testing.T) {
	s := newStage(t, bb.Hacker).lay("1D3 foyer, 1D2 walkway").put(0, "1D3").guard("1C2", "1D4")
	s.left(1).opens("go 1D2", "end")
}

func TestDoesNotEndOnAThermoNearTheGuard(t *testing.T) {
	s := newStage(t, bb.Hacker).lay("1D3 thermo, 1D2 walkway, 1C3 walkway").put(0, "1D3").guard("1C2", "1A1")
	assert.Contains(t, s.left(1).unharmed()[0], "go ")
}

func TestSpendsAThirdActionToAvoidAnEvent(t *testing.T) {
	s := newStage(t, bb.Hacker).safeAtA1().left(2)
	s.NextEvents = []bb.Card{bb.CardCrash}
	_, after := s.turn()
	assert.Equal(t, s.NextEvents, after.NextEvents)
}

func TestDrawsAGoodEventThatItKnowsOf(t *testing.T) {
	s := newStage(t, bb.Hacker).safeAtA1()
	s.NextEvents = []bb.Card{bb.CardLampshade}
	_, after := s.turn()
	assert.Equal(t, 4, after.Burglars[0].Stealth)
}

func TestPeeksAtTheCombinationFirst(t *testing.T) {
	// With the stairs found, only the safe's row and column matter. C4 is in its column.
	s := newStage(t, bb.Hacker).lay("1C1 safe, 1A1 stairs, 1C3 walkway, 1C2 walkway").put(0, "1C3").guard("1A1", "1B1")
	s.left(1).opens("peek 1C4")
}

func TestEscapes(t *testing.T) {
	played, after := newStage(t, bb.Hacker).wayOut().turn()
	assert.Equal(t, []string{"go 2B1", "go 2A1", "go roof"}, played)
	assert.Equal(t, bb.EndingEscaped, after.Status.Ending)
}

func TestGoesBackForLooseLoot(t *testing.T) {
	s := newStage(t, bb.Hacker).wayOut().lay("2D1 camera")
	s.Loose = []bb.LooseCard{{Card: bb.CardStamp, At: s.room("2D1")}}
	s.opens("go 2D1", "pick-up stamp")
}

func TestOneBurglarGoesUpWhileTheOtherCracks(t *testing.T) {
	s := newStage(t, bb.Hacker, bb.Peterman).safeAtA1().lay("2A4 camera").put(0, "1A4").put(1, "1A1")
	s.opens("go 2A4")
}

func TestDoesNotWaitBelowAGuardWhoNeverMoves(t *testing.T) {
	// The guard stands at the head of the stairs, and will until somebody comes up.
	s := newStage(t, bb.Hacker).lay("1A1 safe, 1A4 stairs, 1A3 walkway, 1B4 walkway, 2A4 camera").put(0, "1A4")
	s.at("1A1").Open = true
	s.guard("1D1", "1D2").guard("2A4", "2D4").opens("go 2A4")
}

func TestAnswersALaser(t *testing.T) {
	ask := func(hacks uint8) *stage {
		// An alarm would bring the guard down the only way out.
		s := newStage(t, bb.Peterman).lay("1D1 laser, 1A1 laser-computer").put(0, "1D1").guard("1C2", "1A1").left(1)
		s.at("1A1").Hacks = hacks
		s.Phase, s.Question.At, s.Walk = bb.PhaseAlarm, s.room("1D1"), bb.Walk{Next: bb.LegSight, To: s.room("1D1")}
		return s
	}
	ask(0).opens("pay")
	assert.NotContains(t, ask(1).unharmed(), "trip")
}

func TestNeverWalksIntoCertainCapture(t *testing.T) {
	s := newStage(t, bb.Hacker).lay("1A1 safe, 1A4 stairs, 1A3 walkway, 1B4 walkway, 2A4 camera").put(0, "1A4")
	s.at("1A1").Open, s.Burglars[0].Stealth = true, 0
	assert.NotContains(t, s.guard("1D1", "1D2").guard("2A4", "2D4").unharmed(), "go 2A4")
}
