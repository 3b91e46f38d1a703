package robnrun

import (
	"math/bits"

	"example.com/heist/heist"
)

// moves lists what judge accepts.
func (g *Game) moves(s *State, seat heist.Seat, buf []Move) []Move {
	if s.stamp != g.stamp || !s.due.Has(seat) {
		return buf
	}
	switch s.phase {
	case PhaseTarget:
		buf = withNumbers(buf, MoveRob, 0, s.stocked)
		if s.safeStack > 0 {
			buf = withNumbers(buf, MoveRobExtra, 0, s.stocked)
		}
	case PhaseLayout:
		for rest := s.open; rest != 0; rest &= rest - 1 {
			buf, _ = add(buf, MoveShelve, rest.first())
		}
	case PhaseClues:
		buf, _ = add(g.clueMoves(s, buf), MoveDone, 0)
	case PhaseShow:
		buf = withTools(buf, MoveShow, 0, s.hand(seat))
	case PhasePoint:
		buf = withSeats(buf, MovePoint, 0, g.crew(s))
	case PhaseOrder:
		buf = append(buf, Move{Kind: MoveOrderExchange}, Move{Kind: MoveOrderKeep})
	case PhaseAsk:
		buf = append(buf, g.questions...)
	case PhaseTurn:
		buf = withTools(buf, MoveTurn, 0, s.cards[seat])
	case PhaseGive:
		buf = withTools(withTools(buf, MoveGivePlay, 0, s.cards[seat]), MoveGiveDontPlay, 0, s.cards[seat])
	case PhaseTalk:
		buf = append(buf, sayings...)
	case PhasePlay:
		buf = withTools(buf, MovePlay, 0, s.cards[seat])
		if s.turned[seat] != NoTool {
			buf, _ = add(buf, MovePlayTurned, 0)
		}
		buf, _ = add(buf, MoveExchange, 0)
		buf, _ = add(buf, MovePass, 0)
	default:
		buf = g.spendingMoves(s, buf)
	}
	return buf
}

func (g *Game) clueMoves(s *State, buf []Move) []Move {
	for rest := s.open; rest != 0; rest &= rest - 1 {
		switch clue := rest.first(); clue {
		case ClueNeeded, ClueUnneeded:
			buf = withTools(buf, MoveClue, clue, nameable(clue, s.missing()))
		case ClueAmount:
			buf = withNumbers(buf, MoveClue, clue, amounts(s.need))
		case ClueGroup:
			for group := Heavy; group <= Fine; group++ {
				if g.groupNeeded(group, s.missing()) {
					buf = append(buf, Move{Kind: MoveClue, Clue: clue, Group: group})
				}
			}
		case ClueInspect, ClueQuestion:
			buf = withSeats(buf, MoveClue, clue, g.crew(s))
		case ClueWords:
			buf = withSeats(buf, MoveClue, clue, g.table)
		default:
			buf, _ = add(buf, MoveClue, clue)
		}
	}
	return buf
}

func (g *Game) spendingMoves(s *State, buf []Move) []Move {
	if g.judgeDealer(s) == nil {
		for i, n := range &s.cubes {
			if n > 0 {
				buf = append(buf, Move{Kind: MoveClearScale, Colour: Colour(i + 1)})
			}
		}
		for i, cube := range &s.route {
			if cube != NoColour {
				buf = append(buf, Move{Kind: MoveClearRoute, Number: int8(g.markSquare(i))})
			}
		}
	}
	if g.judgeDrive(s) == nil {
		buf = append(buf, Move{Kind: MoveDrive})
	}
	return append(buf, Move{Kind: MoveDone})
}

// listQuestions returns every move of clue 12, which are the same in any state.
func (g *Game) listQuestions() []Move {
	list := withTools(nil, MoveAskNeeded, 0, anyTools)
	for t := Dynamite; t <= Acid; t++ {
		for n := range g.most[t] {
			list = append(list, Move{Kind: MoveAskAtLeast, Tool: t, Number: n + 1})
		}
	}
	for group := Heavy; group <= Fine; group++ {
		list = append(list, Move{Kind: MoveAskGroup, Group: group})
	}
	return append(list, Move{Kind: MoveAskMore})
}

var sayings = func() (list []Move) {
	for w := WordDynamite; w <= WordPass; w++ {
		list = append(list, Move{Kind: MoveSay, Word: w})
	}
	return list
}()

// add appends a move and returns its place, for the caller to fill in. A move
// that is built aside byte by byte and then copied whole stalls the processor.
func add(buf []Move, kind MoveKind, clue Clue) ([]Move, *Move) {
	buf = append(buf, Move{})
	m := &buf[len(buf)-1]
	m.Kind, m.Clue = kind, clue
	return buf, m
}

func withTools(buf []Move, kind MoveKind, clue Clue, tools Tools) []Move {
	for rest := tools.Kinds(); rest != 0; rest &= rest - 1 {
		var m *Move
		buf, m = add(buf, kind, clue)
		m.Tool = rest.first()
	}
	return buf
}

func withNumbers(buf []Move, kind MoveKind, clue Clue, numbers uint16) []Move {
	for ; numbers != 0; numbers &= numbers - 1 {
		var m *Move
		buf, m = add(buf, kind, clue)
		m.Number = int8(bits.TrailingZeros16(numbers))
	}
	return buf
}

func withSeats(buf []Move, kind MoveKind, clue Clue, seats heist.Seats) []Move {
	for ; seats != 0; seats &= seats - 1 {
		var m *Move
		buf, m = add(buf, kind, clue)
		m.Seat = seats.First()
	}
	return buf
}
