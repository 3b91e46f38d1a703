package quaketest

import (
	"fmt"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

// allTreasure names each treasure that a table shows, wherever it is.
func allTreasure(t *quake.Table) []string {
	names := slices.Concat(t.Sold, t.Lost)
	for _, chest := range t.Chests {
		names = append(names, chest.Treasure)
	}
	for _, thief := range thieves(t) {
		names = append(names, thief.Carries...)
	}
	return names
}

func count(names []string, name string) (n int) {
	for _, other := range names {
		if other == name {
			n++
		}
	}
	return n
}

// TreasureIsConserved holds that each treasure is in a chest, on a thief, sold
// or lost. It is sold only for a mission and lost only with the dead, and a
// thief has a fourth only until it drops one (LOOT-1, LOOT-2, ACT-4, FIRE-2).
func TreasureIsConserved(g *quake.Game) Law {
	kinds := g.Config().Treasures
	return law(g, "treasure is conserved", func(s *step) error {
		all := allTreasure(&s.now.Table)
		for _, kind := range kinds {
			if n := count(all, kind.Name); n != kind.Count {
				return fmt.Errorf("there are %d of %s, and the game has %d", n, kind.Name, kind.Count)
			}
		}
		sold, lost := slices.Clone(s.was.Sold), slices.Clone(s.was.Lost)
		for _, e := range s.events(quake.EventSell) {
			sold = append(sold, slices.Repeat([]string{e.Name}, max(e.Count, 0))...)
		}
		for _, e := range s.events(quake.EventLose) {
			if e.Figure.Seat() != heist.Spectator && thiefOf(&s.now.Table, e.Figure).Fate == quake.FateDead {
				lost = append(lost, e.Name)
			}
		}
		if !sameNames(sold, s.now.Sold) || !sameNames(lost, s.now.Lost) {
			return fmt.Errorf("%v are sold and %v lost, but missions and deaths account for %v and %v", s.now.Sold, s.now.Lost, sold, lost)
		}
		for f, thief := range thieves(&s.now.Table) {
			if n := len(thief.Carries); n > 4 || n == 4 && s.now.Phase != quake.PhaseExcess {
				return fmt.Errorf("%v carries %d treasures", f, n)
			}
		}
		return nil
	})
}

func sameNames(a, b []string) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(name string) bool { return count(a, name) != count(b, name) })
}

// DucatsAreAccountedFor holds that the bank pays only for a mission, a pot and
// the Secret Chamber, and takes only fines (ACT-4, DARK-2, SECRET-2, MIL-1).
func DucatsAreAccountedFor(g *quake.Game) Law {
	c := g.Config()
	return law(g, "ducats are accounted for", func(s *step) error {
		gained, paidOut := 0, 0
		for seat := range s.now.Gangs {
			gained += s.now.Gangs[seat].Ducats - s.was.Gangs[seat].Ducats
		}
		for _, e := range s.events(quake.EventSell, quake.EventLeaveDen, quake.EventPrize, quake.EventFine) {
			switch e.Kind {
			case quake.EventSell:
				paidOut += e.Count*valueOf(&c, e.Name) + c.MissionBonus[min(max(e.Count, 1), 3)-1]
			case quake.EventLeaveDen:
				paidOut += e.Amount
			case quake.EventPrize:
				paidOut += 5
			case quake.EventFine:
				paidOut -= min(2, s.was.Gangs[e.Seat].Ducats)
			}
		}
		if gained != paidOut {
			return fmt.Errorf("the gangs have %+d ducats, and the bank has paid %d", gained, paidOut)
		}
		return nil
	})
}

// CardsAreConserved holds that each Arcana card is in the deck, a hand or the
// discards, that no hand is past its limit, and that three missions lie face
// up (CARD-1, TURN-1, BASE-2).
func CardsAreConserved(g *quake.Game) Law {
	c := g.Config()
	return law(g, "cards are conserved", func(s *step) error {
		unseen, seen := -s.now.Stock, slices.Clone(s.now.Discards)
		for seat, hand := range g.Position(s.After).Hands {
			if len(hand) > c.HandLimit {
				return fmt.Errorf("%v holds %d cards", heist.Seat(seat), len(hand))
			}
			seen = append(seen, hand...)
		}
		for _, kind := range c.Arcana {
			left := kind.Count - count(seen, kind.Name)
			if left < 0 {
				return fmt.Errorf("there are %d too many of %s", -left, kind.Name)
			}
			unseen += left
		}
		if unseen != 0 || len(s.now.Missions) != 3 {
			return fmt.Errorf("%d cards are missing, and %d missions lie face up", unseen, len(s.now.Missions))
		}
		return nil
	})
}
