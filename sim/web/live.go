package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"
)

const (
	// heartbeat keeps proxies from dropping a quiet stream.
	heartbeat = 20 * time.Second
	// patience is how long a client may take to send or to read one message.
	patience = 30 * time.Second
)

// live sends server-sent events: an update at once, and one after each move.
// Nothing is queued. A slow reader skips to the latest turn, with every event
// since its last, so it holds up nobody and misses no line of the log.
func live(w http.ResponseWriter, r *http.Request, l *link) error {
	since, err := parseTurn(r.URL.Query(), "since", 0)
	if err != nil {
		return err
	}
	if last, err := strconv.ParseUint(r.Header.Get("Last-Event-ID"), 10, 30); err == nil {
		since = int(last) + 1
	}
	defer l.streams.Add(-1)
	if l.streams.Add(1) > maxStreams {
		return problemf(http.StatusTooManyRequests, "too-many-streams", "This link is at its limit of %d live streams.", maxStreams)
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	for r.Method != http.MethodHead {
		match, changed := l.table.now()
		u, err := newUpdate(match, l.seat, since)
		if err != nil {
			return err
		}
		data, err := json.Marshal(u)
		if err != nil {
			return err
		}
		if !push(w, fmt.Appendf(nil, "id: %d\ndata: %s\n\n", u.Turn, data)) || !await(w, r, l.table, changed) {
			break
		}
		since = u.Turn + 1
	}
	return nil
}

// await reports whether a move came before the client or the table went away.
func await(w http.ResponseWriter, r *http.Request, t *table, changed <-chan struct{}) bool {
	for {
		select {
		case <-changed:
			return true
		case <-time.After(heartbeat):
			if !push(w, []byte(":\n\n")) {
				return false
			}
		case <-r.Context().Done():
			return false
		case <-t.open.Done():
			return false
		}
	}
}

func push(w http.ResponseWriter, message []byte) bool {
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(heartbeat + patience)) // not every writer has one
	_, err := w.Write(message)
	return err == nil && control.Flush() == nil
}
