package burglebros

// burials holds what the Spotter has put under a deck, at five bits a card. He
// has one side, so the patrol decks and the event deck can share the room.
type burials [4]uint64

const (
	buriedWidth   = 5
	buriedMask    = 1<<buriedWidth - 1
	buriedPerWord = 64 / buriedWidth
	maxBuried     = len(burials{}) * buriedPerWord
)

// bottom is the known cards under one deck, in order. The zero bottom is empty.
type bottom struct {
	all         *burials
	start, size int
	// lowest is the deck's lowest card, which is stored as 1. The places after the last card hold 0.
	lowest uint8
}

func (s *State) buriedEvents() bottom {
	if !s.cast.has(SpotterAdvanced) {
		return bottom{}
	}
	return bottom{&s.buried, 0, maxBuried, uint8(CardBrownOut)}
}

func (s *State) buriedPatrol(g *Game, f int) bottom {
	if !s.cast.has(Spotter) {
		return bottom{}
	}
	share := maxBuried / g.floors
	return bottom{&s.buried, f * share, share, uint8(f) * g.area}
}

func (b bottom) get(i int) uint64 {
	if i == b.size {
		return 0
	}
	i += b.start
	return b.all[i/buriedPerWord] >> (i % buriedPerWord * buriedWidth) & buriedMask
}

func (b bottom) set(i int, stored uint64) {
	i += b.start
	word, shift := &b.all[i/buriedPerWord], i%buriedPerWord*buriedWidth
	*word = *word&^(buriedMask<<shift) | stored<<shift
}

func (b bottom) len() (n int) {
	for b.get(n) != 0 {
		n++
	}
	return n
}

func (b bottom) card(i int) uint8 { return uint8(b.get(i)) + b.lowest - 1 }

func (b bottom) push(card uint8) { b.set(b.len(), uint64(card-b.lowest+1)) }

// pop takes out the first card, or gives 0.
func (b bottom) pop() (card uint8) {
	if b.get(0) != 0 {
		card = b.card(0)
	}
	for i := range b.len() {
		b.set(i, b.get(i+1))
	}
	return card
}
