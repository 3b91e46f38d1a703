package quake

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
	"example.com/heist/heist/position"
)

// loader builds a state from a table, and collects its faults. This file
// checks each field alone, and position_check.go checks that they agree.
type loader struct {
	*Game
	position.Checker
	s   State
	bag uint32 // the treasure that has no place yet
}

func (l *loader) loaded() (State, error) {
	if l.Failed() {
		return State{}, l.Err()
	}
	return l.s, nil
}

// loadTable leaves every card that the table does not show in the stock.
func (l *loader) loadTable(t *Table) {
	s := &l.s
	s.stamp = l.stamp
	s.phase = Phase(l.Range("phase", int(t.Phase), 0, len(phaseRows)-1))
	s.turn = l.Seat("turn", t.Turn, int(l.players))
	s.scale = uint8(l.Range("scale", t.Scale, 0, levelEnd+5))
	s.step = uint8(l.Range("step", t.Step, 0, 2*int(l.players)-1))
	s.points = uint8(l.Range("points", t.Points, 0, maxPoints))
	s.die = uint8(l.Range("die", t.Die, 0, 6))
	s.pot = uint8(l.Range("pot", t.Pot, 0, denStake*(denRolls-1)))
	s.fulfilled = t.Fulfilled
	l.bag, s.missions.Stock, s.arcana.Stock = l.treasures.all, l.missions.all, l.arcana.all
	if !l.Length("gangs", len(t.Gangs), int(l.players)) {
		return
	}
	for seat := range l.players {
		l.Enter("gangs", int(seat))
		l.loadGang(&t.Gangs[seat], seat)
		l.Leave()
	}
	l.loadBoard(t)
	l.loadPiles(t)
	l.loadActivation(&t.Active)
	if t.Patrol != NoFigure && l.Require(s.militiamanRefusal(t.Patrol) == nil, "patrol", "it must be a militiaman on the board") {
		s.patrol = t.Patrol
	}
	if !l.Failed() {
		l.loadFight(&t.Fight)
	}
	if !l.Failed() {
		l.checkAgreement()
	}
	if !l.Failed() {
		s.due = l.seatAsked(s)
	}
}

func (l *loader) lookUp(field string, list *catalog, name string) (kind uint8, known bool) {
	kind, err := list.find(name)
	return kind, l.Checker.Check(field, err)
}

// gather makes a pile of named cards or tokens, which it takes from what is left.
func gather[B deck.Bits](l *loader, field string, p *pack[B], left *B, names ...string) (pile B) {
	for _, name := range names {
		kind, known := l.lookUp(field, &p.catalog, name)
		switch {
		case !known:
		case !p.has(kind, *left):
			l.Failf(field, "one %s %q too many: the game has %d", p.what, p.names[kind], p.count(kind, p.all))
		default:
			p.transfer(kind, left, &pile)
		}
	}
	return pile
}

func (l *loader) loadGang(gang *Gang, seat heist.Seat) {
	l.s.ducats[seat] = uint16(l.Range("ducats", gang.Ducats, 0, maxDucats))
	for i := range gang.Thieves {
		l.Enter("thieves", i)
		l.loadThief(&gang.Thieves[i], ThiefOf(seat, i))
		l.Leave()
	}
	if !l.Require(len(gang.Gear) <= picks, "gear", "a gang has at most 2 pieces") {
		return
	}
	l.Require(len(gang.Gear) == 0 || !l.config.NoInn, "gear", "there is no equipment without The Inn")
	for i, held := range gang.Gear {
		l.Enter("gear", i)
		if piece, ok := l.lookUp("name", &l.equipment, held.Name); ok {
			l.Require(l.onOffer(&l.s)&(1<<piece) != 0, "name", "that piece is held twice")
			l.Require(gangOf(seat).has(held.Holder), "holder", "it is not a thief of this gang")
			l.Require(!held.Broken || l.config.Equipment[piece].Fragile, "broken", "that piece never breaks")
			l.s.gear[seat][i] = gear{held.Holder, piece, held.Broken}
		}
		l.Leave()
	}
}

func (l *loader) loadThief(t *Thief, f Figure) {
	s := &l.s
	switch {
	case !fates.Valid(t.Fate):
		l.Failf("fate", "there is no %v", t.Fate)
	case t.Fate == FateInside && !t.At.in(l.all):
		l.Failf("at", "the thief is inside, but %q is not a space of this game", t.At)
	case t.Fate == FateInside:
		s.inside |= f.only()
		s.put(f, t.At)
	case t.At != NoSpace || t.Stunned || t.Spent:
		l.Failf("", "it is %v, so it has no space and is neither stunned nor spent", t.Fate)
	case t.Fate == FateEscaped:
		s.escaped |= f.only()
	case t.Fate == FateDead:
		s.dead |= f.only()
	}
	if t.Stunned {
		s.stunned |= f.only()
	}
	if t.Spent {
		s.spent |= f.only()
	}
	if len(t.Carries) > maxLoad+1 {
		l.Failf("carries", "it carries %d treasures, and the limit is %d", len(t.Carries), maxLoad)
	}
	s.loads[f] = gather(l, "carries", &l.treasures, &l.bag, t.Carries...)
}

func (l *loader) loadBoard(t *Table) {
	s := &l.s
	for i, at := range t.Militia {
		if at == NoSpace || at.in(l.cells) {
			s.put(Militiaman(i), at)
		} else {
			l.Failf(fmt.Sprintf("militia[%d]", i), "%q is not a space of the district", at)
		}
	}
	var chests area
	for i, chest := range t.Chests {
		l.Enter("chests", i)
		isRoom := l.mark("at", &chests, l.rooms, "a room", chest.At)
		for kind := range l.treasures.each(gather(l, "treasure", &l.treasures, &l.bag, chest.Treasure)) {
			if isRoom {
				*l.chestAt(s, chest.At) = some(kind)
			}
		}
		l.Leave()
	}
	l.mark("rubble", &s.hazards, l.streets, "a street", t.Rubble...)
	l.mark("fire", &s.hazards, l.rooms, "a room", t.Fire...)
	l.mark("portcullises", &s.gates, l.exits, "an exit", t.Portcullises...)
}

// mark adds spaces to a set. Each must be among some, and new to the set.
func (l *loader) mark(field string, set *area, among area, what string, list ...Space) (ok bool) {
	for _, at := range list {
		switch {
		case !at.in(among):
			l.Failf(field, "%q is not %s", at, what)
		case at.in(*set):
			l.Failf(field, "%q is listed twice", at)
		default:
			*set, ok = set.Or(at.only()), true
		}
	}
	return ok
}

func (l *loader) loadPiles(t *Table) {
	s := &l.s
	s.sold = gather(l, "sold", &l.treasures, &l.bag, t.Sold...)
	s.lost = l.bag // what the table does not mention is lost too
	gather(l, "lost", &l.treasures, &l.bag, t.Lost...)
	l.Length("missions", len(t.Missions), faceUpMissions)
	s.faceUp = gather(l, "missions", &l.missions, &s.missions.Stock, t.Missions...)
	s.missions.Discards = gather(l, "mission_discards", &l.missions, &s.missions.Stock, t.MissionDiscards...)
	s.arcana.Discards = gather(l, "discards", &l.arcana, &s.arcana.Stock, t.Discards...)
}

func (l *loader) loadHands(hands [][]string) {
	if len(hands) == 0 || !l.Length("hands", len(hands), int(l.players)) {
		return
	}
	for seat, names := range hands {
		l.Enter("hands", seat)
		if l.fitsHand("", len(names)) {
			l.s.hands[seat] = gather(l, "", &l.arcana, &l.s.arcana.Stock, names...)
		}
		l.Leave()
	}
}

func (l *loader) fitsHand(field string, cards int) bool {
	if cards > l.config.HandLimit {
		l.Failf(field, "there are %d cards, and the limit is %d", cards, l.config.HandLimit)
	}
	return cards <= l.config.HandLimit
}

func (l *loader) loadActivation(a *Activation) {
	s := &l.s
	if a.Thief != NoFigure && !s.gangInside().has(a.Thief) {
		l.Failf("active.thief", "%v is not a thief of %v that is inside", a.Thief, s.turn)
		return
	}
	s.activation = activation{thief: a.Thief, moved: a.Moved, acted: a.Acted}
	s.activation.steps = uint8(l.Range("active.steps", a.Steps, 0, maxSteps-1))
	s.spent |= a.Thief.only()
	var played perks
	for _, name := range a.Cards {
		if kind, ok := l.lookUp("active.cards", &l.arcana.catalog, name); ok {
			if l.cardRow(kind).target != activeThief || played.has(l.config.Arcana[kind].Effect) {
				l.Failf("active.cards", "%q is not played on a thief, or repeats an effect", name)
			}
			played = played.plus(l.cardPerks[kind])
			s.activation.boosts |= 1 << kind
		}
	}
}

func (l *loader) loadFight(f *Fight) {
	s := &l.s
	rolled := s.phase.afterRoll() || s.phase == PhaseExcess && *f != Fight{}
	if !s.phase.beforeRoll() && !rolled {
		if *f != (Fight{}) {
			l.Failf("fight", "there is none in the phase %v", s.phase)
		}
		return
	}
	if !l.Require(f.Attacker != NoFigure && f.Attacker == s.mover(), "fight.attacker", "it must be the patrol, or else the active thief") {
		return
	}
	at, byMilitia := s.at[f.Attacker], f.Attacker.isMilitiaman()
	isRival := (s.inside &^ gangOf(s.turn)).has(f.Defender)
	l.Require(isRival && s.at[f.Defender] == at && at.inDistrict(),
		"fight.defender", "it must be a rival thief on the attacker's space, in the district")
	l.Require(f.From.in(l.enterable(s).AndNot(s.occupied)) && (f.From.inDistrict() || !byMilitia),
		"fight.from", "it must be a free space that the attacker could go back to")
	if rolled {
		l.Require(f.Winner == f.Attacker || f.Winner == f.Defender, "fight.winner", "it must be one of the two sides")
	} else {
		l.Require(f.Winner == NoFigure, "fight.winner", "there is none before the roll")
	}
	l.Require(!byMilitia || f.Card == "" && (s.phase == PhaseDefend || s.phase == PhasePush),
		"fight", "a militiaman has no cards, and his fights have no spoils")
	s.fight = fight{defender: f.Defender, from: f.From, attackerWon: f.Winner == f.Attacker}
	if f.Card == "" {
		return
	}
	if kind, ok := l.lookUp("fight.card", &l.arcana.catalog, f.Card); ok {
		l.Require(s.phase == PhaseDefend && l.cardRow(kind).class == helpsFight,
			"fight.card", "only a fight card stands here, and only in the phase defend")
		s.fight.card = some(kind)
	}
}
