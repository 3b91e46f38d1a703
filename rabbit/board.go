package rabbit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// kind is what landing on a space does. The first three are the blank spaces,
// and the last four the named locations.
type kind uint8

const (
	kindPlain kind = iota
	kindKey
	kindQR
	kindRoad
	kindPark
	kindVault
	kindStash
	kindLocation
)

var kindNames = [...]string{"blank", "key", "qr", "road", "park", "vault", "stash", "location"}

func (k kind) blank() bool { return k <= kindQR }
func (k kind) named() bool { return k >= kindPark }

// space is one space of the map.
type space struct {
	key, name string
	kind      kind
	// number is a Stash House's digit, or a location's place in the config.
	number uint8
	cell   grid.Cell
}

// fixtures are the words that every map knows.
var fixtures = [...]space{
	{key: "key", kind: kindKey},
	{key: "qr", kind: kindQR},
	{key: "road", name: "Alley Way Road", kind: kindRoad},
	{key: "park", name: "Eastside Park", kind: kindPark},
	{key: "vault", name: "the Vault", kind: kindVault},
	{key: "stash1", name: "Stash House 1", kind: kindStash, number: 0},
	{key: "stash2", name: "Stash House 2", kind: kindStash, number: 1},
	{key: "stash3", name: "Stash House 3", kind: kindStash, number: 2},
	{key: "stash4", name: "Stash House 4", kind: kindStash, number: 3},
}

// offBoard is the index of a cell that is no space.
const offBoard = 255

// board is a map as tables. Spaces are numbered in reading order.
type board struct {
	road, alley, vault       uint8 // alley is its first space
	rabbitStart, hunterStart uint8
	houses                   [codeLength]uint8
	// ahead gives the space after n steps straight on. It holds until the road
	// is passed, which is toRoad steps away.
	ahead        [maxSpaces][maxSteps + 1]uint8
	toRoad, back [maxSpaces]uint8
	index        [256]uint8 // by cell
	spaces       []space
	hops         [maxSpaces][8]hop
}

func mapError(err error) error { return &heist.ConfigError{Field: "map", Rule: "BOARD-2", Err: err} }

// read fills the tables from a config's map.
func (b *board) read(c *Config) error {
	art, err := grid.Parse(c.Map)
	if err != nil {
		return mapError(err)
	}
	if cols, rows := art.Grid.Size(); cols > maxSide || rows > maxSide {
		reason := fmt.Sprintf("the map is %d by %d cells, and the limit is %d by %d", cols, rows, maxSide, maxSide)
		return mapError(art.ErrorAt(grid.At(cols-1, rows-1), reason))
	}
	b.rabbitStart, b.hunterStart = offBoard, offBoard
	for cell := range b.index {
		b.index[cell] = offBoard
	}
	for cell := range art.Grid.Cells().All() {
		if err := b.add(c, cell, art.Label(cell)); err != nil {
			return mapError(art.ErrorAt(cell, err.Error()))
		}
	}
	if err := b.findParts(c); err != nil {
		return mapError(err)
	}
	for i, sp := range b.spaces {
		if err := b.link(art, uint8(i)); err != nil {
			return mapError(art.ErrorAt(sp.cell, err.Error()))
		}
	}
	if at, err := b.trace(); err != nil {
		return mapError(art.ErrorAt(b.spaces[at].cell, err.Error()))
	}
	return nil
}

// label is the parts of a cell's text, such as "park:H:>".
type label struct{ word, mark, arrows string }

const arrows = "^>v<" // in the order of grid.Dir

func isArrows(text string) bool { return text != "" && strings.Trim(text, arrows) == "" }

func parseLabel(text string) (l label, err error) {
	parts := strings.Split(text, ":")
	l.arrows, parts = parts[len(parts)-1], parts[:len(parts)-1]
	if n := len(parts) - 1; n >= 0 && (parts[n] == "R" || parts[n] == "H") {
		l.mark, parts = parts[n], parts[:n]
	}
	if len(parts) == 1 && isKey(parts[0]) {
		l.word, parts = parts[0], nil
	}
	if len(parts) > 0 || !isArrows(l.arrows) {
		return label{}, fmt.Errorf("unknown label %.40q: write an arrow (> < ^ v) with any word and start mark before it, as in park:H:>, or # for a gap", text)
	}
	return l, nil
}

func (b *board) add(c *Config, cell grid.Cell, text string) error {
	l, err := parseLabel(text)
	if err != nil {
		return err
	}
	sp, err := lookUp(c, l.word)
	switch {
	case err != nil:
		return err
	case len(b.spaces) == maxSpaces:
		return fmt.Errorf("this is one space too many: the limit is %d", maxSpaces)
	case !sp.kind.blank() && b.find(sp.key) != offBoard:
		return fmt.Errorf("%s is on the map twice", sp.key)
	case l.mark == "R" && b.rabbitStart != offBoard || l.mark == "H" && b.hunterStart != offBoard:
		return fmt.Errorf("the start mark %s is on the map twice", l.mark)
	}
	sp.cell, b.index[cell] = cell, uint8(len(b.spaces))
	b.spaces = append(b.spaces, sp)
	switch l.mark {
	case "R":
		b.rabbitStart = b.index[cell]
	case "H":
		b.hunterStart = b.index[cell]
	}
	return nil
}

func lookUp(c *Config, word string) (space, error) {
	if word == "" {
		return space{}, nil
	}
	known := slices.Clone(fixtures[:])
	for i, l := range c.Locations {
		known = append(known, space{key: l.Key, name: l.Name, kind: kindLocation, number: uint8(i)})
	}
	var keys []string
	for _, sp := range known {
		if sp.key == word {
			return sp, nil
		}
		keys = append(keys, sp.key)
	}
	return space{}, fmt.Errorf("unknown word %q: add it to locations, or use one of %s", word, strings.Join(keys, ", "))
}

// find returns the first space with a word, or offBoard.
func (b *board) find(key string) uint8 {
	for i := range b.spaces {
		if b.spaces[i].key == key {
			return uint8(i)
		}
	}
	return offBoard
}

func (b *board) findParts(c *Config) error {
	needed := []string{"road", "vault", "key", "stash1", "stash2", "stash3", "stash4"}
	for _, l := range c.Locations {
		needed = append(needed, l.Key)
	}
	for _, key := range needed {
		if b.find(key) == offBoard {
			return fmt.Errorf("no space has the word %s: the map needs %s", key, strings.Join(needed, ", "))
		}
	}
	if b.rabbitStart == offBoard || b.hunterStart == offBoard {
		return errors.New("the map needs a space marked R for the Rabbit to start on, and one marked H for the hunters")
	}
	b.road, b.vault = b.find("road"), b.find("vault")
	for i, sp := range b.spaces {
		if sp.kind == kindStash {
			b.houses[sp.number] = uint8(i)
		}
	}
	return nil
}

// link follows a space's arrows.
func (b *board) link(art *grid.Art, at uint8) error {
	cell := b.spaces[at].cell
	l, _ := parseLabel(art.Label(cell)) // add has read it
	switch {
	case at == b.road && (len(l.arrows) != 2 || l.arrows[0] == l.arrows[1]):
		return errors.New("the road needs two different arrows: straight on, and then into the alley")
	case at != b.road && len(l.arrows) != 1:
		return errors.New("only the road has more than one arrow")
	}
	for i, arrow := range l.arrows {
		next, open := art.Grid.Step(cell, grid.Dir(strings.IndexRune(arrows, arrow)))
		switch {
		case !open:
			return fmt.Errorf("the arrow %c leads to no space", arrow)
		case i == 0:
			b.ahead[at][1] = b.index[next]
		default:
			b.alley = b.index[next]
		}
	}
	return nil
}

// trace walks the loop and then the alley, to fill the tables of distances. An
// error comes with the space at fault.
func (b *board) trace() (uint8, error) {
	var seen [maxSpaces]bool
	for _, first := range []uint8{b.ahead[b.road][1], b.alley} {
		for from, at := b.road, first; !seen[at]; from, at = at, b.ahead[at][1] {
			seen[at], b.back[at] = true, from
		}
	}
	for i := range b.spaces {
		from := uint8(i)
		for at := from; at != b.road; at = b.ahead[at][1] {
			if b.toRoad[from]++; b.toRoad[from] > maxSpaces {
				return from, errors.New("the arrows from here never lead back to the road")
			}
		}
	}
	for i := range b.spaces {
		if !seen[i] {
			return uint8(i), errors.New("no way from the road leads to this space")
		}
		b.ahead[i][0] = uint8(i)
		for n := 2; n <= maxSteps; n++ {
			b.ahead[i][n] = b.ahead[b.ahead[i][n-1]][1]
		}
	}
	return 0, nil
}
