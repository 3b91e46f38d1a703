package wire

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"sync"

	"example.com/heist/heist"
	"example.com/heist/heist/internal/jsonout"
)

// Protocol is the version of the requests and responses that an [Engine] speaks.
const Protocol = 1

const (
	maxRequest    = heist.MaxRecordBytes + 1<<20 // room for the largest record
	maxMatches    = 10_000
	maxBatch      = 1000
	maxBatchBytes = 64 << 20 // of responses
)

// Engine holds matches, and answers requests about them in JSON. The README
// beside this package is the protocol's manual. An Engine trusts its caller
// with every seat's secrets. It is safe for use by several goroutines, and
// answers one request at a time.
type Engine struct {
	games Games

	mu     sync.Mutex
	calls  []call
	secret heist.Chance // the dice of every match that has no seed
	tables map[int]*table
	opened int // matches so far, so that no number is used twice
}

// NewEngine returns an engine that offers these games.
func NewEngine(games ...*Game) *Engine {
	return &Engine{games: slices.Clone(games)}
}

// Call answers one request. The response is one line of JSON with no line
// break, whatever the request. One that holds an error has changed nothing.
func (e *Engine) Call(ctx context.Context, request []byte) []byte {
	return e.AppendCall(ctx, nil, request)
}

// AppendCall is Call, and appends the response to buf, which a caller can reuse.
func (e *Engine) AppendCall(ctx context.Context, buf, request []byte) []byte {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.calls == nil {
		e.calls = calls()
	}
	return e.respond(buf, &exchange{ctx: ctx, engine: e}, request)
}

func (e *Engine) respond(buf []byte, x *exchange, request []byte) []byte {
	err := x.parse(request, e.calls)
	buf = append(buf, '{')
	if x.id != nil {
		buf, _ = jsonout.Append(append(buf, `"id":`...), &x.id) // it is valid JSON
		buf = append(buf, ',')
	}
	if err == nil {
		var answered []byte
		if answered, err = x.answer(append(buf, `"result":`...)); err == nil {
			return append(answered, '}')
		}
	}
	buf, _ = jsonout.Append(append(buf, `"error":`...), classify(codeFailed, err)) // it holds only what marshals
	return append(buf, '}')
}

// exchange is a request being answered. Its table is the match that it names.
type exchange struct {
	request
	ctx    context.Context
	engine *Engine
	table  *table
	// refusal, if it is set, is the answer to any request that can be read.
	refusal error
	inBatch bool
}

func (x *exchange) answer(buf []byte) (answered []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fail(codeFailed, "the game panicked: %v", cause)
		}
	}()
	if x.refusal != nil {
		return nil, x.refusal
	}
	if x.match != nil {
		if x.table = x.engine.tables[*x.match]; x.table == nil {
			return nil, fail(codeUnknownMatch, "there is no open match %d: use a number from new, load or copy", *x.match)
		}
	}
	if x.seat != nil {
		if seats := x.table.match.rules.info.Seats; *x.seat < int(heist.Spectator) || *x.seat >= seats {
			return nil, fail(string(heist.ErrNoSuchSeat), "There is no seat %d: the seats are 0 to %d, and -1 is a spectator.", *x.seat, seats-1)
		}
	}
	if x.revision != nil && (*x.revision < 0 || *x.revision > x.table.revision()) {
		return nil, fail(codeBadRequest, "there is no revision %d: the match is at revision %d", *x.revision, x.table.revision())
	}
	return x.call.answer.run(buf, x)
}

// Serve answers each line of in with one line on out, until in ends or ctx
// does. It skips blank lines. A bad request is answered, and ends nothing.
func (e *Engine) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	// A read cannot be interrupted, so the loop runs on a goroutine of its own.
	// It holds answering except while it reads.
	var answering sync.Mutex
	ended := make(chan error, 1)
	go func() { ended <- e.answerLines(ctx, in, out, &answering) }()
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
		answering.Lock()
		defer answering.Unlock()
		return ctx.Err()
	}
}

func (e *Engine) answerLines(ctx context.Context, in io.Reader, out io.Writer, answering *sync.Mutex) error {
	reader := bufio.NewReader(in)
	var line, response []byte
	answer := func() error {
		answering.Lock()
		defer answering.Unlock()
		if ctx.Err() != nil || len(line) <= maxRequest && len(bytes.TrimSpace(line)) == 0 {
			return ctx.Err()
		}
		response = append(e.AppendCall(ctx, response[:0], line), '\n')
		_, err := out.Write(response)
		return err
	}
	for {
		var readErr error
		line, readErr = readLine(reader)
		switch err := answer(); {
		case err != nil:
			return err
		case errors.Is(readErr, io.EOF):
			return nil
		case readErr != nil:
			return readErr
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
