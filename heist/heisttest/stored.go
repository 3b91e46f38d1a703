package heisttest

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/heist/heist"
)

// CheckStored opens every .json record in a folder with a game's New, and
// fails the test unless there is one and each replays to its last step. Stored
// records show that tuning has changed no result. [Play] can make them.
func CheckStored[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](tb testing.TB, newGame func(C) (G, error), dir string) {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*.json"))
	if err != nil || len(paths) == 0 {
		tb.Errorf("there is no record in %s", dir)
	}
	for _, path := range paths {
		var record heist.Record
		data, err := os.ReadFile(path)
		if err == nil {
			record, err = heist.ParseRecord(data)
		}
		if err == nil {
			_, err = heist.Open[C, G, S, M, V, E](newGame, record)
		}
		if err != nil {
			tb.Errorf("%s: %v", path, err)
		}
	}
}
