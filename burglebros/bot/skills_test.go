package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	bb "example.com/heist/burglebros"
)

func TestAcrobatTumblesPastTheGuard(t *testing.T) {
	s := newStage(t, bb.Acrobat).deadEnd().lay("1B3 camera").guard("1B2", "1B1").left(1)
	assert.Equal(t, "go 1B2", s.unharmed()[0])
}

func TestRavenSlowsTheGuard(t *testing.T) {
	assert.Equal(t, []string{"crow 1B2", "end"}, newStage(t, bb.Raven).deadEnd().unharmed())
}

func TestJuicerLuresTheGuardAway(t *testing.T) {
	// The guard is about to pass through C3. An alarm in C2 has him draw the next card there, which leads away.
	s := newStage(t, bb.Juicer).lay("1C3 walkway, 1C2 walkway").put(0, "1C3").guard("1C1", "1D4").left(0)
	s.Floors[0].NextPatrol, s.at("1A1").Patrolled = s.room("1A1"), true
	assert.Equal(t, []string{"alarm 1C2", "end"}, s.unharmed())
}

func TestRookMovesAnotherOutOfDanger(t *testing.T) {
	s := newStage(t, bb.Rook, bb.Hacker).lay("1A1 camera, 1C3 walkway, 1D3 walkway").guard("1C2", "1D4")
	assert.Equal(t, []string{"order P2", "go 1D3"}, s.put(0, "1A1").put(1, "1C3").left(1).unharmed()[:2])
}

func TestSpotterBuriesACardThatWouldBringTheGuard(t *testing.T) {
	seen := func(card string) *stage {
		s := newStage(t, bb.Spotter).deadEnd().guard("1C2", "1B2")
		s.Phase, s.Turn.AbilityUsed = bb.PhaseSpot, true
		s.Floors[0].NextPatrol, s.at(card).Patrolled = s.room(card), true
		return s
	}
	seen("1B1").opens("bury")
	seen("1D4").opens("pass")
}

func TestHawkScoutsBeforeHeSpendsAnAction(t *testing.T) {
	s := newStage(t, bb.Hawk).lay("1A1 walkway").put(0, "1A1").guard("1D4", "1D1")
	s.opens("scout 1B1")
}

func TestAcrobatDoesNotTumbleBetweenTwoGuardsForEver(t *testing.T) {
	// Both ends of the stairs hold a guard, so each Move along them is free.
	s := newStage(t, bb.Acrobat).lay("1A1 safe, 1A4 stairs, 2A4 camera").put(0, "1A4").guard("1A4", "1D2").guard("2A4", "2D4")
	s.at("1A1").Open, s.Turn.Debt = true, true
	played, _ := s.turn()
	assert.NotEqual(t, "go 2A4", played[0])
}
