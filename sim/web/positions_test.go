package web

// These helpers play a match on to a position that a test needs.

import (
	"encoding/json"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// advance plays a match of people until the seat that is due has an update
// that is wanted, and returns its key and that update. Each move is the one
// that choose gives, or the hint if choose is nil.
func (c client) advance(m hosting, choose func(update) wire.Move, wanted func(update) bool) (string, update) {
	c.Helper()
	key, u := c.tryAdvance(m, choose, wanted)
	require.NotEmpty(c, key, "the game ended first")
	return key, u
}

// tryAdvance is advance, and gives no key if the game ends first.
func (c client) tryAdvance(m hosting, choose func(update) wire.Move, wanted func(update) bool) (string, update) {
	c.Helper()
	for status := c.update(m.SpectatorKey).Status; !status.Over(); {
		key := m.Players[status.Due.First()].Key
		u := decode[update](c, c.get(key, "?explain=1&since=20000"))
		if wanted(u) {
			return key, u
		}
		var move wire.Move
		if choose == nil {
			move = decode[moveReply](c, c.get(key, "/hint")).Move
		} else {
			move = choose(u)
		}
		status = decode[update](c, c.move(key, u.Turn, move.Text)).Status
	}
	return "", update{}
}

// anyMove chooses by the turn alone, so that a seeded match repeats.
func anyMove(u update) wire.Move { return u.Moves[u.Turn*7919%len(u.Moves)] }

// reach starts matches of a game until one comes to an update that is wanted.
// The server's dice must differ from match to match.
func (c client) reach(setup string, choose func(update) wire.Move, wanted func(update) bool) (string, update) {
	c.Helper()
	for range 200 {
		if key, u := c.tryAdvance(c.create(setup), choose, wanted); key != "" {
			return key, u
		}
	}
	require.FailNow(c, "no match came to the position")
	return "", update{}
}

// counted gives each match the next seed.
func counted() func() heist.Chance {
	var seed atomic.Uint64
	return func() heist.Chance { return heist.Seeded(seed.Add(1)) }
}

func viewOf[V any](t testing.TB, u update) (view V) {
	require.NoError(t, json.Unmarshal(u.View, &view))
	return view
}
