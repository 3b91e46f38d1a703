package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/sim/internal/toy"
)

// bothDue lets either seat make any move.
type bothDue struct{ *toy.Game }

func (g bothDue) Status(s toy.State) heist.Status {
	status := g.Game.Status(s)
	if !status.Over() {
		status.Due = heist.AllSeats(2)
	}
	return status
}

func (g bothDue) Moves(_ toy.State, seat heist.Seat, buf []toy.Move) []toy.Move {
	return append(buf, toy.Move(seat))
}

// Apply gives the game to whoever moves first.
func (g bothDue) Apply(_ toy.State, seat heist.Seat, _ toy.Move, _ heist.Chance, _ *heist.Log[toy.Event]) (toy.State, error) {
	return toy.State{Place: toy.Track - 1, Roll: 99 * int(seat)}, nil
}

func TestOfTwoSeatsThatAreDueNeitherIsFavoured(t *testing.T) {
	s := New(func(c toy.Config) (bothDue, error) { g, err := toy.New(c); return bothDue{g}, err })
	r, err := s.Run(t.Context(), toy.Config{}, Plan{Games: 2000}, Options{})
	require.NoError(t, err)
	assert.InDelta(t, 0.5, r.Settings[0].BySeat[0].Value, 0.04)
}

func TestAChangeOfBotLeavesTheDiceAlone(t *testing.T) {
	r := run(t, toy.Config{}, Plan{Games: 100, Vary: []Axis{Vary(BotsKey, "random", "fastest+mcts:3")}}, Options{})
	assert.Equal(t, &Change{Pairs: 100}, r.Settings[1].Scores[0].Change)
	assert.Equal(t, []string{"fastest", "mcts:3"}, r.Settings[1].Bots)
}

func TestAMeasureChangesNoGame(t *testing.T) {
	// Without a measure the game is played through its Stepper, with no log.
	bare, err := New(pig.New).Run(t.Context(), pig.Config{Goal: 20}, Plan{Games: 200}, Options{})
	require.NoError(t, err)
	logged, err := New(pig.New).AddMeasure("events", func(_ pig.State, events []heist.Entry[pig.Event]) int { return len(events) }).
		Run(t.Context(), pig.Config{Goal: 20}, Plan{Games: 200}, Options{})
	require.NoError(t, err)
	assert.Equal(t, bare.Settings[0].BySeat, logged.Settings[0].BySeat)
	assert.Equal(t, bare.Settings[0].Length.Histogram, logged.Settings[0].Measures[0].Histogram)
}

func TestAGameAllocatesNothing(t *testing.T) {
	job, err := New(pig.New).Prepare(nil, Plan{})
	require.NoError(t, err)
	p, out, ctx := job.newPlayer(Options{}), new(outcome), t.Context()
	assert.Zero(t, testing.AllocsPerRun(10, func() { p.play(ctx, gameKey{1, 0}, out) }))
}
