// Package enum gives small numbers names, so that they go into text and JSON
// as words and stored data outlives a reordering.
package enum

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist/words"
)

// Names is the table of names of one enum type.
type Names[T ~uint8] struct {
	kind  string
	names []string
}

// New returns the table in which value n is called names[n]. The kind says in
// errors what a value is: "tile". Names are in lower case with hyphens. An
// empty name marks a number that is not a value.
func New[T ~uint8](kind string, names ...string) Names[T] {
	return Names[T]{kind: kind, names: slices.Clone(names)}
}

// Of is New for a type that has a table of rows: value n is called name(rows[n]).
func Of[T ~uint8, Row any](kind string, rows []Row, name func(Row) string) Names[T] {
	names := make([]string, len(rows))
	for i, row := range rows {
		names[i] = name(row)
	}
	return Names[T]{kind: kind, names: names}
}

// Valid reports whether v has a name.
func (n Names[T]) Valid(v T) bool { return int(v) < len(n.names) && n.names[v] != "" }

// String returns the name of v, or "kind(7)" if it has none.
func (n Names[T]) String(v T) string {
	if !n.Valid(v) {
		return n.kind + "(" + strconv.Itoa(int(v)) + ")"
	}
	return n.names[v]
}

// Parse returns the value with this name. It forgives letter case, and a
// space or underscore for a hyphen. Its error gives the nearest name, and
// lists them all.
func (n Names[T]) Parse(text string) (T, error) {
	word := strings.Map(func(r rune) rune {
		if r == '_' || r == ' ' {
			return '-'
		}
		return r
	}, strings.TrimSpace(text))
	for v, name := range n.names {
		if name != "" && strings.EqualFold(name, word) {
			return T(v), nil
		}
	}
	choices := slices.DeleteFunc(slices.Clone(n.names), func(name string) bool { return name == "" })
	return 0, words.Unknown(n.kind, text, choices)
}

// Marshal is the body of a MarshalText method. It fails if v has no name.
func (n Names[T]) Marshal(v T) ([]byte, error) {
	if !n.Valid(v) {
		return nil, fmt.Errorf("there is no %s number %d", n.kind, uint8(v))
	}
	return []byte(n.names[v]), nil
}

// Unmarshal is the body of an UnmarshalText method.
func (n Names[T]) Unmarshal(v *T, text []byte) error {
	parsed, err := n.Parse(string(text))
	if err == nil {
		*v = parsed
	}
	return err
}
