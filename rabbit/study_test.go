package rabbit_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMeasuresAndVisitsFollowTheEvents(t *testing.T) {
	p := position(p2, "G3 G2")
	p.Matched = []int{3}
	tb := sit(t, config(pay(1)), p).play("roll", 1, 5, 0)
	got := map[string]int{}
	for _, m := range tb.g.Measures() {
		got[m.Name] = m.Of(tb.s, tb.log.Entries())
	}
	assert.Equal(t, map[string]int{
		"rounds": 6, "digits matched": 1, "rabbit's cash": 30, "escapes": 1, "vaults emptied": 0, "alliances": 0, "keys sold": 0, "debts": 0,
	}, got)

	var visited []string
	for _, e := range tb.log.For(p1) {
		if i, ok := tb.g.Visit(e); ok {
			visited = append(visited, tb.g.Board().Spaces[i].Name)
		}
	}
	assert.Equal(t, []string{"Stash House 2", "Stash House 3"}, visited)
}
