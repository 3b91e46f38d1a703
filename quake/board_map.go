package quake

import (
	"fmt"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// district is the map, as sets that a whole frontier of spaces can cross at once.
type district struct {
	// east and south hold the cells from which a step that way is open.
	east, south area
	// portals holds the spaces that have a way which is not a step on the grid.
	portals area
	// all is cells and the places that the config has. Streets include the
	// exits and pentacles.
	all, cells, streets, rooms, exits, pentacles area
	links                                        [heist.MaxSet]area
	// within holds the spaces within 0 to 7 steps of each, with nothing in the way.
	within [heist.MaxSet][8]area
	// previous holds, for a start and a space within 7 steps of it, the space
	// before that one on a shortest way.
	previous  [heist.MaxSet][heist.MaxSet]Space
	roomList  []Space
	roomIndex [heist.MaxSet]uint8
	posts     [militiamen]Space
}

// marks holds, for each letter of the map, the spaces that bear it.
type marks map[rune][]Space

// markLimits says how many cells may bear each letter.
var markLimits = []struct {
	letter    rune
	what      string
	low, high int
}{
	{'R', "a room", 1, maxRooms},
	{'E', "an exit", 2 * gangSize, maxSide * maxSide},
	{'D', "the first pentacle", 1, 1},
	{'S', "the second pentacle", 1, 1},
	{'M', "a militiaman's start", militiamen, militiamen},
	{'I', "the door of the Inn", 1, 1},
}

func readMarks(art *grid.Art) (marks, error) {
	found := marks{}
	for c := range art.Grid.Cells().All() {
		label := strings.ToUpper(art.Label(c))
		switch label {
		case "", ".":
		case "R", "E", "D", "S", "M", "I":
			found[rune(label[0])] = append(found[rune(label[0])], spaceOf(c))
		default:
			return nil, art.ErrorAt(c, fmt.Sprintf("unknown mark %.20q: use R, E, D, S, M, I, # for a gap, or nothing or a dot for a street", art.Label(c)))
		}
	}
	for _, limit := range markLimits {
		switch list := found[limit.letter]; {
		case len(list) > limit.high:
			c, _ := list[limit.high].Cell()
			return nil, art.ErrorAt(c, fmt.Sprintf("one %c (%s) too many: the limit is %d", limit.letter, limit.what, limit.high))
		case len(list) < limit.low:
			return nil, fmt.Errorf("the map has %d of %c (%s), and needs %d", len(list), limit.letter, limit.what, limit.low)
		}
	}
	if c, sealed := art.Grid.Sealed(); sealed {
		return nil, art.ErrorAt(c, "walls cut it off from the rest of the district: open a door")
	}
	return found, nil
}

// parseMap reads the text art of a config or a view.
func parseMap(text string) (*grid.Art, marks, error) {
	art, err := parseArt(text)
	if err != nil {
		return nil, nil, err
	}
	found, err := readMarks(art)
	return art, found, err
}

// parseArt reads a map without looking at its marks.
func parseArt(text string) (*grid.Art, error) {
	art, err := grid.Parse(text)
	if err != nil {
		return nil, err
	}
	if cols, rows := art.Grid.Size(); cols > maxSide || rows > maxSide {
		return nil, art.ErrorAt(grid.At(cols-1, rows-1), fmt.Sprintf("the map is %d by %d, and the limit is %d by %d", cols, rows, maxSide, maxSide))
	}
	return art, nil
}

// readMap builds the district from the config. By SCALE-4 its exits and
// pentacles are streets.
func (g *Game) readMap() error {
	d, c := &g.district, &g.config
	art, found, err := parseMap(c.Map)
	if err != nil {
		return &heist.ConfigError{Field: "map", Rule: "BASE-2", Err: err}
	}
	for cell := range art.Grid.Cells().All() {
		at := spaceOf(cell).only()
		d.cells = d.cells.Or(at)
		if _, open := art.Grid.Step(cell, grid.East); open {
			d.east = d.east.Or(at)
		}
		if _, open := art.Grid.Step(cell, grid.South); open {
			d.south = d.south.Or(at)
		}
	}
	d.roomList, d.posts = found['R'], [militiamen]Space(found['M'])
	for i, room := range d.roomList {
		d.roomIndex[room] = uint8(i)
	}
	d.rooms, d.exits = areaOf(d.roomList...), areaOf(found['E']...)
	d.streets = d.cells.AndNot(d.rooms)
	g.joinPlaces(found['D'][0], found['S'][0], found['I'][0])
	d.measure()
	return c.checkFit(d)
}

// joinPlaces makes the ways that are not on the grid: BASE-2, SECRET-1, DARK-1 and DARK-5.
func (g *Game) joinPlaces(pentacleD, pentacleS, innDoor Space) {
	d, c := &g.district, &g.config
	join := func(a, b Space) {
		d.links[a], d.links[b] = d.links[a].Or(b.only()), d.links[b].Or(a.only())
		d.portals = d.portals.Or(areaOf(a, b))
	}
	d.pentacles = areaOf(pentacleD, pentacleS)
	join(pentacleD, pentacleS)
	join(RitualChamber, SecretChamber)
	if c.NoDark || g.rules.ritualIsTheWayIn {
		join(pentacleD, RitualChamber)
		join(pentacleS, RitualChamber)
	} else {
		join(pentacleD, Den)
		join(pentacleS, Scriptorium)
	}
	if !c.NoDark {
		join(Den, RitualChamber)
		join(Scriptorium, RitualChamber)
	}
	// The Den sends its gamblers to the Inn, so either expansion needs it.
	if !c.NoInn || !c.NoDark {
		join(innDoor, Inn)
	}
	d.all = d.cells.Or(d.portals)
}
