package wire

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/heist/heist"
)

// Searches reports whether the bot is a [heist.SlowBot], which may think for
// as long as it is let.
func (r *Rules) Searches(bot string) bool { return r.typed.searches(bot) }

func (r *typedRules[S, M, V, E]) searches(name string) bool {
	bot, _ := r.newBot(name) // an unknown bot is none
	_, slow := bot.(heist.SlowBot[M, V])
	return slow
}

func (m typedMatch[S, M, V, E]) suggest(ctx context.Context, name string, seat heist.Seat, seed uint64) (Move, error) {
	if m.rules == nil {
		return Move{}, refusedZero
	}
	bot, err := m.rules.newBot(name)
	if err != nil {
		return Move{}, err
	}
	if refusal := m.Status().Admit(seat, m.rules.outer.info.Seats); refusal != nil {
		return Move{}, refusal
	}
	bot, done, err := m.withMemory(bot, seat)
	if err != nil {
		return Move{}, fmt.Errorf("the bot %s: %w", name, err)
	}
	defer done()
	move, err := choose(ctx, bot, m.View(seat), seat, m.Moves(seat), heist.Seeded(seed))
	if err != nil {
		return Move{}, fmt.Errorf("the bot %s: %w", name, err)
	}
	if err := m.Check(seat, move); err != nil {
		// Not wrapped: a caller would take the refusal for its own mistake.
		return Move{}, fmt.Errorf("the bot %s chose %q, which is not legal: %s", name, m.rules.text.FormatMove(move), err.Error())
	}
	return m.rules.describe(new(m.View(seat)), move, usualForms)
}

// clockWatcher is a context whose Err looks at the clock itself. WebAssembly
// has one thread, so there a deadline's timer cannot fire while a bot thinks.
type clockWatcher struct{ context.Context }

func (c clockWatcher) Err() error {
	err := c.Context.Err()
	if deadline, ok := c.Deadline(); err == nil && ok && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return err
}

func choose[M comparable, V any](ctx context.Context, bot heist.Bot[M, V], v V, seat heist.Seat, moves []M, r *heist.Rand) (none M, _ error) {
	if slow, ok := bot.(heist.SlowBot[M, V]); ok {
		move, err := slow.ChooseContext(clockWatcher{ctx}, v, seat, moves, r)
		if errors.Is(err, context.DeadlineExceeded) {
			err = nil // it comes with the best move so far
		}
		return move, err
	}
	if err := ctx.Err(); err != nil {
		return none, err
	}
	type choice struct {
		move M
		err  error
	}
	done := make(chan choice, 1)
	go func() {
		// The caller cannot recover a panic on this goroutine.
		defer func() {
			if cause := recover(); cause != nil {
				done <- choice{err: fmt.Errorf("panic: %v", cause)}
			}
		}()
		move, err := bot.Choose(v, seat, moves, r)
		done <- choice{move, err}
	}()
	select {
	case c := <-done:
		return c.move, c.err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
