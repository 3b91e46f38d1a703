package host

// This file has what a person at the table can do. Each call returns the match
// as it left it, once that is stored.

import (
	"context"

	"example.com/heist/heist"
	"example.com/heist/heist/host/store"
	"example.com/heist/heist/wire"
)

// Move is a move, with the moment at which it was chosen. [Update.Move] makes one.
type Move struct {
	// Text is a wire.Move's Text or its JSON.
	Text string
	// Turn is as in [heist.Match.Play]: a move that is sent twice is played once.
	Turn int
	// Cursor is optional. With it, a move is also stale if it answers one that
	// has been taken back.
	Cursor Cursor
}

// maxRevision bounds a match whose moves are taken back again and again.
const maxRevision = 2 * MaxTurns

var (
	refusedAbandoned = heist.Refuse(heist.ErrGameOver, "", "The match is abandoned.")
	refusedBotPlays  = heist.Refuse(ErrBotPlays, "", "A bot is playing this seat.")
	refusedRewound   = heist.Refuse(heist.ErrStale, "", "The match has changed since that was chosen.")
)

// Play makes a person's move.
func (h *Host) Play(ctx context.Context, id string, seat heist.Seat, move Move) (Match, error) {
	return h.commit(ctx, id, func(m Match, dice heist.Chance) (Match, store.Entry, error) {
		if m.botPlays(seat) {
			return m, store.Entry{}, refusedBotPlays
		}
		return m.play(seat, move, dice)
	})
}

func (m Match) play(seat heist.Seat, move Move, dice heist.Chance) (Match, store.Entry, error) {
	status := m.Status()
	switch {
	case status != m.Game.Status():
		return m, store.Entry{}, refusedAbandoned
	case m.tooLong():
		return m, store.Entry{}, ErrTooLong
	case move.Cursor != "" && !m.unbroken(move.Cursor):
		return m, store.Entry{}, refusedRewound
	}
	game, err := m.Game.Play(move.Turn, seat, move.Text, dice)
	if err != nil {
		return m, store.Entry{}, err
	}
	step := game.Step()
	entry := store.Entry{Seat: seat, Move: step.Move, Draws: step.Draws, Sum: step.Sum}
	if m.clocks != nil {
		entry.Waiting = (status.Due & game.Status().Due).Without(seat)
	}
	m.Game = game
	return m, entry, nil
}

func (m Match) tooLong() bool { return m.Game.Turn() >= MaxTurns || m.Revision() >= maxRevision }

// TakeBack takes back the last move, if the settings allow it, the seat's person
// made it, and it showed nothing new. Seen is the cursor of the update that
// offered it, so that a request sent twice takes back one move. It may be empty.
func (h *Host) TakeBack(ctx context.Context, id string, seat heist.Seat, seen Cursor) (Match, error) {
	return h.commit(ctx, id, func(m Match, _ heist.Chance) (_ Match, _ store.Entry, err error) {
		if seen != "" && seen != m.Cursor() {
			return m, store.Entry{}, refusedRewound
		}
		m.Game, err = m.takenBack(seat)
		return m, store.Entry{Kind: store.KindTakeBack, Seat: seat}, err
	})
}

func (m Match) takenBack(seat heist.Seat) (wire.Match, error) {
	if err := m.checkPerson(seat); err != nil {
		return m.Game, err
	}
	switch {
	case m.botPlays(seat):
		return m.Game, refusedBotPlays
	case m.tooLong():
		return m.Game, ErrTooLong
	case !m.Settings.TakeBack:
		return m.Game, heist.Refuse(heist.ErrCannotUndo, "", "This match is played without take-backs.")
	case m.standing != nil && (m.standing.seat != seat || m.standing.auto):
		return m.Game, heist.Refuse(heist.ErrCannotUndo, "", "The last move was not made by you.")
	}
	return m.Game.Undo()
}

// checkPerson refuses all but a person who has not resigned, in a match that goes on.
func (m Match) checkPerson(seat heist.Seat) error {
	if status := m.Status(); status.Over() || !m.hasSeat(seat) {
		return status.Admit(seat, len(m.Players))
	}
	if m.Players[seat].Bot != "" || m.absences[seat] == Resigned {
		return refusedBotPlays
	}
	return nil
}

// Resign hands a person's seat to the game's usual bot, for good. Their key still
// shows the seat.
func (h *Host) Resign(ctx context.Context, id string, seat heist.Seat) (Match, error) {
	return h.commit(ctx, id, func(m Match, _ heist.Chance) (Match, store.Entry, error) {
		return m, store.Entry{Kind: store.KindResign, Seat: seat}, m.checkPerson(seat)
	})
}

// Abandon ends the match for everybody, with no winner.
func (h *Host) Abandon(ctx context.Context, id string, seat heist.Seat) (Match, error) {
	return h.commit(ctx, id, func(m Match, _ heist.Chance) (Match, store.Entry, error) {
		return m, store.Entry{Kind: store.KindAbandon, Seat: seat}, m.checkPerson(seat)
	})
}

// Rejoin gives a seat back to the person whose clock ran out.
func (h *Host) Rejoin(ctx context.Context, id string, seat heist.Seat) (Match, error) {
	return h.commit(ctx, id, func(m Match, _ heist.Chance) (Match, store.Entry, error) {
		err := m.checkPerson(seat)
		if err == nil && m.absences[seat] != Away {
			err = heist.Refuse(heist.ErrNotNow, "", "You are playing this seat already.")
		}
		return m, store.Entry{Kind: store.KindRejoin, Seat: seat}, err
	})
}
