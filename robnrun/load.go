package robnrun

import (
	"errors"
	"fmt"
	"slices"

	"example.com/heist/heist"
)

// loader turns a position into a state, and keeps the first fault that it meets.
// A stage may rely on what earlier stages have checked.
type loader struct {
	g   *Game
	p   *Position
	s   State
	err error
}

func (l *loader) require(ok bool, fault string) {
	if !ok && l.err == nil {
		l.err = errors.New(fault)
	}
}

func (l *loader) number(field string, value, low, high int) uint8 {
	if (value < low || value > high) && l.err == nil {
		l.err = fmt.Errorf("%s: %d is out of range: use %d to %d", field, value, low, high)
	}
	return uint8(value)
}

func (g *Game) load(p *Position) (State, error) {
	if err := heist.CheckFormat(p.Format, positionFormat); err != nil {
		return State{}, err
	}
	l := loader{g: g, p: p}
	l.chase()
	if l.err == nil {
		l.city()
	}
	if l.err == nil && p.Phase.robbing() {
		l.safes()
	}
	if l.err == nil && p.Phase.dealt() {
		l.tools()
	}
	if l.err == nil && p.Phase.dealt() {
		l.notes()
	}
	if l.err == nil {
		l.turn()
	}
	return l.s, l.err
}

func (l *loader) chase() {
	g, p, s := l.g, l.p, &l.s
	l.require(phaseNames.Valid(p.Phase), "phase: there is no such phase")
	s.stamp, s.phase = g.stamp, p.Phase
	// Every robbery that has ended has used a safe.
	s.robbery = l.number("robbery", p.Robbery, 1, p.UsedSafes.Len()+either(p.Phase == PhaseGetaway, 0, 1))
	s.boss = heist.Seat(l.number("boss", int(p.Boss), 0, int(g.players)-1))
	s.car = l.number("car", p.Car, g.config.PoliceLead, int(g.airport))
	s.police = l.number("police", p.Police, 0, min(p.Car, int(g.airport)-1))
	s.gold = l.number("gold", p.Gold, 0, allGold)
	for i, n := range p.Cubes.list() {
		most := maxStationCubes + len(marks)
		for _, cube := range p.Route {
			most -= either(cube == Colour(i+1), 1, 0)
		}
		s.cubes[i] = l.number("cubes", n, 0, most)
	}
	for i, cube := range p.Route {
		l.require(colourNames.Valid(cube), "route: there is no such colour")
		l.require(cube == NoColour || g.markSquare(i) > p.Car, "route: a cube lies on a square that the car has reached (RUN-2)")
	}
	s.route, s.clues = p.Route, p.Clues
	for i, used := range p.DealersUsed {
		s.dealers |= either[uint8](used, 0, 1<<i)
	}
	if g.config.RandomClues {
		l.require(p.Clues.Len() == cluesDealt && p.Clues&^g.cluePool == 0, "clues: give six of those that this game may draw (SCEN-9)")
	} else {
		l.require(p.Clues == g.first.clues, "clues: give the six of the config (SET-7)")
	}
}

func (l *loader) city() {
	g, p, s := l.g, l.p, &l.s
	if l.number("the length of buildings", len(p.Buildings), len(g.config.Buildings), len(g.config.Buildings)); l.err != nil {
		return
	}
	s.safeStack, s.usedSafes = l.number("safe_stack", p.SafeStack, 0, safesInStack), p.UsedSafes
	toDraw := p.SafeStack + len(p.Safes)
	for i, n := range p.Buildings {
		s.stock(i+1, int(l.number("buildings", n, 0, 2)))
		toDraw += n
	}
	l.require(p.UsedSafes.AndNot(g.allSafes).Empty(), "used_safes: a number is not that of a safe in the config")
	l.require(toDraw <= g.allSafes.Len()-p.UsedSafes.Len(), "used_safes: too few safes are left for the buildings and the stack")

	decided := s.car == g.airport || s.police == s.car
	if p.Phase == PhaseOver {
		l.require(decided || s.stocked == 0, "phase: the game is not over (RUN-4)")
	} else {
		l.require(!decided && (p.Phase != PhaseTarget || s.stocked != 0), "phase: the game is over (RUN-4)")
	}
	if p.Phase == PhaseTarget || p.Phase == PhaseOver {
		l.number("building", p.Building, 0, 0)
	} else {
		s.building = l.number("building", p.Building, 1, len(p.Buildings))
	}
	s.succeeded = p.Succeeded
	l.require(!p.Succeeded || p.Phase == PhaseGetaway, "succeeded: it is set only in the getaway phase")
	l.require(p.Phase.robbing() || len(p.Safes) == 0 && p.Shelved == 0, "safes, shelved: these are empty between robberies")
	untouched := p.Round == 0 && p.Idle == 0 && p.FaceUp|p.Alarm|p.Exposed|p.Bin == 0 && len(p.Notes) == 0
	l.require(p.Phase.dealt() || untouched && !slices.ContainsFunc(p.Hands, func(h Hand) bool { return h != Hand{} }),
		"phase: there are no rounds, tools or notes until the crew have drawn (RUN-5)")
	l.require(p.Phase.midClue() || p.Pending == Note{}, "pending: no clue is under way in this phase")
}

func (l *loader) safes() {
	g, p, s := l.g, l.p, &l.s
	l.require(s.safesIn(p.Building) == 0, "buildings: the one that is being robbed has given up its safes (ROB-1)")
	l.number("the length of safes", len(p.Safes), 1, maxSafesAtJob)
	unseen := g.allSafes.AndNot(p.UsedSafes)
	for i, number := range p.Safes {
		if l.require(unseen.Has(number), "safes: a number is used up, listed twice, or not that of a safe in the config"); l.err != nil {
			return
		}
		unseen = unseen.Without(number)
		s.safes[i] = uint8(number)
		s.need += g.safe(number).Needs
	}
	s.open = p.Clues &^ p.Shelved
	l.require(p.Shelved&^p.Clues == 0, "shelved: a card is not among the six clues")
	if allowed := g.scale(s, Yellow); p.Phase == PhaseLayout {
		l.require(s.open.Len() > allowed, "shelved: no more clues need to be shelved (ALARM-1)")
	} else {
		l.require(s.open.Len() == allowed, "shelved: the yellow scale allows another number of clues (ALARM-1)")
	}
}

func (l *loader) tools() {
	g, p, s := l.g, l.p, &l.s
	s.idle = l.number("idle", p.Idle, 0, maxTolerated)
	// Every round so far has added a card or been idle.
	s.round = l.number("round", p.Round, 1, 1+p.FaceUp.Len()+p.Alarm.Len()+int(s.idle))
	s.faceUp, s.alarm, s.exposed, s.bin = p.FaceUp, p.Alarm, p.Exposed, p.Bin
	l.require(s.need.covers(s.faceUp&anyTools), "face_up: the safes do not need all of these (ROB-4)")
	l.require(s.missing() != 0, "face_up: the robbery has already succeeded (ROB-7)")
	l.require(s.wrong() <= g.scale(s, Red), "alarm, idle: the robbery has already failed (ROB-7)")
	l.require(s.missing().only(s.alarm) == 0 && !s.alarm.Has(Bag), "alarm: it holds a bag, or a tool that is still needed (ROB-4)")
	l.require(s.alarm.covers(s.exposed), "exposed: a card is not on the alarm stack")
	if l.number("the length of hands", len(p.Hands), int(g.players), int(g.players)); l.err != nil {
		return
	}
	stack, unclaimed := stock{g.deck, true}, stock{s.alarm, true}
	stack.remove(s.faceUp, s.alarm, s.bin)
	for i, h := range p.Hands {
		s.cards[i], s.turned[i], s.known[i], s.gift[i], s.acts[i], s.played[i], s.duds[i] = h.Cards, h.Turned, h.Known, h.Gift, h.Act, h.Played, h.Duds
		if heist.Seat(i) == s.boss {
			l.require(h == Hand{}, "hands: the boss has no cards (SET-9)")
			continue
		}
		l.hand(h)
		stack.remove(h.Cards, h.Turned.card(), h.Played.card())
		unclaimed.remove(h.Duds)
	}
	l.require(stack.enough, "hands, face_up, alarm, bin: these hold more of a card than there are (SET-5)")
	l.require(unclaimed.enough, "duds: a card is not on the alarm stack")
	s.stack = g.pile(stack.left)
}

func (l *loader) hand(h Hand) {
	l.require(max(h.Turned, h.Gift, h.Played) <= Bag && actNames.Valid(h.Act), "hands: there is no such tool or act")
	l.number("the cards of a hand, with a turned and a played one", h.Cards.Len()+(h.Turned.card()+h.Played.card()).Len(), minHand, l.g.scale(&l.s, Green))
	cards := stock{h.Cards, true}
	cards.remove(h.Known, h.Gift.card())
	l.require(cards.enough, "known, gift: a card is not in the hand")
	l.require((h.Played != NoTool) == (h.Act == ActPlayed || h.Act == ActPlayedTurned), "played: it is set exactly when the act is a play")
	l.require(h.Turned == NoTool || h.Act != ActPlayedTurned && h.Act != ActExchanged, "turned: that card has left the hand (CLUE-13)")
	l.require(h.Act == NoAct || l.p.Phase == PhasePlay, "act: the crew act only in the play phase (ROB-3)")
}

// stock is a heap that cards are counted out of.
type stock struct {
	left   Tools
	enough bool
}

func (s *stock) remove(heaps ...Tools) {
	for _, heap := range heaps {
		s.enough = s.enough && s.left.covers(heap)
		s.left = s.left.Minus(heap)
	}
}

// turn works out who is due.
func (l *loader) turn() {
	g, s := l.g, &l.s
	var done heist.Seats
	for seat := range g.players {
		if s.acts[seat] != NoAct || s.phase.midClue() && s.pending().slot(seat) != 0 {
			done = done.With(seat)
		}
	}
	switch s.phase {
	case PhaseOver:
		return
	case PhaseShow, PhaseGive:
		s.due = g.crew(s) &^ done
	case PhaseAsk:
		s.due = s.pending().seat().Only()
	case PhaseTalk:
		s.due = l.next(s.pending().seat(), g.table, done)
	case PhaseTurn, PhasePlay:
		s.due = l.next(g.left(s.boss), g.crew(s), done)
	default:
		s.due = s.boss.Only()
	}
	l.require(s.due != 0, "phase: everyone has had their turn in it")
}

// next returns the first of the seats, clockwise, that is not done.
func (l *loader) next(seat heist.Seat, seats, done heist.Seats) heist.Seats {
	for ; done.Has(seat); seat = l.g.left(seat) {
		done, seats = done.Without(seat), seats.Without(seat)
	}
	l.require(done == 0, "a seat has had its turn before an earlier one")
	return seats & seat.Only()
}
