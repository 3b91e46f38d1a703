package rabbit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strconv"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

// The decks whose cards go to the back. Each location's two follow these, the
// Rabbit's first.
const (
	blankDeck = iota
	hunterStashDeck
	firstLocationDeck
	maxDecks = firstLocationDeck + 2*maxLocations
)

// cardDeck is the faces of one deck.
type cardDeck struct {
	// what names a draw from it.
	what  string
	cards []Card
	all   uint16 // a bit for each, unless this is the stash deck
	// goal holds the space that each go-to card names.
	goal [maxCards]uint8
}

// stackDecks checks the config's cards, and lays them out by deck.
func (g *Game) stackDecks() error {
	c := &g.config
	err := cmp.Or(
		g.stack(&g.stash, "stash_deck", "stash card", c.StashDeck, maxStashCards, stashEffects),
		g.stack(&g.decks[hunterStashDeck], "hunter_stash_deck", "hunters' stash card", c.HunterStashDeck, maxCards, hunterEffects),
		g.stack(&g.decks[blankDeck], "blank_deck", "Blank Space card", c.BlankDeck, maxCards, blankEffects),
	)
	for i, l := range c.Locations {
		field, pair := fmt.Sprintf("locations[%d]", i), g.decks[firstLocationDeck+2*i:]
		err = cmp.Or(err,
			g.stack(&pair[0], field+".rabbit_deck", "Rabbit card at "+l.Name, l.RabbitDeck, maxCards, rabbitEffects),
			g.stack(&pair[1], field+".hunter_deck", "hunter card at "+l.Name, l.HunterDeck, maxCards, hunterEffects),
		)
	}
	return err
}

func (g *Game) stack(d *cardDeck, field, what string, cards []Card, limit int, allowed []Effect) error {
	if err := checkCount(field, "cards", len(cards), limit); err != nil {
		return err
	}
	d.what, d.cards, d.all = what, cards, deck.Full[uint16](len(cards))
	for i, card := range cards {
		if err := g.checkCard(field+"["+strconv.Itoa(i)+"]", card, allowed); err != nil {
			return err
		}
		if card.Effect == EffectGoTo {
			d.goal[i] = g.find(card.To)
		}
	}
	return nil
}

// draw takes the top card of a deck, and puts it at the back. Chance picks it
// only on the first pass, since after that the order is known.
func (s *State) draw(e *env, which int) int {
	d, pile := &e.decks[which], s.piles.get(which)
	var card int
	if last := (len(d.cards) - 1) * pileWidth & 63; pile>>last == 0 {
		unseen := d.all &^ pile.set()
		card = e.chance.Draw(heist.Draw{What: d.what, From: heist.SetOfBits(uint64(unseen), 0), Seen: heist.Public})
		pile = pile.with(card)
	} else {
		card = int(pile&pileMask) - 1
		pile = pile>>pileWidth | pile&pileMask<<last
	}
	s.piles.set(which, pile)
	s.show(e, d, card)
	return card
}

// show logs the card that the player in turn has drawn.
func (s *State) show(e *env, d *cardDeck, card int) {
	if e.log != nil {
		face := d.cards[card]
		e.tellAt(s.at[s.turn], Event{Kind: EventCard, Seat: s.turn, Other: heist.Spectator, Deck: d.what, Card: face})
	}
}

// Pile is the cards of a deck that have been seen, in the order in which they
// will come up again once the unseen ones above them are gone. A card is its
// index in the config's list. The zero Pile is empty. In JSON it is a list.
type Pile uint64

// A card takes four bits, and is stored plus one so that the length needs none.
const pileWidth, pileMask = 4, 15

// PileOf returns the pile of these cards. It leaves out a card that is not 0
// to 14, or that it holds already.
func PileOf(cards ...int) Pile {
	var p Pile
	for _, card := range cards {
		if card >= 0 && card < maxCards && p.set()>>card&1 == 0 {
			p = p.with(card)
		}
	}
	return p
}

// Len counts the cards.
func (p Pile) Len() int { return (bits.Len64(uint64(p)) + pileWidth - 1) / pileWidth }

// All yields the cards in order.
func (p Pile) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := p; rest != 0 && yield(int(rest&pileMask)-1); {
			rest >>= pileWidth
		}
	}
}

func (p Pile) with(card int) Pile { return p | Pile(card+1)<<(pileWidth*p.Len()) }

func (p Pile) set() uint16 {
	var set uint16
	for ; p != 0; p >>= pileWidth {
		set |= 1 << (p & pileMask)
	}
	return set >> 1
}

// fits reports whether the pile holds different cards of a deck of this size.
func (p Pile) fits(size int) bool {
	set := p.set()
	return set>>size == 0 && bits.OnesCount16(set) == p.Len()
}

// String lists the cards, as in "[4 0 2]".
func (p Pile) String() string { return fmt.Sprint(slices.Collect(p.All())) }

// MarshalJSON writes a list of card numbers.
func (p Pile) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]int{}, p.All()))
}

// UnmarshalJSON reads a list of card numbers.
func (p *Pile) UnmarshalJSON(data []byte) error {
	var cards []int
	if err := json.Unmarshal(data, &cards); err != nil {
		return fmt.Errorf("a pile is a list of card numbers: %w", err)
	}
	pile := PileOf(cards...)
	if pile.Len() != len(cards) {
		return fmt.Errorf("a pile holds each card at most once, from 0 to %d", maxCards-1)
	}
	*p = pile
	return nil
}
