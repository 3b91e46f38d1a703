package heist

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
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
	// Turn is the number of moves that led to the Position, in a snapshot.
	Turn int `json:"turn,omitempty"`
	// Draws and Sum are those of the setup.
	Draws []int  `json:"draws,omitempty"`
	Sum   string `json:"sum"`
	// Seating is set in a game that was saved to be played on. A replay
	// ignores it, and no sum covers it.
	Seating *Seating `json:"seating,omitempty"`
	Steps   []Step   `json:"steps"`
}

// Seating is how a saved game was being played.
type Seating struct {
	// Players holds, for each seat, "human" or the name of a bot.
	Players []string `json:"players"`
	// Table is whether the dice and cards are real ones, which people type in.
	Table bool `json:"table,omitempty"`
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
	r, _ := m.record(m.history(0)) // a match begins only at a state that can be saved
	return r
}

// Snapshot returns a short Record of the match as it stands: a recent position
// and its turn, and the few moves since. [Replay] and [Open] turn it back in a
// time that does not grow with the game, for an app that loads a match for each
// request. That match has the same Turn, takes the same moves, and has the
// events and the Undo of the last move. It lacks the turns before its FirstTurn.
func (m Match[S, M, V, E]) Snapshot() (Record, error) {
	if m.now == nil {
		return Record{}, refusedNotStarted
	}
	first := m.Turn() - 1
	for seat := range m.Status().Due.All() {
		for m.waitingSince(first-1, seat) {
			first--
		}
	}
	return m.record(m.history(first))
}

// record writes a run of moments, of which the first is the starting point.
func (m Match[S, M, V, E]) record(history []*moment[S, M, E]) (r Record, err error) {
	info, text, start := m.game.Info(), NotationOf(m.game), history[0]
	r = Record{Format: RecordFormat, Game: info.Name, Rules: info.Rules, Turn: start.turn}
	if info.Config != "" {
		r.Config = json.RawMessage(info.Config)
	}
	if start.arranged || start.before != nil {
		start = &moment[S, M, E]{turn: start.turn, state: start.state}
		r.Position, err = text.MarshalState(start.state)
	}
	var sums summer
	setup := start.step(text, &sums)
	r.Draws, r.Sum = setup.Draws, setup.Sum
	r.Steps = make([]Step, len(history)-1)
	for i, at := range history[1:] {
		r.Steps[i] = at.step(text, &sums)
	}
	return r, err
}

// Step returns the last step of the Record, at a cost that does not grow with
// the match, for a store that appends each move. Before the first move it has
// the setup's draws and sum.
func (m Match[S, M, V, E]) Step() Step {
	if m.now == nil {
		return Step{}
	}
	return m.now.step(NotationOf(m.game), new(summer))
}

func (at *moment[S, M, E]) step(text Notation[S, M], sums *summer) Step {
	step := Step{Seat: at.seat, Draws: slices.Clone(at.draws)}
	if at.before != nil {
		step.Move = text.FormatMove(at.move)
	}
	sum := sums.of(at.turn, step, text.Digest(at.state))
	step.Sum = string(sum[:])
	return step
}

// summer works out checksums, in one buffer.
type summer struct{ text []byte }

// of is part of record format 1, and must not change.
func (s *summer) of(turn int, step Step, digest string) (sum [8]byte) {
	text := append(s.text[:0], "heist 1\n"...)
	text = append(strconv.AppendInt(text, int64(turn), 10), '\n')
	text = append(strconv.AppendInt(text, int64(step.Seat), 10), '\n')
	text = append(append(text, step.Move...), '\n')
	text = append(appendList(text, step.Draws, ' '), '\n')
	s.text = append(text, digest...)
	hash := sha256.Sum256(s.text)
	hex.Encode(sum[:], hash[:4])
	return sum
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
