package basic_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/basic"
	"example.com/heist/heist/heisttest"
)

// counting is a race to 5 for one player, whose state and view are the count.
func counting() basic.Rules[int, int, int, string] {
	return basic.Rules[int, int, int, string]{
		Info:  heist.Info{Name: "counting", Seats: 1},
		Moves: []int{1, 2},
		Start: func(*int, heist.Chance, *heist.Log[string]) {},
		Status: func(count int) heist.Status {
			if count >= 5 {
				return heist.Status{Winners: 1, Ending: "counted"}
			}
			return heist.Status{Due: 1}
		},
		Apply: func(count *int, _ heist.Seat, m int, c heist.Chance, log *heist.Log[string]) {
			log.Add(heist.Public, "counts")
			*count += m + c.Draw(heist.Draw{What: "coin", From: heist.Below(2), Seen: heist.Public})
		},
		View:   func(count int, _ heist.Seat) int { return count },
		Sample: func(count int, _ heist.Chance) int { return count },
	}
}

func TestTheRulesAloneKeepTheContract(t *testing.T) {
	g, err := basic.New(struct{}{}, counting())
	require.NoError(t, err)
	heisttest.Check(t, g, heisttest.Options[basic.State[int], int, int, string]{})
}

func TestAStateOfAnotherConfigIsRefused(t *testing.T) {
	one, err := basic.New("one", counting())
	require.NoError(t, err)
	other, err := basic.New("other", counting())
	require.NoError(t, err)
	s, err := one.Start(heist.Seeded(1), nil)
	require.NoError(t, err)
	assert.ErrorIs(t, other.Check(s, 0, 1), heist.ErrNotStarted)
}

func TestRulesWithAPartMissingAreRefused(t *testing.T) {
	rules := counting()
	rules.Moves = []int{1, 1}
	_, err := basic.New(struct{}{}, rules)
	assert.EqualError(t, err, `two moves are typed as "1"`)
	rules.Info.Seats = 0
	_, err = basic.New(struct{}{}, rules)
	assert.ErrorContains(t, err, "seats: 0 is out of range")
	rules.View = nil
	_, err = basic.New(struct{}{}, rules)
	assert.ErrorContains(t, err, "the rules need")
}

func FuzzParseMove(f *testing.F) {
	g, err := basic.New(struct{}{}, counting())
	require.NoError(f, err)
	f.Add(" 2")
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := g.ParseMove(text); err == nil {
			require.Contains(t, []int{1, 2}, m)
		}
	})
}
