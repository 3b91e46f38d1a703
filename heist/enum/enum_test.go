package enum_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/enum"
)

type tile uint8

var tiles = enum.New[tile]("tile", "", "safe", "secret-door")

func (t tile) String() string                   { return tiles.String(t) }
func (t tile) MarshalText() ([]byte, error)     { return tiles.Marshal(t) }
func (t *tile) UnmarshalText(text []byte) error { return tiles.Unmarshal(t, text) }

func TestNamesAreReadAsPeopleTypeThem(t *testing.T) {
	var got []tile
	require.NoError(t, json.Unmarshal([]byte(`["SAFE", " Secret Door", "secret_door"]`), &got))
	assert.Equal(t, []tile{1, 2, 2}, got)
	assert.EqualError(t, json.Unmarshal([]byte(`[""]`), &got), `unknown tile "": the nearest is "safe"; use one of safe, secret-door`)
	assert.ErrorContains(t, json.Unmarshal([]byte(`["door"]`), &got), `the nearest is "secret-door"`)
}

func TestANumberWithNoNameIsNeverStored(t *testing.T) {
	for _, nameless := range []tile{0, 3} {
		_, err := json.Marshal(nameless)
		assert.ErrorContains(t, err, "there is no tile number")
	}
	assert.Equal(t, "tile(3)", tile(3).String())
}

func TestNamesComeFromRows(t *testing.T) {
	type row struct{ name string }
	names := enum.Of[tile]("tile", []row{1: {"safe"}}, func(r row) string { return r.name })
	assert.Equal(t, "safe", names.String(1))
	assert.False(t, names.Valid(0))
}

func Example() {
	data, _ := json.Marshal([]tile{1, 2})
	fmt.Println(string(data))
	// Output: ["safe","secret-door"]
}
