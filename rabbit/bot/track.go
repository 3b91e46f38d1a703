package bot

import (
	"example.com/heist/heist/grid"
	"example.com/heist/rabbit"
)

// kind is what a space is to the bot. Those from named on are named locations.
type kind uint8

const (
	harmless kind = iota // nobody is captured here
	blank
	keySpace
	qrSpace
	named
	location
	stash
	vault
	kinds
)

// need is what a hunter is after, besides the Rabbit.
type need uint8

const (
	_ need = iota
	needKey
	needVault
	needs
)

// track is the board as tables, by cell.
type track struct {
	road, alley grid.Cell // alley is its first space
	next        [256]grid.Cell
	kind        [256]kind
	// rolls holds where each face of the die leads: straight on, and by the alley.
	rolls [256][6][2]grid.Cell
	// leads holds the same as a set, for each space.
	leads [256]grid.Set
	// errands adds up the worth of the best landing of each roll.
	errands [needs][256]int16
	// capture is the chance that one try succeeds, as a share of win.
	capture [kinds]int
	// worth is what each kind of space is to a hunter with each need.
	worth [needs][kinds]int
	// fare is the mean price of a ride, and 0 if no card offers one.
	fare int
	// oldRules is true under version 1, where allies keep their own cash and
	// only a full landing visits a Stash House.
	oldRules bool
}

func (t *track) read(g *rabbit.Game) {
	t.readCards(g.Config())
	kindOf := map[string]kind{"blank": blank, "key": keySpace, "qr": qrSpace, "park": named, "location": location, "stash": stash, "vault": vault}
	spaces := g.Board().Spaces
	cell := func(id string) grid.Cell {
		c, _ := grid.ParseCell(id) // a board's ids are cells
		return c
	}
	for _, sp := range spaces {
		at := cell(sp.ID)
		t.kind[at], t.next[at] = kindOf[sp.Kind], cell(sp.Next[0])
		if len(sp.Next) > 1 {
			t.road, t.alley = at, cell(sp.Next[1])
		}
	}
	for _, sp := range spaces {
		from := cell(sp.ID)
		for face := range t.rolls[from] {
			t.rolls[from][face] = [2]grid.Cell{t.walk(from, face+1), t.walkBy(from, face+1, t.alley)}
			t.leads[from] = t.leads[from].Or(grid.SetOf(t.rolls[from][face][:]...))
			for n, ways := need(0), t.rolls[from][face]; n < needs; n++ {
				t.errands[n][from] += int16(max(t.worth[n][t.kind[ways[0]]], t.worth[n][t.kind[ways[1]]]))
			}
		}
	}
}

func (t *track) readCards(config rabbit.Config) {
	t.oldRules = config.Rules == 1
	for _, card := range config.BlankDeck {
		if card.Effect == rabbit.EffectCaptured {
			t.capture[blank] += win / len(config.BlankDeck)
		}
	}
	t.capture[keySpace] = t.capture[blank]
	for k := named; k < kinds; k++ {
		t.capture[k] = win * (7 - config.CaptureRoll) / 6
	}
	if !t.oldRules {
		t.capture[qrSpace] = t.capture[named]
	}
	t.fare = meanFare(config)
	t.worth[needVault][vault] = min(max(t.cashWorth(config.VaultCash), 15), win/4)
	t.worth[needKey][keySpace] = t.worth[needVault][vault] / 3
}

func meanFare(config rabbit.Config) int {
	cards := config.HunterStashDeck
	for _, l := range config.Locations {
		cards = append(cards, l.HunterDeck...)
	}
	fares, rides := 0, 0
	for _, card := range cards {
		if card.Effect == rabbit.EffectRide {
			fares += card.Amount
			rides++
		}
	}
	return fares / max(rides, 1)
}

// cashWorth is what some dollars are to a hunter. They buy rides, and a fare
// kept for later is worth less than a try at capture now.
func (t *track) cashWorth(dollars int) int {
	if t.fare == 0 {
		return 0
	}
	return dollars * (t.capture[named] / 4) / t.fare
}

// walk returns where some steps straight on end.
func (t *track) walk(at grid.Cell, steps int) grid.Cell { return t.walkBy(at, steps, t.next[t.road]) }

// walkBy is walk for a player who leaves the road by the given space.
func (t *track) walkBy(at grid.Cell, steps int, turning grid.Cell) grid.Cell {
	const longest = 12 // no move is longer, whatever a view claims
	for range min(steps, longest) {
		if at == t.road {
			at = turning
		} else {
			at = t.next[at]
		}
	}
	if at == t.road {
		return t.next[at]
	}
	return at
}

// reaches reports whether some roll leads from one space to another.
func (t *track) reaches(from, to grid.Cell) bool { return t.leads[from].Has(to) }
