package quake

import (
	"errors"
	"fmt"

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
