package legocity

import (
	"example.com/heist/heist/grid"
	"example.com/heist/heist/position"
)

// loader builds a state from a position, and collects what is wrong with it.
type loader struct {
	game *Game
	position.Checker
}

// FromPosition returns the state for a position, or a *position.Error with all
// that is wrong with it.
func (g *Game) FromPosition(p Position) (State, error) {
	l := loader{game: g}
	s := State{stamp: g.stamp}
	if l.Format(p.Format, positionFormat) {
		l.loadTurn(&s, &p)
		l.loadFigures(&s, &p)
		l.loadMoney(&s, &p)
	}
	if !l.Failed() {
		s.ask(g, p.Phase, p.Actor)
		s.freed = p.Freed
		l.checkPhase(&s)
	}
	if l.Failed() {
		return State{}, l.Err()
	}
	return s, nil
}

func (l *loader) loadTurn(s *State, p *Position) {
	if p.Phase == PhaseNotStarted || !phases.Valid(p.Phase) {
		l.Failf("phase", "%v is not a phase of a game that has started", p.Phase)
	}
	if p.Phase == PhasePlace {
		l.Require(p.Turn == 0 && p.Brick == NoBrick && p.FaceDown == AllBricks, "phase", "in the setup the turn is 0, and all bricks are face down")
	} else {
		s.turn = uint16(l.Range("turn", p.Turn, 1, l.game.config.MaxTurns))
		l.Require(AllBricks.Has(p.Brick), "brick", "a turn needs a brick: use 1 to 6, or train")
		l.Require(!p.FaceDown.Has(p.Brick) && !p.FaceDown.Has(NoBrick), "face_down", "it can only hold bricks other than this turn's")
	}
	needsActor := p.Phase == PhaseRide || p.Phase == PhaseSteal
	l.Require(needsActor == (p.Actor != NoFigure) && figures.Valid(p.Actor), "actor", "there is one in the ride and steal phases, and in no other")
	s.brick = p.Brick
	s.faceDown = p.FaceDown
}

func (l *loader) loadFigures(s *State, p *Position) {
	for i, t := range p.Thieves {
		l.Enter("thieves", i)
		l.Require(!t.Waiting || p.Phase == PhasePlace, "", "a thief waits only in the setup")
		l.Require(!t.Jailed || p.Phase != PhasePlace, "", "nobody is in jail during the setup")
		s.at[Thief1+Figure(i)] = noStreet
		if t.OnBoard() {
			s.at[Thief1+Figure(i)] = l.street(t.At)
		} else {
			l.Require(t.At == 0, "", "it is off the board, so leave out its cell")
		}
		l.Leave()
	}
	for i, cell := range p.Officers {
		l.Enter("officers", i)
		s.at[Officer1+Figure(i)] = l.street(cell)
		l.Leave()
	}
}

func (l *loader) street(cell grid.Cell) street {
	if l.game.streetAt[cell] == noStreet {
		l.Failf("", "%v is not a street", cell)
	}
	return l.game.streetAt[cell]
}

func (l *loader) loadMoney(s *State, p *Position) {
	s.stolen = uint8(l.Range("stolen", p.Stolen, 0, Stacks))
	for cell := range p.Money.All() {
		if l.game.buildingAt[cell] == noBuilding {
			l.Failf("money", "%v is not the first cell of a building", cell)
		}
		s.money |= setOf(l.game.buildingAt[cell])
	}
	if !l.game.config.MoneyOnBuildings {
		l.Require(p.Money.Empty(), "money", "buildings hold money only under money_on_buildings")
	} else if p.Money.Len()+p.Stolen != Stacks {
		l.Failf("money", "%d stacks on buildings and %d stolen do not make %d", p.Money.Len(), p.Stolen, Stacks)
	}
	s.helicopter = noBuilding
	if p.Helicopter != "" {
		b, err := l.game.layout.named(p.Helicopter)
		l.Check("helicopter", err)
		s.helicopter = b
	}
	l.Require(!s.coversLastStack(), "helicopter", "it cannot cover the only money left")
}

// checkPhase sees that the rules could have put the question that the state asks.
func (l *loader) checkPhase(s *State) {
	need := func(met bool, what string) {
		if !met {
			l.Failf("phase", "%v needs %s", s.phase, what)
		}
	}
	if s.phase != PhasePlace && s.phase != PhaseOver {
		need(!s.allCaught(), "a thief on the board")
		need(!s.allStolen(), "money left to steal")
	}
	if s.phase == PhaseSteal || s.phase == PhaseTake || s.phase == PhaseAlarm {
		need(s.side() == Thieves, "an odd turn, which is the thieves'")
	}
	if s.freed {
		atDoor := s.phase == PhaseSteal && l.game.jailDoor.has(s.at[s.actor])
		l.Require(atDoor && l.game.rules.stealsAfterFreeing, "freed", "it needs the steal phase, an actor at the jail door, and rules version 2")
		l.Require(s.jailed() < int(Thief4)-1, "freed", "the freed thief must be on the board, besides the actor")
	}
	switch s.phase {
	case PhasePlace:
		need(s.stolen == 0 && s.helicopter == noBuilding, "nothing stolen, and the helicopter off the board")
		need(s.at[Officer1] == l.game.starts[0] && s.at[Officer2] == l.game.starts[1], "the officers on their marks")
		need(l.placedInOrder(s), "the first thieves on a station each, and the rest waiting")
	case PhaseMove:
		need(l.game.canPlayBrick(s), "a figure that can play the brick")
	case PhaseRide:
		raided := s.actor.Side() == Police && l.game.raidTargets(s).has(s.at[s.actor])
		need(s.actor.Side() == s.side() || raided, "an actor that has just played the brick or raided")
		need(l.game.canRide(s, s.actor), "ride_the_train, an actor on a station, and an empty station to go to")
	case PhaseSteal:
		need(l.game.canAct(s, s.actor), "an actor that is a thief and can steal or free")
	case PhaseTake:
		need(l.game.config.MoneyOnBuildings, "money_on_buildings")
	case PhaseOver:
		need(s.allStolen() || s.allCaught() || l.game.timeIsUp(s), "all the money stolen, all the thieves in jail, or the last turn")
		need(!s.allStolen() || !s.allCaught(), "one winner, and here both sides have won")
	}
}

func (l *loader) placedInOrder(s *State) bool {
	placed := (s.thieves() & l.game.stations).len()
	for i, at := range s.at[Thief1:Officer1] {
		waits := at == noStreet
		if waits != (i >= placed) {
			return false
		}
	}
	return placed < int(Thief4)
}
