package quake

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryEffectFitsItsSets(t *testing.T) {
	require.LessOrEqual(t, len(effectRows), maxEffects)
	for e := range Effect(maxEffects) {
		most := perksFrom(e, maxAmount)
		stacked := most.plus(most).plus(most).plus(most) // a skill, two pieces and a card
		for other := range Effect(maxEffects) {
			require.Equal(t, 4*maxAmount*bit(other == e), stacked.amount(other), "%v in %v", other, e)
		}
	}
}

func TestEveryEffectIsOnTheRulesPage(t *testing.T) {
	page, err := os.ReadFile("README.md")
	require.NoError(t, err)
	for _, row := range effectRows[1:] {
		assert.Contains(t, string(page), "\n| `"+row.name+"`")
		assert.Contains(t, string(page), "**"+row.rule+"**")
	}
}

func TestEveryKindOfMoveFitsAndHasAPhase(t *testing.T) {
	var accepted moveKindSet
	for _, row := range phaseRows {
		accepted |= row.accepts
	}
	for kind := MoveKind(1); int(kind) < len(moveRows); kind++ {
		assert.True(t, accepted.has(kind), kind)
	}
}
