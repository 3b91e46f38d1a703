package quaketest

import (
	"fmt"
	"iter"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/quake"
)

// Law is something that is true of every step of Run for Your Life!.
type Law = heisttest.Law[quake.State, quake.Move, quake.Event]

// Transition is one step of Run for Your Life!.
type Transition = heisttest.Transition[quake.State, quake.Move, quake.Event]

// Laws returns every law of this package. Each is written from the rules page,
// and calls no rule of the game.
func Laws(g *quake.Game) []Law {
	return []Law{
		TreasureIsConserved(g), DucatsAreAccountedFor(g), CardsAreConserved(g), LevelsStrikeOnce(g),
		FiguresKeepApart(g), WalksTakeTheCheapestWay(g), FightsFollowTheDice(g), NobodyComesBack(g), TheRichestWins(g),
	}
}

// step is a Transition with its states as views.
type step struct {
	Transition
	was, now quake.View
}

func law(g *quake.Game, name string, check func(*step) error) Law {
	return Law{
		Name: name,
		Check: func(t Transition) error {
			return check(&step{t, g.View(t.Before, heist.Spectator), g.View(t.After, heist.Spectator)})
		},
		Scene: func(s quake.State) string { return SceneOf(g, s).GoString() },
	}
}

// events returns the step's events of some kinds.
func (s *step) events(kinds ...quake.EventKind) (list []quake.Event) {
	for _, entry := range s.Events {
		if slices.Contains(kinds, entry.Event.Kind) {
			list = append(list, entry.Event)
		}
	}
	return list
}

func thieves(t *quake.Table) iter.Seq2[quake.Figure, *quake.Thief] {
	return func(yield func(quake.Figure, *quake.Thief) bool) {
		for seat := range t.Gangs {
			for i := range t.Gangs[seat].Thieves {
				if !yield(quake.ThiefOf(heist.Seat(seat), i), &t.Gangs[seat].Thieves[i]) {
					return
				}
			}
		}
	}
}

func thiefOf(t *quake.Table, f quake.Figure) *quake.Thief {
	return &t.Gangs[f.Seat()].Thieves[f.Index()]
}

// LevelsStrikeOnce holds that the scale rises by one die for each turn, and
// that each level strikes as it is reached, and only then (SCALE-1, SCALE-2).
func LevelsStrikeOnce(g *quake.Game) Law {
	return law(g, "each level strikes once", func(s *step) error {
		scale := s.was.Scale
		var reached, struck []int
		for _, e := range s.events(quake.EventSeismic) {
			if scale >= 98 || e.Roll.Len() != 1 {
				return fmt.Errorf("the scale is rolled at %d, with the dice %v", scale, e.Roll)
			}
			for _, level := range []int{18, 28, 42, 56, 70, 80, 98} {
				if scale < level && level <= scale+e.Roll.Sum() {
					reached = append(reached, level)
				}
			}
			scale += e.Roll.Sum()
		}
		for _, e := range s.events(quake.EventLevel) {
			struck = append(struck, e.Amount)
		}
		if scale != s.now.Scale || !slices.Equal(reached, struck) {
			return fmt.Errorf("the dice bring the scale to %d past the levels %v, but it is %d, and %v struck", scale, reached, s.now.Scale, struck)
		}
		return nil
	})
}

// FiguresKeepApart holds that a space of the district has one figure, or the
// two sides of a fight (BASE-5).
func FiguresKeepApart(g *quake.Game) Law {
	return law(g, "figures keep apart", func(s *step) error {
		figures := thievesInside(&s.now.Table)
		for i, at := range s.now.Militia {
			figures[quake.Militiaman(i)] = at
		}
		delete(figures, s.now.Fight.Attacker)
		var taken heist.Set
		for _, at := range figures {
			if _, inDistrict := at.Cell(); inDistrict && taken.Has(int(at)) {
				return fmt.Errorf("two figures are on %v", at)
			}
			taken = taken.With(int(at))
		}
		return nil
	})
}

// NobodyComesBack holds that death and escape are for good, and that no thief
// escapes before level 56 (GATE-1, SECRET-1).
func NobodyComesBack(g *quake.Game) Law {
	return law(g, "nobody comes back, or leaves early", func(s *step) error {
		for f, now := range thieves(&s.now.Table) {
			switch was := thiefOf(&s.was.Table, f).Fate; {
			case was == now.Fate:
			case was == quake.FateDead || was == quake.FateEscaped:
				return fmt.Errorf("%v was %v, and is %v", f, was, now.Fate)
			case now.Fate == quake.FateEscaped && s.was.Scale < 56:
				return fmt.Errorf("%v escapes with the scale at %d", f, s.was.Scale)
			}
		}
		return nil
	})
}

// FightsFollowTheDice holds that the last dice of the two sides decide a fight
// (FIGHT-1, MIL-2).
func FightsFollowTheDice(g *quake.Game) Law {
	havoc := !g.Config().NoHavoc
	return law(g, "fights follow the dice", func(s *step) error {
		rolls := s.events(quake.EventFightRoll)
		for _, win := range s.events(quake.EventWin) {
			if len(rolls) < 2 {
				return fmt.Errorf("%v wins a fight of %d rolls", win.Figure, len(rolls))
			}
			attack, defence := rolls[0], rolls[1]
			for _, again := range rolls[2:] {
				if again.Figure == attack.Figure {
					attack = again
				} else {
					defence = again
				}
			}
			lead := attack.Roll.Highest() - defence.Roll.Highest()
			if lead == 0 && havoc && attack.Seat != heist.Spectator {
				lead = attack.Roll.Sum() - defence.Roll.Sum()
			}
			if lead >= 0 != (win.Figure == attack.Figure) {
				return fmt.Errorf("%v wins, though the attacker has %v against %v", win.Figure, attack.Roll, defence.Roll)
			}
		}
		return nil
	})
}

// TheRichestWins holds that the game ends at level 98 or with nobody inside,
// and is won by the highest score, and then the most escaped thieves (SCORE-1).
func TheRichestWins(g *quake.Game) Law {
	c := g.Config()
	return law(g, "the richest gang wins", func(s *step) error {
		playing := false
		for _, thief := range thieves(&s.now.Table) {
			playing = playing || thief.Fate == quake.FateInside || thief.Fate == quake.FateWaiting
		}
		if playing && s.now.Scale < 98 {
			if s.now.Phase == quake.PhaseOver {
				return fmt.Errorf("the game is over at %d, with thieves inside", s.now.Scale)
			}
			return nil
		}
		var ranks [][]int
		for _, gang := range s.now.Gangs {
			ranks = append(ranks, rankOf(&c, &gang))
		}
		var winners heist.Seats
		for seat, rank := range ranks {
			if slices.Equal(rank, slices.MaxFunc(ranks, slices.Compare)) {
				winners = winners.With(heist.Seat(seat))
			}
		}
		if s.now.Status.Winners != winners {
			return fmt.Errorf("the scores and escaped thieves are %v, and the winners %v", ranks, s.now.Status.Winners)
		}
		return nil
	})
}

// rankOf returns a gang's score, and how many of it have escaped.
func rankOf(c *quake.Config, gang *quake.Gang) []int {
	score, escaped := gang.Ducats, 0
	for _, held := range gang.Gear {
		score -= pieceNamed(c, held.Name).Debt
	}
	for _, thief := range gang.Thieves {
		switch {
		case thief.Fate == quake.FateEscaped:
			escaped++
			for _, name := range thief.Carries {
				score += valueOf(c, name)
			}
		case thief.Fate == quake.FateInside || !c.NoDeathPenalty:
			score -= 3
		}
	}
	return []int{score, escaped}
}

// named returns the item of a config's list that has a name, or the zero item.
func named[T any](list []T, name string, nameOf func(T) string) (item T) {
	if i := slices.IndexFunc(list, func(item T) bool { return nameOf(item) == name }); i >= 0 {
		return list[i]
	}
	return item
}

func pieceNamed(c *quake.Config, name string) quake.Equipment {
	return named(c.Equipment, name, func(piece quake.Equipment) string { return piece.Name })
}

func valueOf(c *quake.Config, name string) int {
	return named(c.Treasures, name, func(t quake.Treasure) string { return t.Name }).Value
}
