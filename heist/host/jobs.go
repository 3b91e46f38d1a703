package host

// This file makes the moves that no person makes: a bot's, a forced one, and
// the one after a clock has run out. Every host of a store tries each of them,
// and the store's check of the revision lets one through.

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/host/store"
)

const (
	// retryAfter is the wait after a job whose move could not be saved.
	retryAfter = time.Second
	// courtesy is the head start of the host that made the last change, so that
	// while it lives the others seldom think about the same move.
	courtesy = time.Second
	// outageGrace is the most extra time that a person gets after a restart or a
	// failure of the store, during which they could not move.
	outageGrace = 30 * time.Second
)

// job is something that the host must do for a seat, unless the match changes first.
type job struct {
	due  time.Time
	seat heist.Seat
	do   func(*Host, context.Context, Match, heist.Seat) error
}

// schedule replaces the table's job with the one that m calls for. The caller holds t.mu.
func (h *Host) schedule(t *table, m Match, byOther bool) {
	t.stopJob()
	next, ok := h.firstJob(m)
	if !ok {
		return
	}
	if byOther {
		next.due = next.due.Add(courtesy)
	}
	ctx, stop := context.WithCancel(h.open)
	t.stopJob = stop
	h.spawn(func() { h.run(ctx, m, next) })
}

func (h *Host) firstJob(m Match) (first job, ok bool) {
	if m.tooLong() {
		return job{}, false
	}
	for seat := range m.Status().Due.All() {
		if j, has := h.jobFor(m, seat); has && (!ok || j.due.Before(first.due)) {
			first, ok = j, true
		}
	}
	return first, ok
}

func (h *Host) jobFor(m Match, seat heist.Seat) (job, bool) {
	afterPause := time.Now().Add(h.options.BotPause)
	if m.botPlays(seat) {
		return job{afterPause, seat, (*Host).playBot}, true
	}
	if m.Settings.PlayForced {
		if moves, _ := m.Game.Moves(seat); len(moves) == 1 {
			return job{afterPause, seat, (*Host).playDefault}, true
		}
	}
	deadline, running := m.Deadline(seat)
	return job{deadline, seat, (*Host).runOut}, running
}

// run does a job, and tries again until the match changes, which ends ctx.
func (h *Host) run(ctx context.Context, m Match, j job) {
	for wait, told := time.Until(j.due), false; sleep(ctx, wait); wait = retryAfter {
		err := j.do(h, ctx, m, j.seat)
		if err == nil || ctx.Err() != nil || errors.Is(err, ErrNotFound) {
			return
		}
		if !told && !errors.Is(err, heist.ErrStale) {
			h.log.Printf("match %s: the move for %v waits: %v", m.ID, j.seat, err)
			told = true
		}
	}
}

func (h *Host) playBot(ctx context.Context, m Match, seat heist.Seat) error {
	bot := m.bot(seat)
	if bot == "" {
		return h.playRandom(ctx, m, seat)
	}
	move, err := h.think(ctx, m.Game, bot, seat)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil: // a table that waits for ever is worse than one poor move
		h.log.Printf("match %s: the bot %q in %v plays at random at turn %d: %v", m.ID, bot, seat, m.Game.Turn(), err)
		return h.playRandom(ctx, m, seat)
	}
	return h.playFor(ctx, m, seat, move.Text)
}

func (h *Host) playRandom(ctx context.Context, m Match, seat heist.Seat) error {
	moves, err := m.Game.Moves(seat)
	if err != nil {
		return err
	}
	if len(moves) == 0 {
		return heist.ErrNoMoves
	}
	return h.playFor(ctx, m, seat, moves[rand.IntN(len(moves))].Text)
}

func (h *Host) playDefault(ctx context.Context, m Match, seat heist.Seat) error {
	move, err := m.Game.DefaultMove(seat)
	if err != nil {
		return err
	}
	return h.playFor(ctx, m, seat, move.Text)
}

func (h *Host) runOut(ctx context.Context, m Match, seat heist.Seat) error {
	for left := h.graceLeft(m); left > 0; left = h.graceLeft(m) {
		if !sleep(ctx, left) {
			return ctx.Err()
		}
	}
	if !m.Settings.ClockBot {
		return h.playDefault(ctx, m, seat)
	}
	return h.commitAt(ctx, m, func(m Match, _ heist.Chance) (Match, store.Entry, error) {
		return m, store.Entry{Kind: store.KindAway, Seat: seat}, nil
	})
}

func (h *Host) graceLeft(m Match) time.Duration {
	return time.Until(time.UnixMilli(h.steady.Load()).Add(min(m.Settings.Clock, outageGrace)))
}

func (h *Host) noteOutage() { h.steady.Store(time.Now().UnixMilli()) }

func (h *Host) playFor(ctx context.Context, m Match, seat heist.Seat, text string) error {
	return h.commitAt(ctx, m, func(m Match, dice heist.Chance) (Match, store.Entry, error) {
		next, entry, err := m.play(seat, Move{Text: text, Turn: m.Game.Turn()}, dice)
		entry.Auto = true
		return next, entry, err
	})
}

// commitAt makes a change only if the match is still as the job saw it.
func (h *Host) commitAt(ctx context.Context, seen Match, change edit) error {
	_, err := h.commit(ctx, seen.ID, func(m Match, dice heist.Chance) (Match, store.Entry, error) {
		if m.Cursor() != seen.Cursor() {
			return m, store.Entry{}, refusedRewound
		}
		return change(m, dice)
	})
	return err
}
