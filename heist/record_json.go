package heist

// This file writes and reads a record's JSON. Package json does all but the
// steps in their usual form, which are most of the work, and tests hold those
// to what package json would do.

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// String returns the record as JSON with one step on each line, which is what
// belongs in a file. Any other layout of the same JSON reads just as well.
func (r Record) String() string {
	const usualStepBytes = 64
	steps := r.Steps
	r.Steps = []Step{}
	head, err := json.Marshal(r)
	if err != nil {
		return fmt.Sprintf("damaged record: %v", err)
	}
	out := make([]byte, 0, len(head)+usualStepBytes*len(steps))
	out = append(out, bytes.TrimSuffix(head, []byte("]}"))...)
	for i, step := range steps {
		if i > 0 {
			out = append(out, ',')
		}
		out = step.appendJSON(append(out, '\n'))
	}
	return string(append(out, "\n]}\n"...))
}

func (s Step) appendJSON(out []byte) []byte {
	if !needsNoEscape(s.Move) || !needsNoEscape(s.Sum) {
		line, _ := json.Marshal(s) // strings and numbers always marshal
		return append(out, line...)
	}
	out = strconv.AppendInt(append(out, `{"seat":`...), int64(s.Seat), 10)
	out = append(append(out, `,"move":"`...), s.Move...)
	out = append(out, '"')
	if len(s.Draws) > 0 {
		out = appendList(append(out, `,"draws":`...), s.Draws, ',')
	}
	out = append(append(out, `,"sum":"`...), s.Sum...)
	return append(out, `"}`...)
}

func needsNoEscape(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			return false
		}
	}
	return true
}

// appendList appends numbers in square brackets.
func appendList(out []byte, numbers []int, separator byte) []byte {
	out = append(out, '[')
	for i, n := range numbers {
		if i > 0 {
			out = append(out, separator)
		}
		out = strconv.AppendInt(out, int64(n), 10)
	}
	return append(out, ']')
}

// ParseRecord reads a record's JSON. It refuses a newer format by its number.
// It does not play the moves: that is [Replay].
func ParseRecord(data []byte) (Record, error) {
	if len(data) > MaxRecordBytes {
		return Record{}, fmt.Errorf("the record has %d bytes, and the limit is %d", len(data), MaxRecordBytes)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if r, ok := parseUsualRecord(data); ok {
		return r, nil
	}
	// A newer format may have keys that this one lacks, so its number comes first.
	if format, ok := formatOf(data); ok {
		if err := checkFormat(format); err != nil {
			return Record{}, err
		}
	}
	r, err := decodeStrict[Record](data)
	if err == nil && r.Game == "" {
		err = errors.New("it names no game")
	}
	if err != nil {
		return Record{}, fmt.Errorf("the record is damaged: %w", err)
	}
	return r, nil
}

// parseUsualRecord reads a sound record whose steps are as String or package
// json writes them. For anything else it returns false.
func parseUsualRecord(data []byte) (Record, bool) {
	const stepsKey = `"steps":[`
	head, rest, found := bytes.Cut(data, []byte(stepsKey))
	if !found {
		return Record{}, false
	}
	r, err := decodeStrict[Record](append(bytes.Clone(head), stepsKey+"]}"...))
	if err != nil || r.Game == "" || checkFormat(r.Format) != nil {
		return Record{}, false
	}
	scan := stepScanner{rest: string(rest)}
	r.Steps = make([]Step, 0, bytes.Count(rest, []byte(`"sum"`)))
	scan.accept("\n")
	for more := !strings.HasPrefix(scan.rest, "]"); more && !scan.failed; {
		r.Steps = append(r.Steps, scan.step())
		more = scan.accept(",")
		scan.accept("\n")
	}
	scan.expect("]}")
	scan.accept("\n")
	return r, !scan.failed && scan.rest == ""
}

// stepScanner reads steps in their usual form, and fails at any other.
type stepScanner struct {
	rest   string
	draws  block[int]
	failed bool
}

func (s *stepScanner) step() (step Step) {
	s.expect(`{"seat":`)
	step.Seat = Seat(s.number(MaxSeats))
	s.expect(`,"move":"`)
	step.Move = s.text()
	if s.accept(`,"draws":[`) {
		draws := s.draws.room(roomForDraws)
		for more := true; more; more = s.accept(",") {
			draws = append(draws, s.number(maxUsualDraw))
		}
		step.Draws = s.draws.keep(draws)
		s.expect("]")
	}
	s.expect(`,"sum":"`)
	step.Sum = s.text()
	s.expect("}")
	return step
}

const maxUsualDraw = 999

func (s *stepScanner) accept(text string) (found bool) {
	s.rest, found = strings.CutPrefix(s.rest, text)
	return found
}

func (s *stepScanner) expect(text string) {
	if !s.accept(text) {
		s.failed = true
	}
}

// text reads up to a closing quote.
func (s *stepScanner) text() string {
	text, rest, closed := strings.Cut(s.rest, `"`)
	s.rest = rest
	s.failed = s.failed || !closed || !needsNoEscape(text)
	return text
}

// number reads digits that make a number from 0 to most.
func (s *stepScanner) number(most int) (n int) {
	if s.accept("0") {
		return 0
	}
	for n <= most && s.rest != "" && s.rest[0] >= '0' && s.rest[0] <= '9' {
		n = 10*n + int(s.rest[0]-'0')
		s.rest = s.rest[1:]
	}
	s.failed = s.failed || n == 0 || n > most
	return n
}
