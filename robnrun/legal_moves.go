package robnrun

import "example.com/heist/heist"

// moves lists what refusal accepts, from the same sets and the same refusals.
func (g *Game) moves(s *State, seat heist.Seat, buf []Move) []Move {
	if !g.isDue(s, seat) {
		return buf
	}
	hand := &s.hands[seat]
	switch s.phase {
	case PhaseTarget:
		buf = g.robMoves(s, MoveRob, buf)
		buf = g.robMoves(s, MoveRobExtra, buf)
	case PhaseLayout:
		for clue := range s.open.All() {
			buf = append(buf, Move{Kind: MoveShelve, Clue: clue})
		}
	case PhaseClues:
		for clue := range s.open.All() {
			buf = appendEach(buf, MoveClue, clue, clue.row().names, g.nameable(s, clue))
		}
		buf = append(buf, Move{Kind: MoveDone})
	case PhaseShow:
		buf = appendCards(buf, MoveShow, hand.held())
	case PhasePoint:
		buf = appendEach(buf, MovePoint, 0, aMember, choices(g.crew(s)))
	case PhaseOrder:
		buf = append(buf, Move{Kind: MoveOrderExchange}, Move{Kind: MoveOrderKeep})
	case PhaseAsk:
		buf = g.questionMoves(s, buf)
	case PhaseTurn:
		buf = appendCards(buf, MoveTurn, hand.Cards)
	case PhaseGive:
		buf = appendCards(buf, MoveGivePlay, hand.Cards)
		buf = appendCards(buf, MoveGiveDontPlay, hand.Cards)
	case PhaseTalk:
		buf = appendEach(buf, MoveSay, 0, aWord, aWord.values())
	case PhasePlay:
		buf = appendCards(buf, MovePlay, hand.Cards)
		if hand.Turned != NoTool {
			buf = append(buf, Move{Kind: MovePlayTurned})
		}
		buf = append(buf, Move{Kind: MoveExchange}, Move{Kind: MovePass})
	case PhaseGetaway:
		buf = g.spendingMoves(s, buf)
	}
	return buf
}

func (g *Game) robMoves(s *State, kind MoveKind, buf []Move) []Move {
	var buildings choices
	for number := 1; number <= len(g.config.Buildings); number++ {
		if g.robRefusal(s, kind, number) == nil {
			buildings = buildings.with(number)
		}
	}
	return appendEach(buf, kind, 0, aBuilding, buildings)
}

func (g *Game) questionMoves(s *State, buf []Move) []Move {
	buf = appendCards(buf, MoveAskNeeded, noBags)
	for t := Dynamite; t <= Acid; t++ {
		for count := range g.safes(s).countsOf(t).all() {
			buf = append(buf, Move{Kind: MoveAskAtLeast, Tool: t, Number: int8(count)})
		}
	}
	buf = appendEach(buf, MoveAskGroup, 0, aGroup, aGroup.values())
	return append(buf, Move{Kind: MoveAskMore})
}

func (g *Game) spendingMoves(s *State, buf []Move) []Move {
	if g.dealerRefusal(s) == nil {
		for colour := Yellow; colour <= Blue; colour++ {
			if s.cubes[colour] > 0 {
				buf = append(buf, Move{Kind: MoveClearScale, Colour: colour})
			}
		}
		for mark, cube := range s.route {
			if cube != NoColour {
				buf = append(buf, Move{Kind: MoveClearRoute, Number: int8(g.markSquare(mark))})
			}
		}
	}
	if g.driveRefusal(s) == nil {
		buf = append(buf, Move{Kind: MoveDrive})
	}
	return append(buf, Move{Kind: MoveDone})
}

// appendEach appends a move for each value of a blank. It fills each in where it
// lies, since one that is built aside and then copied stalls the processor.
func appendEach(buf []Move, kind MoveKind, clue Clue, b blank, values choices) []Move {
	for value := range values.all() {
		buf = append(buf, Move{})
		m := &buf[len(buf)-1]
		m.Kind = kind
		m.Clue = clue
		m.set(b, value)
	}
	return buf
}

// appendCards appends a move for each face among some cards.
func appendCards(buf []Move, kind MoveKind, cards Tools) []Move {
	return appendEach(buf, kind, 0, aCard, cards.faces())
}
