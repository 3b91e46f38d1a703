package rabbit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/heist/heist/grid"
	"example.com/heist/heist/words"
)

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

// readMap fills the board from a config's map.
func (b *board) readMap(c *Config) error {
	art, err := grid.Parse(c.Map)
	if err != nil {
		return err
	}
	if cols, rows := art.Grid.Size(); cols > maxSide || rows > maxSide {
		reason := fmt.Sprintf("the map is %d by %d cells, and the limit is %d by %d", cols, rows, maxSide, maxSide)
		return art.ErrorAt(grid.At(cols-1, rows-1), reason)
	}
	b.rabbitStart, b.hunterStart = offBoard, offBoard
	for cell := range b.spotOf {
		b.spotOf[cell] = offBoard
	}
	for cell := range art.Grid.Cells().All() {
		if err := b.addSpace(c, cell, art.Label(cell)); err != nil {
			return art.ErrorAt(cell, err.Error())
		}
	}
	if err := b.findLandmarks(c); err != nil {
		return err
	}
	for at := range b.spaces {
		if err := b.followArrows(art, &b.spaces[at]); err != nil {
			return art.ErrorAt(b.spaces[at].cell, err.Error())
		}
	}
	return b.measure(art)
}

// cellText is the parts of a cell's text, such as "park:H:>".
type cellText struct{ word, mark, arrows string }

const arrows = "^>v<" // in the order of grid.Dir

func isArrows(text string) bool { return text != "" && strings.Trim(text, arrows) == "" }

func parseCellText(text string) (cellText, error) {
	parts := strings.Split(text, ":")
	cell := cellText{arrows: parts[len(parts)-1]}
	parts = parts[:len(parts)-1]
	if len(parts) > 0 && isKey(parts[0]) {
		cell.word, parts = parts[0], parts[1:]
	}
	if len(parts) > 0 && (parts[0] == "R" || parts[0] == "H") {
		cell.mark, parts = parts[0], parts[1:]
	}
	if len(parts) > 0 || !isArrows(cell.arrows) {
		return cellText{}, fmt.Errorf("unknown label %.40q: write an arrow (> < ^ v) with any word and start mark before it, as in park:H:>, or # for a gap", text)
	}
	return cell, nil
}

func (b *board) addSpace(c *Config, cell grid.Cell, label string) error {
	text, err := parseCellText(label)
	if err != nil {
		return err
	}
	sp, err := spaceCalled(c, text.word)
	start := map[string]*spot{"R": &b.rabbitStart, "H": &b.hunterStart}[text.mark]
	switch {
	case err != nil:
		return err
	case len(b.spaces) == maxSpaces:
		return fmt.Errorf("this is one space too many: the limit is %d", maxSpaces)
	case !sp.kind.blank() && b.find(sp.key) != offBoard:
		return fmt.Errorf("%s is on the map twice", sp.key)
	case start != nil && *start != offBoard:
		return fmt.Errorf("the start mark %s is on the map twice", text.mark)
	}
	sp.cell = cell
	b.spotOf[cell] = spot(len(b.spaces))
	b.spaces = append(b.spaces, sp)
	if start != nil {
		*start = b.spotOf[cell]
	}
	return nil
}

// spaceCalled returns the space that a word on the map stands for.
func spaceCalled(c *Config, word string) (space, error) {
	if word == "" {
		return space{kind: kindBlank}, nil
	}
	known := slices.Clone(fixtures[:])
	for i, l := range c.Locations {
		known = append(known, space{key: l.Key, name: l.Name, kind: kindLocation, number: i})
	}
	var keys []string
	for _, sp := range known {
		if sp.key == word {
			return sp, nil
		}
		keys = append(keys, sp.key)
	}
	return space{}, fmt.Errorf("%w, or add it to locations", words.Unknown("word", word, keys))
}

// findLandmarks finds the spaces that every map needs.
func (b *board) findLandmarks(c *Config) error {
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
	var others []spot
	for at, sp := range b.spaces {
		if sp.kind == kindStash {
			b.houses[sp.number] = spot(at)
		} else if sp.kind.named() && sp.kind != kindVault {
			others = append(others, spot(at))
		}
	}
	b.destinations = slices.Concat(b.houses[:], []spot{b.vault}, others)
	return nil
}

func (b *board) followArrows(art *grid.Art, sp *space) error {
	text, _ := parseCellText(art.Label(sp.cell)) // addSpace has read it
	switch {
	case sp.kind == kindRoad && (len(text.arrows) != 2 || text.arrows[0] == text.arrows[1]):
		return errors.New("the road needs two different arrows: straight on, and then into the alley")
	case sp.kind != kindRoad && len(text.arrows) != 1:
		return errors.New("only the road has more than one arrow")
	}
	var ways []spot
	for _, arrow := range text.arrows {
		next, open := art.Grid.Step(sp.cell, grid.Dir(strings.IndexRune(arrows, arrow)))
		if !open {
			return fmt.Errorf("the arrow %c leads to no space", arrow)
		}
		ways = append(ways, b.spotOf[next])
	}
	sp.next = ways[0]
	if sp.kind == kindRoad {
		b.bridge, b.alley = ways[0], ways[1]
	}
	return nil
}

// measure walks the board, to find what lies behind and ahead of each space.
func (b *board) measure(art *grid.Art) error {
	for i := range b.spaces {
		sp := &b.spaces[i]
		for at := spot(i); at != b.road; at = b.spaces[at].next {
			sp.toRoad++
			if sp.toRoad > maxSpaces {
				return art.ErrorAt(sp.cell, "the arrows from here never lead back to the road")
			}
		}
		sp.ahead[0] = spot(i)
		for n := 1; n <= maxSteps; n++ {
			sp.ahead[n] = b.spaces[sp.ahead[n-1]].next
		}
	}
	reached := make([]bool, len(b.spaces))
	for _, first := range []spot{b.bridge, b.alley} { // the loop first, so that it is the way back
		for from, at := b.road, first; !reached[at]; from, at = at, b.spaces[at].next {
			reached[at] = true
			b.spaces[at].previous = from
		}
	}
	if at := slices.Index(reached, false); at >= 0 {
		return art.ErrorAt(b.spaces[at].cell, "no way from the road leads to this space")
	}
	return nil
}
