package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/dice"

	bb "example.com/heist/burglebros"
)

func TestChanceOfOpeningIsTheGames(t *testing.T) {
	c := newCracking()
	for count := 1; count <= maxDice+1; count++ {
		for need := 1; need <= faces; need++ {
			odds, err := bb.SafeOdds(count, []int{1, 2, 3, 4, 5, 6}[:need], 1)
			require.NoError(t, err)
			want, _ := odds.Float64()
			assert.InDelta(t, want, c.opens[count][need], 1e-5, "%d dice, %d digits", count, need)
		}
	}
}

func TestEffortForOneDigit(t *testing.T) {
	c := newCracking()
	// One die takes 6 rolls. A second costs 2 actions, and then 36/11 rolls. A third would not pay.
	assert.InDelta(t, 2+36.0/11, c.effort[1][1], 1e-4)
	assert.InDelta(t, 36.0/11, c.effort[2][1], 1e-4)
}

func TestAddsDiceBeforeRolling(t *testing.T) {
	s := newStage(t, bb.Hacker).safeAtA1()
	s.at("1A1").Dice = 1
	s.opens("add-die 1A1")
}

func TestRollsOnceThereAreDiceEnough(t *testing.T) {
	s := newStage(t, bb.Hacker).safeAtA1()
	s.at("1A1").Dice = 6
	s.opens("crack 1A1")
}

func TestStethoscopeWaitsForTheLastDigit(t *testing.T) {
	rolled := func(faces ...int) *stage {
		s := newStage(t, bb.Hacker).safeAtA1(bb.CardStethoscope).left(3)
		for _, room := range []string{"1A2", "1A3", "1B1", "1C1"} {
			s.at(room).Marked = true
		}
		s.at("1A1").Dice = 2
		s.Phase, s.Question.At, s.Question.Roll = bb.PhaseStethoscope, s.room("1A1"), dice.Of(faces...)
		return s // it needs the 4 of the Stairs and the 5 of the Duct
	}
	rolled(1, 2).opens("pass")
	rolled(4, 2).opens(bb.Move{Kind: bb.MoveUse, Card: bb.CardStethoscope, From: 2, To: 5}.String())
	rolled(4, 5).opens("pass")
}

func TestDicePlannedForOneSafeAreNotCountedOnAnother(t *testing.T) {
	s := newStage(t, bb.PetermanAdvanced).safeAtA1().lay("2A1 safe")
	s.Turn.Actions, s.at("2A1").Dice = 5, maxDice
	s.opens("add-die 1A1")
}
