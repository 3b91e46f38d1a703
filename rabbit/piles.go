package rabbit

import "encoding/binary"

// piles holds the Pile of every deck, with no bit to spare: two take 15 bytes.
// They are most of a state, and a pure step copies that six times.
type piles [maxDecks / 2 * pairBytes]byte

const (
	pileBits  = maxCards * pileWidth
	pairBytes = 2 * pileBits / 8
	wholePile = 1<<pileBits - 1
)

// pair returns the piles of decks 2n and 2n+1.
func (p *piles) pair(n int) (even, odd Pile) {
	both := (*[pairBytes]byte)(p[n*pairBytes:])
	return Pile(binary.LittleEndian.Uint64(both[:])) & wholePile, Pile(binary.LittleEndian.Uint64(both[pairBytes-8:])) >> (64 - pileBits)
}

// word returns the eight bytes that hold a deck's pile, and where in them it starts.
func (p *piles) word(deck int) (word *[8]byte, shift uint) {
	bit := uint(deck) * pileBits
	return (*[8]byte)(p[bit/8:]), bit % 8
}

func (p *piles) get(deck int) Pile {
	word, shift := p.word(deck)
	return Pile(binary.LittleEndian.Uint64(word[:])>>shift) & wholePile
}

// set keeps only the first maxCards cards of the pile.
func (p *piles) set(deck int, pile Pile) {
	word, shift := p.word(deck)
	binary.LittleEndian.PutUint64(word[:], binary.LittleEndian.Uint64(word[:])&^(wholePile<<shift)|uint64(pile&wholePile)<<shift)
}
