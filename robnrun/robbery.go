package robnrun

import "example.com/heist/heist"

// rob begins a robbery (ROB-1).
func (g *Game) rob(s *State, m *Move, c heist.Chance, log *eventLog) {
	building := int(m.Number)
	safes := s.safesIn(building)
	if m.Kind == MoveRobExtra {
		safes++
		s.safeStack--
	}
	s.stock(building, 0)
	s.building, s.open = uint8(building), s.clues
	if log != nil {
		log.Add(heist.Public, Event{Kind: EventRob, Seat: s.boss, Building: building, Name: g.config.Buildings[building-1].Name, Count: safes})
	}
	unseen := g.allSafes.AndNot(s.usedSafes)
	for i := range safes {
		number := c.Draw(heist.Draw{What: drawSafe, From: unseen, Seen: heist.To(s.boss.Only())})
		unseen = unseen.Without(number)
		s.safes[i] = uint8(number)
		s.need += g.safe(number).Needs
		if log != nil {
			confide(log, s.boss.Only(), g.safeEvent(EventPeek, s.boss, number))
		}
	}
	g.layOut(s, c, log)
}

func (g *Game) safe(number int) Safe { return g.config.Safes[number-1] }

func (g *Game) safeEvent(kind EventKind, boss heist.Seat, number int) Event {
	return Event{Kind: kind, Seat: boss, Safe: number, Tools: g.safe(number).Needs, Gold: g.safe(number).Gold}
}

func (g *Game) shelve(s *State, clue Clue, c heist.Chance, log *eventLog) {
	s.open &^= clue.only()
	if log != nil {
		log.Add(heist.Public, Event{Kind: EventShelve, Seat: s.boss, Clue: clue})
	}
	g.layOut(s, c, log)
}

// layOut waits until few enough clues are left, and then deals the tools.
func (g *Game) layOut(s *State, c heist.Chance, log *eventLog) {
	if s.open.Len() > g.scale(s, Yellow) {
		s.await(PhaseLayout, s.boss.Only())
		return
	}
	s.stack = g.pile(g.deck)
	size := g.scale(s, Green)
	for seat := g.left(s.boss); seat != s.boss; seat = g.left(seat) {
		g.draw(s, seat, size, c, log)
	}
	g.beginRound(s, log)
}

func (g *Game) beginRound(s *State, log *eventLog) {
	s.round++
	if log != nil {
		log.Add(heist.Public, Event{Kind: EventRound, Seat: s.boss, Count: int(s.round)})
	}
	g.offerClues(s)
}

// offerClues asks the boss for a clue if a card is left (ROB-2). It asks even
// if none of them could be given truly, since not to ask would tell the crew so.
func (g *Game) offerClues(s *State) {
	if s.open == 0 {
		g.callCrew(s)
	} else {
		s.await(PhaseClues, s.boss.Only())
	}
}

func (g *Game) callCrew(s *State) { s.await(PhasePlay, g.left(s.boss).Only()) }

// act is one crew member's turn (ROB-3).
func (g *Game) act(s *State, seat heist.Seat, m *Move, c heist.Chance, log *eventLog) {
	switch m.Kind {
	case MovePlay:
		s.slip(seat, m.Tool)
		s.acts[seat], s.played[seat] = ActPlayed, m.Tool
		if log != nil {
			confide(log, seat.Only(), Event{Kind: EventPlay, Seat: seat, Tool: m.Tool})
		}
	case MovePlayTurned:
		s.acts[seat], s.played[seat], s.turned[seat] = ActPlayedTurned, s.turned[seat], NoTool
		if log != nil {
			log.Add(heist.Public, Event{Kind: EventPlayTurned, Seat: seat, Tool: s.played[seat]})
		}
	case MoveExchange:
		s.acts[seat] = ActExchanged
		g.exchange(s, seat, c, log)
	default:
		s.acts[seat] = ActPassed
		if log != nil {
			log.Add(heist.Public, Event{Kind: EventPass, Seat: seat})
		}
	}
	if next := g.left(seat); next != s.boss {
		s.due = next.Only()
	} else {
		g.endRound(s, c, log)
	}
}

func (g *Game) endRound(s *State, c heist.Chance, log *eventLog) {
	s.sortPlayed(log)
	// ROB-7: failure is checked first.
	if failed := s.wrong() > g.scale(s, Red); failed || s.missing() == 0 {
		g.endRobbery(s, !failed, c, log)
		return
	}
	for seat := g.left(s.boss); seat != s.boss; seat = g.left(seat) {
		if s.played[seat] != NoTool {
			g.draw(s, seat, 1, c, log)
		}
	}
	s.played, s.acts = [MaxPlayers]Tool{}, [MaxPlayers]Act{}
	g.beginRound(s, log)
}

// sortPlayed parts the played cards into right and wrong (ROB-4 to ROB-6). It
// tells of them as heaps, so that no order shows who played which.
func (s *State) sortPlayed(log *eventLog) {
	var played Tools
	for _, t := range &s.played {
		played += t.card()
	}
	if played == 0 {
		s.idle++
		if log != nil {
			log.Add(heist.Public, Event{Kind: EventIdle, Seat: s.boss})
		}
		return
	}
	wrong := (played & anyTools).Minus(s.missing())
	right := played - wrong
	s.faceUp += right
	s.alarm += wrong
	// Whoever saw a card go in, and none like it come up, knows where it went.
	for seat, t := range &s.played {
		if !right.Has(t) {
			s.duds[seat] += t.card()
			if s.acts[seat] == ActPlayedTurned {
				s.exposed += t.card()
			}
		}
	}
	if log != nil && right != 0 {
		log.Reveal(heist.Public, Event{Kind: EventFaceUp, Seat: s.boss, Tools: right, Count: right.Len()})
	}
	if log != nil && wrong != 0 {
		disclose(log, s.boss.Only(), Event{Kind: EventWrong, Seat: s.boss, Tools: wrong, Count: wrong.Len()})
	}
}
