package wire

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"sync"

	"example.com/heist/heist"
)

// Protocol is the version of the requests and responses that an [Engine] speaks.
const Protocol = 1

const (
	maxRequest = heist.MaxRecordBytes + 1<<20 // room for the largest record
	maxMatches = 10_000
)

// Engine holds matches, and answers requests about them in JSON. The README
// beside this package is the protocol's manual. An Engine trusts its caller
// with every seat's secrets. It is safe for use by several goroutines, and
// answers one request at a time.
type Engine struct {
	games Games

	mu     sync.Mutex
	tables map[int]*table
	opened int // matches so far, so that no number is used twice
}

// NewEngine returns an engine that offers these games.
func NewEngine(games ...*Game) *Engine {
	return &Engine{games: slices.Clone(games)}
}

type response struct {
	ID     json.RawMessage `json:"id,omitempty"`
	Result json.RawMessage `json:"result,omitempty"`
	Error  *failure        `json:"error,omitempty"`
}

// Call answers one request. The response is one line of JSON with no line
// break, whatever the request. One that holds an error has changed nothing.
func (e *Engine) Call(ctx context.Context, request []byte) []byte {
	r, err := parseRequest(request)
	out := response{ID: r.id}
	if err == nil {
		out.Result, err = e.answer(ctx, r)
	}
	if err != nil {
		out.Result, out.Error = nil, classify(codeFailed, err)
	}
	data, _ := json.Marshal(out) // its raw parts are JSON that was checked or made here
	return data
}

func (e *Engine) answer(ctx context.Context, r request) (json.RawMessage, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	x := exchange{request: r, ctx: ctx, engine: e}
	if slices.Contains(r.call.needs, "match") {
		if x.table = e.tables[r.match]; x.table == nil {
			return nil, fail(codeUnknownMatch, "there is no open match %d: use a number from new, load or copy", r.match)
		}
	}
	if r.seat != nil {
		if seats := x.table.match.rules.info.Seats; *r.seat < int(heist.Spectator) || *r.seat >= seats {
			return nil, fail(string(heist.ErrNoSuchSeat), "There is no seat %d: the seats are 0 to %d, and -1 is a spectator.", *r.seat, seats-1)
		}
	}
	return r.call.run(x)
}

// Serve answers each line of in with one line on out, until in ends or ctx
// does. It skips blank lines. A bad request is answered, and ends nothing.
func (e *Engine) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	type line struct {
		data []byte
		err  error
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// A read cannot be interrupted, so it waits on a goroutine of its own.
	lines := make(chan line)
	go func() {
		for reader, err := bufio.NewReader(in), error(nil); err == nil; {
			var data []byte
			data, err = readLine(reader)
			select {
			case lines <- line{data, err}:
			case <-ctx.Done():
				return
			}
		}
	}()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case l := <-lines:
			if len(l.data) > maxRequest || len(bytes.TrimSpace(l.data)) > 0 {
				if _, err := out.Write(append(e.Call(ctx, l.data), '\n')); err != nil {
					return err
				}
			}
			if errors.Is(l.err, io.EOF) {
				return nil
			}
			if l.err != nil {
				return l.err
			}
		}
	}
}

// readLine keeps just enough of an overlong line for Call to refuse it.
func readLine(r *bufio.Reader) ([]byte, error) {
	var line []byte
	for {
		part, err := r.ReadSlice('\n')
		if len(line) <= maxRequest {
			line = append(line, bytes.TrimSuffix(part, []byte("\n"))...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, err
		}
	}
}
