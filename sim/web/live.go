package web

// This file has the two ways to follow a match: a stream, and a poll that waits.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/heist/heist/host"
)

const (
	// heartbeat keeps proxies from dropping a quiet stream.
	heartbeat = 20 * time.Second
	// longestWait bounds ?wait= and ?beat=.
	longestWait = 60 * time.Second
	// longestThought is twice the most that heist serve allows a bot.
	longestThought = 2 * time.Minute
	// patience is how long a client may take to read one message.
	patience = 30 * time.Second
)

// streams counts the open streams and polls of each link.
type streams struct {
	mu   sync.Mutex
	open map[host.Link]int
}

func (s *streams) enter(l host.Link) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open[l] >= maxStreams {
		return problemf(http.StatusTooManyRequests, "too-many-streams", "This link is at its limit of %d live streams.", maxStreams)
	}
	if s.open == nil {
		s.open = map[host.Link]int{}
	}
	s.open[l]++
	return nil
}

func (s *streams) leave(l host.Link) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open[l]--; s.open[l] == 0 {
		delete(s.open, l)
	}
}

// parseSeconds reads a query such as ?wait=25, and gives 0 if it is not there.
func parseSeconds(r *http.Request, key string) (time.Duration, error) {
	text := r.URL.Query().Get(key)
	if text == "" {
		return 0, nil
	}
	seconds, err := strconv.ParseUint(text, 10, 8)
	if d := time.Duration(seconds) * time.Second; err == nil && d <= longestWait {
		return d, nil
	}
	return 0, badRequest("%s=%.40q is not a whole number of seconds from 0 to %.0f.", key, text, longestWait.Seconds())
}

// await returns the match once it is not at the cursor, or false after the wait.
func (s *Server) await(r *http.Request, l host.Link, seen host.Cursor, wait time.Duration) (m host.Match, changed bool, err error) {
	ctx, cancel := context.WithTimeout(r.Context(), wait)
	defer cancel()
	m, err = s.host.Wait(ctx, l.ID, seen)
	if err != nil && errors.Is(err, ctx.Err()) && r.Context().Err() == nil {
		return m, false, nil
	}
	return m, err == nil, err
}

// poll returns the match: at once, or with ?after= and ?wait= when it changes.
func (s *Server) poll(w http.ResponseWriter, r *http.Request, l host.Link) (host.Match, error) {
	wait, err := parseSeconds(r, "wait")
	if err != nil {
		return host.Match{}, err
	}
	if wait > 0 {
		if err := s.streams.enter(l); err != nil {
			return host.Match{}, err
		}
		defer s.streams.leave(l)
		allowTime(w, wait)
		if m, changed, err := s.await(r, l, host.Cursor(r.URL.Query().Get("after")), wait); changed || err != nil {
			return m, err
		}
	}
	return s.host.Get(r.Context(), l.ID)
}

// streamTable sends an update at once, and one after each change. Nothing is
// queued. A slow reader skips to the latest turn, with every event since its
// last, so it holds up nobody and misses no line of the log.
func (s *Server) streamTable(w http.ResponseWriter, r *http.Request, l host.Link) error {
	wanted, err := readWish(r, 0)
	if err != nil {
		return err
	}
	last := r.Header.Get("Last-Event-ID")
	if turn, err := strconv.ParseUint(last, 10, 30); err == nil {
		wanted.since, wanted.after = int(turn)+1, ""
	} else if strings.Contains(last, "-") {
		wanted.after = host.Cursor(last)
	}
	return s.stream(w, r, l, func(m host.Match) ([]byte, error) {
		u, err := s.updateFor(r, m, l, wanted)
		if err != nil {
			return nil, err
		}
		wanted.after = u.Cursor
		if m.Settings.TakeBack { // where a turn can come twice, it cannot say where to resume
			return message(string(u.Cursor), u)
		}
		return message(strconv.Itoa(u.Turn), u)
	})
}

func (s *Server) streamMatch(w http.ResponseWriter, r *http.Request, l host.Link) error {
	return s.stream(w, r, l, func(m host.Match) ([]byte, error) { return message(string(m.Cursor()), s.hostingOf(r, m)) })
}

func message[T any](id string, value T) ([]byte, error) {
	data, err := json.Marshal(value)
	return fmt.Appendf(nil, "id: %s\ndata: %s\n\n", id, data), err
}

// stream sends server-sent events until the client or the match goes away.
func (s *Server) stream(w http.ResponseWriter, r *http.Request, l host.Link, tell func(host.Match) ([]byte, error)) error {
	every, beat, err := readBeat(r)
	if err != nil {
		return err
	}
	if err := s.streams.enter(l); err != nil {
		return err
	}
	defer s.streams.leave(l)
	m, err := s.host.Get(r.Context(), l.ID)
	if err != nil {
		return err
	}
	text, err := tell(m)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	for r.Method != http.MethodHead && push(w, text, every) {
		next, changed, err := s.await(r, l, m.Cursor(), every)
		if err != nil {
			break
		}
		if text = beat; changed {
			m = next
			if text, err = tell(m); err != nil {
				s.log.Printf("match %s: %v", m.ID, err)
				break
			}
		}
	}
	return nil
}

// readBeat returns what a quiet stream sends, and how often. A browser hides a
// comment from scripts, so ?beat= asks for an event in its place.
func readBeat(r *http.Request) (every time.Duration, beat []byte, err error) {
	if every, err = parseSeconds(r, "beat"); every > 0 {
		return every, []byte("event: beat\ndata: {}\n\n"), nil
	}
	return heartbeat, []byte(":\n\n"), err
}

func push(w http.ResponseWriter, message []byte, untilNext time.Duration) bool {
	allowTime(w, untilNext)
	_, err := w.Write(message)
	return err == nil && http.NewResponseController(w).Flush() == nil
}

// allowTime lets an answer outlast the server's own WriteTimeout.
func allowTime(w http.ResponseWriter, d time.Duration) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(d + patience)) // not every writer has one
}
