package serve

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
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
	select {
	case s.thinking <- struct{}{}:
		defer func() { <-s.thinking }()
	case <-ctx.Done():
		return wire.Move{}, ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, s.options.BotTime)
	defer cancel()
	return match.Suggest(ctx, bot, seat, rand.Uint64())
}

// hint answers with the move that the game's usual bot would make in this seat.
func (s *Server) hint(w http.ResponseWriter, r *http.Request, l *link) error {
	if l.seat == heist.Spectator {
		return errSpectator
	}
	bots := l.table.rules.Game().Bots()
	if len(bots) == 0 {
		return problemf(http.StatusNotFound, "not-found", "This game has no bot to ask.")
	}
	ctx, cancel := context.WithTimeout(r.Context(), 2*s.options.BotTime)
	defer cancel()
	match, _ := l.table.now()
	move, err := s.think(ctx, match, bots[0], l.seat)
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		return problemf(http.StatusServiceUnavailable, "busy", "The bots are busy. Ask again in a moment.")
	}
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, struct {
		Turn int       `json:"turn"`
		Move wire.Move `json:"move"`
	}{match.Turn(), move})
}

func wait(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
