package legocity_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/legocity"
)

func TestLabelsAndNames(t *testing.T) {
	tb := sit(t, plain, position(2, 1, "D3 - - - E3 D6"))
	catch := legocity.Move{Kind: legocity.MoveGo, Figure: legocity.Officer1, At: cell("D3")}
	assert.Equal(t, "Move officer 1 to D3 and catch a thief", tb.g.Label(tb.view(), catch))
	assert.Equal(t, "Try to rob the post office", tb.g.Label(tb.view(), legocity.Move{Kind: legocity.MoveSteal, At: cell("G1")}))
	assert.Equal(t, "train", tb.g.OutcomeName(heist.Draw{What: "brick"}, 7))
	assert.Equal(t, "green-blue", tb.g.OutcomeName(heist.Draw{What: "theft die"}, 5))
	assert.Equal(t, "-1", tb.g.OutcomeName(heist.Draw{What: "theft die"}, -1))
	assert.Equal(t, []string{"thieves", "police", ""}, []string{tb.g.Role(tb.s, 0), tb.g.Role(tb.s, 1), tb.g.Role(tb.s, 2)})
}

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
