package robnrun

import (
	"iter"

	"example.com/heist/heist"
)

// await sets the phase, and who is due in it. It reports whether anyone is.
func (s *State) await(g *Game, phase Phase) bool {
	s.phase = phase
	s.due = g.dueSeats(s)
	return s.due != 0
}

// dueSeats says whose move it is. The crew act clockwise from the boss (ROB-3),
// but for the choices that they make at once (CLUE-17).
func (g *Game) dueSeats(s *State) heist.Seats {
	switch s.phase {
	case PhaseOver:
		return 0
	case PhaseShow, PhaseGive:
		return g.crew(s) &^ s.finished()
	case PhaseTurn, PhasePlay:
		return firstClockwise(g.crew(s)&^s.finished(), s.boss).Only()
	case PhaseTalk:
		return firstClockwise(g.table&^s.finished(), s.pending().Seat).Only()
	case PhaseAsk:
		return s.pending().Seat.Only()
	default:
		return s.boss.Only()
	}
}

// finished returns the seats that have had their turn in this phase.
func (s *State) finished() (seats heist.Seats) {
	if s.phase.reached(clueUnderWay) {
		return s.pending().contributors()
	}
	for seat := range heist.Seat(MaxPlayers) {
		seats |= either(s.hands[seat].Act != NoAct, seat.Only(), 0)
	}
	return seats
}

// firstClockwise returns the first of the seats that is met in going round from
// start, which itself counts. It is the Spectator if there is none.
func firstClockwise(seats heist.Seats, start heist.Seat) heist.Seat {
	fromStart := seats &^ heist.AllSeats(int(start))
	return either(fromStart != 0, fromStart, seats).First()
}

// left returns the next seat clockwise.
func (g *Game) left(seat heist.Seat) heist.Seat { return either(seat+1 == g.players, 0, seat+1) }

// crew returns everyone but the boss (SET-9).
func (g *Game) crew(s *State) heist.Seats { return g.table.Without(s.boss) }

// crewInOrder yields the crew clockwise from the boss.
func (g *Game) crewInOrder(boss heist.Seat) iter.Seq[heist.Seat] {
	return func(yield func(heist.Seat) bool) {
		for seat := g.left(boss); seat != boss && yield(seat); {
			seat = g.left(seat)
		}
	}
}

// beginRound opens a round with the boss (ROB-2).
func (s *State) beginRound(e *env) {
	s.round++
	e.tell(Event{Kind: EventRound, Seat: s.boss, Count: int(s.round)})
	s.offerClues(e)
}

// offerClues asks the boss for a clue if a card is left. It asks even if none
// of them could be given truly, since not to ask would tell the crew so.
func (s *State) offerClues(e *env) { s.await(e.Game, either(s.open != 0, PhaseClues, PhasePlay)) }

// Act is what a crew member has done in this round. Everyone sees it.
type Act uint8

// The acts.
const (
	NoAct           Act = iota // the member's turn is still to come
	ActPlayed                  // played a card that nobody else saw
	ActPlayedTurned            // played the card that faced everyone
	ActExchanged               // swapped the whole hand
	ActPassed                  // did nothing
)

// takeCrewTurn is ROB-3.
func (s *State) takeCrewTurn(e *env, seat heist.Seat, m *Move) {
	hand := &s.hands[seat]
	switch m.Kind {
	case MovePlay:
		hand.Act = ActPlayed
		hand.Played = m.Tool
		hand.removeUnseen(m.Tool)
		e.tellOnly(seat.Only(), &Event{Kind: EventPlay, Seat: seat, Tool: m.Tool})
	case MovePlayTurned:
		hand.Act = ActPlayedTurned
		hand.Played = hand.Turned
		hand.Turned = NoTool
		e.tell(Event{Kind: EventPlayTurned, Seat: seat, Tool: hand.Played})
	case MoveExchange:
		hand.Act = ActExchanged
		s.exchangeHand(e, seat)
	case MovePass:
		hand.Act = ActPassed
		e.tell(Event{Kind: EventPass, Seat: seat})
	}
	if !s.await(e.Game, PhasePlay) {
		s.endRound(e)
	}
}

// endRound ends the robbery (ROB-7), or else replaces the played cards (ROB-3).
func (s *State) endRound(e *env) {
	s.sortPlayedCards(e)
	switch {
	case e.alarmRings(s):
		s.endRobbery(e, false)
	case s.missing() == 0:
		s.endRobbery(e, true)
	default:
		for seat := range e.crewInOrder(s.boss) {
			hand := &s.hands[seat]
			if hand.Played != NoTool {
				s.drawCards(e, seat, 1)
			}
			hand.Act = NoAct
			hand.Played = NoTool
		}
		s.beginRound(e)
	}
}

// sortPlayedCards parts the round's cards into right and wrong (ROB-4). A bag
// is never wrong (ROB-5), and a round without a card is (ROB-6). The events
// tell of heaps, so that no order shows who played which.
func (s *State) sortPlayedCards(e *env) {
	var played Tools
	for seat := range s.hands {
		played += s.hands[seat].Played.card()
	}
	if played == 0 {
		s.idle++
		e.tell(Event{Kind: EventIdle, Seat: s.boss})
		return
	}
	wrong := (played & noBags).Minus(s.missing())
	right := played - wrong
	s.faceUp += right
	s.alarm += wrong
	s.noteDuds(right)
	if right != 0 {
		e.reveal(Event{Kind: EventFaceUp, Seat: s.boss, Tools: right, Count: right.Len()})
	}
	if wrong != 0 {
		e.revealOnly(s.boss.Only(), &Event{Kind: EventWrong, Seat: s.boss, Tools: wrong, Count: wrong.Len()})
	}
}

// noteDuds lets whoever saw a card go in, and none like it come up, know that
// it is on the alarm stack.
func (r *robbery) noteDuds(cameUp Tools) {
	for seat := range r.hands {
		hand := &r.hands[seat]
		if cameUp.Has(hand.Played) {
			continue
		}
		hand.Duds += hand.Played.card()
		if hand.Act == ActPlayedTurned {
			r.exposed += hand.Played.card()
		}
	}
}

// wrong counts the wrong tools so far (ROB-6).
func (r *robbery) wrong() int { return r.alarm.Len() + int(r.idle) }

// alarmRings reports whether the robbery has failed (ROB-7).
func (g *Game) alarmRings(s *State) bool { return s.wrong() > g.scale(s, Red) }
