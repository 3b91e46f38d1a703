package jsonout_test

import (
	"encoding/json"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist"
	"example.com/heist/heist/internal/jsonout"
)

type colour uint8

func (c colour) MarshalText() ([]byte, error) {
	if c == 255 {
		return nil, errors.New("no such colour")
	}
	return []byte{'<', 'a' + byte(c%26)}, nil
}

type Inner struct {
	Name  string `json:"name,omitempty"`
	Seats heist.Seats
}

type usual struct {
	Inner
	Flag    bool     `json:"flag,omitempty"`
	Small   int8     `json:"small,omitzero"`
	Big     uint64   `json:"big"`
	Skipped int      `json:"-"`
	Colour  colour   `json:"colour"`
	Colours []colour `json:"colours"`
	Bytes   []byte
	Pair    [2]uint8
	Pointer *Inner  `json:"pointer,omitempty"`
	Null    *colour `json:"null"`
	Zero    Inner   `json:"zero,omitzero"`
	Kept    Inner   `json:"kept,omitempty"`
	Texts   []string
	Float   float64
	Map     map[string]int `json:"map,omitempty"`
	Empty   struct{}
}

type unusual struct {
	Shadow struct {
		Inner
		Seats int
	}
	Quoted struct {
		N int `json:"n,string"`
	}
	Embedded struct{ *Inner }
	Dash     struct {
		N int `json:"odd-key"`
	}
}

func agrees[T any](t require.TestingT, value T) {
	want, wantErr := json.Marshal(&value)
	got, err := jsonout.Append([]byte("x"), &value)
	require.Equal(t, wantErr != nil, err != nil)
	if err == nil {
		require.Equal(t, "x"+string(want), string(got))
	}
}

func TestItWritesWhatPackageJSONWrites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		agrees(t, rapid.Make[usual]().Draw(t, "usual"))
		agrees(t, rapid.Make[unusual]().Draw(t, "unusual"))
	})

	type chain struct {
		Next *chain
		When time.Time `json:"when,omitzero"`
	}
	type tree struct{ Kids []tree }
	agrees(t, chain{Next: &chain{}})
	agrees(t, tree{Kids: []tree{{}, {Kids: []tree{}}}})
	agrees(t, []json.RawMessage{nil, json.RawMessage(`{ "a": "<" }`)})
	agrees(t, []any{1, "a", nil, json.Number("12")})
	agrees(t, json.Number("1e3"))
}

func FuzzString(f *testing.F) {
	f.Add("a\n\"\\<\u2028\xff\ufffd\x00\x7fé")
	f.Fuzz(func(t *testing.T, text string) { agrees(t, text) })
}
