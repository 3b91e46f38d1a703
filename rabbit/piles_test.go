package rabbit

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestPackedPilesAgreeWithAnArray(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var packed piles
		var plain [maxDecks]Pile
		for _, deck := range rapid.SliceOf(rapid.IntRange(0, maxDecks-1)).Draw(t, "decks") {
			pile := Pile(rapid.Uint64().Draw(t, "pile"))
			packed.set(deck, pile)
			plain[deck] = pile % (1 << (maxCards * pileWidth))
			for n := range maxDecks / 2 {
				even, odd := packed.pair(n)
				require.Equal(t, plain[2*n:2*n+2], []Pile{even, odd})
				require.Equal(t, plain[2*n:2*n+2], []Pile{packed.get(2 * n), packed.get(2*n + 1)})
			}
		}
	})
}
