package rabbit_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
)

func (tb table) labels() (labels []string) {
	for _, m := range tb.g.Moves(tb.s, tb.due(), nil) {
		labels = append(labels, tb.g.Label(tb.g.View(tb.s, tb.due()), m))
	}
	return labels
}

func TestLabelsAndNames(t *testing.T) {
	tb := sit(t, config(pay(10)), position(p1, "B1 A3")).play("roll", 4)
	assert.Equal(t, []string{"Go straight on, to Stash House 1 (F1)", "Turn into the alley, to D3"}, tb.labels())
	assert.Equal(t, []string{"Sell your key to P2 for $15", "Keep your key"}, busy(t).labels())
	assert.Equal(t, []string{"rabbit", "hunter", ""}, []string{tb.g.Role(tb.s, p1), tb.g.Role(tb.s, p2), tb.g.Role(tb.s, p3)})
	for what, want := range map[string]string{
		"Rabbit's seat": "P1", "stash card": "gain 7", "hunter card at the Shop": "pay 10", "Blank Space card": "captured", "generated digit": "0",
	} {
		assert.Equal(t, want, tb.g.OutcomeName(heist.Draw{What: what}, 0))
	}
}
