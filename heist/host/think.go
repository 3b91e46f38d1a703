package host

// This file shares the cores among bots, hints and insights.

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// lane is a queue for one kind of work, with a slot for each piece that may run at once.
type lane chan struct{}

// lanes keeps the kinds apart, so that quick work never waits behind a search.
// People's moves wait in no lane.
type lanes struct {
	quick, searches, insights lane
}

func newLanes() lanes {
	cores := runtime.GOMAXPROCS(0)
	return lanes{quick: make(lane, cores), searches: make(lane, max(cores-1, 1)), insights: make(lane, cores)}
}

func (l lane) enter(ctx context.Context) error {
	select {
	case l <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (l lane) leave() { <-l }

// think asks a bot for a move. Its time starts once a core is free for it.
func (h *Host) think(ctx context.Context, game wire.Match, bot string, seat heist.Seat) (_ wire.Move, err error) {
	queue := h.lanes.quick
	if game.Rules().Searches(bot) {
		queue = h.lanes.searches
	}
	if err := queue.enter(ctx); err != nil {
		return wire.Move{}, err
	}
	defer queue.leave()
	defer func() {
		if cause := recover(); cause != nil { // one bot must not end every match
			err = fmt.Errorf("the bot %s: panic: %v", bot, cause)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, h.options.BotTime)
	defer cancel()
	return game.Suggest(ctx, bot, seat, rand.Uint64())
}

// Hint returns the move that the game's usual bot would make in the seat. It
// gives up with ErrBusy after twice Options.BotTime.
func (h *Host) Hint(ctx context.Context, m Match, seat heist.Seat) (wire.Move, error) {
	if refusal := m.Status().Admit(seat, len(m.Players)); refusal != nil {
		return wire.Move{}, refusal
	}
	ctx, cancel := context.WithTimeout(ctx, 2*h.options.BotTime)
	defer cancel()
	move, err := h.think(ctx, m.Game, m.usualBot(), seat)
	return move, orBusy(err)
}

// Insight works out one of the game's insights for the seat. It gives up with
// ErrBusy if no core comes free in twice Options.BotTime.
func (h *Host) Insight(ctx context.Context, m Match, name string, seat heist.Seat) (wire.Insight, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*h.options.BotTime)
	defer cancel()
	if err := h.lanes.insights.enter(ctx); err != nil {
		return wire.Insight{}, orBusy(err)
	}
	defer h.lanes.insights.leave()
	return m.Game.Insight(name, seat)
}

func orBusy(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return ErrBusy
	}
	return err
}
