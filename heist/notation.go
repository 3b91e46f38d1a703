package heist

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// Notation is a game's text forms. Records, package wire and the command use
// it; search needs only [Game].
type Notation[S, M comparable] interface {
	// FormatMove returns a short text that a person can type: "peek 1B2".
	FormatMove(m M) string
	// ParseMove reads what FormatMove writes. It does not judge legality.
	ParseMove(text string) (M, error)
	// MarshalState writes the state's position, secrets and all, as JSON.
	MarshalState(s S) ([]byte, error)
	// UnmarshalState reads a position, and refuses one that is not valid.
	UnmarshalState(data []byte) (S, error)
	// Digest returns the text that a record's checksums cover. It is frozen:
	// a change to it would make every stored record look damaged.
	Digest(s S) string
}

// MoveNotation is the part of [Notation] that makes moves readable. A game may
// have it alone.
type MoveNotation[M comparable] interface {
	FormatMove(m M) string
	ParseMove(text string) (M, error)
}

// NotationOf returns the game itself if it is a Notation. For any other game
// it returns one that writes moves and states as plain JSON, which suits a
// game whose fields are exported. That one cannot validate a position. It
// writes moves as the game does, if the game is a MoveNotation.
func NotationOf[S, M comparable, V, E any](g Game[S, M, V, E]) Notation[S, M] {
	if own, ok := As[Notation[S, M]](g); ok {
		return own
	}
	if moves, ok := As[MoveNotation[M]](g); ok {
		return readableMoves[S, M]{own: moves}
	}
	return jsonNotation[S, M]{}
}

type readableMoves[S, M comparable] struct {
	jsonNotation[S, M]
	own MoveNotation[M]
}

func (n readableMoves[S, M]) FormatMove(m M) string { return n.own.FormatMove(m) }

// ParseMove takes JSON too, which is what the game's older records may have.
func (n readableMoves[S, M]) ParseMove(text string) (M, error) {
	m, err := n.own.ParseMove(text)
	if err == nil {
		return m, nil
	}
	if stored, jsonErr := n.jsonNotation.ParseMove(text); jsonErr == nil {
		return stored, nil
	}
	return m, err
}

type jsonNotation[S, M comparable] struct{}

func (jsonNotation[S, M]) FormatMove(m M) string {
	data, err := json.Marshal(m)
	if err != nil {
		return fmt.Sprint(m)
	}
	var word string
	if json.Unmarshal(data, &word) == nil {
		return word
	}
	return string(data)
}

func (jsonNotation[S, M]) ParseMove(text string) (M, error) {
	text = strings.TrimSpace(text)
	quoted, _ := json.Marshal(text) // a string always marshals
	if m, err := DecodeJSON[M](quoted); err == nil {
		return m, nil
	}
	m, err := DecodeJSON[M]([]byte(text))
	if err != nil {
		return m, Refuse(ErrUnknownMove, "", fmt.Sprintf("%.60q is not a move of this game.", text))
	}
	return m, nil
}

func (n jsonNotation[S, M]) MarshalState(s S) ([]byte, error) {
	data, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	if back, err := n.UnmarshalState(data); err != nil || back != s {
		return nil, errors.New("the state does not survive JSON: export its fields, or implement heist.Notation")
	}
	return data, nil
}

func (jsonNotation[S, M]) UnmarshalState(data []byte) (S, error) { return DecodeJSON[S](data) }

func (jsonNotation[S, M]) Digest(s S) string { return fmt.Sprintf("%v", s) }

// Opaque takes no room. Embedded as the first field of a state whose other
// fields are private, it makes JSON fail with advice instead of writing "{}".
type Opaque struct{}

var errOpaque = errors.New("a state's fields are private: call the game's Position or MarshalState to save it, and FromPosition or UnmarshalState to load it")

// MarshalJSON returns an error that says what to call instead.
func (Opaque) MarshalJSON() ([]byte, error) { return nil, errOpaque }

// UnmarshalJSON returns an error that says what to call instead.
func (*Opaque) UnmarshalJSON([]byte) error { return errOpaque }
