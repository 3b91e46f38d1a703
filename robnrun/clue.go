package robnrun

import "example.com/heist/heist"

// giveClue spends a clue card, or ends the round's clues. A clue that needs
// more moves leaves its memo pending.
func (g *Game) giveClue(s *State, m *Move, log *eventLog) {
	if m.Kind == MoveDone {
		g.callCrew(s)
		return
	}
	s.open &^= m.Clue.only()
	memo := s.pending()
	memo.clue, memo.faceUp, memo.number = m.Clue, s.faceUp, m.Number
	memo.about(m.Seat, m.Tool, m.Group)
	if log != nil && clueOpens[m.Clue] != PhaseTarget {
		log.Add(heist.Public, Event{Kind: EventClueBegun, Seat: s.boss, Clue: m.Clue})
	}
	switch phase := clueOpens[m.Clue]; m.Clue {
	case ClueTypes, ClueMissing, ClueMore:
		n := Note{Clue: m.Clue, FaceUp: s.faceUp}
		memo.number = n.tally(s.need)
		g.finishClue(s, log)
	case ClueAlarm:
		memo.body, s.exposed = uint32(s.alarm), s.alarm
		g.finishClue(s, log)
	case ClueShowCount, ClueShowPoint, CluePassOn:
		s.await(phase, g.crew(s))
	case ClueInspect:
		memo.body = uint32(s.hand(m.Seat))
		s.bare(m.Seat, log)
		s.await(phase, s.boss.Only())
	case ClueQuestion, ClueWords:
		s.await(phase, m.Seat.Only())
	case ClueTurn:
		s.await(phase, g.left(s.boss).Only())
	case ClueListen:
		g.finishClue(s, log)
		for seat := g.left(s.boss); seat != s.boss; seat = g.left(seat) {
			s.bare(seat, log)
		}
		g.callCrew(s)
	default:
		g.finishClue(s, log)
	}
}

// clueOpens gives the phase that follows each clue of several moves.
var clueOpens = [ClueListen + 1]Phase{
	ClueShowCount: PhaseShow, ClueShowPoint: PhaseShow, ClueInspect: PhaseOrder,
	ClueQuestion: PhaseAsk, ClueTurn: PhaseTurn, CluePassOn: PhaseGive, ClueWords: PhaseTalk,
}

func (g *Game) finishClue(s *State, log *eventLog) {
	if log != nil {
		e := Event{Kind: EventClue, Seat: s.boss, Clue: s.pending().clue, Note: s.pending().note()}
		e.Note.blankFor(heist.Spectator, heist.Spectator, false)
		log.Reveal(heist.Public, e)
	}
	s.given++
	g.offerClues(s)
}

// choose notes one member's card for clue 8, 9 or 14. Nothing else changes
// until the last is in (CLUE-17).
func (g *Game) choose(s *State, seat heist.Seat, m *Move, log *eventLog) {
	s.pending().fill(seat, uint8(m.Tool)|either[uint8](m.Kind == MoveGivePlay, adviceBit, 0))
	if log != nil {
		confide(log, seat.Only(), Event{Kind: EventChoose, Seat: seat, Tool: m.Tool})
	}
	switch s.due = s.due.Without(seat); {
	case s.due != 0:
	case s.phase == PhaseShow:
		g.showAll(s, log)
	default:
		g.passAll(s, log)
	}
}

func (g *Game) showAll(s *State, log *eventLog) {
	memo := s.pending()
	for seat := g.left(s.boss); seat != s.boss; seat = g.left(seat) {
		t := memo.card(seat)
		if t != s.turned[seat] {
			s.glimpse(seat, t)
		}
		if log != nil {
			log.Reveal(heist.Public, Event{Kind: EventShow, Seat: seat, Tool: t})
		}
	}
	if memo.clue == ClueShowPoint {
		s.await(PhasePoint, s.boss.Only())
		return
	}
	n := memo.note()
	memo.number = n.tally(s.need)
	g.finishClue(s, log)
}

func (g *Game) passAll(s *State, log *eventLog) {
	memo := s.pending()
	for seat := g.left(s.boss); seat != s.boss; seat = g.left(seat) {
		s.slip(seat, memo.card(seat))
	}
	for seat := g.left(s.boss); seat != s.boss; seat = g.left(seat) {
		t, to := memo.card(seat), g.nextInCrew(s.boss, seat)
		s.cards[to] += t.card()
		s.gift[to] = t
		if log != nil {
			disclose(log, seat.Only().With(to), Event{Kind: EventReceive, Seat: to, Tool: t})
		}
	}
	g.finishClue(s, log)
}

func (g *Game) point(s *State, at heist.Seat, log *eventLog) {
	s.pending().about(at, NoTool, NoGroup)
	g.finishClue(s, log)
}

func (g *Game) order(s *State, exchange bool, c heist.Chance, log *eventLog) {
	memo := s.pending()
	memo.reply(NoQuestion, exchange)
	g.finishClue(s, log)
	if exchange {
		g.exchange(s, memo.seat(), c, log)
	}
}

// question returns what a move of clue 12 asks.
func (m *Move) question() Question { return QuestionNeeded + Question(m.Kind-MoveAskNeeded) }

func (g *Game) ask(s *State, m *Move, log *eventLog) {
	n := Note{Question: m.question(), Tool: m.Tool, Group: m.Group, Number: m.Number, FaceUp: s.faceUp}
	memo := s.pending()
	memo.about(memo.seat(), m.Tool, m.Group)
	memo.number = m.Number
	memo.reply(n.Question, g.answer(&n, s.need))
	g.finishClue(s, log)
}

// turnRound moves a card from the hidden part of a hand into plain view.
func (g *Game) turnRound(s *State, seat heist.Seat, t Tool, log *eventLog) {
	s.glimpse(seat, t)
	s.cards[seat] -= t.card()
	s.known[seat] -= t.card()
	s.turned[seat] = t
	s.pending().fill(seat, uint8(t))
	if log != nil {
		log.Reveal(heist.Public, Event{Kind: EventTurn, Seat: seat, Tool: t})
	}
	if next := g.left(seat); next != s.boss {
		s.due = next.Only()
	} else {
		g.finishClue(s, log)
	}
}

func (g *Game) say(s *State, seat heist.Seat, w Word, log *eventLog) {
	memo := s.pending()
	memo.fill(seat, uint8(w))
	if log != nil {
		log.Add(heist.Public, Event{Kind: EventSay, Seat: seat, Word: w})
	}
	if next := g.left(seat); next != memo.seat() {
		s.due = next.Only()
	} else {
		g.finishClue(s, log)
	}
}
