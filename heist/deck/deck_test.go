package deck_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

func TestEveryOrderIsAsLikely(t *testing.T) {
	orders := map[[4]int]string{}
	for outcome, err := range heist.Enumerate(24, func(c heist.Chance) (order [4]int, _ error) {
		pile := deck.Full[uint8](4)
		for i := range order {
			order[i], _ = deck.Draw(c, &pile, "card", heist.Public)
		}
		return order, c.Err()
	}) {
		require.NoError(t, err)
		orders[outcome.Value] = outcome.Odds.String()
	}
	assert.Len(t, orders, 24)
	assert.Equal(t, "1/24", orders[[4]int{3, 0, 2, 1}])
}

func TestAnEmptyDeckUsesNoDraw(t *testing.T) {
	var empty deck.Deck[uint16]
	c := heist.Scripted()
	_, ok := empty.Draw(c, "card", heist.Public)
	assert.False(t, ok)
	assert.NoError(t, c.Err())
}

func TestFull(t *testing.T) {
	assert.Equal(t, []int{0, 1, 2}, slices.Collect(deck.Cards(deck.Full[uint32](3))))
	assert.Equal(t, []int{0, 8, 64}, []int{deck.Len(deck.Full[uint8](-1)), deck.Len(deck.Full[uint8](9)), deck.Len(deck.Full[uint64](64))})
}

func TestNothingIsAllocated(t *testing.T) {
	c := heist.Seeded(1)
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		d := deck.Deck[uint64]{Discards: deck.Full[uint64](60)}
		card, _ := d.Draw(c, "card", heist.Public)
		d.Discard(card)
	}))
}

func Example() {
	tools := deck.Deck[uint8]{Stock: deck.Full[uint8](2)}
	c := heist.Scripted(1, 0, 1)
	for range 3 {
		card, _ := tools.Draw(c, "tool", heist.Public)
		tools.Discard(card)
		fmt.Println("drew", card, "with", deck.Len(tools.Stock), "left")
	}
	// Output:
	// drew 1 with 1 left
	// drew 0 with 0 left
	// drew 1 with 1 left
}
