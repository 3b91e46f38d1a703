package rabbit

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

// These number the decks whose cards go to the back. Each location's two
// follow the first two.
const (
	blankDeck = iota
	hunterStashDeck
	firstLocationDeck
	maxDecks = firstLocationDeck + 2*maxLocations
)

func rabbitDeckAt(location int) int { return firstLocationDeck + 2*location }
func hunterDeckAt(location int) int { return rabbitDeckAt(location) + 1 }

// maxDrawn ends a chain of cards that send a player to one another.
const maxDrawn = 8

// cardDeck is one deck of a config.
type cardDeck struct {
	cards []Card
	kind  deckKinds
	limit int    // the most cards that it may hold
	id    string // the start of its cards' IDs in the guide
	field string // its place in the config
	title string
	what  string // the name of a draw from it
}

// decks lists a config's decks by their numbers, and last the Rabbit's stash cards.
func (c *Config) decks() []cardDeck {
	decks := []cardDeck{
		blankDeck:       {c.BlankDeck, blankCards, maxCards, "blank", "blank_deck", "the Blank Space deck", "Blank Space card"},
		hunterStashDeck: {c.HunterStashDeck, hunterDecks, maxCards, "hunter-stash", "hunter_stash_deck", "the hunters' stash deck", "hunters' stash card"},
	}
	for i, l := range c.Locations {
		field := fmt.Sprintf("locations[%d]", i)
		decks = append(decks,
			cardDeck{l.RabbitDeck, rabbitDecks, maxCards, l.Key + "-rabbit", field + ".rabbit_deck", "the Rabbit's deck at " + l.Name, "Rabbit card at " + l.Name},
			cardDeck{l.HunterDeck, hunterDecks, maxCards, l.Key + "-hunter", field + ".hunter_deck", "the hunters' deck at " + l.Name, "hunter card at " + l.Name},
		)
	}
	return append(decks, cardDeck{c.StashDeck, stashCards, maxStashCards, "stash", "stash_deck", "the stash deck", "stash card"})
}

// drawAndPlay gives the player in turn a card, unless the turn has had its
// limit (CARD-6).
func (s *State) drawAndPlay(e *env, which int) {
	if s.drawn == maxDrawn {
		e.tellAt(s.at[s.turn], Event{Kind: EventNoCard, Seat: s.turn, Amount: maxDrawn})
		s.endLanding(e)
		return
	}
	s.drawn++
	if s.playCard(e, s.turn, s.draw(e, which)) {
		s.endLanding(e)
	}
}

// draw is CARD-1: the player in turn takes the top card of a deck, and puts it
// at the back. Chance picks it only on the first pass, since after that the
// order is known.
func (s *State) draw(e *env, which int) *Card {
	d, pile := &e.decks[which], s.piles[which]
	card := pile.first()
	if pile.Len() < len(d.cards) {
		card = e.chance.Draw(heist.Draw{What: d.what, From: d.nextCards(pile), Seen: heist.Public})
	} else {
		pile = pile.rest()
	}
	s.piles[which] = pile.with(card)
	return s.show(e, s.turn, d, card)
}

// nextCards returns those that can be on top: the unseen ones, or else the first that was seen.
func (d *cardDeck) nextCards(seen Pile) heist.Set {
	if seen.Len() >= len(d.cards) {
		return heist.SetOf(seen.first())
	}
	return heist.SetOfBits(uint64(deck.Full[uint16](len(d.cards))&^seen.set()), 0)
}

// show turns a drawn card face up.
func (s *State) show(e *env, seat heist.Seat, d *cardDeck, card int) *Card {
	if e.log != nil {
		e.tellAt(s.at[seat], Event{Kind: EventCard, Seat: seat, Deck: d.what, Card: d.cards[card], Destination: e.destinationOf(&d.cards[card])})
	}
	return &d.cards[card]
}
