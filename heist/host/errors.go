package host

import (
	"errors"
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/host/store"
)

// The errors of a Host, for errors.Is. What a player may not do is a
// *heist.Refusal instead, whose reason can be shown to that player.
var (
	// ErrNotFound is for a match that never was, is deleted, or cannot be opened.
	ErrNotFound = store.ErrNotFound
	// ErrNotSaved says that the store failed to take a change. If only its answer
	// was lost, the change is made all the same, and a move sent again is stale.
	ErrNotSaved = errors.New("the change is not saved")
	// ErrUnavailable says that the store failed to give a match that is not in memory.
	ErrUnavailable = errors.New("the store cannot be read")
	// ErrFull is Create's error at Options.MaxMatches.
	ErrFull = errors.New("there are too many unfinished matches")
	// ErrTooLong is for a match that has reached MaxTurns.
	ErrTooLong = fmt.Errorf("the match has reached the limit of %d moves", MaxTurns)
	// ErrBusy says that no core came free for a hint or an insight.
	ErrBusy = errors.New("the host is busy thinking")
	// ErrClosed is for a call after Close.
	ErrClosed = errors.New("the host is closed")
)

// The codes of the host's own refusals.
const (
	ErrBotPlays heist.Code = "bot-plays" // a bot has the seat
	ErrNotOver  heist.Code = "not-over"  // a rematch waits for the end
)

// failed reports whether a store's error is a fault of the store, and no answer.
func failed(err error) bool {
	return err != nil && !errors.Is(err, store.ErrNotFound) && !errors.Is(err, store.ErrConflict)
}

// notSaved turns a failure of the store into ErrNotSaved, and leaves other errors.
func notSaved(id string, err error) error {
	if !failed(err) || errors.Is(err, ErrClosed) {
		return err
	}
	return fmt.Errorf("match %s: %w: %w", id, ErrNotSaved, err)
}

func unavailable(err error) error {
	if !failed(err) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}
