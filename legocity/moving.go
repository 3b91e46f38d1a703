package legocity

import (
	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// Destinations returns the spaces that a brick can take a figure to from a
// street. Figures never block one another, so it depends on the map alone.
func (g *Game) Destinations(from grid.Cell, b Brick) grid.Set {
	if b > Train {
		return grid.Set{}
	}
	var cells grid.Set
	for to := range g.reach[g.streetAt[from]][b].all() {
		cells = cells.With(g.cellOf[to])
	}
	return cells
}

// walkEnds is MOVE-2 and MOVE-3: the streets on which a walk of exactly so many
// more steps can end, when it may not enter a street twice.
func (c *city) walkEnds(at street, entered set[street], steps Brick) set[street] {
	onward := c.neighbours[at] &^ entered
	if steps == 1 {
		return onward
	}
	var ends set[street]
	for next := range onward.all() {
		ends |= c.walkEnds(next, entered|setOf(next), steps-1)
	}
	return ends
}

// trainEnds is MOVE-4 and MOVE-6: any station but the one that a figure is on.
func (c *city) trainEnds(from street) set[street] { return c.stations.without(from) }

// destinations is where the turn's brick can take a figure.
func (g *Game) destinations(s *State, f Figure) set[street] { return g.reach[s.at[f]][s.brick] }

func (g *Game) canPlayBrick(s *State) bool {
	first, last := figuresOf(s.side())
	for f := first; f <= last; f++ {
		if g.destinations(s, f) != 0 {
			return true
		}
	}
	return false
}

// goRefusal allows a figure's destinations. Its other cases only choose the words.
func (g *Game) goRefusal(s *State, f Figure, to street) *heist.Refusal {
	switch {
	case g.destinations(s, f).has(to):
		return nil
	case s.at[f] == noStreet:
		return refusedJailed
	case s.brick == Train && g.stations.has(to):
		return refusedStay
	case s.brick == Train:
		return refusedTrain
	case to == noStreet:
		return refusedNotStreet
	case to == s.at[f]:
		return refusedCircle
	}
	return refusedDistance
}

// playBrick moves a figure by the turn's brick, on foot or by train.
func (s *State) playBrick(e *env, f Figure, to street) {
	if e.log != nil { // a path takes time to find, and only the log wants it
		e.tell(e.journey(s, f, to))
	}
	s.land(e, f, to)
}

func (g *Game) journey(s *State, f Figure, to street) Event {
	from := s.at[f]
	event := Event{Kind: EventTrain, Seat: s.due, Figure: f, From: g.cellOf[from], At: g.cellOf[to], Brick: s.brick}
	if s.brick != Train {
		event.Kind = EventMove
		event.Path, _ = g.path(from, to, setOf(from), s.brick)
	}
	return event
}
