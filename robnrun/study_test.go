package robnrun_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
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
