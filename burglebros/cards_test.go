package burglebros

import (
	"math/bits"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
)

// A row past one of these limits would be dropped from its set without a word.
func TestEveryRowFitsTheState(t *testing.T) {
	for _, deck := range [][]cardRow{toolRows[:], lootRows[:], eventRows[:]} {
		assert.LessOrEqual(t, len(deck), secondGoldBar)
	}
	assert.Equal(t, everyCard.Len(), toolCards.Len()+lootCards.Len()+eventCards.Len(), "no card is in two decks")
	for card := range carriedCards.All() {
		var s State
		s.deal(&env{}, 0, card, nowhere, byChance)
		assert.Equal(t, card, s.burglars[0].hand.First(), "it reaches a hand")
	}
	assert.LessOrEqual(t, roundCards.Len(), maxEffects)
	assert.LessOrEqual(t, len(tileRows), bits.OnesCount32(uint32(^tileSet(0))))
	assert.Equal(t, Tile(len(tileRows)-1), spaceOf(Face{Tile(len(tileRows) - 1), dieFaces}).tile())
	assert.LessOrEqual(t, len(characterRows), bits.OnesCount32(uint32(^cast(0))))
	assert.LessOrEqual(t, len(moveRows), bits.OnesCount64(uint64(^moveSet(0))))
	assert.Less(t, unsafe.Sizeof(State{}), uintptr(512))
}

func TestTheDecksAsPrintedAreTheRowsThatAreNotOptional(t *testing.T) {
	printed := cardsWhere(cardRows[:], func(row cardRow) bool { return !row.optional })
	assert.Equal(t, []Cards{AllTools, AllLoot, AllEvents}, []Cards{toolCards & printed, lootCards & printed, eventCards & printed})
}
