package quaketest

import (
	"fmt"
	"maps"
	"slices"

	"example.com/heist/quake"
)

// WalksTakeTheCheapestWay holds that a thief's move or attack has a way within
// its Move that no figure, fire or gas stops, and that it costs what the way
// with the least rubble does (ACT-1, ACT-3, ACT-5, RUBBLE-1, FIRE-1, DARK-4).
func WalksTakeTheCheapestWay(g *quake.Game) Law {
	c, next := g.Config(), map[string][]string{}
	for _, space := range g.Board().Spaces {
		next[space.ID] = space.Next
	}
	return law(g, "a walk takes the cheapest way", func(s *step) error {
		if s.was.Phase != quake.PhaseAct || s.Move.Kind != quake.MoveGo && s.Move.Kind != quake.MoveAttack {
			return nil
		}
		f := s.was.Active.Thief
		if f == quake.NoFigure {
			return fmt.Errorf("no thief is active, to go to %v", s.Move.At)
		}
		steps, cost := int(s.was.Standings[f.Seat()].Thieves[f.Index()].Move), 1
		if s.was.Active.Moved {
			steps, cost = s.was.Active.Steps, 0
		}
		if s.Move.Kind == quake.MoveAttack {
			cost++
		}
		stops, rubble := obstacles(&c, &s.was)
		toll, reachable := leastRubble(next, thiefOf(&s.was.Table, f).At.String(), steps, stops, rubble)[s.Move.At.String()]
		if !reachable {
			return fmt.Errorf("%v has no way to %v in %d steps", f, s.Move.At, steps)
		}
		if paid := s.was.Points - s.now.Points; paid != cost+toll {
			return fmt.Errorf("%v pays %d points, and the cheapest way costs %d", f, paid, cost+toll)
		}
		return nil
	})
}

// obstacles returns the spaces that end the active thief's move, and those that cost it a point.
func obstacles(c *quake.Config, v *quake.View) (stops, rubble []string) {
	f := v.Active.Thief
	effects := []quake.Effect{c.Skills[(4*int(f.Seat())+f.Index())%len(c.Skills)].Effect}
	for _, held := range v.Gangs[f.Seat()].Gear {
		if held.Holder == f && !held.Broken {
			effects = append(effects, pieceNamed(c, held.Name).Effect)
		}
	}
	for _, name := range v.Active.Cards {
		effects = append(effects, named(c.Arcana, name, func(card quake.Arcana) string { return card.Name }).Effect)
	}
	stops = append(texts(v.Fire), "den", "scriptorium")
	if !slices.Contains(effects, quake.EffectPassThrough) {
		for _, at := range slices.AppendSeq(slices.Clone(v.Militia[:]), maps.Values(thievesInside(&v.Table))) {
			if _, inDistrict := at.Cell(); inDistrict {
				stops = append(stops, at.String())
			}
		}
	}
	if !slices.Contains(effects, quake.EffectIgnoreRubble) {
		rubble = texts(v.Rubble)
	}
	return stops, rubble
}

// leastRubble gives, for each space within so many steps, the least rubble on a way there.
func leastRubble(next map[string][]string, start string, steps int, stops, rubble []string) map[string]int {
	least := map[string]int{start: 0}
	for range steps {
		for from, toll := range maps.Clone(least) {
			if from != start && slices.Contains(stops, from) {
				continue
			}
			for _, to := range next[from] {
				price := toll + count(rubble, to)
				if best, seen := least[to]; !seen || price < best {
					least[to] = price
				}
			}
		}
	}
	return least
}
