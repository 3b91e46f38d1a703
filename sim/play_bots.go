package sim

// This file asks a seat's bot for its move, and keeps the memories of a game.

import (
	"context"
	"errors"
	"fmt"
	"io"

	"example.com/heist/heist"
	"example.com/heist/sim/bot"
	"example.com/heist/sim/internal/program"
)

// seatedBot is a bot, with the optional interfaces that it has.
type seatedBot[M comparable, V, E any] struct {
	heist.Bot[M, V]
	blind      bot.Blind[M]
	slow       heist.SlowBot[M, V]
	rememberer heist.Rememberer[M, V, E]
	isProgram  bool
}

func (t *setup[S, M, V, E]) addBot(b heist.Bot[M, V]) {
	s := seatedBot[M, V, E]{Bot: b}
	s.blind, _ = b.(bot.Blind[M])
	s.slow, _ = b.(heist.SlowBot[M, V])
	s.rememberer, _ = b.(heist.Rememberer[M, V, E])
	_, s.isProgram = b.(*program.Bot[S, M, V, E])
	t.bots = append(t.bots, s)
	t.remembers = t.remembers || s.rememberer != nil
}

// memory is one seat's heist.Memory, and how many of the log's entries it is past.
type memory[M comparable, V, E any] struct {
	heist.Memory[M, V, E]
	told      int
	isProgram bool
}

// outOfTime is the error of a program that gave no answer within Options.Stall.
type outOfTime string

func (e outOfTime) Error() string { return string(e) }

// choose returns the move of a seat's bot, from among p.moves.
func (p *typedPlayer[S, M, V, E]) choose(ctx context.Context, t *setup[S, M, V, E], at gameKey, seat heist.Seat) (M, error) {
	b, r := &t.bots[p.plan.botAt(at.game, seat, t.Seats)], &p.seats[seat]
	switch {
	case b.rememberer != nil:
		return p.chooseFromMemory(ctx, b, seat, p.viewers[at.setting].View(&p.state, seat))
	case b.blind != nil:
		return b.blind.Pick(p.moves, r)
	case b.slow != nil:
		return b.slow.ChooseContext(ctx, p.viewers[at.setting].View(&p.state, seat), seat, p.moves, r)
	}
	return b.Choose(p.viewers[at.setting].View(&p.state, seat), seat, p.moves, r)
}

func (p *typedPlayer[S, M, V, E]) chooseFromMemory(ctx context.Context, b *seatedBot[M, V, E], seat heist.Seat, view V) (move M, err error) {
	m, r := &p.memories[seat], &p.seats[seat]
	if m.Memory == nil {
		made, err := b.rememberer.NewMemory(seat)
		if err != nil {
			return move, err
		}
		m.Memory, m.isProgram = made, b.isProgram
	}
	p.tellMemory(seat)
	slow, isSlow := m.Memory.(heist.SlowBot[M, V])
	switch {
	case !isSlow:
		return m.Choose(view, seat, p.moves, r)
	case !m.isProgram:
		return slow.ChooseContext(ctx, view, seat, p.moves, r)
	}
	// A program can be ended, so it is timed here and not given up by the watchdog.
	ctx, cancel := context.WithTimeout(ctx, p.opts.Stall)
	defer cancel()
	p.heartbeat.unwatched(func() { move, err = slow.ChooseContext(ctx, view, seat, p.moves, r) })
	if errors.Is(err, context.DeadlineExceeded) {
		err = outOfTime(fmt.Sprintf("the program gave no answer in %v", p.opts.Stall))
	}
	return move, err
}

// tellMemory gives a seat's memory the events that it has not had.
func (p *typedPlayer[S, M, V, E]) tellMemory(seat heist.Seat) {
	m, entries := &p.memories[seat], p.log.Entries()
	for ; m.Memory != nil && m.told < len(entries); m.told++ {
		if entry := &entries[m.told]; entry.To.Sees(seat) {
			m.Observe(entry.Event)
		}
	}
}

// closeMemories ends the memories of the last game, however it went.
func (p *typedPlayer[S, M, V, E]) closeMemories() {
	for seat, m := range p.memories {
		p.memories[seat] = memory[M, V, E]{}
		closer, ok := m.Memory.(io.Closer)
		switch {
		case ok && m.isProgram:
			p.heartbeat.unwatched(func() { _ = closer.Close() }) // the game is over
		case ok:
			_ = closer.Close() // the game is over
		}
	}
}
