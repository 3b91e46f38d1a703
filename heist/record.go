package heist

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
)

const (
	// RecordFormat is the version of the record format that this module writes.
	RecordFormat = 1
	// MaxRecordBytes is the size of the largest record that ParseRecord reads.
	MaxRecordBytes = 32 << 20
)

// Record is a whole match as data, with every secret in it. It stores each
// draw's outcome rather than a seed, so it outlives a change of generator.
type Record struct {
	// Format is the version of this format.
	Format int `json:"format"`
	// Game, Rules and Config are from the game's Info.
	Game   string          `json:"game"`
	Rules  int             `json:"rules"`
	Config json.RawMessage `json:"config,omitempty"`
	// Position is where the match began, if that was not the game's Start.
	Position json.RawMessage `json:"position,omitempty"`
	// Draws and Sum are those of the setup.
	Draws []int  `json:"draws,omitempty"`
	Sum   string `json:"sum"`
	Steps []Step `json:"steps"`
}

// Step is one move in a Record.
type Step struct {
	Seat Seat `json:"seat"`
	// Move is the move's text.
	Move string `json:"move"`
	// Draws holds the outcome of each draw that the move made.
	Draws []int `json:"draws,omitempty"`
	// Sum is a checksum of the seat, the move, the draws and the Digest of
	// the state that they led to. It finds accidents; it is no signature.
	Sum string `json:"sum"`
}

// Record returns the match as data. [Replay] and [Open] turn it back.
func (m Match[S, M, V, E]) Record() Record {
	if m.now == nil {
		return Record{}
	}
	info, text, history := m.game.Info(), NotationOf(m.game), m.history(0)
	setup := history[0].step(text)
	r := Record{Format: RecordFormat, Game: info.Name, Rules: info.Rules, Draws: setup.Draws, Sum: setup.Sum}
	if info.Config != "" {
		r.Config = json.RawMessage(info.Config)
	}
	if history[0].arranged {
		r.Position, _ = text.MarshalState(history[0].state) // MatchFrom saw this succeed
	}
	r.Steps = make([]Step, len(history)-1)
	for i, at := range history[1:] {
		r.Steps[i] = at.step(text)
	}
	return r
}

// Step returns the last step of the Record, at a cost that does not grow with
// the match, for a store that appends each move. Before the first move it has
// the setup's draws and sum.
func (m Match[S, M, V, E]) Step() Step {
	if m.now == nil {
		return Step{}
	}
	return m.now.step(NotationOf(m.game))
}

func (at *moment[S, M, E]) step(text Notation[S, M]) Step {
	step := Step{Seat: at.seat, Draws: append([]int(nil), at.draws...)}
	if at.turn > 0 {
		step.Move = text.FormatMove(at.move)
	}
	step.Sum = at.sum(text, step.Move)
	return step
}

// sum is part of record format 1, and must not change.
func (at *moment[S, M, E]) sum(text Notation[S, M], move string) string {
	hash := sha256.Sum256(fmt.Appendf(nil, "heist 1\n%d\n%d\n%s\n%d\n%s", at.turn, at.seat, move, at.draws, text.Digest(at.state)))
	return hex.EncodeToString(hash[:4])
}

// String returns the record as JSON with one step on each line, which is what
// belongs in a file. Any other layout of the same JSON reads just as well.
func (r Record) String() string {
	steps := r.Steps
	r.Steps = []Step{}
	head, err := json.Marshal(r)
	if err != nil {
		return fmt.Sprintf("damaged record: %v", err)
	}
	out := bytes.TrimSuffix(head, []byte("]}"))
	for i, step := range steps {
		if i > 0 {
			out = append(out, ',')
		}
		line, _ := json.Marshal(step) // strings and numbers always marshal
		out = append(append(out, '\n'), line...)
	}
	return string(out) + "\n]}\n"
}

// ParseRecord reads a record's JSON. It refuses a newer format by its number.
// It does not play the moves: that is [Replay].
func ParseRecord(data []byte) (Record, error) {
	if len(data) > MaxRecordBytes {
		return Record{}, fmt.Errorf("the record has %d bytes, and the limit is %d", len(data), MaxRecordBytes)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	// A newer format may have keys that this one lacks, so its number comes first.
	var head struct {
		Format int `json:"format"`
	}
	if json.Unmarshal(data, &head) == nil {
		if err := checkFormat(head.Format); err != nil {
			return Record{}, err
		}
	}
	r, err := decodeStrict[Record](data)
	if err != nil {
		return Record{}, fmt.Errorf("the record is damaged: %w", err)
	}
	if r.Game == "" {
		return Record{}, errors.New("the record is damaged: it names no game")
	}
	return r, nil
}

func checkFormat(format int) error {
	switch {
	case format > RecordFormat:
		return fmt.Errorf("the record is in format %d, and this version reads up to format %d: use a newer heist", format, RecordFormat)
	case format < 1:
		return errors.New(`this is not a record: it has no "format" number`)
	}
	return nil
}
