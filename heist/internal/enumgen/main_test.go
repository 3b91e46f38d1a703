package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyTheMissingMethodsAreWritten(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "tile.go"), []byte(`package game
var tileNames = enum.New[Tile]("tile", "safe")
func (tile Tile) String() string { return "" }
`), 0o600))
	source, err := generate(dir)
	require.NoError(t, err)
	assert.Contains(t, string(source), "func (tile *Tile) UnmarshalText(text []byte) error { return tileNames.Unmarshal(tile, text) }")
	assert.NotContains(t, string(source), "String()")
}

func TestTheGeneratedFilesAreFresh(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join("..", "..", "..", "*", output))
	require.NoError(t, err)
	for _, path := range paths {
		want, err := generate(filepath.Dir(path))
		require.NoError(t, err)
		got, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, string(want), string(got), "run go generate in %s", filepath.Dir(path))
	}
}
