package quake

import (
	"errors"
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

// Invariant checks the laws of a state. It reads the private fields so that a
// soak can afford it at every step, and so that it does not rest on Position.
func (g *Game) Invariant(s State) error {
	var treasures [maxTreasures]int
	var taken area
	for _, chest := range s.chests {
		if chest != 0 {
			treasures[chest-1]++
		}
	}
	for f := NoFigure + 1; f < figures; f++ {
		if f.isThief() {
			carried := 0
			for kind := range g.treasures.each(s.loads[f]) {
				treasures[kind]++
				carried++
			}
			if carried > 3+bit(s.phase == PhaseExcess) || s.inside.has(f) != (s.at[f] != NoSpace) {
				return fmt.Errorf("%v carries %d on %q", f, carried, s.at[f])
			}
		}
		if at := s.at[f]; at.inDistrict() && (!s.inFight() || f != s.mover()) {
			if at.in(taken) {
				return fmt.Errorf("%v shares %v", f, at)
			}
			taken = taken.Or(at.only())
		}
	}
	for kind, t := range g.config.Treasures {
		if n := treasures[kind] + g.treasures.count(uint8(kind), s.sold) + g.treasures.count(uint8(kind), s.lost); n != t.Count {
			return fmt.Errorf("there are %d of %s", n, t.Name)
		}
		if n := g.missions.count(uint8(kind), s.faceUp) + g.missions.count(uint8(kind), s.missions.Stock) + g.missions.count(uint8(kind), s.missions.Discards); n != t.Missions {
			return fmt.Errorf("there are %d missions for %s", n, t.Name)
		}
	}
	cards := deck.Len(s.arcana.Stock) + deck.Len(s.arcana.Discards)
	for _, hand := range s.hands {
		if cards += deck.Len(hand); deck.Len(hand) > g.config.HandLimit {
			return errors.New("a hand is past its limit")
		}
	}
	switch {
	case cards != deck.Len(g.arcana.all):
		return fmt.Errorf("there are %d cards", cards)
	case taken != s.occupied:
		return errors.New("the set of occupied spaces is stale")
	case s.inside&(s.escaped|s.dead) != 0 || s.escaped&s.dead != 0:
		return errors.New("a thief has two fates")
	}
	return nil
}

// Transition checks the laws of a step.
func (g *Game) Transition(before State, _ heist.Seat, m Move, after State, events []heist.Entry[Event]) error {
	scale, rolled := int(before.scale), false
	var owed, fired []int
	for i := range events {
		switch e := &events[i].Event; e.Kind {
		case EventSeismic:
			// Each roll adds at least 1, and none follows 98, so the 98th is the last.
			if scale >= 98 || e.Amount != scale+e.Roll.Sum() || e.Roll.Len() != 1 {
				return fmt.Errorf("the scale goes from %d to %d", scale, e.Amount)
			}
			for _, level := range [...]int{18, 28, 42, 56, 70, 80, 98} {
				if scale < level && level <= e.Amount {
					owed = append(owed, level)
				}
			}
			scale, rolled = e.Amount, true
		case EventLevel:
			fired = append(fired, e.Amount)
		default:
		}
	}
	switch {
	case scale != int(after.scale) || scale >= 98 && after.phase != PhaseOver:
		return fmt.Errorf("the scale is %d in the phase %v, and the events say %d", after.scale, after.phase, scale)
	case len(owed)+len(fired) > 0 && fmt.Sprint(owed) != fmt.Sprint(fired):
		return fmt.Errorf("the levels %v were reached, and %v fired", owed, fired)
	case !rolled && before.phase >= PhaseMilitia && m.Kind != MovePlay && after.points > before.points:
		// Points are unsigned, so going below zero shows as a rise.
		return fmt.Errorf("the points go from %d to %d", before.points, after.points)
	case before.escaped&^after.escaped != 0 || before.dead&^after.dead != 0:
		return errors.New("a thief has come back")
	case after.escaped != 0 && scale < 56:
		return errors.New("a thief has left early")
	}
	return nil
}
