package legocity

import (
	"errors"
	"fmt"

	"example.com/heist/heist"
)

// loader builds a state from a position, and collects what is wrong with it.
type loader struct {
	*Game
	faults []error
}

func (l *loader) fault(field, format string, args ...any) {
	l.faults = append(l.faults, fmt.Errorf(field+": "+format, args...))
}

// FromPosition returns the state for a position, or says all that is wrong with it.
func (g *Game) FromPosition(p Position) (State, error) {
	if err := heist.CheckFormat(p.Format, positionFormat); err != nil {
		return State{}, err
	}
	l := loader{Game: g}
	s := State{stamp: g.stamp}
	l.clock(&s, &p)
	l.figures(&s, &p)
	l.money(&s, &p)
	l.question(&s, &p)
	if l.faults == nil {
		l.checkPhase(&s)
	}
	if l.faults != nil {
		return State{}, errors.Join(l.faults...)
	}
	return s, nil
}

func (l *loader) clock(s *State, p *Position) {
	s.turn = uint16(p.Turn)
	s.brick = p.Brick
	s.faceDown = p.FaceDown
	if p.Phase == PhasePlace {
		if p.Turn != 0 || p.Brick != NoBrick || p.FaceDown != AllBricks {
			l.fault("phase", "in the setup the turn is 0, and all bricks are face down")
		}
		return
	}
	if p.Turn < 1 || p.Turn > l.config.MaxTurns {
		l.fault("turn", "%d is outside 1 to %d", p.Turn, l.config.MaxTurns)
	}
	if !AllBricks.Has(p.Brick) {
		l.fault("brick", "%v is not one of %v", p.Brick, AllBricks)
	} else if p.FaceDown.Has(p.Brick) || p.FaceDown.Has(NoBrick) {
		l.fault("face_down", "it can only hold bricks other than this turn's, which is the %v", p.Brick)
	}
}

func (l *loader) figures(s *State, p *Position) {
	setup := p.Phase == PhasePlace
	for i, t := range p.Thieves {
		at := noStreet
		if t.OnBoard() {
			at = l.streetAt[t.At]
		}
		switch {
		case t.Waiting && !setup || t.Jailed && setup:
			l.fault("thieves[%d]", "a thief waits only in the setup, and is jailed only after it", i)
		case !t.OnBoard() && t.At != 0:
			l.fault("thieves[%d]", "it is off the board, so leave out its cell", i)
		case t.OnBoard() && at == noStreet:
			l.fault("thieves[%d]", "%v is not a street", i, t.At)
		}
		s.at[Thief1+Figure(i)] = at
	}
	for i, cell := range p.Officers {
		if l.streetAt[cell] == noStreet {
			l.fault("officers[%d]", "%v is not a street", i, cell)
		}
		s.at[Officer1+Figure(i)] = l.streetAt[cell]
	}
}

func (l *loader) money(s *State, p *Position) {
	s.stolen = uint8(p.Stolen)
	if p.Stolen < 0 || p.Stolen > Stacks {
		l.fault("stolen", "%d is outside 0 to %d", p.Stolen, Stacks)
	}
	for cell := range p.Money.All() {
		if l.buildingAt[cell] == noBuilding {
			l.fault("money", "%v is not the first cell of a building", cell)
		}
		s.money |= setOf(l.buildingAt[cell])
	}
	switch left := p.Money.Len(); {
	case !l.config.MoneyOnBuildings && left > 0:
		l.fault("money", "buildings hold money only under money_on_buildings")
	case l.config.MoneyOnBuildings && left+p.Stolen != Stacks:
		l.fault("money", "%d stacks on buildings and %d stolen do not make %d", left, p.Stolen, Stacks)
	}
	s.helicopter = noBuilding
	if p.Helicopter != "" {
		var err error
		s.helicopter, err = l.layout.named(p.Helicopter)
		if err != nil {
			l.fault("helicopter", "%v", err)
		}
	}
	if s.coversLastStack() {
		l.fault("helicopter", "it cannot cover the only money left")
	}
}

func (l *loader) question(s *State, p *Position) {
	if p.Phase == PhaseNotStarted || !phases.Valid(p.Phase) {
		l.fault("phase", "%v is not a phase of a game that has started", p.Phase)
	}
	needsActor := p.Phase == PhaseRide || p.Phase == PhaseSteal
	if needsActor != (p.Actor != NoFigure) || !figures.Valid(p.Actor) {
		l.fault("actor", "there is one in the ride and steal phases, and in no other")
	}
	s.ask(p.Phase, p.Actor)
}

// checkPhase sees that the rules could have put the question that the state asks.
func (l *loader) checkPhase(s *State) {
	need := func(met bool, what string) {
		if !met {
			l.fault("phase", "%v needs %s", s.phase, what)
		}
	}
	if s.phase != PhasePlace && s.phase != PhaseOver {
		need(!s.allCaught(), "a thief on the board")
		need(!s.allStolen(), "money left to steal")
	}
	if s.phase == PhaseSteal || s.phase == PhaseTake || s.phase == PhaseAlarm {
		need(s.side() == Thieves, "an odd turn, which is the thieves'")
	}
	switch s.phase {
	case PhasePlace:
		need(s.stolen == 0 && s.helicopter == noBuilding, "nothing stolen, and the helicopter off the board")
		need(s.at[Officer1] == l.starts[0] && s.at[Officer2] == l.starts[1], "the officers on their marks")
		need(l.placedInOrder(s), "the first thieves on a station each, and the rest waiting")
	case PhaseMove:
		need(l.canPlayBrick(s), "a figure that can play the brick")
	case PhaseRide:
		raided := s.actor.Side() == Police && l.raidTargets(s).has(s.at[s.actor])
		need(s.actor.Side() == s.side() || raided, "an actor that has just played the brick or raided")
		need(l.canRide(s, s.actor), "ride_the_train, an actor on a station, and an empty station to go to")
	case PhaseSteal:
		need(l.canAct(s, s.actor), "an actor that is a thief and can steal or free")
	case PhaseTake:
		need(l.config.MoneyOnBuildings, "money_on_buildings")
	case PhaseOver:
		need(s.allStolen() || s.allCaught() || l.timeIsUp(s), "all the money stolen, all the thieves in jail, or the last turn")
		need(!s.allStolen() || !s.allCaught(), "one winner, and here both sides have won")
	}
}

func (l *loader) placedInOrder(s *State) bool {
	placed := (s.thieves() & l.stations).len()
	for i, at := range s.at[Thief1:Officer1] {
		if waits := at == noStreet; waits != (i >= placed) {
			return false
		}
	}
	return placed < int(Thief4)
}
