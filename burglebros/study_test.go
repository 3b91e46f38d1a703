package burglebros_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

func TestMeasuresAndVisits(t *testing.T) {
	g, s := stage(t, "P1 smoke-bomb; G1 1D1>1A4")
	var log heist.Log[bb.Event]
	c := &typed{g: g, names: []string{"fingerprint", "lampshade", "A4"}}
	for _, text := range []string{"go 1B1", "use smoke-bomb", "end", "hide"} {
		m, err := g.ParseMove(text)
		require.NoError(t, err)
		s, err = g.Apply(s, 0, m, c, &log)
		require.NoError(t, err)
	}
	got := map[string]int{}
	for _, measure := range g.Measures() {
		got[measure.Name] = measure.Of(s, log.Entries())
	}
	assert.Equal(t, map[string]int{"turns": 1, "rooms revealed": 1, "alarms tripped": 1, "times seen": 1, "events drawn": 1, "tools used": 1, "safes opened": 0}, got)

	var visited []string
	for _, e := range log.For(0) {
		if space, ok := g.Visit(e); ok {
			visited = append(visited, g.Board().Spaces[space].ID)
		}
	}
	assert.Equal(t, []string{"1B1"}, visited)
}

func TestBoardMatchesTheView(t *testing.T) {
	g := newGame(t, bb.Config{Job: bb.JobFortKnox})
	board, v := g.Board(), g.View(start(t, g, 1), 0)
	assert.Equal(t, []string{"Floor 1", "Floor 2"}, board.Layers)
	require.Len(t, board.Spaces, len(v.Rooms))
	for i, space := range board.Spaces {
		assert.Equal(t, i, v.Index(room(space.ID)))
		assert.Equal(t, v.Rooms[i].At, bb.RoomAt(space.Layer, space.X, space.Y))
		assert.Equal(t, v.Rooms[i].Gap, space.Kind == "gap")
	}
	assert.Equal(t, []string{"1B2", "1D2"}, board.Spaces[v.Index(room("1C2"))].Next, "a wall to the north, and the gap to the south")
	assert.Equal(t, []int{-1, -1, -1}, []int{v.Index(room("3A1")), v.Index(bb.Roof), v.Index(bb.NoRoom)})
}
