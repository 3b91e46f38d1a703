package rabbit

import "example.com/heist/heist"

// View returns what the seat knows.
func (g *Game) View(s State, seat heist.Seat) (v View) {
	g.view(&v, &s, seat, new(lists))
	return v
}

// NewViewer returns a maker of views that does not allocate. See [heist.ViewerOf].
func (g *Game) NewViewer() heist.Viewer[State, View] { return &viewer{g: g} }

type viewer struct {
	g    *Game
	room lists
}

func (w *viewer) View(s *State, seat heist.Seat) (v View) {
	w.g.view(&v, s, seat, &w.room)
	return v
}

// lists is the memory behind a view's three lists.
type lists struct {
	players   [maxPlayers]Player
	piles     [maxLocations]Piles
	alliances [maxPlayers / 2]Alliance
}

// view fills a zero view.
func (g *Game) view(v *View, s *State, seat heist.Seat, room *lists) {
	if v.Seat, v.Status = seat, g.status(s); seat < 0 || seat >= g.players {
		v.Seat = heist.Spectator
	}
	if v.Status.Ending == heist.NotStarted {
		return
	}
	v.Phase = s.phase
	s.details(&v.Question)
	v.Turn.Seat, v.Turn.Again, v.Turn.Drawn, v.Turn.Retried, v.Turn.Allied = s.turn, s.again, int(s.drawn), s.retried, s.newAlliance
	v.Option, v.LastRound, v.Map = g.config.Option, int(g.lastRound), g.config.Map
	v.Round, v.Rabbit, v.Safe = int(s.round), s.rabbit, g.safe(s)
	v.Tokens, v.Vault, v.RefillIn = int(s.tokens), int(s.vault), int(s.refill)
	if v.Option == OptionFortune {
		v.Fortune = g.config.Fortune
	}
	knowsCode := g.hunters(s).Has(seat)
	for i, house := range g.houses {
		digit := &v.Code[i]
		digit.Value, digit.Matched, digit.Missed = Unknown, s.matched>>i&1 != 0, heist.SetOfBits(uint64(s.missed[i]), 0)
		if knowsCode || digit.Matched {
			digit.Value = int(s.code[i])
		}
		v.Houses[i] = g.spaces[house].cell
	}
	g.viewLists(v, s, room)
}

func (g *Game) viewLists(v *View, s *State, room *lists) {
	v.Players = room.players[:g.players:g.players]
	for seat := range g.players {
		p, own := &room.players[seat], only(seat)
		p.At, p.Cash = g.spaces[s.at[seat]].cell, int(s.cash[seat])
		p.Key, p.Waits, p.Parted = s.keys&own != 0, s.waits&own != 0, s.parted&own != 0
	}
	if s.proposers != 0 {
		v.Alliances = room.alliances[:0]
	}
	for seat := range s.proposers.All() {
		v.Alliances = append(v.Alliances, Alliance{seat, s.ally[seat]})
	}
	locations := len(g.config.Locations)
	v.Decks.Locations, v.Decks.Stash = room.piles[:locations:locations], heist.SetOfBits(uint64(s.stash), 0)
	v.Decks.Blank, v.Decks.HunterStash = s.piles.pair(blankDeck / 2)
	for i := range min(locations, maxLocations) {
		room.piles[i].Rabbit, room.piles[i].Hunter = s.piles.pair(firstLocationDeck/2 + i)
	}
}

// details fills a zero Question.
func (s *State) details(q *Question) {
	switch s.phase {
	case PhaseCode:
		q.Picked = s.picked()
	case PhaseFork:
		q.Steps, q.Then = int(s.amount), s.then
	case PhaseDebt:
		q.Amount = int(s.amount)
	case PhaseAlliance:
		q.Asked = s.due
	case PhaseOffer:
		q.Buyer = s.due
	case PhaseSale:
		q.Asked, q.Buyer, q.Amount = s.due, s.other, int(s.amount)
	case PhaseOver:
		q.Captor = s.other
	}
}
