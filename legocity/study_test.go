package legocity_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/legocity"
)

func TestMeasuresAndVisitsFollowTheEvents(t *testing.T) {
	tb := alarm(t, raid, "bank", "C3 A3 - - E3 D6")
	events := append([]heist.Entry[legocity.Event]{}, tb.log.Entries()...)
	events = append(events, tb.play("raid o1 A3").log.Entries()...)
	got := map[string]int{}
	for _, m := range tb.g.Measures() {
		got[m.Name] = m.Of(tb.s, events)
	}
	assert.Equal(t, map[string]int{
		"turns": 2, "stacks stolen": 0, "thefts tried": 1, "alarms": 1, "arrests": 1, "thieves freed": 0, "raids": 1, "rides": 0,
	}, got)

	var visited []heist.Space
	for _, entry := range events {
		if i, ok := tb.g.Visit(entry.Event); ok {
			visited = append(visited, tb.g.Board().Spaces[i])
		}
	}
	assert.Equal(t, []heist.Space{{ID: "A3", Kind: "street", Y: 2, Next: []string{"B3", "A4"}}}, visited)
}
