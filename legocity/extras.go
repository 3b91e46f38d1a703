package legocity

import (
	"fmt"
	"strconv"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// Role returns "thieves" or "police", and nothing for any other seat.
func (g *Game) Role(_ State, seat heist.Seat) string { return sideName(seat) }

// Label says what a legal move does, for a button or a menu.
func (g *Game) Label(v View, m Move) string {
	building := m.At.String()
	if b := g.building[m.At]; b != nowhere {
		building = g.layout.Buildings[b].Name
	}
	catch := ""
	for _, t := range v.Thieves {
		if t.OnBoard() && t.At == m.At && m.Figure.Side() == Police {
			catch = " and catch a thief"
		}
	}
	switch m.Kind {
	case MovePlace:
		return fmt.Sprintf("Start a thief on %v", m.At)
	case MoveGo:
		return fmt.Sprintf("Move %s to %v%s", m.Figure.title(), m.At, catch)
	case MoveRide:
		return fmt.Sprintf("Ride on to %v", m.At)
	case MoveSteal:
		return "Try to rob the " + building
	case MoveTake:
		return "Take the second stack from the " + building
	case MoveFree:
		return fmt.Sprintf("Free a thief to %v", m.At)
	case MoveHelicopter:
		return "Fly the helicopter to the " + building
	case MoveRaid:
		return fmt.Sprintf("Drop %s on %v%s", m.Figure.title(), m.At, catch)
	case MovePass:
		switch v.Phase {
		case PhaseRide:
			return "Stay on this station"
		case PhaseAlarm:
			return "Leave the helicopter where it is"
		}
		return "Lie low"
	}
	return m.String()
}

// OutcomeName names a brick ("4", "train") or a face of the die ("green").
func (g *Game) OutcomeName(d heist.Draw, outcome int) string {
	switch {
	case d.What == drawBrick && outcome >= 1 && outcome <= int(Train):
		return Brick(outcome).String()
	case d.What == drawDie && outcome >= 1 && outcome <= 6:
		return die[outcome].String()
	}
	return strconv.Itoa(outcome)
}

// Measures returns the figures that a simulation takes from each game.
func (g *Game) Measures() []heist.Measure[State, Event] {
	count := func(kind EventKind) func(State, []heist.Entry[Event]) int {
		return func(_ State, events []heist.Entry[Event]) (n int) {
			for i := range events {
				if events[i].Event.Kind == kind {
					n++
				}
			}
			return n
		}
	}
	return []heist.Measure[State, Event]{
		{Name: "turns", Of: func(s State, _ []heist.Entry[Event]) int { return int(s.turn) }},
		{Name: "stacks stolen", Of: func(s State, _ []heist.Entry[Event]) int { return int(s.stolen) }},
		{Name: "thefts tried", Of: count(EventRoll)},
		{Name: "alarms", Of: count(EventAlarm)},
		{Name: "arrests", Of: count(EventArrest)},
		{Name: "thieves freed", Of: count(EventFree)},
		{Name: "raids", Of: count(EventRaid)},
		{Name: "rides", Of: count(EventRide)},
	}
}

// Board lists the streets in reading order, and then each building's cells.
// The kinds are "street", "station" and "building". Under JailBreak one street
// is named "jail door".
func (g *Game) Board() heist.Board {
	board := heist.Board{Layers: []string{"City"}}
	space := func(c grid.Cell, kind, name string) heist.Space {
		return heist.Space{ID: c.String(), Kind: kind, Name: name, X: c.Col(), Y: c.Row()}
	}
	for c := range g.layout.Streets.All() {
		street := space(c, "street", "")
		if g.layout.Stations.Has(c) {
			street.Kind = "station"
		}
		if g.layout.JailDoor.Has(c) {
			street.Name = "jail door"
		}
		for next := range g.Destinations(c, 1).All() {
			street.Next = append(street.Next, next.String())
		}
		board.Spaces = append(board.Spaces, street)
	}
	for _, b := range g.layout.Buildings {
		for c := range b.Cells.All() {
			board.Spaces = append(board.Spaces, space(c, "building", b.Name))
		}
	}
	return board
}

// Visit gives the street that an event brings a figure to.
func (g *Game) Visit(e Event) (space int, ok bool) {
	switch e.Kind {
	case EventPlace, EventWalk, EventTrain, EventRide, EventRaid, EventFree:
		if street := g.street[e.At]; street != nowhere {
			return int(street), true
		}
	}
	return 0, false
}
