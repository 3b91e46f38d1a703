package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

const (
	picks      = 2 // of each gang in the draft
	breakingAt = 6 // the lock die that breaks a fragile piece
)

// gear is a piece that a gang has drafted. Its holder is NoFigure in a slot
// that is empty.
type gear struct {
	holder Figure
	piece  uint8
	broken bool
}

func (held gear) worksFor(f Figure) bool { return held.holder == f && !held.broken }

// drafter is the order of INN-2: it returns who makes a pick of the snake
// draft, counted from 0.
func (g *Game) drafter(pick int) heist.Seat {
	seat := heist.Seat(min(pick, picks*int(g.players)-1-pick))
	if g.rules.firstSeatDraftsFirst {
		return seat
	}
	return g.players - 1 - seat
}

// onOffer is INN-1: bit n is set while nobody has drafted piece n.
func (g *Game) onOffer(s *State) uint32 {
	offer := deck.Full[uint32](len(g.config.Equipment))
	for seat := range g.players {
		for _, held := range &s.gear[seat] {
			if held.holder != NoFigure {
				offer &^= 1 << held.piece
			}
		}
	}
	return offer
}

// mayBeEquipped is INN-2: the thieves to whom the drafter may give a piece.
func (g *Game) mayBeEquipped(s *State) crowd {
	first, second := s.gear[s.due][0].holder, s.gear[s.due][1].holder
	switch {
	case second != NoFigure: // only a position from a draft in another order has this
		return 0
	case g.rules.onePieceForEachThief:
		return gangOf(s.due) &^ first.only()
	}
	return gangOf(s.due)
}

func (g *Game) equipRefusal(s *State, f Figure, piece uint8) *heist.Refusal {
	switch {
	case !gangOf(s.due).has(f):
		return refusedNotOwn
	case !g.mayBeEquipped(s).has(f):
		return refusedEquipped
	case g.onOffer(s)&(1<<piece) == 0:
		return refusedTaken
	}
	return nil
}

func (e *env) equip(s *State, f Figure, piece uint8) {
	slot := &s.gear[s.due][0]
	if slot.holder != NoFigure {
		slot = &s.gear[s.due][1]
	}
	*slot = gear{holder: f, piece: piece}
	bought := &e.config.Equipment[piece]
	e.tell(Event{Kind: EventEquip, Seat: s.due, Figure: f, Name: bought.Name, Amount: bought.Debt})
	e.nextPick(s)
}

func (e *env) nextPick(s *State) {
	s.step++
	if int(s.step) == picks*int(e.players) {
		s.phase, s.step = PhaseDeploy, 0
	}
}

// breakFragileGear is the end of the Lock-Opener, by INN-1 and INN-2.
func (e *env) breakFragileGear(s *State, f Figure) {
	for i, held := range &s.gear[f.Seat()] {
		if piece := &e.config.Equipment[held.piece]; held.worksFor(f) && piece.Fragile {
			s.gear[f.Seat()][i].broken = true
			e.tell(Event{Kind: EventBreak, Seat: f.Seat(), Figure: f, Name: piece.Name})
		}
	}
}

func (g *Game) debt(s *State, seat heist.Seat) int {
	debt := 0
	for _, held := range &s.gear[seat] {
		if held.holder != NoFigure {
			debt += g.config.Equipment[held.piece].Debt
		}
	}
	return debt
}
