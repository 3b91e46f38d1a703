package heisttest

import (
	"fmt"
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
	CheckStoredWith(tb, newGame, dir, func(G) []Law[S, M, E] { return nil })
}

// CheckStoredWith is CheckStored, and also holds each step to the game's laws.
// Where a record parts from the rules or breaks a law, the failure has the
// state before that step as Go source, if the laws can write a scene.
func CheckStoredWith[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](tb testing.TB, newGame func(C) (G, error), dir string, laws func(G) []Law[S, M, E]) {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*.json"))
	if err != nil || len(paths) == 0 {
		tb.Errorf("there is no record in %s", dir)
	}
	for _, path := range paths {
		if err := checkRecordFile(path, newGame, laws); err != nil {
			tb.Errorf("%s: %v", path, err)
		}
	}
}

func checkRecordFile[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](path string, newGame func(C) (G, error), lawsOf func(G) []Law[S, M, E]) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	record, err := heist.ParseRecord(data)
	if err != nil {
		return err
	}
	m, err := heist.Open[C, G, S, M, V, E](newGame, record)
	g, begun := m.Game().(G)
	if !begun {
		return err
	}
	laws := lawsOf(g)
	if err == nil {
		return judgeMatch(m, laws)
	}
	for _, law := range laws {
		if law.Scene != nil {
			return fmt.Errorf("%w\nthe move was made in this scene:\n%s", err, law.Scene(m.State()))
		}
	}
	return err
}
