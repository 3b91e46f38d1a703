package legocity

import "example.com/heist/heist"

// env is what the rules need besides the state. The state stays out of it, or
// it would escape to the heap along with the chance source.
type env struct {
	*Game
	chance heist.Chance
	log    *heist.Log[Event]
}

// apply checks a move, and hands it to the rule that plays it.
func (g *Game) apply(s *State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) error {
	if refusal := g.refusal(s, seat, m); refusal != nil {
		return refusal
	}
	if c == nil {
		return heist.ErrNoChance
	}
	e := &env{g, c, log}
	switch m.Kind {
	case MovePlace:
		s.place(e, g.streetAt[m.At])
	case MoveGo:
		s.playBrick(e, m.Figure, g.streetAt[m.At])
	case MoveRide:
		s.ride(e, g.streetAt[m.At])
	case MoveSteal:
		s.steal(e, g.buildingAt[m.At])
	case MoveTake:
		s.takeSecondStack(e, g.buildingAt[m.At])
	case MoveFree:
		s.free(e, g.streetAt[m.At])
	case MoveHelicopter:
		s.flyHelicopter(e, g.buildingAt[m.At])
	case MoveRaid:
		s.raid(e, m.Figure, g.streetAt[m.At])
	case MovePass:
		s.pass(e)
	}
	return c.Err()
}

// tell logs an event. Every event is public.
func (e *env) tell(event Event) { e.log.Add(heist.Public, event) }

// tellAt logs an event about a building.
func (e *env) tellAt(b building, event Event) {
	if e.log != nil {
		event.At = e.siteOf[b]
		event.Building = e.nameOf[b]
		e.tell(event)
	}
}
