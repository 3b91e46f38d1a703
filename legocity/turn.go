package legocity

import (
	"cmp"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

const drawBrick = "brick"

// side is SET-1: the thieves have the odd turns, and the police the even ones.
func (s *State) side() heist.Seat {
	if s.turn%2 == 1 {
		return Thieves
	}
	return Police
}

// ask puts the next question to a player. A round is a turn of the thieves and
// the police's turn after it, and one player of each side has all its choices
// (TEAM-2).
func (s *State) ask(g *Game, phase Phase, actor Figure) {
	s.phase = phase
	s.actor = actor
	s.freed = false
	round := int(s.turn-1) / sides
	switch phase {
	case PhasePlace:
		s.due = g.member(Thieves, s.thieves().len())
	case PhaseMove:
		s.due = g.member(s.side(), round)
	case PhaseRide:
		s.due = g.member(actor.Side(), round)
	case PhaseSteal, PhaseTake:
		s.due = g.member(Thieves, round)
	case PhaseAlarm:
		s.due = g.member(Police, round)
	default:
		s.due = heist.Spectator
	}
}

// nextTurn begins turns until a side can play its brick. One that cannot loses
// the turn (MOVE-7).
func (s *State) nextTurn(e *env) {
	for !e.timeIsUp(s) {
		s.turn++
		s.ask(e.Game, PhaseMove, NoFigure)
		s.turnBrick(e)
		if e.canPlayBrick(s) {
			return
		}
		e.tell(Event{Kind: EventStuck, Seat: s.due})
	}
	s.finish(e)
}

// nextBricks is what the next brick may be: one that is face down, or any of
// the seven once all have been turned.
func (s *State) nextBricks() Bricks { return cmp.Or(s.faceDown, AllBricks) }

// turnBrick is MOVE-1.
func (s *State) turnBrick(e *env) {
	if s.faceDown == 0 {
		e.tell(Event{Kind: EventShuffle, Seat: heist.Spectator})
	}
	s.faceDown = s.nextBricks()
	brick, _ := deck.Draw(e.chance, &s.faceDown, drawBrick, heist.Public)
	s.brick = Brick(brick)
	e.tell(Event{Kind: EventBrick, Seat: s.due, Brick: s.brick})
}

// land is what follows a brick, the train too (MOVE-8), or a raid (TRAIN-2):
// an arrest, then a ride, and then a theft (TRAIN-1).
func (s *State) land(e *env, f Figure, at street) {
	s.at[f] = at
	if f.Side() == Police && s.thieves().has(at) {
		s.arrest(e, at)
		if s.allCaught() {
			s.finish(e)
			return
		}
	}
	if e.canRide(s, f) {
		s.ask(e.Game, PhaseRide, f)
		return
	}
	s.endMove(e, f)
}

// endMove lets a thief act where its move has ended, if there is anything to do.
func (s *State) endMove(e *env, f Figure) {
	if e.canAct(s, f) {
		s.ask(e.Game, PhaseSteal, f)
		return
	}
	s.nextTurn(e)
}

func (g *Game) canAct(s *State, f Figure) bool {
	return f.Side() == Thieves && (g.canSteal(s, f) || g.canFree(s, f))
}

// pass declines a ride, a theft or the answer to an alarm.
func (s *State) pass(e *env) {
	e.tell(Event{Kind: EventPass, Seat: s.due, Figure: s.actor, Phase: s.phase})
	if s.phase == PhaseRide {
		s.endMove(e, s.actor)
		return
	}
	s.nextTurn(e)
}
