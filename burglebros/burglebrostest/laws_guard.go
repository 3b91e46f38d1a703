package burglebrostest

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

// Graph returns a floor, counted from 0, for gonum. Its nodes are the rooms, as
// simple.Node(room), and its edges join those that are adjacent.
func Graph(v bb.View, floor int) *simple.UndirectedGraph {
	rooms := simple.NewUndirectedGraph()
	for _, r := range v.Rooms {
		if r.At.Floor() != floor || r.Gap {
			continue
		}
		rooms.AddNode(simple.Node(r.At))
		col, row := r.At.Cell().Col(), r.At.Cell().Row()
		for _, earlier := range []bb.Room{bb.RoomAt(floor, col-1, row), bb.RoomAt(floor, col, row-1)} {
			if rooms.Node(int64(earlier)) != nil && !walled(v.Room(earlier), r.At) {
				rooms.SetEdge(rooms.NewEdge(simple.Node(earlier), simple.Node(r.At)))
			}
		}
	}
	return rooms
}

// walled reports whether a room has a wall toward its neighbour to the east or south.
func walled(r bb.RoomState, neighbour bb.Room) bool {
	if r.At.Cell().Row() == neighbour.Cell().Row() {
		return r.WallEast
	}
	return r.WallSouth
}

func shareASide(a, b bb.Room) bool {
	across, down := a.Cell().Col()-b.Cell().Col(), a.Cell().Row()-b.Cell().Row()
	return a.Floor() == b.Floor() && across*across+down*down == 1
}

// GuardStep is one step of a guard's own walk, with where he was heading as he took it.
type GuardStep struct {
	// Floor counts from 0.
	Floor                 int
	From, To, Destination bb.Room
}

// GuardSteps returns the steps of the guards' phases in a transition. It leaves
// out those that an event card gives, which do not head for the destination.
func GuardSteps(g *bb.Game, t Transition) []GuardStep { return stepOf(g, t).guardSteps() }

func (s step) guardSteps() (steps []GuardStep) {
	for now, e := range s.replay() {
		if e.Kind == bb.EventStep && e.Card == bb.NoCard {
			steps = append(steps, GuardStep{Floor: e.Floor, From: now.floors[e.Floor].Guard, To: e.At, Destination: now.floors[e.Floor].Destination})
		}
	}
	return steps
}

// GuardWalksTheClockwisePath holds that each step of a guard's phase is the first of
// the shortest paths that gonum finds, and of the clockwise one (PATH-1, PATH-2).
func GuardWalksTheClockwisePath(g *bb.Game) Law {
	return law(g, "the guard walks the clockwise shortest path", func(s step) error {
		for _, step := range s.guardSteps() {
			ways, _ := path.DijkstraAllFrom(simple.Node(step.From), Graph(s.after, step.Floor)).AllTo(int64(step.Destination))
			if len(ways) == 0 || step.From == step.Destination {
				return fmt.Errorf("the guard in %v steps, and has no path to %v", step.From, step.Destination)
			}
			best := slices.MaxFunc(ways, func(a, b []graph.Node) int { return clockwiseScore(a) - clockwiseScore(b) })
			if want := bb.Room(best[1].ID()); step.To != want {
				return fmt.Errorf("from %v toward %v he steps to %v, and not to %v", step.From, step.Destination, step.To, want)
			}
		}
		return nil
	})
}

// clockwiseScore is the measure of PATH-2.
func clockwiseScore(way []graph.Node) (total int) {
	for i := 1; i < len(way); i++ {
		from, to := bb.Room(way[i-1].ID()).Cell(), bb.Room(way[i].ID()).Cell()
		total += (to.Row() - from.Row()) * (from.Col() + 1)
	}
	return total
}

// GuardHasHisMoves holds that a phase has the guard's die, plus his floor's alarms,
// give or take an event's one (GUARD-2, EVENT-5, EVENT-7).
func GuardHasHisMoves(g *bb.Game) Law {
	return eventLaw(g, "the guard has his moves", bb.EventMarch, func(_ step, now *table, e bb.Event) error {
		want := now.floors[e.Floor].Die + len(now.alarmsOn(e.Floor)) + map[bb.Card]int{bb.CardEspresso: 1, bb.CardDaydreaming: -1}[now.event]
		if e.Count != want {
			return fmt.Errorf("the guard of floor %d has %d moves, and should have %d", e.Floor+1, e.Count, want)
		}
		return nil
	})
}

// GuardHeadsForAnAlarm holds that while his floor has alarms, a guard is aimed only at
// one of them, and at the nearest unless he follows the newest (ALARM-2, GUARD-4).
func GuardHeadsForAnAlarm(g *bb.Game) Law {
	followsNewest := g.Config().NewestAlarm == bb.SwitchOn
	return eventLaw(g, "the guard heads for an alarm", bb.EventAim, func(s step, now *table, e bb.Event) error {
		alarms := now.alarmsOn(e.Floor)
		switch {
		case len(alarms) == 0, followsNewest && slices.Contains(now.fresh, e.At):
			return nil
		case !slices.Contains(alarms, e.At):
			return fmt.Errorf("he heads for %v, though there are alarms in %v", e.At, alarms)
		}
		paths := path.DijkstraFrom(simple.Node(now.floors[e.Floor].Guard), Graph(s.after, e.Floor))
		for _, alarm := range alarms {
			if paths.WeightTo(int64(alarm)) < paths.WeightTo(int64(e.At)) {
				return fmt.Errorf("he heads for %v, though the alarm in %v is nearer", e.At, alarm)
			}
		}
		return nil
	})
}

// GuardSeesHisRoom holds that a guard's step is paid for by each burglar in the
// room that he enters, before any guard steps again (SEEN-2).
func GuardSeesHisRoom(g *bb.Game) Law {
	return law(g, "the guard sees whoever is in his room", func(s step) error {
		var owing heist.Seats
		for now, e := range s.replay() {
			switch e.Kind {
			case bb.EventSeen, bb.EventHide:
				owing = owing.Without(e.Seat)
			case bb.EventCaught:
				return nil
			case bb.EventStep, bb.EventReturn:
				if owing != 0 {
					return fmt.Errorf("a guard walks on, and has not seen %v", owing)
				}
				owing = now.seatsIn(e.At)
			}
		}
		if unseen := owing &^ s.after.Turn.Hiding; unseen != 0 {
			return fmt.Errorf("a guard steps in on %v, who is not seen", unseen)
		}
		return nil
	})
}
