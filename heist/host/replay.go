package host

// This file turns what a store holds back into a Match.

import (
	"errors"
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/host/store"
	"example.com/heist/heist/wire"
)

// Replay plays a whole stored match through, and checks each step. A match of
// an unknown game, or of newer rules, gives a store.ErrNewer.
func Replay(games wire.Games, stored store.Match) (Match, error) {
	record := stored.Record
	game, err := games.Find(record.Game)
	if err != nil {
		return Match{}, fmt.Errorf("%w: %w", err, store.ErrNewer)
	}
	if own := game.Info(); record.Rules > own.Rules {
		return Match{}, fmt.Errorf("it was played under %s rules version %d, and this is version %d: %w", own.Name, record.Rules, own.Rules, store.ErrNewer)
	}
	m := newMatch(stored.Head, wire.Match{})
	record.Steps = make([]heist.Step, 0, len(stored.Entries))
	for i, e := range stored.Entries {
		if err := m.checkEntry(e); err != nil {
			return Match{}, fmt.Errorf("entry %d: %w", i+1, err)
		}
		switch e.Kind {
		case store.KindMove:
			record.Steps = append(record.Steps, heist.Step{Seat: e.Seat, Move: e.Move, Draws: e.Draws, Sum: e.Sum})
		case store.KindTakeBack:
			record.Steps = record.Steps[:len(record.Steps)-1]
		}
		m = m.noting(e)
	}
	if m.Game, err = game.Load(record); err != nil {
		return Match{}, err
	}
	if err := errors.Join(checkSeating(m.Game.Rules(), m.Players), checkKeys(m.Head)); err != nil {
		return Match{}, err
	}
	return m, nil
}

func (m Match) checkEntry(e store.Entry) error {
	switch e.Kind {
	case store.KindMove, store.KindRematch:
	case store.KindTakeBack:
		if m.standing == nil {
			return errors.New("it takes back a move, and there is none")
		}
	case store.KindAway, store.KindRejoin, store.KindResign, store.KindAbandon:
		if !m.hasSeat(e.Seat) {
			return fmt.Errorf("there is no seat %d", e.Seat)
		}
	default:
		return fmt.Errorf("its kind, %.40q, is unknown", e.Kind)
	}
	return nil
}

// following returns the match after entries that another host wrote, or false
// if they do not follow from it.
func (m Match) following(entries []store.Entry) (Match, bool) {
	for _, e := range entries {
		err := m.checkEntry(e)
		switch {
		case err != nil:
		case e.Kind == store.KindMove:
			m.Game, err = m.Game.Play(m.Game.Turn(), e.Seat, e.Move, heist.Scripted(e.Draws...))
		case e.Kind == store.KindTakeBack:
			m.Game, err = m.Game.At(m.Game.Turn() - 1)
		}
		if err != nil || e.Kind == store.KindMove && m.Game.Step().Sum != e.Sum {
			return Match{}, false
		}
		m = m.noting(e)
	}
	return m, true
}
