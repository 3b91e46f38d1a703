package bot_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/sim/bot"
)

var both = []pig.Move{pig.Roll, pig.Hold}

// holdAt rolls until the pot reaches a sum, whatever the score.
type holdAt int

func (sum holdAt) Choose(v pig.State, _ heist.Seat, _ []pig.Move, _ *heist.Rand) (pig.Move, error) {
	if v.Pot >= int(sum) {
		return pig.Hold, nil
	}
	return pig.Roll, nil
}

func newPig(t *testing.T) *pig.Game {
	t.Helper()
	g, err := pig.New(pig.Config{Goal: 20})
	require.NoError(t, err)
	return g
}

func TestNamed(t *testing.T) {
	g := newPig(t)
	for _, name := range []string{"smart", " Random", "mcts", "MCTS:5", "mcts-random:5"} {
		b, err := bot.Named(g, holdAt(9), name)
		require.NoError(t, err)
		move, err := b.Choose(pig.State{}, 0, both, heist.Seeded(1))
		require.NoError(t, err)
		assert.Contains(t, both, move)
	}
	for name, want := range map[string]string{
		"smart": `unknown bot "smart": use one of random, mcts:N`, "random:3": "unknown bot",
		"mcts:0": "from 1 to 1000000", "mcts:1000001": "from 1 to 1000000", "mcts:lots": "from 1 to 1000000",
	} {
		_, err := bot.Named(g, nil, name)
		assert.ErrorContains(t, err, want)
	}
}

func TestNoMovesIsAnError(t *testing.T) {
	for _, name := range []string{"random", "mcts"} {
		b, err := bot.Named(newPig(t), nil, name)
		require.NoError(t, err)
		_, err = b.Choose(pig.State{}, 0, nil, heist.Seeded(1))
		assert.ErrorIs(t, err, heist.ErrNoMoves)
	}
}

func TestSearchTakesASureWinThatItsPlayoutBotMisses(t *testing.T) {
	for _, playout := range []heist.Bot[pig.Move, pig.State]{nil, holdAt(20)} {
		b, err := bot.MCTS(newPig(t), bot.Search[pig.Move, pig.State]{Playout: playout})
		require.NoError(t, err)
		for seed := range uint64(10) {
			move, err := b.Choose(pig.State{First: 19, Second: 18, Pot: 2, Turn: 1}, 1, both, heist.Seeded(seed))
			require.NoError(t, err)
			assert.Equal(t, pig.Hold, move)
		}
	}
}

// trap is a game of two moves. Seat 0 may stop, and win on 4 faces of a hidden
// die, or go on. Then seat 1 picks one of five doors, and only door 0 is a loss
// for seat 0. So going on pays against a fool or a partner, but not a rival.
type trap struct {
	heist.Game[trapState, int, int, int]
	partners bool
}

type trapState struct {
	die    int
	status heist.Status
}

const stop, goOn = 0, 1

func (trap) Status(s trapState) heist.Status { return s.status }

func (trap) Moves(_ trapState, _ heist.Seat, buf []int) []int { return append(buf, 0, 1, 2, 3, 4) }

func (trap) Sample(_ int, c heist.Chance) (trapState, error) {
	return trapState{c.Draw(heist.Draw{From: heist.Below(6)}), heist.Status{Due: 1}}, nil
}

func (g trap) Apply(s trapState, seat heist.Seat, m int, _ heist.Chance, _ *heist.Log[int]) (trapState, error) {
	won := seat == 0 && s.die < 4 || seat == 1 && m != 0
	switch s.status = (heist.Status{}); {
	case seat == 0 && m == goOn:
		s.status.Due = 2
	case g.partners && won:
		s.status.Winners = 3
	case won:
		s.status.Winners = 1
	case !g.partners:
		s.status.Winners = 2
	}
	return s, nil
}

func TestEachSeatInTheTreePlaysForItself(t *testing.T) {
	for partners, want := range map[bool]int{false: stop, true: goOn} {
		b, err := bot.MCTS(trap{partners: partners}, bot.Search[int, int]{Iterations: 1000})
		require.NoError(t, err)
		for seed := range uint64(10) {
			move, err := b.Choose(0, 0, []int{stop, goOn}, heist.Seeded(seed))
			require.NoError(t, err)
			assert.Equal(t, want, move)
		}
	}
}

func TestAStoppedSearchGivesItsPlayoutBotsMove(t *testing.T) {
	b, err := bot.Named(newPig(t), holdAt(0), "mcts:1000000")
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	move, err := b.(heist.SlowBot[pig.Move, pig.State]).ChooseContext(ctx, pig.State{}, 0, both, heist.Seeded(1))
	assert.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, pig.Hold, move)
}

func ExampleMCTS() {
	g, _ := pig.New(pig.Config{})
	search, _ := bot.MCTS(g, bot.Search[pig.Move, pig.State]{Iterations: 500})
	move, _ := search.Choose(pig.State{First: 90, Second: 99, Pot: 10}, 0, both, heist.Seeded(1))
	fmt.Println(move)
	// Output: hold
}
