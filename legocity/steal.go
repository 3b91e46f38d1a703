package legocity

import (
	"math/bits"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

const drawDie = "theft die"

// die holds the face for each outcome of a roll.
var die = [8]Face{1: FaceGreen, FaceGreen, FaceGreenBlue, FaceGreenBlue, FaceGreenBlue, FaceBlue}

// robbable is the buildings that a thief may try to rob where it stands.
func (g *Game) robbable(s *State, thief Figure) uint64 {
	return uint64(g.beside[s.at[thief]]) & g.unguarded(s)
}

// unguarded is the buildings that can give up a stack.
func (g *Game) unguarded(s *State) uint64 {
	if g.config.MoneyOnBuildings {
		return uint64(s.money &^ s.covered)
	}
	return g.landingPads(s)
}

// landingPads is the buildings that the helicopter can move to.
func (g *Game) landingPads(s *State) uint64 {
	return (bit(uint8(len(g.layout.Buildings))) - 1) &^ uint64(s.covered)
}

func (s *State) steal(e *env, building uint8) {
	face := die[dice.D6(e.chance, drawDie)&7]
	if e.log != nil {
		e.tellAt(building, Event{Kind: EventRoll, Seat: Thieves, Figure: s.actor, Face: face})
	}
	switch {
	case face == FaceBlue:
	case face == FaceGreen && !e.config.MoneyOnBuildings:
		s.take(e, building, min(2, Stacks-s.stolen))
	default:
		s.take(e, building, 1)
	}
	switch {
	case s.stolen == Stacks:
		s.finish(e)
	case face != FaceGreen:
		e.tell(EventAlarm, Police)
		s.ask(PhaseAlarm, Police, NoFigure)
	case e.config.MoneyOnBuildings:
		s.ask(PhaseTake, Thieves, NoFigure)
	default:
		s.nextTurn(e)
	}
}

func (s *State) takeSecond(e *env, building uint8) {
	if s.take(e, building, 1); s.stolen == Stacks {
		s.finish(e)
		return
	}
	s.nextTurn(e)
}

func (s *State) take(e *env, building, stacks uint8) {
	s.stolen += stacks
	s.money &^= 1 << building
	if e.log != nil {
		e.tellAt(building, Event{Kind: EventSteal, Seat: Thieves, Stacks: int(stacks), Stolen: int(s.stolen)})
	}
	s.uncoverLast(e)
}

// fly answers an alarm with the helicopter.
func (s *State) fly(e *env, building uint8) {
	s.covered = 1 << building
	if e.log != nil {
		e.tellAt(building, Event{Kind: EventHelicopter, Seat: Police})
	}
	s.uncoverLast(e)
	s.nextTurn(e)
}

// uncoverLast takes the helicopter off the only money left, where it would
// leave the thieves no way to win.
func (s *State) uncoverLast(e *env) {
	if s.money != s.covered || s.covered == 0 {
		return
	}
	if e.log != nil {
		e.tellAt(s.helicopter(), Event{Kind: EventHelicopterLeaves, Seat: heist.Spectator})
	}
	s.covered = 0
}

// helicopter returns the building under it, or maxBuildings if it is off the board.
func (s *State) helicopter() uint8 { return uint8(bits.TrailingZeros16(s.covered)) }
