package legocity

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

const drawBrick = "brick"

// nextTurn turns bricks until a side can play one, or time is up.
func (s *State) nextTurn(e *env) {
	for int(s.turn) < e.config.MaxTurns {
		s.turn++
		side := s.side()
		s.turnBrick(e, side)
		if e.canMove(s, side) {
			s.ask(PhaseMove, side, NoFigure)
			return
		}
		e.tell(EventStuck, side)
	}
	s.finish(e)
}

func (s *State) turnBrick(e *env, side heist.Seat) {
	if s.faceDown == 0 {
		s.faceDown = AllBricks
		e.tell(EventShuffle, heist.Spectator)
	}
	brick, _ := deck.Draw(e.chance, &s.faceDown, drawBrick, heist.Public)
	s.brick = Brick(brick) & Train
	if e.log != nil {
		e.log.Add(heist.Public, Event{Kind: EventBrick, Seat: side, Brick: s.brick})
	}
}

func (g *Game) canMove(s *State, side heist.Seat) bool {
	for f, last := figuresOf(side); f <= last; f++ {
		if g.destinations(s, f) != 0 {
			return true
		}
	}
	return false
}

// destinations is where the turn's brick can take a figure.
func (g *Game) destinations(s *State, f Figure) uint64 { return g.reach[s.at[f]][s.brick&Train] }

// travel plays the turn's brick.
func (s *State) travel(e *env, f Figure, to uint8) {
	if from := s.at[f]; e.log != nil {
		event := Event{Kind: EventTrain, Seat: s.due, Figure: f, From: e.cell[from], At: e.cell[to], Brick: s.brick}
		if s.brick != Train {
			event.Kind = EventMove
			event.Path, _ = e.path(from, to, bit(from), s.brick)
		}
		e.log.Add(heist.Public, event)
	}
	s.land(e, f, to)
}

// land is what follows every landing: the arrest, the ride, and the theft.
func (s *State) land(e *env, f Figure, at uint8) {
	s.at[f] = at
	if f >= Officer1 && (s.at[Thief1] == at || s.at[Thief2] == at || s.at[Thief3] == at || s.at[Thief4] == at) {
		if s.arrest(e, at); s.thieves() == 0 {
			s.finish(e)
			return
		}
	}
	if e.config.RideTheTrain && e.rides(s, f) != 0 {
		s.ask(PhaseRide, f.Side(), f)
		return
	}
	s.settle(e, f)
}

// settle goes on from the space where a figure ends its move.
func (s *State) settle(e *env, f Figure) {
	if f <= Thief4 && e.robbable(s, f)|e.releases(s, f) != 0 {
		s.ask(PhaseSteal, Thieves, f)
		return
	}
	s.nextTurn(e)
}

func (s *State) pass(e *env) {
	if e.log != nil {
		e.log.Add(heist.Public, Event{Kind: EventPass, Seat: s.due, Figure: s.actor, Phase: s.phase})
	}
	if s.phase == PhaseRide {
		s.settle(e, s.actor)
		return
	}
	s.nextTurn(e)
}

func (s *State) arrest(e *env, at uint8) {
	thief := s.thiefAt(at)
	s.at[thief] = nowhere
	if e.log != nil {
		e.log.Add(heist.Public, Event{Kind: EventArrest, Seat: Police, Figure: thief, At: e.cell[at]})
	}
}

func (s *State) finish(e *env) {
	s.ask(PhaseOver, heist.Spectator, NoFigure)
	if e.log != nil {
		result := s.result()
		e.log.Add(heist.Public, Event{Kind: EventGameOver, Seat: result.Winners.First(), Ending: result.Ending})
	}
}

// result is the status of a game that is over.
func (s *State) result() heist.Status {
	switch {
	case s.stolen == Stacks:
		return heist.Status{Winners: Thieves.Only(), Ending: EndingStolen}
	case s.thieves() == 0:
		return heist.Status{Winners: Police.Only(), Ending: EndingCaught}
	}
	return heist.Status{Winners: Police.Only(), Ending: EndingTime}
}
