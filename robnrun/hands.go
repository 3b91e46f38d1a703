package robnrun

import "example.com/heist/heist"

// drawCards adds n cards from the stack to a hand. The bin becomes the stack
// when a draw finds that empty (ROB-3).
func (s *State) drawCards(e *env, seat heist.Seat, n int) {
	var drawn Tools
	for range n {
		if s.stack == 0 {
			e.reveal(Event{Kind: EventReshuffle, Seat: seat, Count: s.bin.Len()})
			s.stack = e.deck.pileOf(s.bin)
			s.bin = 0
		}
		drawn += e.deck.take(&s.stack, everyCard, e.chance, seat).card()
	}
	s.hands[seat].Cards += drawn
	e.tellOnly(seat.Only(), &Event{Kind: EventDraw, Seat: seat, Tools: drawn, Count: n})
}

// exchangeHand bins a whole hand, and draws as many cards (ROB-3).
func (s *State) exchangeHand(e *env, seat heist.Seat) {
	hand := &s.hands[seat]
	old := hand.held()
	s.bin += old
	*hand = Hand{Act: hand.Act, Duds: hand.Duds}
	e.tellOnly(seat.Only(), &Event{Kind: EventExchange, Seat: seat, Tools: old, Count: old.Len()})
	s.drawCards(e, seat, old.Len())
}

// showHand lets everyone see a whole hand.
func (s *State) showHand(e *env, seat heist.Seat) {
	hand := &s.hands[seat]
	hand.Known = hand.Cards
	hand.Gift = NoTool
	e.reveal(Event{Kind: EventHand, Seat: seat, Tools: hand.held()})
}

// held returns every card of the hand, a turned one included.
func (h *Hand) held() Tools { return h.Cards + h.Turned.card() }

// removeUnseen takes a card out of the hand, face down. For all that the others
// know, it may have been any of the cards that they knew of.
func (h *Hand) removeUnseen(t Tool) {
	h.Cards -= t.card()
	h.doubtGift()
	h.Known -= h.Known.Kinds()
}

// showCard lets everyone see one card of the hand, other than a turned one.
func (h *Hand) showCard(t Tool) {
	if t == h.Gift {
		h.doubtGift()
	}
	h.Known = h.Known.union(t.card())
}

// doubtGift is called when a card that may be the gift leaves or is shown. The
// giver then knows no more than the others, unless a second copy is known.
func (h *Hand) doubtGift() {
	if !h.Known.Has(h.Gift) {
		h.Gift = NoTool
	}
}
