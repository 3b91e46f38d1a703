package robnrun

import "example.com/heist/heist"

// pile returns the set of card numbers for a heap that the deck covers.
func (g *Game) pile(heap Tools) uint64 {
	var cards uint64
	for t := Dynamite; heap != 0; t, heap = t+1, heap>>4 {
		lowest := g.copies[t] & -g.copies[t]
		cards |= lowest<<(heap&maxCopies) - lowest
	}
	return cards
}

// take removes a random card from a pile, among those in from. Only the seat
// sees it, and nobody if that is the Spectator.
func (g *Game) take(pile *uint64, from uint64, c heist.Chance, seat heist.Seat) Tool {
	t := g.faceOf[c.Draw(heist.Draw{What: drawToolFor[seat+1], From: heist.SetOfBits(from, 0), Seen: heist.To(seat.Only())})&63]
	// Copies are alike, so the highest goes, whichever was drawn.
	run := *pile & g.copies[t&15]
	*pile ^= run &^ (run >> 1)
	return t
}

// draw adds n cards from the stack to a hand.
func (g *Game) draw(s *State, seat heist.Seat, n int, c heist.Chance, log *eventLog) {
	var drawn Tools
	for range n {
		if s.stack == 0 {
			if log != nil {
				log.Add(heist.Public, Event{Kind: EventReshuffle, Seat: seat, Count: s.bin.Len()})
			}
			s.stack, s.bin = g.pile(s.bin), 0
		}
		drawn += g.take(&s.stack, s.stack, c, seat).card()
	}
	s.cards[seat] += drawn
	if log != nil {
		confide(log, seat.Only(), Event{Kind: EventDraw, Seat: seat, Tools: drawn, Count: n})
	}
}

// exchange bins a whole hand, and draws as many cards.
func (g *Game) exchange(s *State, seat heist.Seat, c heist.Chance, log *eventLog) {
	old := s.hand(seat)
	s.bin += old
	s.cards[seat], s.known[seat], s.turned[seat], s.gift[seat] = 0, 0, NoTool, NoTool
	if log != nil {
		confide(log, seat.Only(), Event{Kind: EventExchange, Seat: seat, Tools: old, Count: old.Len()})
	}
	g.draw(s, seat, old.Len(), c, log)
}

// hand returns all that a seat holds.
func (j *job) hand(seat heist.Seat) Tools { return j.cards[seat] + j.turned[seat].card() }

// slip takes a card out of a hand unseen. For all that the others know, it may
// have been any of the cards that they knew of.
func (j *job) slip(seat heist.Seat, t Tool) {
	j.cards[seat] -= t.card()
	j.dropGiftUnlessBacked(seat)
	j.known[seat] -= j.known[seat].Kinds()
}

// glimpse lets everyone see one card of a hand.
func (j *job) glimpse(seat heist.Seat, t Tool) {
	if t == j.gift[seat] {
		j.dropGiftUnlessBacked(seat)
	}
	j.known[seat] = j.known[seat].union(t.card())
}

// dropGiftUnlessBacked ends what a giver knows beyond the others, when the gift
// is the only copy known and a card that may be the gift is lost or shown.
func (j *job) dropGiftUnlessBacked(seat heist.Seat) {
	if !j.known[seat].Has(j.gift[seat]) {
		j.gift[seat] = NoTool
	}
}

// bare lets everyone see a whole hand.
func (j *job) bare(seat heist.Seat, log *eventLog) {
	j.known[seat], j.gift[seat] = j.cards[seat], NoTool
	if log != nil {
		log.Reveal(heist.Public, Event{Kind: EventHand, Seat: seat, Tools: j.hand(seat)})
	}
}
