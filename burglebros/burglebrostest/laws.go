package burglebrostest

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
)

// Transition is one step of a game of Burgle Bros.
type Transition = heisttest.Transition[bb.State, bb.Move, bb.Event]

// Law is something that must be true of every such step.
type Law = heisttest.Law[bb.State, bb.Move, bb.Event]

// Laws returns every law of this package. Each is written from the rules page,
// and reads only views and events.
func Laws(g *bb.Game) []Law {
	return []Law{
		GuardWalksTheClockwisePath(g), GuardHasHisMoves(g), GuardHeadsForAnAlarm(g), GuardSeesHisRoom(g),
		BurglarsFollowLinks(g), StealthIsAccountedFor(g), CardsAreConserved(g), TilesAreConserved(g),
		SafeNeedsItsCombination(g), EscapeNeedsAllTheLoot(g),
	}
}

// step is a transition as a spectator sees it.
type step struct {
	before, after bb.View
	events        []bb.Event
}

func stepOf(g *bb.Game, t Transition) step {
	s := step{before: g.View(t.Before, heist.Spectator), after: g.View(t.After, heist.Spectator)}
	for _, entry := range t.Events {
		s.events = append(s.events, entry.Event)
	}
	return s
}

func law(g *bb.Game, name string, check func(s step) error) Law {
	return Law{
		Name:  name,
		Check: func(t Transition) error { return check(stepOf(g, t)) },
		Scene: func(s bb.State) string { return SceneOf(g, s).GoString() },
	}
}

// eventLaw is a law that judges each event of some kind, on the table as it stood just before that event.
func eventLaw(g *bb.Game, name string, kind bb.EventKind, check func(s step, now *table, e bb.Event) error) Law {
	return law(g, name, func(s step) error {
		for now, e := range s.replay() {
			if e.Kind != kind {
				continue
			}
			if err := check(s, now, e); err != nil {
				return err
			}
		}
		return nil
	})
}

// BurglarsFollowLinks holds that a Move starts in the burglar's room, and goes to
// an adjacent one or along a link that the table has (ACT-2).
func BurglarsFollowLinks(g *bb.Game) Law {
	return eventLaw(g, "a burglar moves along links", bb.EventMove, func(s step, now *table, e bb.Event) error {
		from, to := s.after.Room(e.From), s.after.Room(e.At)
		lower, upper := s.after.Room(min(e.From, e.At)), s.after.Room(max(e.From, e.At))
		climbs := s.before.Burglars[e.Seat].Character == bb.AcrobatAdvanced
		switch stacked := e.From.Cell() == e.At.Cell() && upper.At.Floor() == lower.At.Floor()+1; {
		case now.burglars[e.Seat] != e.From:
			return fmt.Errorf("%v moves from %v, and was in %v", e.Seat, e.From, now.burglars[e.Seat])
		case from.Tile == bb.TileServiceDuct && to.Tile == bb.TileServiceDuct:
		case stacked && (lower.Tile == bb.TileStairs || lower.Hole || climbs):
		case stacked && upper.Tile == bb.TileWalkway && (upper == from || s.before.Effects.Has(bb.CardGymnastics)):
		case !shareASide(e.From, e.At):
			return fmt.Errorf("nothing links %v to %v", e.From, e.At)
		case to.Tile != bb.TileSecretDoor && walled(lower, upper.At):
			return fmt.Errorf("a wall stands between %v and %v", e.From, e.At)
		}
		return nil
	})
}

// StealthIsAccountedFor holds that a sighting costs exactly 1, that only a burglar
// with no way to pay is caught, and that stealth never changes untold (SEEN-4, END-1).
func StealthIsAccountedFor(g *bb.Game) Law {
	return law(g, "stealth is accounted for", func(s step) error {
		for seat, b := range s.before.Burglars {
			stealth := b.Stealth
			for _, e := range s.events {
				switch {
				case e.Seat != heist.Seat(seat):
				case e.Kind == bb.EventSeen && e.Count != stealth-1:
					return fmt.Errorf("%v is seen with %d stealth, and is left with %d", e.Seat, stealth, e.Count)
				case e.Kind == bb.EventCaught && stealth+int(s.after.Room(e.At).Stealth) > 0:
					return fmt.Errorf("%v is caught, though he can pay", e.Seat)
				case e.Kind == bb.EventSeen, e.Kind == bb.EventStealth:
					stealth = e.Count
				}
			}
			if now := s.after.Burglars[seat].Stealth; now != stealth {
				return fmt.Errorf("%v has %d stealth, and the events leave him %d", heist.Seat(seat), now, stealth)
			}
		}
		return nil
	})
}

// CardsAreConserved holds that no tool, loot or event card appears or vanishes.
func CardsAreConserved(g *bb.Game) Law {
	return law(g, "cards are conserved", func(s step) error { return sameCounts(countCards(s.before), countCards(s.after)) })
}

func countCards(v bb.View) map[bb.Card]int {
	// The stock shows the two Gold Bars as one card.
	sets := []bb.Cards{v.Stock, v.StockedTwice, v.Stock & bb.CardGoldBar.Only(), v.Discards, v.DiscardedTwice}
	for _, b := range v.Burglars {
		sets = append(sets, b.Cards)
	}
	if v.Phase == bb.PhaseKeep {
		sets = append(sets, v.Question.Cards)
	}
	for _, loose := range v.Loose {
		sets = append(sets, loose.Card.Only())
	}
	for _, card := range slices.Concat(v.NextEvents, v.BuriedEvents) {
		sets = append(sets, card.Only())
	}
	counts := map[bb.Card]int{}
	for _, set := range sets {
		for card := range set.All() {
			counts[card]++
		}
	}
	return counts
}

// TilesAreConserved holds that a face-up tile never changes, and that one which turns up was in the box.
func TilesAreConserved(g *bb.Game) Law {
	return law(g, "tiles are conserved", func(s step) error {
		for _, r := range s.before.Rooms {
			if now := s.after.Room(r.At); r.Tile != bb.TileHidden && faceOf(now) != faceOf(r) {
				return fmt.Errorf("%v was %v, and is %v", r.At, faceOf(r), faceOf(now))
			}
		}
		return sameCounts(countTiles(s.before), countTiles(s.after))
	})
}

func faceOf(r bb.RoomState) bb.Face { return bb.Face{Tile: r.Tile, Digit: r.Digit} }

func countTiles(v bb.View) map[bb.Face]int {
	counts := map[bb.Face]int{}
	for _, face := range v.Unseen {
		counts[face]++
	}
	for _, r := range v.Rooms {
		if r.Tile != bb.TileHidden {
			counts[faceOf(r)]++
		}
	}
	return counts
}

func sameCounts[K comparable](before, after map[K]int) error {
	if maps.Equal(before, after) {
		return nil
	}
	for _, thing := range slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(after))) {
		if before[thing] != after[thing] {
			return fmt.Errorf("there were %d of %v, and there are %d", before[thing], thing, after[thing])
		}
	}
	return nil
}

// SafeNeedsItsCombination holds that a Safe opens only once the rest of its row and column is marked (SAFE-1, SAFE-3).
func SafeNeedsItsCombination(g *bb.Game) Law {
	return law(g, "a safe needs its combination", func(s step) error {
		for _, safe := range s.after.Rooms {
			if safe.Tile != bb.TileSafe || !safe.Open || s.before.Room(safe.At).Open {
				continue
			}
			for _, r := range s.after.Rooms {
				inLine := r.At.Cell().Col() == safe.At.Cell().Col() || r.At.Cell().Row() == safe.At.Cell().Row()
				if inLine && r.At.Floor() == safe.At.Floor() && !r.Gap && r.Tile != bb.TileSafe && !r.Marked {
					return fmt.Errorf("the Safe in %v opens, and %v is not marked", safe.At, r.At)
				}
			}
		}
		return nil
	})
}

// EscapeNeedsAllTheLoot holds that nobody leaves while a Safe is shut or loot lies loose (END-2).
func EscapeNeedsAllTheLoot(g *bb.Game) Law {
	return eventLaw(g, "an escape needs all the loot", bb.EventEscape, func(s step, _ *table, _ bb.Event) error {
		switch {
		case s.before.SafesLeft > 0:
			return errors.New("a Safe is still shut")
		case slices.ContainsFunc(s.before.Loose, func(loose bb.LooseCard) bool { return bb.AllLoot.Has(loose.Card) }):
			return errors.New("loot still lies loose")
		}
		return nil
	})
}
