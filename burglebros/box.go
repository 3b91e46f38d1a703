package burglebros

import (
	"math/bits"
	"strings"
)

// maxTiles is the number of printed tiles, and the most that a job can have.
const maxTiles = 48

// tileIDs is a set of the tiles in a game's box, by their places in its list of faces.
type tileIDs uint64

func tileID(id int) tileIDs  { return 1 << id }
func (t tileIDs) first() int { return bits.TrailingZeros64(uint64(t)) }
func (t tileIDs) len() int   { return bits.OnesCount64(uint64(t)) }

// digits returns the digits of a kind's printed copies: those that the job uses, and the rest.
func (job *jobRow) digits(t Tile) (used, rest []uint8) {
	for printed := range strings.FieldsSeq(t.row().copies) {
		if job.uses(printed) {
			used = append(used, printed[0]-'0')
		} else {
			rest = append(rest, printed[0]-'0')
		}
	}
	return used, rest
}

// tileCount returns how many tiles of a kind are in play (BOX-1).
func (c *Config) tileCount(t Tile) int {
	if n, ok := c.Box.Tiles[t]; ok {
		return n
	}
	used, _ := jobRows[c.Job].digits(t)
	return len(used)
}

// cardCount returns how many of a card are in play (BOX-1, SET-3). The two Gold Bars count as two.
func (c *Config) cardCount(card Card) int {
	n, listed := c.Box.deckOf(card)[card]
	switch row := &cardRows[card]; {
	case row.needsTeam && c.Players == 1:
		return 0
	case listed:
		return n
	case row.optional:
		return 0
	case card == CardGoldBar:
		return goldBars
	}
	return 1
}

const goldBars = 2

func (b *Box) deckOf(card Card) map[Card]int {
	switch {
	case toolCards.Has(card):
		return b.Tools
	case lootCards.Has(card):
		return b.Loot
	}
	return b.Events
}

// stock returns the cards that a game starts with. The Gold Bars are drawn together, so they are one card of it.
func (c *Config) stock() (stock pile) {
	for card := range everyCard.All() {
		copies := c.cardCount(card)
		if card == CardGoldBar {
			copies /= goldBars
		}
		for range copies {
			stock.add(card)
		}
	}
	return stock
}

// listTiles numbers the tiles, and returns those in play. Records store the
// numbers, so the printed mix keeps a place for each tile that its job leaves out.
func (g *Game) listTiles() (inPlay tileIDs) {
	add := func(t Tile, digit uint8, used bool) {
		if used {
			g.copiesOf[t] |= tileID(len(g.faces))
			inPlay |= tileID(len(g.faces))
		}
		g.faces = append(g.faces, Face{t, digit})
	}
	for kind, row := range tileRows {
		t := Tile(kind)
		if len(g.config.Box.Tiles) == 0 {
			for printed := range strings.FieldsSeq(row.copies) {
				add(t, printed[0]-'0', g.job.uses(printed))
			}
			continue
		}
		digits := g.job.digitsInOrder(t)
		for i := range g.config.tileCount(t) {
			add(t, digits[i%len(digits)], true)
		}
	}
	return inPlay
}

// uses reports whether the job has a printed copy, which is given as in tileRow.copies.
func (job *jobRow) uses(printed string) bool {
	return !job.whiteTilesOnly || !strings.HasSuffix(printed, "*")
}

// digitsInOrder returns the digits that the copies of a kind take in turn (BOX-1).
func (job *jobRow) digitsInOrder(t Tile) []uint8 {
	if t.row().copies == "" {
		return []uint8{1, 2, 3, 4, 5, 6}
	}
	used, rest := job.digits(t)
	return append(used, rest...)
}

func (g *Game) hasEvents() bool { return g.blank.stock.once&eventCards != 0 }
