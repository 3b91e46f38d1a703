package robnrun

import "example.com/heist/heist"

// showAlarmStack is CLUE-6.
func (s *State) showAlarmStack(e *env) {
	s.pending().Cards = s.alarm
	s.exposed = s.alarm
	s.finishClue(e)
}

// chooseAtOnce notes one member's card for clue 8, 9 or 14. Nothing else
// changes until the last is in (CLUE-17).
func (s *State) chooseAtOnce(e *env, seat heist.Seat, m *Move) {
	n := s.pending()
	n.Shown[seat] = m.Tool
	switch m.Kind {
	case MoveGivePlay:
		n.Advice = n.Advice.With(seat)
	case MoveGiveDontPlay:
		n.DontPlay = n.DontPlay.With(seat)
	}
	e.tellOnly(seat.Only(), &Event{Kind: EventChoose, Seat: seat, Tool: m.Tool})
	if s.await(e.Game, s.phase) {
		return
	}
	switch n.Clue {
	case ClueShowCount:
		s.showChosenCards(e)
		s.finishClue(e)
	case ClueShowPoint:
		s.showChosenCards(e)
		s.await(e.Game, PhasePoint)
	case CluePassOn:
		s.passChosenCards(e)
	}
}

// showChosenCards is the crew's part of CLUE-8 and CLUE-9. A turned card may be
// shown (CLUE-19), which tells nothing new of the hand.
func (s *State) showChosenCards(e *env) {
	for seat := range e.crewInOrder(s.boss) {
		card := s.pending().Shown[seat]
		if card != s.hands[seat].Turned {
			s.hands[seat].showCard(card)
		}
		e.reveal(Event{Kind: EventShow, Seat: seat, Tool: card})
	}
}

// pointAt is the boss's part of CLUE-9.
func (s *State) pointAt(e *env, seat heist.Seat) {
	s.pending().Seat = seat
	s.finishClue(e)
}

// inspectHand is the first half of CLUE-11.
func (s *State) inspectHand(e *env, seat heist.Seat) {
	s.pending().Cards = s.hands[seat].held()
	s.showHand(e, seat)
}

// orderHand is the second half of CLUE-11.
func (s *State) orderHand(e *env, exchange bool) {
	n := s.pending()
	n.Yes = exchange
	s.finishClue(e)
	if exchange {
		s.exchangeHand(e, n.Seat)
	}
}

// answerQuestion is CLUE-12.
func (s *State) answerQuestion(e *env, m *Move) {
	n := s.pending()
	n.setQuestion(m)
	n.Yes = e.answer(n, s.needs)
	s.finishClue(e)
}

// turnCard is CLUE-13.
func (s *State) turnCard(e *env, seat heist.Seat, card Tool) {
	hand := &s.hands[seat]
	hand.showCard(card)
	hand.Cards -= card.card()
	hand.Known -= card.card()
	hand.Turned = card
	s.pending().Shown[seat] = card
	e.reveal(Event{Kind: EventTurn, Seat: seat, Tool: card})
	if !s.await(e.Game, PhaseTurn) {
		s.finishClue(e)
	}
}

// passChosenCards is CLUE-14.
func (s *State) passChosenCards(e *env) {
	passed := &s.pending().Shown
	for giver := range e.crewInOrder(s.boss) {
		s.hands[giver].removeUnseen(passed[giver])
	}
	for giver := range e.crewInOrder(s.boss) {
		receiver, card := e.receiverFrom(s.boss, giver), passed[giver]
		s.hands[receiver].Cards += card.card()
		s.hands[receiver].Gift = card
		e.revealOnly(giver.Only().With(receiver), &Event{Kind: EventReceive, Seat: receiver, Tool: card})
	}
	s.finishClue(e)
}

// receiverFrom returns who gets a member's card, which skips the boss (CLUE-19).
func (g *Game) receiverFrom(boss, giver heist.Seat) heist.Seat {
	return firstClockwise(g.table.Without(boss), giver+1)
}

// giverTo returns whose card a seat gets, or the Spectator if it gets none.
func (g *Game) giverTo(boss, receiver heist.Seat) heist.Seat {
	for giver := range g.table.Without(boss).All() {
		if g.receiverFrom(boss, giver) == receiver {
			return giver
		}
	}
	return heist.Spectator
}

// sayWord is CLUE-15.
func (s *State) sayWord(e *env, seat heist.Seat, word Word) {
	s.pending().Words[seat] = word
	e.tell(Event{Kind: EventSay, Seat: seat, Word: word})
	if !s.await(e.Game, PhaseTalk) {
		s.finishClue(e)
	}
}

// listenToCrew is CLUE-16.
func (s *State) listenToCrew(e *env) {
	s.finishClue(e)
	for seat := range e.crewInOrder(s.boss) {
		s.showHand(e, seat)
	}
	s.await(e.Game, PhasePlay)
}
