package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"example.com/heist/heist"
)

// Match is one stored match.
type Match struct {
	// ID names the match and its file. It is no secret.
	ID      string    `json:"id"`
	Created time.Time `json:"created"`
	// HostKey and SpectatorKey are the secrets in those two links.
	HostKey      string `json:"host_key"`
	SpectatorKey string `json:"spectator_key"`
	// Players has one entry for each seat.
	Players []Player     `json:"players"`
	Record  heist.Record `json:"record"`
}

// Player is who sits in a seat: a person with a Key, or a Bot.
type Player struct {
	Name string `json:"name"`
	Bot  string `json:"bot,omitempty"`
	Key  string `json:"key,omitempty"`
}

// ErrNewer marks data that a later version wrote. It is not damage, so the
// file stays where it is.
var ErrNewer = errors.New("use a newer heist")

// head is a file's first line. The record's own sums cover the game, and Sum
// covers the keys and names, so that a flipped bit cannot lock a player out
// unnoticed.
type head struct {
	Format int             `json:"format"`
	Sum    string          `json:"sum"`
	Match  json.RawMessage `json:"match"`
}

func sum(data []byte) string {
	hash := sha256.Sum256(data)
	return hex.EncodeToString(hash[:4])
}

func encode(m Match) ([]byte, error) {
	steps := m.Record.Steps
	m.Record.Steps = []heist.Step{}
	match, err := json.Marshal(m)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(head{Format: Format, Sum: sum(match), Match: match})
	if err != nil {
		return nil, err
	}
	data = append(data, '\n')
	for _, step := range steps {
		data = append(data, encodeStep(step)...)
	}
	return data, nil
}

func encodeStep(step heist.Step) []byte {
	line, _ := json.Marshal(step) // strings and numbers always marshal
	return append(line, '\n')
}

// decode reads a match file, and also returns how many of its bytes are whole
// lines. A move is acknowledged only once its line feed is on the disk, so
// whatever follows the last one was never promised to anybody.
func decode(data []byte) (m Match, whole int, err error) {
	whole = bytes.LastIndexByte(data, '\n') + 1
	if whole == 0 {
		return Match{}, 0, errors.New("its first line is cut short")
	}
	first, rest, _ := bytes.Cut(data[:whole], []byte("\n"))
	if m, err = decodeHead(first); err != nil {
		return Match{}, 0, fmt.Errorf("line 1: %w", err)
	}
	number := 1
	for line := range bytes.Lines(rest) {
		number++
		step, err := heist.DecodeJSON[heist.Step](line)
		if err != nil {
			return Match{}, 0, fmt.Errorf("line %d is not a move: %w", number, err)
		}
		m.Record.Steps = append(m.Record.Steps, step)
	}
	// A cut write leaves the start of a line. A whole value with more behind
	// it is an acknowledged move whose line feed was overwritten.
	tail := json.NewDecoder(bytes.NewReader(data[whole:]))
	if tail.Decode(new(json.RawMessage)) == nil && int(tail.InputOffset()) < len(data)-whole {
		return Match{}, 0, fmt.Errorf("line %d has junk at its end", number+1)
	}
	return m, whole, nil
}

func decodeHead(line []byte) (Match, error) {
	if err := checkFormat(line); err != nil {
		return Match{}, err
	}
	h, err := heist.DecodeJSON[head](line)
	if err != nil {
		return Match{}, err
	}
	if sum(h.Match) != h.Sum {
		return Match{}, errors.New("the checksum does not match")
	}
	var peek struct {
		Record struct {
			Format int `json:"format"`
		} `json:"record"`
	}
	if json.Unmarshal(h.Match, &peek) == nil && peek.Record.Format > heist.RecordFormat {
		return Match{}, fmt.Errorf("its record is in format %d, and this version reads up to format %d: %w", peek.Record.Format, heist.RecordFormat, ErrNewer)
	}
	return heist.DecodeJSON[Match](h.Match)
}

// checkFormat reads only the number, since a newer format may have other keys.
func checkFormat(data []byte) error {
	var v struct {
		Format int `json:"format"`
	}
	switch err := json.Unmarshal(data, &v); {
	case err != nil:
		return fmt.Errorf("it is not valid JSON: %w", err)
	case v.Format > Format:
		return fmt.Errorf("it is in data format %d, and this version reads up to format %d: %w", v.Format, Format, ErrNewer)
	case v.Format < 1:
		return errors.New(`it has no "format" number`)
	}
	return nil
}
