package review

// This file plays games out, and turns them into estimates.

import (
	"context"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/interval"
)

// Each part of a review has seeds of its own.
const (
	chanceSeeds = iota
	choiceSeeds
	searchSeeds
	checkSeeds
)

// trial plays games out from one view. Its nth game has the same luck whatever
// the first move.
type trial struct {
	playOut wire.PlayOut
	// seat is the one whose wins count.
	seat heist.Seat
	seed uint64
	// moves counts those of all its games.
	moves int
}

func newTrial(match wire.Match, viewer, seat heist.Seat, bot string, seed uint64) (*trial, error) {
	playOut, err := match.Playouts(bot, viewer)
	return &trial{playOut: playOut, seat: seat, seed: seed}, err
}

// play returns which of some games the seat won. They are numbered from first on.
func (t *trial) play(ctx context.Context, move string, first, games int) (won []bool, _ error) {
	for game := first; game < first+games; game++ {
		if err := ctx.Err(); err != nil {
			return won, err
		}
		out, err := t.playOut(move, heist.Seeded(t.seed, uint64(game)).Uint64())
		if err != nil {
			return won, err
		}
		won = append(won, out.Winners.Has(t.seat))
		t.moves += out.Moves
	}
	return won, nil
}

// comparison is two moves, tried on the same luck. The zero comparison is that
// of a move with itself.
type comparison struct {
	first, second []bool
	// Of the games, the first move alone won ahead, and the second alone behind.
	games, ahead, behind int
}

func (t *trial) compare(ctx context.Context, first, second string, games int) (c comparison, err error) {
	c.first, err = t.play(ctx, first, 0, games)
	if err != nil {
		return comparison{}, err
	}
	c.second, err = t.play(ctx, second, 0, games)
	if err != nil {
		return comparison{}, err
	}
	c.games = games
	for i := range games {
		switch {
		case c.first[i] && !c.second[i]:
			c.ahead++
		case c.second[i] && !c.first[i]:
			c.behind++
		}
	}
	return c, nil
}

// gain is how much more often the first move won.
func (c comparison) gain() float64 { return float64(c.ahead-c.behind) / float64(max(c.games, 1)) }

// variance is that of gain.
func (c comparison) variance() float64 {
	differing := float64(c.ahead+c.behind) / float64(max(c.games, 1))
	return (differing - c.gain()*c.gain()) / float64(max(c.games-1, 1))
}

func (c comparison) estimate() Estimate { return Estimate(interval.Paired(c.ahead, c.behind, c.games)) }

func chanceOf(won []bool) Estimate { return Estimate(interval.Wilson(wins(won), len(won))) }

func wins(won []bool) (n int) {
	for _, yes := range won {
		if yes {
			n++
		}
	}
	return n
}
