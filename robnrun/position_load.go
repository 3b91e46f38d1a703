package robnrun

import (
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/position"
)

// loader turns a position into a state, and collects its faults. A stage that
// returns false has left too little for the later ones to check.
type loader struct {
	position.Checker
	g *Game
	p *Position
	s State
}

// load takes a robbery of version 1 with that version's defaults, if it fits
// them. It may not, where an option spelled out what is today's default.
func (g *Game) load(p *Position) (State, error) {
	if p.Rules <= 1 && p.Phase.reached(safesInHand) && g.firstBox != nil {
		if s, err := g.loadWith(p, true); err == nil {
			return s, nil
		}
	}
	return g.loadWith(p, false)
}

func (g *Game) loadWith(p *Position, firstDefaults bool) (State, error) {
	l := loader{g: g, p: p}
	l.s.firstDefaults = firstDefaults
	if l.Format(p.Format, positionFormat) && l.table() && l.robbery() && !l.Failed() {
		l.turn()
	}
	return l.s, l.Err()
}

// table loads what lasts from one robbery to the next.
func (l *loader) table() bool {
	l.Range("rules", l.p.Rules, 0, newestRules)
	l.chase()
	if !l.city() {
		return false
	}
	l.phase()
	l.lastRobbery()
	return true
}

func (l *loader) robbery() bool {
	if l.p.Phase.reached(safesInHand) && !l.safes() {
		return false
	}
	if l.p.Phase.reached(toolsDealt) {
		l.tools()
		if l.hands() {
			l.notes()
		}
	}
	return true
}

// small is Range for a number that the state keeps in a byte.
func (l *loader) small(field string, value, low, high int) uint8 {
	return uint8(l.Range(field, value, low, high))
}

func (l *loader) chase() {
	g, p, s := l.g, l.p, &l.s
	s.stamp = g.stamp
	// Every robbery that has ended has used a safe.
	s.robberies = l.small("robbery", p.Robbery, 1, p.UsedSafes.Len()+either(p.Phase == PhaseGetaway, 0, 1))
	s.boss = l.Seat("boss", p.Boss, int(g.players))
	s.car = l.small("car", p.Car, g.config.PoliceLead, int(g.airport))
	s.police = l.small("police", p.Police, 0, int(min(s.car, g.airport-1)))
	s.gold = int16(l.Range("gold", p.Gold, 0, g.goldLimit()))
	s.route = p.Route
	for mark, cube := range p.Route {
		l.Enter("route", mark)
		l.Require(colourNames.Valid(cube), "", "there is no such colour")
		l.Require(cube == NoColour || g.markSquare(mark) > p.Car, "", "a cube lies on a square that the car has reached (RUN-2)")
		l.Leave()
	}
	l.EnterField("cubes")
	for colour := Yellow; colour <= Blue; colour++ {
		most := maxStationCubes
		for _, cube := range p.Route {
			most += either(cube == colour, 0, 1)
		}
		s.cubes[colour] = l.small(colour.String(), p.Cubes.of(colour), 0, most)
	}
	l.Leave()
	s.clues = p.Clues
	if g.config.RandomClues {
		l.Require(p.Clues.Len() == cluesDealt && p.Clues&^g.cluePool == 0, "clues", "give six of those that this game may draw (SCEN-9)")
	} else {
		l.Require(p.Clues == g.first.clues, "clues", "give the six of the config (SET-7)")
	}
}

func (l *loader) city() bool {
	g, p, s := l.g, l.p, &l.s
	s.dealersUsed = p.DealersUsed
	s.usedSafes = p.UsedSafes
	s.safeStack = l.small("safe_stack", p.SafeStack, 0, safesInStack)
	if !l.Length("buildings", len(p.Buildings), len(g.config.Buildings)) {
		return false
	}
	unseen := int(s.safeStack) + len(p.Safes)
	for i, safes := range p.Buildings {
		l.Enter("buildings", i)
		s.safesIn[i+1] = l.small("", safes, 0, 2)
		unseen += int(s.safesIn[i+1])
		l.Leave()
	}
	l.Require(p.UsedSafes.AndNot(g.safes(s).all).Empty(), "used_safes", "a number is not that of a safe in the config")
	l.Require(unseen <= g.safes(s).all.Len()-p.UsedSafes.Len(), "used_safes", "too few safes are left for the buildings and the stack")
	return true
}

// phase checks that the position has just the fields that its phase uses.
func (l *loader) phase() {
	p, s := l.p, &l.s
	s.phase = p.Phase
	s.succeeded = p.Succeeded
	l.Require(phaseNames.Valid(p.Phase), "phase", "there is no such phase")
	decided := s.car == l.g.airport || s.police == s.car
	if p.Phase == PhaseOver {
		l.Require(decided || s.cityIsEmpty(), "phase", "the game is not over (RUN-4)")
	} else {
		l.Require(!decided && !(p.Phase == PhaseTarget && s.cityIsEmpty()), "phase", "the game is over (RUN-4)")
	}
	if p.Phase == PhaseTarget || p.Phase == PhaseOver {
		l.Require(p.Building == 0, "building", "none is being robbed in this phase")
	} else {
		s.building = l.small("building", p.Building, 1, len(p.Buildings))
	}
	l.Require(!p.Succeeded || p.Phase == PhaseGetaway, "succeeded", "it is set only in the getaway phase")
	if !p.Phase.reached(safesInHand) {
		l.Require(len(p.Safes) == 0 && p.Shelved == 0, "safes, shelved", "these are empty between robberies")
	}
	if !p.Phase.reached(toolsDealt) {
		begun := p.Round != 0 || p.Idle != 0 || p.FaceUp|p.Alarm|p.Exposed|p.Bin != 0 || len(p.Notes) != 0
		dealt := slices.ContainsFunc(p.Hands, func(h Hand) bool { return h != Hand{} })
		l.Require(!begun && !dealt, "phase", "there are no rounds, tools or notes until the crew have drawn (RUN-5)")
	}
	if !p.Phase.reached(clueUnderWay) {
		l.Require(p.Pending == Note{}, "pending", "no clue is under way in this phase")
	}
}

func (l *loader) lastRobbery() {
	p, last := l.p, l.p.Last
	if last == nil {
		return
	}
	l.EnterField("last")
	defer l.Leave()
	l.s.last = lastRobbery{needs: needs{last.Needed, last.FaceUp}, given: last.Given, shelved: last.Shelved, succeeded: last.Succeeded}
	l.s.last.building = l.small("building", last.Building, 1, len(p.Buildings))
	l.s.last.safeCount = l.small("safes", last.Safes, 1, maxSafesAtOnce)
	l.s.last.wrong = l.small("wrong", last.Wrong, 0, maxTolerated+MaxPlayers)
	l.s.last.loot = l.small("gold", last.Gold, 0, either(last.Succeeded, maxLoot, 0))
	l.Require(!p.Phase.reached(safesInHand), "", "it is left out during a robbery")
	l.Require(l.s.last.possible(), "face_up", "the safes did not need all of these (ROB-4)")
	l.Require(p.Phase != PhaseGetaway || last.Succeeded == p.Succeeded, "succeeded", "it is not that of the position")
}

func (l *loader) safes() bool {
	g, p, s := l.g, l.p, &l.s
	l.Require(s.safesIn[s.building] == 0, "buildings", "the one that is being robbed has given up its safes (ROB-1)")
	if !l.Require(len(p.Safes) >= 1 && len(p.Safes) <= maxSafesAtOnce, "safes", "a robbery has 1 to 3 (ROB-1)") {
		return false
	}
	unseen := g.safes(s).all.AndNot(p.UsedSafes)
	for _, number := range p.Safes {
		if l.Require(unseen.Has(number), "safes", "a number is used up, listed twice, or not that of a safe in the config") {
			unseen = unseen.Without(number)
			s.addSafe(number, g.safes(s).faces[number])
		}
	}
	s.open = p.Clues &^ p.Shelved
	l.Require(p.Shelved&^p.Clues == 0, "shelved", "a card is not among the six clues")
	if p.Phase == PhaseLayout {
		l.Require(s.open.Len() > g.scale(s, Yellow), "shelved", "no more clues need to be shelved (ALARM-1)")
	} else {
		l.Require(s.open.Len() == g.scale(s, Yellow), "shelved", "the yellow scale allows another number of clues (ALARM-1)")
	}
	return len(p.Safes) == int(s.safeCount)
}

func (l *loader) tools() {
	p, s := l.p, &l.s
	s.faceUp, s.alarm, s.exposed, s.bin = p.FaceUp, p.Alarm, p.Exposed, p.Bin
	s.idle = l.small("idle", p.Idle, 0, maxTolerated)
	// Every round so far has added a card or been idle.
	s.round = l.small("round", p.Round, 1, 1+p.FaceUp.Len()+s.wrong())
	if l.Require(s.possible(), "face_up", "the safes do not need all of these (ROB-4)") {
		l.Require(s.missing() != 0, "face_up", "the robbery has already succeeded (ROB-7)")
		l.Require(s.needsNoneOf(s.alarm) && !s.alarm.Has(Bag), "alarm", "it holds a bag, or a tool that is still needed (ROB-4)")
	}
	l.Require(!l.g.alarmRings(s), "alarm, idle", "the robbery has already failed (ROB-7)")
	l.Require(s.alarm.covers(s.exposed), "exposed", "a card is not on the alarm stack")
}

// hands also works out the tool stack, which is every card that is nowhere else.
func (l *loader) hands() bool {
	g, p, s := l.g, l.p, &l.s
	if !l.Length("hands", len(p.Hands), int(g.players)) {
		return false
	}
	stack, alarm := stock{left: g.deck.cards}, stock{left: s.alarm}
	stack.remove(s.faceUp, s.alarm, s.bin)
	for seat, h := range p.Hands {
		l.Enter("hands", seat)
		if heist.Seat(seat) == s.boss {
			l.Require(h == Hand{}, "", "the boss has no cards (SET-9)")
		} else {
			l.hand(h)
		}
		l.Leave()
		s.hands[seat] = h
		stack.remove(h.Cards, h.Turned.card(), h.Played.card())
		alarm.remove(h.Duds)
	}
	l.Require(!stack.short, "hands, face_up, alarm, bin", "these hold more of a card than there are (SET-5)")
	l.Require(!alarm.short, "hands", "among the duds, a card is not on the alarm stack")
	s.stack = g.deck.pileOf(stack.left)
	return true
}

func (l *loader) hand(h Hand) {
	l.Require(max(h.Turned, h.Gift, h.Played) <= Bag && actNames.Valid(h.Act), "", "there is no such tool or act")
	size, most := h.Cards.Len()+ToolsOf(h.Turned, h.Played).Len(), l.g.scale(&l.s, Green)
	if size < minHand || size > most {
		l.Failf("cards", "with a turned and a played one there are %d: use %d to %d (ALARM-2)", size, minHand, most)
	}
	cards := stock{left: h.Cards}
	cards.remove(h.Known, h.Gift.card())
	l.Require(!cards.short, "known, gift", "a card is not in the hand")
	l.Require((h.Played != NoTool) == (h.Act == ActPlayed || h.Act == ActPlayedTurned), "played", "it is set exactly when the act is a play")
	l.Require(h.Turned == NoTool || h.Act != ActPlayedTurned && h.Act != ActExchanged, "turned", "that card has left the hand (CLUE-13)")
	l.Require(h.Act == NoAct || l.p.Phase == PhasePlay, "act", "the crew act only in the play phase (ROB-3)")
}

// turn works out who is due, and checks that nobody has gone out of turn.
func (l *loader) turn() {
	g, s := l.g, &l.s
	if !s.await(g, s.phase) {
		l.Require(s.phase == PhaseOver, "phase", "everyone has had their turn in it")
		return
	}
	if s.phase == PhaseTalk || s.phase == PhaseTurn || s.phase == PhasePlay {
		later := s.finished()
		for seat := either(s.phase == PhaseTalk, l.p.Pending.Seat, s.boss); !s.due.Has(seat); seat = g.left(seat) {
			later = later.Without(seat)
		}
		l.Require(later == 0, "phase", "a seat has had its turn before an earlier one")
	}
}
