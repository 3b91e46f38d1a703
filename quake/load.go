package quake

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/heist/heist"
)

// load reads a table into a zero state, leaving every unseen card in the stock.
// This file checks each field alone, and validate checks that they agree.
func (g *Game) load(t *Table, s *State) error {
	if err := g.checkRanges(t); err != nil {
		return err
	}
	s.stamp, s.phase, s.turn, s.scale, s.step = g.stamp, t.Phase, t.Turn, uint8(t.Scale), uint8(t.Step)
	s.points, s.fulfilled, s.patrol, s.die, s.pot = uint8(t.Points), t.Fulfilled, t.Patrol, uint8(t.Die), uint8(t.Pot)
	bag := g.treasures.all
	for seat := range g.players {
		if err := g.loadGang(&t.Gangs[seat], s, seat, &bag); err != nil {
			return fmt.Errorf("gangs[%d].%w", seat, err)
		}
	}
	if err := cmp.Or(g.loadBoard(t, s, &bag), g.loadPiles(t, s, bag), g.loadActivation(&t.Active, s), g.loadFight(&t.Fight, s)); err != nil {
		return err
	}
	s.due = g.mover(s)
	return g.validate(s)
}

func within(field string, value, high int) error {
	if value < 0 || value > high {
		return fmt.Errorf("%s: %d is out of range: use 0 to %d", field, value, high)
	}
	return nil
}

func inField(field string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", field, err)
	}
	return nil
}

func (g *Game) checkRanges(t *Table) error {
	if len(t.Gangs) != int(g.players) {
		return fmt.Errorf("gangs: there are %d, and the game has %d players", len(t.Gangs), g.players)
	}
	return cmp.Or(
		within("phase", int(t.Phase), int(phaseCount)-1),
		within("turn", int(t.Turn), int(g.players)-1),
		within("scale", t.Scale, levelEnd+5),
		within("step", t.Step, 2*int(g.players)-1),
		within("points", t.Points, maxPoints),
		within("die", t.Die, 6),
		within("pot", t.Pot, denStake*(denRolls-1)),
		within("active.steps", t.Active.Steps, maxSteps-1),
	)
}

func (g *Game) loadGang(gang *Gang, s *State, seat heist.Seat, bag *uint32) error {
	if err := within("ducats", gang.Ducats, maxDucats); err != nil {
		return err
	}
	s.ducats[seat] = uint16(gang.Ducats)
	for i := range gang.Thieves {
		if err := g.loadThief(&gang.Thieves[i], s, ThiefOf(seat, i), bag); err != nil {
			return fmt.Errorf("thieves[%d]: %w", i, err)
		}
	}
	if len(gang.Gear) > picks || len(gang.Gear) > 0 && g.config.NoInn {
		return errors.New("gear: a gang has at most 2 pieces, and none without The Inn")
	}
	for i, held := range gang.Gear {
		piece, err := g.equipment.find(held.Name)
		switch {
		case err != nil:
		case s.drafted()>>piece&1 != 0:
			err = fmt.Errorf("%q is held twice", held.Name)
		case !gangOf(seat).has(held.Holder):
			err = errors.New("its holder is not a thief of this gang")
		case held.Broken && !g.config.Equipment[piece].Fragile:
			err = fmt.Errorf("%q never breaks", held.Name)
		}
		if err != nil {
			return fmt.Errorf("gear[%d]: %w", i, err)
		}
		s.gear[seat][i] = gearOf(held.Holder, uint8(piece), held.Broken)
	}
	return nil
}

func (g *Game) loadThief(t *Thief, s *State, f Figure, bag *uint32) error {
	switch inside := t.Fate == FateInside; {
	case !fates.Valid(t.Fate):
		return fmt.Errorf("there is no %v", t.Fate)
	case inside && !t.At.in(g.all):
		return fmt.Errorf("it is inside, but %q is not a space of this game", t.At)
	case !inside && (t.At != NoSpace || t.Stunned || t.Spent):
		return fmt.Errorf("it is %v, so it has no space and is neither stunned nor spent", t.Fate)
	case len(t.Carries) > maxLoad:
		return fmt.Errorf("it carries %d treasures, and the limit is %d", len(t.Carries), maxLoad)
	case inside:
		s.inside |= f.only()
	case t.Fate == FateEscaped:
		s.escaped |= f.only()
	case t.Fate == FateDead:
		s.dead |= f.only()
	}
	s.put(f, t.At)
	if t.Stunned {
		s.stunned |= f.only()
	}
	if t.Spent {
		s.spent |= f.only()
	}
	for _, name := range t.Carries {
		kind, err := g.treasures.take(bag, name)
		if err != nil {
			return err
		}
		s.loads[f] += one(kind)
	}
	return nil
}

// mark adds listed spaces to a set. Each must be new to it, and among some.
func mark(set *area, list []Space, among area, what string) error {
	for _, at := range list {
		if !at.in(among.AndNot(*set)) {
			return fmt.Errorf("%q is not %s, or is listed twice", at, what)
		}
		*set = set.Or(at.only())
	}
	return nil
}

func (g *Game) loadBoard(t *Table, s *State, bag *uint32) error {
	for i, at := range t.Militia {
		if at != NoSpace && !at.in(g.cells) {
			return fmt.Errorf("militia[%d]: %q is not a space of the district", i, at)
		}
		s.put(Militiaman(i), at)
	}
	for i, chest := range t.Chests {
		kind, err := g.treasures.take(bag, chest.Treasure)
		if !chest.At.in(g.rooms) || s.chests.in(g.roomIndex[chest.At]) != 0 {
			err = fmt.Errorf("%q is not a room, or has a chest already", chest.At)
		}
		if err != nil {
			return fmt.Errorf("chests[%d]: %w", i, err)
		}
		s.chests.set(g.roomIndex[chest.At], uint8(kind+1))
	}
	return cmp.Or(
		inField("rubble", mark(&s.hazards, t.Rubble, g.streets, "a street")),
		inField("fire", mark(&s.hazards, t.Fire, g.rooms, "a room")),
		inField("portcullises", mark(&s.gates, t.Portcullises, g.exits, "an exit")),
	)
}

func (g *Game) loadPiles(t *Table, s *State, bag uint32) (err error) {
	if s.sold, err = g.treasures.gather(&bag, t.Sold); err != nil {
		return inField("sold", err)
	}
	s.lost = bag
	if _, err = g.treasures.gather(&bag, t.Lost); err != nil {
		return inField("lost", err)
	}
	if len(t.Missions) != faceUpMissions {
		return fmt.Errorf("missions: there are %d, and %d lie face up", len(t.Missions), faceUpMissions)
	}
	s.missions.Stock, s.arcana.Stock = g.missions.all, g.arcana.all
	if s.faceUp, err = g.missions.gather(&s.missions.Stock, t.Missions); err != nil {
		return inField("missions", err)
	}
	if s.missions.Discards, err = g.missions.gather(&s.missions.Stock, t.MissionDiscards); err != nil {
		return inField("mission_discards", err)
	}
	s.arcana.Discards, err = g.arcana.gather(&s.arcana.Stock, t.Discards)
	return inField("discards", err)
}

func (g *Game) loadActivation(a *Activation, s *State) error {
	if a.Thief != NoFigure && !(s.inside & gangOf(s.turn)).has(a.Thief) {
		return fmt.Errorf("active.thief: %v is not a thief of %v that is inside", a.Thief, s.turn)
	}
	s.activation = activation{thief: a.Thief, moved: a.Moved, acted: a.Acted, steps: uint8(a.Steps)}
	s.spent |= a.Thief.only()
	for _, name := range a.Cards {
		kind, err := g.arcana.find(name)
		if err != nil {
			return inField("active.cards", err)
		}
		if e := g.config.Arcana[kind].Effect; !e.helpsMove() && !e.helpsLock() || g.boosted(s).has(e) {
			return fmt.Errorf("active.cards: %q is not played on a thief, or repeats an effect", name)
		}
		s.activation.boosts |= 1 << kind
	}
	return nil
}

func (g *Game) loadFight(f *Fight, s *State) error {
	if s.patrol != NoFigure && s.canRollFor(s.patrol) != nil {
		return fmt.Errorf("patrol: %v is not a militiaman on the board", s.patrol)
	}
	if !s.phase.inFight() {
		if *f != (Fight{}) {
			return fmt.Errorf("fight: there is none in the phase %v", s.phase)
		}
		return nil
	}
	s.fight = fight{defender: f.Defender, from: f.From, attackerWon: f.Winner == f.Attacker}
	switch rolled := s.phase >= PhaseSpoils; {
	case f.Attacker == NoFigure || f.Attacker != s.attacker():
		return errors.New("fight.attacker: it must be the patrol, or else the active thief")
	case !(s.inside &^ gangOf(s.turn)).has(f.Defender) || s.at[f.Defender] != s.at[f.Attacker] || !s.at[f.Defender].inDistrict():
		return errors.New("fight.defender: it must be a rival thief on the attacker's space, in the district")
	case !f.From.in(g.enterable(s).AndNot(s.occupied)) || f.Attacker.isMilitiaman() && !f.From.inDistrict():
		return errors.New("fight.from: it must be a free space that the attacker could go back to")
	case rolled && f.Winner != f.Attacker && f.Winner != f.Defender || !rolled && f.Winner != NoFigure:
		return errors.New("fight.winner: it is one of the two sides in the phases spoils and push, and else empty")
	case f.Attacker.isMilitiaman() && (s.phase == PhaseAttack || s.phase == PhaseSpoils || f.Card != ""):
		return errors.New("fight: a militiaman has no cards, and his fights have no spoils")
	case f.Card == "":
		return nil
	}
	kind, err := g.arcana.find(f.Card)
	if err == nil && (s.phase != PhaseDefend || !g.config.Arcana[kind].Effect.helpsFight()) {
		err = errors.New("only a fight card stands here, and only in the phase defend")
	}
	s.fight.card = uint8(kind + 1)
	return inField("fight.card", err)
}
