package review

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// Values returns the seat's legal moves, each with its chance of winning, the
// best first. It uses the seat's view alone, so it is safe as a hint. A seat
// that is not due gets a *heist.Refusal.
//
// All moves are tried on the same dice, one game at a time, up to Options.Games
// or by default 400. At ctx's deadline it returns what it has, if every move has
// had a game. Only a call that runs to its end repeats from the seed.
func Values(ctx context.Context, match wire.Match, seat heist.Seat, opts Options) ([]Value, error) {
	opts, err := opts.withDefaults(match, seat)
	if err != nil {
		return nil, err
	}
	suggested, err := match.Suggest(ctx, opts.Bot, seat, opts.Seed)
	if err != nil {
		return nil, err
	}
	moves, err := match.Moves(seat)
	if err != nil {
		return nil, err
	}
	var candidates []*candidate
	for _, move := range moves {
		candidates = append(candidates, &candidate{move: move, favoured: move.Text == suggested.Text})
	}
	games, err := playEvenly(ctx, match, seat, candidates, opts)
	if err != nil && (games == 0 || !errors.Is(err, context.DeadlineExceeded)) {
		return nil, err
	}
	for _, c := range candidates {
		c.won = c.won[:games]
	}
	sortBestFirst(candidates)
	var values []Value
	for _, c := range candidates {
		values = append(values, valueOf(c.move, c.won))
	}
	return values, nil
}

// playEvenly gives each candidate a game in turn. It returns how many all have had.
func playEvenly(ctx context.Context, match wire.Match, seat heist.Seat, candidates []*candidate, opts Options) (games int, err error) {
	trials := make([]*trial, min(opts.Workers, len(candidates)))
	for i := range trials {
		trials[i], err = newTrial(match, seat, seat, opts.Bot, opts.Seed)
		if err != nil {
			return 0, err
		}
	}
	for ; games < cmp.Or(opts.Games, largestDefault); games++ {
		err := each(ctx, len(trials), len(trials), nil, func(ctx context.Context, worker int) (err error) {
			for i := worker; i < len(candidates) && err == nil; i += len(trials) {
				err = candidates[i].playMore(ctx, trials[worker], 1)
			}
			return err
		})
		if err != nil {
			return games, err
		}
	}
	return games, nil
}

// candidate is a move, and which of its games were won.
type candidate struct {
	move wire.Move
	won  []bool
	// favoured marks the bot's own move, which wins ties.
	favoured bool
}

func (c *candidate) playMore(ctx context.Context, t *trial, games int) error {
	won, err := t.play(ctx, c.move.Text, len(c.won), games)
	c.won = append(c.won, won...)
	return err
}

// sortBestFirst orders candidates that have had the same number of games.
func sortBestFirst(candidates []*candidate) {
	score := func(c *candidate) int {
		if c.favoured {
			return 2*wins(c.won) + 1
		}
		return 2 * wins(c.won)
	}
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return score(b) - score(a) })
}

func valueOf(move wire.Move, won []bool) Value {
	return Value{Text: move.Text, Label: move.Label, Chance: chanceOf(won), Games: len(won)}
}
