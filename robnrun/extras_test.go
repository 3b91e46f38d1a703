package robnrun_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	. "example.com/heist/robnrun"
)

func TestMeasuresAndVisitsCountEachEventOnce(t *testing.T) {
	c := plain(3)
	c.Station.Blue = 1
	at := robbing(t, c, []int{easySafe}, "dynamite acid", "ram ram")
	at.do("clue 3", "clue 5", "done", "play dynamite", "play ram", "done", "play acid", "play ram", "dealer blue",
		"rob B3", "done", "exchange", "pass", "done", "pass", "pass")
	got := map[string]int{}
	for _, m := range at.g.Measures() {
		got[m.Name] = m.Of(at.s, at.log.Entries())
	}
	// The first robbery and its first round began before the log did.
	assert.Equal(t, map[string]int{
		"robberies": 1, "failed robberies": 1, "rounds": 3, "clues given": 2, "wrong tools": 3, "exchanges": 1, "dealers used": 1, "squares to go": 9,
	}, got)

	var visits []string
	for _, e := range at.log.Entries() {
		if space, ok := at.g.Visit(e.Event); ok {
			visits = append(visits, at.g.Board().Spaces[space].ID)
		}
	}
	assert.Equal(t, []string{"R6", "B3"}, visits)
}

func TestOutcomeNames(t *testing.T) {
	c := plain(3)
	c.Clues, c.RandomClues = nil, true
	g, draws := newGame(t, c), heist.Recording(heist.Seeded(1))
	s, _ := g.Start(draws, nil)
	_, err := g.Apply(s, p1, Move{Kind: MoveRob, Number: 1}, draws, nil)
	require.NoError(t, err)
	assert.Equal(t, "12", g.OutcomeName(draws.Draws[0], 12))
	assert.Equal(t, "ram+ram+flashlight+id-card/2", g.OutcomeName(draws.Draws[6], doubleSafe))
	assert.Equal(t, "bag", g.OutcomeName(draws.Draws[7], 60))
	assert.Equal(t, "61", g.OutcomeName(draws.Draws[7], 61))
}
