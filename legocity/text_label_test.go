package legocity_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/legocity"
)

func TestLabelsAndNames(t *testing.T) {
	tb := sit(t, plain, scene(2, 1, "D3 - - - E3 D6"))
	catch := legocity.Move{Kind: legocity.MoveGo, Figure: legocity.Officer1, At: cell("D3")}
	assert.Equal(t, "Move officer 1 to D3 and catch a thief", tb.g.Label(tb.view(), catch))
	assert.Equal(t, "Try to rob the post office", tb.g.Label(tb.view(), legocity.Move{Kind: legocity.MoveSteal, At: cell("G1")}))
	assert.Equal(t, "train", tb.g.OutcomeName(heist.Draw{What: "brick"}, 7))
	assert.Equal(t, "green-blue", tb.g.OutcomeName(heist.Draw{What: "theft die"}, 5))
	assert.Equal(t, "-1", tb.g.OutcomeName(heist.Draw{What: "theft die"}, -1))
	assert.Equal(t, []string{"thieves", "police", ""}, []string{tb.g.Role(tb.s, 0), tb.g.Role(tb.s, 1), tb.g.Role(tb.s, 2)})
}
