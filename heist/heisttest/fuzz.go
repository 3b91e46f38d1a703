package heisttest

import (
	"encoding/json"
	"testing"

	"example.com/heist/heist"
)

// Fuzz is the body of a fuzz target for a game's parsers. It reads each input
// as a move, a position, a view and a record. Each must be refused, or be
// something that the game can go on from. Its seeds come from a game played by
// the first bot, or at random.
func Fuzz[S, M comparable, V, E any](f *testing.F, g heist.Game[S, M, V, E], bots ...heist.Bot[M, V]) {
	f.Helper()
	opts := Options[S, M, V, E]{Bots: bots}
	text := heist.NotationOf(g)
	played, err := Play(g, append(bots[:len(bots):len(bots)], nil)[0], 1, 1000)
	if err != nil {
		f.Fatal(err)
	}
	for turn := 0; turn <= played.Turn(); turn += 1 + played.Turn()/12 {
		at, _ := played.At(turn) // the turn is in range
		position, _ := text.MarshalState(at.State())
		view, _ := json.Marshal(at.View(0))
		f.Add(position)
		f.Add(view)
		f.Add([]byte(at.Step().Move))
	}
	opening, _ := played.At(min(played.Turn(), 8))
	f.Add([]byte(opening.Record().String()))
	f.Fuzz(func(t *testing.T, data []byte) {
		k := newKit(g, opts)
		k.checkInput(data, k.loadPosition)
		k.checkInput(data, k.loadView)
		if m, err := text.ParseMove(string(data)); err == nil {
			if back, err := text.ParseMove(text.FormatMove(m)); err != nil || back != m {
				t.Errorf("%q reads as a move, but its text %q does not read back (error: %v)", data, text.FormatMove(m), err)
			}
			_ = opening.Check(opening.Status().Due.First(), m)
		}
		if record, err := heist.ParseRecord(data); err == nil {
			_, _ = heist.Replay(g, record)
		}
		for _, failure := range k.failures {
			t.Error(failure.Detail)
		}
	})
}

// FuzzConfig is the body of a fuzz target for a game's New, and so for its
// maps. Each input is a config as JSON. It must be refused, or make a game
// that can be played and whose record opens.
func FuzzConfig[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](f *testing.F, newGame func(C) (G, error), seeds ...C) {
	f.Helper()
	for _, seed := range seeds {
		data, err := json.Marshal(seed)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		config, err := heist.DecodeJSON[C](data)
		if err != nil {
			return
		}
		g, err := newGame(config)
		if err != nil {
			return
		}
		m, err := Play[S, M, V, E](g, nil, 1, 100)
		if err == nil {
			say(m.View(0))
			_, err = heist.Open[C, G, S, M, V, E](newGame, m.Record())
		}
		if err != nil {
			t.Errorf("the config was accepted, and then: %v", err)
		}
	})
}
