package outlook

import (
	"slices"

	"example.com/heist/heist/grid"
	"example.com/heist/rabbit"
)

const (
	maxSpaces = 64
	allHouses = 0b1111 // a set of Stash Houses has bit n for house n+1
	// fade is how much less a chance is worth for each turn that it lies ahead.
	fade = 0.7
)

// Town is a config's board and cards as tables, with what lies ahead of each space.
type Town struct {
	config rabbit.Config
	spaces []space
	index  [256]uint8 // by cell
	houses [4]int
	vault  int
	fare   float32 // the cheapest ride, and more than any cash if there is none

	// turnsLeft is the mean number of turns that a lone Rabbit needs to rob the
	// vault, by the houses that it has matched and by its space.
	turnsLeft [allHouses + 1][maxSpaces]float32
	// chase is the faded number of captures that a hunter on one space makes by
	// its rolls alone, of a Rabbit on another that is next to move.
	chase [maxSpaces][maxSpaces]float32
}

type space struct {
	kind                   string
	number                 int       // a Stash House's from 0, or a location's place in the config
	rolls                  [6][2]int // where each face leads: straight on, and by the alley
	rabbitDeck, hunterDeck []rabbit.Card
	named                  bool
	capture                float32 // the chance that one try here succeeds
	visits                 float32 // the share of the Rabbit's cards here that offer a visit
	// These are the faded numbers of rides, key spaces and vaults that a hunter comes to from here.
	ridesAhead, keysAhead, vaultsAhead float32
}

// NewTown works out the tables for a game.
func NewTown(g *rabbit.Game) *Town {
	t := &Town{config: g.Config(), fare: 1e9}
	t.readBoard(g)
	t.readCards()
	const sweeps = 40 // the fading tables have settled by then, and turnsLeft nearly
	for range sweeps {
		t.improveErrands()
		t.improveTurnsLeft()
		t.improveChase()
	}
	return t
}

func (t *Town) readBoard(g *rabbit.Game) {
	board := g.Board().Spaces
	byID := map[string]int{}
	for i, sp := range board {
		byID[sp.ID] = i
		t.index[grid.At(sp.X, sp.Y)] = uint8(i)
	}
	step := func(at, way int) int { return byID[board[at].Next[min(way, len(board[at].Next)-1)]] }
	for from, sp := range board {
		own := space{kind: sp.Kind, named: sp.Name != "" && sp.Kind != "road"}
		for way := range 2 {
			at := from
			for face := range own.rolls {
				at = step(at, way)
				own.rolls[face][way] = at
				if board[at].Kind == "road" {
					own.rolls[face][way] = step(at, 0)
				}
			}
		}
		t.spaces = append(t.spaces, own)
	}
	find := func(word string) int {
		visit, _ := g.ParseMove("visit " + word) // every map has these places
		return int(t.index[visit.At])
	}
	t.vault = find("vault")
	for n, word := range []string{"stash1", "stash2", "stash3", "stash4"} {
		t.houses[n] = find(word)
		t.spaces[t.houses[n]].number = n
	}
	for i, sp := range board {
		if sp.Kind == "location" {
			t.spaces[i].number = slices.IndexFunc(t.config.Locations, func(l rabbit.Location) bool { return l.Name == sp.Name })
		}
	}
}

func (t *Town) readCards() {
	c := &t.config
	for i := range t.spaces {
		sp := &t.spaces[i]
		switch sp.kind {
		case "location":
			sp.rabbitDeck, sp.hunterDeck = c.Locations[sp.number].RabbitDeck, c.Locations[sp.number].HunterDeck
		case "stash":
			sp.hunterDeck = c.HunterStashDeck
		case "blank", "key":
			sp.capture = nextIs(rabbit.EffectCaptured, c.BlankDeck, 0, 0)
		}
		if sp.named || sp.kind == "qr" && c.Rules > 1 {
			sp.capture = float32(7-c.CaptureRoll) / 6
		}
		sp.visits = nextIs(rabbit.EffectVisit, sp.rabbitDeck, 0, 0)
		for _, card := range sp.hunterDeck {
			if card.Effect == rabbit.EffectRide {
				t.fare = min(t.fare, float32(card.Amount))
			}
		}
	}
}

// nextIs returns the chance that a deck's next card has an effect, and asks for no more than some cash.
func nextIs(effect rabbit.Effect, deck []rabbit.Card, seen rabbit.Pile, cash int) float32 {
	fits := func(card *rabbit.Card) bool { return card.Effect == effect && card.Amount <= cash }
	var drawn uint16
	for card := range seen.All() {
		if seen.Len() == len(deck) {
			return one(fits(&deck[card]))
		}
		drawn |= 1 << card
	}
	var hits float32
	for i := range deck {
		hits += one(drawn>>i&1 == 0 && fits(&deck[i]))
	}
	return hits / float32(max(len(deck)-seen.Len(), 1))
}

func one(yes bool) float32 {
	if yes {
		return 1
	}
	return 0
}

// meanBest is the mean over the die's faces of the value of the better way.
func (sp *space) meanBest(value func(at int) float32) (sum float32) {
	for _, ways := range sp.rolls {
		best := value(ways[0])
		if ways[1] != ways[0] {
			best = max(best, value(ways[1]))
		}
		sum += best
	}
	return sum / 6
}

func (t *Town) improveErrands() {
	const anyCash = 1000
	for i := range t.spaces {
		sp := &t.spaces[i]
		sp.ridesAhead = sp.meanBest(func(at int) float32 {
			return nextIs(rabbit.EffectRide, t.spaces[at].hunterDeck, 0, anyCash) + fade*t.spaces[at].ridesAhead
		})
		sp.keysAhead = sp.meanBest(func(at int) float32 { return max(one(t.spaces[at].kind == "key"), fade*t.spaces[at].keysAhead) })
		sp.vaultsAhead = sp.meanBest(func(at int) float32 { return max(one(at == t.vault), fade*t.spaces[at].vaultsAhead) })
	}
}

func (t *Town) improveTurnsLeft() {
	for matched := allHouses; matched >= 0; matched-- {
		for from := len(t.spaces) - 1; from >= 0; from-- {
			t.turnsLeft[matched][from] = t.turnsFrom(matched, from, func(sp *space) float32 { return sp.visits })
		}
	}
}

// turnsFrom looks one roll ahead of turnsLeft, given each space's chance of a visit.
func (t *Town) turnsFrom(matched, from int, visits func(*space) float32) float32 {
	visited := t.turnsAfter(matched, t.vault)
	if matched != allHouses {
		visited = t.turnsAfter(matched, t.houses[0])
		for _, house := range t.houses[1:] {
			visited = min(visited, t.turnsAfter(matched, house))
		}
	}
	return 1 - t.spaces[from].meanBest(func(at int) float32 {
		stay := t.turnsAfter(matched, at)
		return visits(&t.spaces[at])*max(stay-visited, 0) - stay
	})
}

// turnsAfter is the turns left after a landing, with two tries at an open house.
func (t *Town) turnsAfter(matched, at int) float32 {
	if at == t.vault && matched == allHouses {
		return 0
	}
	sp, left := &t.spaces[at], t.turnsLeft[matched][at]
	if at != t.houses[sp.number%len(t.houses)] {
		return left
	}
	miss := 1 - 1/float32(t.config.Digits)
	return miss*miss*left + (1-miss*miss)*t.turnsLeft[matched|1<<sp.number][at]
}

func (t *Town) improveChase() {
	var hunterNext [maxSpaces][maxSpaces]float32
	for hunter := range t.spaces {
		for quarry := range t.spaces {
			hunterNext[hunter][quarry] = t.spaces[hunter].meanBest(func(at int) float32 {
				return one(at == quarry)*t.spaces[at].capture + fade*t.chase[at][quarry]
			})
		}
	}
	for hunter := range t.spaces {
		for quarry := range t.spaces {
			t.chase[hunter][quarry] = -t.spaces[quarry].meanBest(func(at int) float32 {
				return -one(at == hunter)*t.spaces[at].capture - hunterNext[hunter][at]
			})
		}
	}
}
