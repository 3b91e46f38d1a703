package review

// This file weighs each move of a match, and adds the weights up.

import (
	"context"
	"fmt"
	"math"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/interval"
)

type reviewer struct {
	seat heist.Seat
	opts Options
	// turns has the start, and then the match after each move.
	turns []turn
}

type turn struct {
	match wire.Match
	// chance is nil if the move can have changed nothing.
	chance *Estimate
	// choice is the move that was made, against the bot's.
	choice comparison
	// botMove is empty if the move was forced.
	botMove string
}

func (r *reviewer) stepBack(match wire.Match) (err error) {
	for range len(match.Record().Steps) {
		r.turns = append(r.turns, turn{match: match})
		match, err = match.At(match.Turn() - 1)
		if err != nil {
			return err
		}
	}
	r.turns = append(r.turns, turn{match: match})
	slices.Reverse(r.turns)
	return nil
}

// pickGames fills in the default number of games, from the length of a few.
func (r *reviewer) pickGames(ctx context.Context) error {
	if r.opts.Games != 0 {
		return nil
	}
	const probes = 8
	return each(ctx, 1, 1, nil, func(ctx context.Context, _ int) error {
		t, err := r.trial(r.turns[0].match, r.seat, chanceSeeds, 0)
		if err != nil {
			return err
		}
		if _, err := t.play(ctx, "", 0, probes); err != nil {
			return err
		}
		// A game from the middle is about half as long as one from the start.
		movesPerGame := (t.moves/probes/2 + 1) * (len(r.turns) + mostSuspects*3*closerLook)
		r.opts.Games = min(max(reviewMoves/movesPerGame, fewestDefault), largestDefault)
		return nil
	})
}

func (r *reviewer) trial(match wire.Match, viewer heist.Seat, purpose, turn int) (*trial, error) {
	return newTrial(match, viewer, r.seat, r.opts.Bot, heist.Seeded(r.opts.Seed, uint64(purpose), uint64(turn)).Uint64())
}

func (r *reviewer) weighTurn(ctx context.Context, i int) error {
	err := r.weighChoice(ctx, i)
	if err == nil && r.mayHaveChanged(i) {
		err = r.weighChance(ctx, i)
	}
	if err != nil && ctx.Err() == nil {
		err = fmt.Errorf("at move %d: %w", r.turns[i].match.Turn(), err)
	}
	return err
}

// weighChoice compares the move that led to a turn with the bot's, from the view
// of the seat that made it.
func (r *reviewer) weighChoice(ctx context.Context, i int) error {
	if i == 0 {
		return nil
	}
	before, step := r.turns[i-1].match, r.turns[i].match.Step()
	moves, err := before.Moves(step.Seat)
	if err != nil || len(moves) == 1 {
		return err
	}
	suggested, err := before.Suggest(ctx, r.opts.Bot, step.Seat, r.opts.Seed+uint64(i))
	if err != nil {
		return err
	}
	r.turns[i].botMove = suggested.Text
	if suggested.Text == step.Move {
		return nil
	}
	t, err := r.trial(before, step.Seat, choiceSeeds, i)
	if err != nil {
		return err
	}
	r.turns[i].choice, err = t.compare(ctx, step.Move, suggested.Text, r.opts.Games)
	return err
}

// mayHaveChanged is false after a move that the bot would have made too, and
// that drew nothing and showed nothing: the chance before it allowed for it.
func (r *reviewer) mayHaveChanged(i int) bool {
	t := &r.turns[i]
	if i == 0 || t.choice.games > 0 || t.match.Status().Over() {
		return true
	}
	_, err := t.match.Undo()
	return err != nil
}

func (r *reviewer) weighChance(ctx context.Context, i int) error {
	match := r.turns[i].match
	if status := match.Status(); status.Over() {
		r.turns[i].chance = &Estimate{}
		if status.Winners.Has(r.seat) {
			r.turns[i].chance = &Estimate{1, 1, 1}
		}
		return nil
	}
	// Every turn gets the same seeds, which keeps the curve from jumping by luck.
	t, err := r.trial(match, r.seat, chanceSeeds, 0)
	if err != nil {
		return err
	}
	won, err := t.play(ctx, "", 0, r.opts.Games)
	r.turns[i].chance = new(chanceOf(won))
	return err
}

// sum is a total of independent estimates.
type sum struct{ value, variance float64 }

func (s *sum) add(c comparison) {
	s.value += c.gain()
	s.variance += c.variance()
}

func (s sum) estimate() Estimate {
	return Estimate(interval.Normal(s.value, math.Sqrt(s.variance)))
}

func (r *reviewer) addUp() *Review {
	review := &Review{Seat: r.seat, Bot: r.opts.Bot, Games: r.opts.Games, Start: *r.turns[0].chance, Moves: []Move{}}
	var own, others sum
	chance := review.Start
	for _, t := range r.turns[1:] {
		before, step := chance, t.match.Step()
		if t.chance != nil {
			chance = *t.chance
		}
		if step.Seat == r.seat {
			own.add(t.choice)
		} else {
			others.add(t.choice)
		}
		review.Moves = append(review.Moves, Move{
			Turn: t.match.Turn(), Seat: step.Seat, Text: step.Move, Chance: chance,
			Choice: interval.Round(t.choice.gain()), Luck: interval.Round(chance.Value - before.Value - t.choice.gain()),
		})
	}
	luck := sum{
		value:    chance.Value - review.Start.Value - own.value - others.value,
		variance: own.variance + others.variance + chance.variance() + review.Start.variance(),
	}
	review.Choices, review.Others, review.Luck = own.estimate(), others.estimate(), luck.estimate()
	return review
}

func (e Estimate) variance() float64 {
	standardError := (e.High - e.Low) / 2 / interval.Z
	return standardError * standardError
}
