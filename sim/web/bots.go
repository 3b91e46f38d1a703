package web

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// retryAfter is how long a bot waits when its move could not be saved.
const retryAfter = 5 * time.Second

// runBots plays a table's bot seats until the game or the table ends.
func (s *Server) runBots(t *table) {
	for t.open.Err() == nil {
		match, changed := t.now()
		status := match.Status()
		if status.Over() || match.Turn() >= maxTurns {
			return
		}
		if due := status.Due & t.botSeats; due != 0 {
			wait(t.open, s.options.BotPause)
			if err := s.playBot(t, match, due.First()); err != nil && !errors.Is(err, heist.ErrStale) {
				wait(t.open, retryAfter)
			}
			continue
		}
		select {
		case <-changed:
		case <-t.open.Done():
		}
	}
}

func (s *Server) playBot(t *table, match wire.Match, seat heist.Seat) error {
	bot := t.players[seat].Bot
	move, err := s.think(t.open, match, bot, seat)
	if err != nil && t.open.Err() == nil {
		// A table that waits for ever is worse than one poor move.
		s.log.Printf("match %s: the bot %q in %v plays at random at turn %d: %v", t.id, bot, seat, match.Turn(), err)
		var moves []wire.Move
		if moves, err = match.Moves(seat); len(moves) > 0 {
			move = moves[rand.IntN(len(moves))]
		}
	}
	if err == nil {
		_, err = s.play(t, match.Turn(), seat, move.Text)
	}
	return err
}

// think asks a bot for a move. Its time starts once a core is free for it.
func (s *Server) think(ctx context.Context, match wire.Match, bot string, seat heist.Seat) (wire.Move, error) {
	release, err := s.takeCore(ctx)
	if err != nil {
		return wire.Move{}, err
	}
	defer release()
	ctx, cancel := context.WithTimeout(ctx, s.options.BotTime)
	defer cancel()
	return match.Suggest(ctx, bot, seat, rand.Uint64())
}

// takeCore waits for a turn at heavy work, so that however many bots, hints
// and insights are wanted, they cannot starve the people's moves.
func (s *Server) takeCore(ctx context.Context) (release func(), err error) {
	select {
	case s.thinking <- struct{}{}:
		return func() { <-s.thinking }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func wait(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
