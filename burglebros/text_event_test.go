package burglebros_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

func TestEventsTellAMoveInOrder(t *testing.T) {
	g, s := stage(t, "1A1 stairs")
	var log heist.Log[bb.Event]
	_, err := g.Apply(s, 0, bb.Move{Kind: bb.MoveGo, At: room("2A1")}, &typed{g: g, names: []string{"fingerprint-5", "C3", "D4"}}, &log)
	require.NoError(t, err)
	var told []string
	for _, e := range log.For(heist.Spectator) {
		told = append(told, e.String())
	}
	assert.Equal(t, []string{
		"Room 2A1 is revealed: Fingerprint 5.",
		"P1 moves from 1A1 to 2A1.",
		"The patrol card 2C3 is drawn.",
		"The guard of floor 2 appears in 2C3.",
		"The patrol card 2D4 is drawn.",
		"The guard of floor 2 heads for 2D4.",
		"An alarm goes off in 2A1.",
		"The guard of floor 2 heads for 2A1.",
	}, told)
}

func TestEveryEventIsASentence(t *testing.T) {
	for kind := bb.EventCharacter; kind <= bb.EventReturn; kind++ {
		e := bb.Event{Kind: kind, Other: 1, At: 1, From: 2, Tile: bb.TileSafe, Card: bb.CardChangeOfPlans, Character: bb.HawkAdvanced, Count: 2, Roll: 6}
		assert.Regexp(t, `^[A-Z][^{}]+[^ ]\.$`, e.String())
		assert.NotContains(t, e.String(), "  ")
	}
	assert.Equal(t, "P2 is the advanced Hawk.", bb.Event{Kind: bb.EventCharacter, Seat: 1, Character: bb.HawkAdvanced}.String())
	assert.Equal(t, "Room 1A1 is revealed: Safe.", bb.Event{Kind: bb.EventReveal, At: 1, Tile: bb.TileSafe}.String())
	assert.Equal(t, "P1 looks at the card 1A1.", bb.Event{Kind: bb.EventShow, At: 1}.String())
	assert.Equal(t, "Something unknown happens: event(0).", bb.Event{}.String())
}
