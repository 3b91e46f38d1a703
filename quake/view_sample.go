package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

// Sample returns a state that fits the view, dealing the other hands from the
// cards that the seat has not seen. It refuses a view that is not valid.
func (g *Game) Sample(v View, c heist.Chance) (State, error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	l := loader{Game: g}
	l.loadView(&v)
	for seat := range g.players {
		if seat != v.Seat && !l.Failed() {
			l.dealUnseen(seat, v.Standings[seat].Cards, c)
		}
	}
	if err := c.Err(); err != nil {
		return State{}, err
	}
	return l.loaded()
}

// loadView loads all that a view shows, and leaves the other hands empty.
func (l *loader) loadView(v *View) {
	l.loadTable(&v.Table)
	l.Length("standings", len(v.Standings), int(l.players))
	if v.Seat == heist.Spectator {
		l.Require(len(v.Hand) == 0, "hand", "a spectator has none")
		return
	}
	seat := l.Seat("seat", v.Seat, int(l.players))
	if l.fitsHand("hand", len(v.Hand)) {
		for _, card := range v.Hand {
			for kind := range l.arcana.each(gather(l, "hand", &l.arcana, &l.s.arcana.Stock, card.Name)) {
				l.arcana.add(kind, &l.s.hands[seat])
			}
		}
	}
}

func (l *loader) dealUnseen(seat heist.Seat, cards int, c heist.Chance) {
	stock := &l.s.arcana.Stock
	l.Enter("standings", int(seat))
	for range l.Range("cards", cards, 0, min(l.config.HandLimit, deck.Len(*stock))) {
		l.arcana.add(l.arcana.draw(c, stock, l.cardDraws[seat], heist.Nobody), &l.s.hands[seat])
	}
	l.Leave()
}
