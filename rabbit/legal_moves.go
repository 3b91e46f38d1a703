package rabbit

import "example.com/heist/heist"

// moves appends the seat's legal moves: those that name something, and then the plain ones.
func (g *Game) moves(s *State, seat heist.Seat, buf []Move) []Move {
	if !g.isDue(s, seat) {
		return buf
	}
	switch s.phase {
	case PhaseCode:
		buf = g.digitMoves(buf)
	case PhaseVisit:
		buf = g.visitMoves(s, buf)
	case PhasePropose:
		buf = g.allyMoves(s, buf)
	case PhaseOffer:
		buf = g.offerMoves(s, buf)
	}
	for _, kind := range phaseRows[s.phase].answers {
		buf = append(buf, Move{Kind: kind})
	}
	return buf
}

func (g *Game) digitMoves(buf []Move) []Move {
	for digit := range g.digits.set().All() {
		buf = append(buf, Move{Kind: MoveDigit, Digit: uint8(digit)})
	}
	return buf
}

func (g *Game) visitMoves(s *State, buf []Move) []Move {
	for _, at := range g.destinations {
		if g.visitRefusal(s, at) == nil {
			buf = append(buf, Move{Kind: MoveVisit, At: g.spaces[at].cell})
		}
	}
	return buf
}

func (g *Game) allyMoves(s *State, buf []Move) []Move {
	for ally := range g.possibleAllies(s).All() {
		buf = append(buf, Move{Kind: MoveAlly, Seat: ally})
	}
	return buf
}

func (g *Game) offerMoves(s *State, buf []Move) []Move {
	for seller := range g.sellers(s).All() {
		for price := offerStep; s.priceRefusal(s.due, price) == nil; price += offerStep {
			buf = append(buf, Move{Kind: MoveOffer, Seat: seller, Amount: uint16(price)})
		}
	}
	return buf
}
