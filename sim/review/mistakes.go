package review

// This file looks closely at the choices that may have cost the most.

import (
	"cmp"
	"context"
	"slices"

	"example.com/heist/heist/wire"
)

const (
	mostSuspects, mostMistakes = 8, 5
	// A suspect gets this many times the games of a chance: to find its best
	// move, and then for each of that and the move that was made.
	closerLook = 4
)

// suspects returns the seat's turns to look at: those at which the bot's move
// did better, and then those after which the chance fell furthest.
func (r *reviewer) suspects(moves []Move) []int {
	var turns []int
	for i, move := range moves {
		if move.Seat == r.seat && r.turns[i+1].botMove != "" {
			turns = append(turns, i+1)
		}
	}
	slices.SortStableFunc(turns, func(a, b int) int {
		one, other := moves[a-1], moves[b-1]
		return cmp.Or(cmp.Compare(min(one.Choice, 0), min(other.Choice, 0)), cmp.Compare(one.Choice+one.Luck, other.Choice+other.Luck))
	})
	return turns[:min(len(turns), mostSuspects)]
}

func (r *reviewer) mistakes(ctx context.Context, moves []Move, progress *progress) ([]Mistake, error) {
	turns := r.suspects(moves)
	found := make([]Mistake, len(turns))
	err := each(ctx, len(turns), r.opts.Workers, progress, func(ctx context.Context, i int) (err error) {
		found[i], err = r.lookCloser(ctx, turns[i])
		return err
	})
	found = slices.DeleteFunc(found, func(m Mistake) bool { return m.Cost.Value <= 0 })
	slices.SortStableFunc(found, func(a, b Mistake) int { return cmp.Compare(b.Cost.Value, a.Cost.Value) })
	return found[:min(len(found), mostMistakes)], err
}

// lookCloser finds the best other move at a turn, and measures it on fresh games.
func (r *reviewer) lookCloser(ctx context.Context, i int) (Mistake, error) {
	before, text, games := r.turns[i-1].match, r.turns[i].match.Step().Move, closerLook*r.opts.Games
	moves, err := before.Moves(r.seat)
	if err != nil {
		return Mistake{}, err
	}
	var played wire.Move
	var rivals []*candidate
	for _, move := range moves {
		if move.Text == text {
			played = move
		} else {
			rivals = append(rivals, &candidate{move: move, favoured: move.Text == r.turns[i].botMove})
		}
	}
	search, err := r.trial(before, r.seat, searchSeeds, i)
	if err != nil {
		return Mistake{}, err
	}
	best, err := bestOf(ctx, search, rivals, games)
	if err != nil {
		return Mistake{}, err
	}
	check, err := r.trial(before, r.seat, checkSeeds, i)
	if err != nil {
		return Mistake{}, err
	}
	c, err := check.compare(ctx, best.Text, text, games)
	cost := c.estimate()
	return Mistake{Turn: before.Turn() + 1, Played: valueOf(played, c.second), Better: valueOf(best, c.first), Cost: cost, Clear: cost.Low > 0}, err
}

// bestOf spends about so many games on the candidates, in rounds that each drop
// the worse half. The bot's own move stays until the last round.
func bestOf(ctx context.Context, t *trial, candidates []*candidate, games int) (wire.Move, error) {
	rounds := 0
	for n := len(candidates); n > 1; n = (n + 1) / 2 {
		rounds++
	}
	for len(candidates) > 1 {
		more := max(games/rounds/len(candidates), 2)
		for _, c := range candidates {
			if err := c.playMore(ctx, t, more); err != nil {
				return wire.Move{}, err
			}
		}
		sortBestFirst(candidates)
		kept := (len(candidates) + 1) / 2
		if i := slices.IndexFunc(candidates, func(c *candidate) bool { return c.favoured }); i >= kept && kept > 1 {
			candidates[kept-1] = candidates[i]
		}
		candidates = candidates[:kept]
	}
	return candidates[0].move, nil
}
