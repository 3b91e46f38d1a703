package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"time"

	"example.com/heist/heist"
)

// client plays at random through a running engine. It reads each response whole
// but picks out only the seat and the moves, so the time is the engine's and
// the pipe's, and not that of a JSON parser.
type client struct {
	requests  io.Writer
	responses *bufio.Reader
	picks     *heist.Rand
	decisions int
	err       error
}

// decisionsASecond plays whole games for about so long. The first is off the clock.
func decisionsASecond(binary, game string, play func(c *client, match int, status []byte), span time.Duration) (float64, error) {
	engine := exec.Command(binary, "engine")
	in, inErr := engine.StdinPipe()
	out, outErr := engine.StdoutPipe()
	if err := errors.Join(inErr, outErr, engine.Start()); err != nil {
		return 0, err
	}
	c := &client{requests: in, responses: bufio.NewReaderSize(out, 1<<20), picks: heist.Seeded(1)}
	start := time.Now()
	for match := 1; c.err == nil && (c.decisions == 0 || time.Since(start) < span); match++ {
		play(c, match, c.call(`{"call":"new","game":%q,"seed":%d}`, game, match))
		if match == 1 {
			start, c.decisions = time.Now(), 0
		} else {
			c.call(`{"call":"close","match":%d}`, match)
		}
	}
	rate := float64(c.decisions) / time.Since(start).Seconds()
	return rate, errors.Join(c.err, in.Close(), engine.Wait())
}

// call returns a response, which holds until the next call.
func (c *client) call(format string, args ...any) (response []byte) {
	if c.err == nil {
		_, c.err = fmt.Fprintf(c.requests, format+"\n", args...)
	}
	if c.err == nil {
		response, c.err = c.responses.ReadSlice('\n')
	}
	if bytes.HasPrefix(response, []byte(`{"error"`)) {
		c.err = fmt.Errorf("the engine says %s", response)
		return nil
	}
	return response
}

func (c *client) playByThreeCalls(match int, status []byte) {
	for seat, due := firstDue(status); due; seat, due = firstDue(status) {
		c.call(`{"call":"view","match":%d,"seat":%d}`, match, seat)
		listed := c.pick(c.call(`{"call":"moves","match":%d,"seat":%d}`, match, seat), `{"text":"`)
		text, _, _ := bytes.Cut(listed, []byte(`"`))
		status = c.call(`{"call":"play","match":%d,"seat":%d,"move":"%s"}`, match, seat, text)
	}
}

func (c *client) playByStep(match int, _ []byte) {
	step := c.call(`{"call":"step","match":%d,"omit":"text"}`, match)
	for _, due := firstDue(step); due; _, due = firstDue(step) {
		beforeView, _, _ := bytes.Cut(step, []byte(`,"view":`))
		seat := beforeView[len(beforeView)-1]
		listed := c.pick(step, `{"json":`)
		move := listed[:bytes.IndexByte(listed, '}')+1]
		step = c.call(`{"call":"step","match":%d,"seat":%c,"move":%s,"omit":"text"}`, match, seat, move)
	}
}

// pick returns what follows the opening of one of a response's moves.
func (c *client) pick(response []byte, opening string) []byte {
	list := response[max(bytes.LastIndex(response, []byte(`"moves":[`)), 0):]
	for range 1 + c.picks.IntN(bytes.Count(list, []byte(opening))) {
		_, list, _ = bytes.Cut(list, []byte(opening))
	}
	c.decisions++
	return list
}

func firstDue(status []byte) (seat int, due bool) {
	_, seats, found := bytes.Cut(status, []byte(`"due":[`))
	if !found || seats[0] == ']' {
		return 0, false
	}
	return int(seats[0] - '0'), true
}
