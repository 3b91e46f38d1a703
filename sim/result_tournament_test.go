package sim

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim/internal/toy"
)

// In the toy, a bet of a against one of b scores (1 + (a-b)/10) / 2 over both
// seats. So five is halfway, and nine's rating x has 1/(1+e^-x) + 1/(1+e^-2x)
// equal to its total score of 0.7 + 0.9.
func TestATournamentsIntervalsCover(t *testing.T) {
	x := 0.0
	for expectedScore(x, 0)+expectedScore(x, -x) < 1.6 {
		x += 1e-5
	}
	covered := coverage{}
	for seed := range uint64(400) {
		r, err := betsSim().Run(t.Context(), toy.BetsConfig{}, Plan{Games: 300, Seed: seed, Tournament: []string{"five", "one", "nine"}}, Options{Workers: 1})
		require.NoError(t, err)
		top, middle := r.Tournament.Standings[0], r.Tournament.Standings[1]
		require.Equal(t, []string{"nine", "five"}, []string{top.Bot, middle.Bot})
		require.Nil(t, top.Scores[0])
		covered.see("score against the next", *top.Scores[1], 0.7)
		covered.see("score against the last", *top.Scores[2], 0.9)
		covered.see("top rating", top.Rating, x*400/math.Ln10)
		covered.see("middle rating", middle.Rating, 0)
	}
	covered.check(t)
}

func TestEachBotOfAPairHasTheSameSeatsAndDice(t *testing.T) {
	// The toy's winner does not depend on the moves, so no bot is ever ahead.
	for players, settings := range map[int]int{1: 2, 2: 2, 4: 2} {
		r := run(t, toy.Config{Players: players}, Plan{Games: 40, Tournament: []string{"random", "fastest"}}, Options{})
		assert.Len(t, r.Settings, settings)
		assert.Equal(t, 0.5, r.Tournament.Standings[0].Scores[1].Value)
		assert.Zero(t, r.Tournament.Standings[0].Rating.Value)
		assert.Contains(t, r.String(), "random is not clearly better than fastest")
	}
}

func TestBadLineupsAreRefused(t *testing.T) {
	two := []string{"random", "fastest"}
	for want, plan := range map[string]Plan{
		"takes 2 to 16 bots, not 1":   {Tournament: two[:1]},
		"takes 2 to 16 bots, not 17":  {Tournament: make([]string, 17)},
		`"random" is named twice`:     {Levels: []string{"random", "Random"}},
		"varies nothing but its bots": {Tournament: two, Vary: []Axis{Vary("chance", 1, 2)}},
		`unknown bot "novice"`:        {Levels: []string{"novice", "random"}},
		"2 names for 1 value":         {Vary: []Axis{{Key: "chance", Values: Vary("", 1).Values, Names: two}}},
	} {
		_, err := newToy().Prepare(nil, plan)
		assert.ErrorContains(t, err, want)
	}
}
