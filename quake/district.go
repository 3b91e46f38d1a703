package quake

import (
	"fmt"
	"math/bits"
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
	// back holds, for a start and a space, the last step but one of a shortest way.
	back      [heist.MaxSet][heist.MaxSet]Space
	roomList  []Space
	roomIndex [heist.MaxSet]uint8
	posts     [militiamen]Space
}

var gasRooms = Den.only().Or(Scriptorium.only())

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
	{'D', "the pentacle of the Gambling Den", 1, 1},
	{'S', "the pentacle of the Scriptorium", 1, 1},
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
	art, err := grid.Parse(text)
	if err != nil {
		return nil, nil, err
	}
	if cols, rows := art.Grid.Size(); cols > maxSide || rows > maxSide {
		return nil, nil, art.ErrorAt(grid.At(cols-1, rows-1), fmt.Sprintf("the map is %d by %d, and the limit is %d by %d", cols, rows, maxSide, maxSide))
	}
	found, err := readMarks(art)
	return art, found, err
}

func (d *district) read(c *Config) error {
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
		d.rooms, d.roomIndex[room] = d.rooms.Or(room.only()), uint8(i)
	}
	for _, exit := range found['E'] {
		d.exits = d.exits.Or(exit.only())
	}
	d.streets = d.cells.AndNot(d.rooms)
	d.joinPlaces(c, found['D'][0], found['S'][0], found['I'][0])
	d.measure()
	return d.checkFit(c)
}

func (d *district) joinPlaces(c *Config, toDen, toScriptorium, innDoor Space) {
	join := func(a, b Space) {
		d.links[a], d.links[b] = d.links[a].Or(b.only()), d.links[b].Or(a.only())
		d.portals = d.portals.Or(a.only()).Or(b.only())
	}
	d.pentacles = toDen.only().Or(toScriptorium.only())
	join(toDen, toScriptorium)
	join(RitualChamber, SecretChamber)
	if c.NoDark {
		join(toDen, RitualChamber)
		join(toScriptorium, RitualChamber)
	} else {
		join(toDen, Den)
		join(toScriptorium, Scriptorium)
		join(Den, RitualChamber)
		join(Scriptorium, RitualChamber)
	}
	// The Den sends its gamblers to the Inn, so either expansion needs it.
	if !c.NoInn || !c.NoDark {
		join(innDoor, Inn)
	}
	d.all = d.cells.Or(d.portals)
}

// checkFit holds the rest of the config to the map.
func (d *district) checkFit(c *Config) error {
	treasures := 0
	for _, t := range c.Treasures {
		treasures += t.Count
	}
	if treasures != len(d.roomList) {
		return configError("treasures", "BASE-2", "the counts add up to %d, and the map has %d rooms: make them equal", treasures, len(d.roomList))
	}
	if need := c.Players * gangSize; d.exits.Len() < need {
		return configError("map", "BASE-2", "the map has %d exits, and the thieves of %d players need %d to start on", d.exits.Len(), c.Players, need)
	}
	return heist.CheckRange("portcullises", "GATE-1", c.Portcullises, 1, d.exits.Len()-1)
}

// around returns the spaces that are one step from any of the given ones.
func (d *district) around(from area) area {
	return heist.SetOfBits(d.lowSteps(from.Bits()), d.highSteps(from.Bits())).Or(d.beyond(from))
}

// The shifts that move a set by a row, within a word and between its two.
const rowShift, carryShift = maxSide, 64 - maxSide

// lowSteps and highSteps are the two words of the cells that are one step away on the grid.
func (d *district) lowSteps(lo, hi uint64) uint64 {
	east, _ := d.east.Bits()
	south, _ := d.south.Bits()
	return (lo&east)<<1 | (lo>>1|hi<<63)&east | (lo&south)<<rowShift | (lo>>rowShift|hi<<carryShift)&south
}

func (d *district) highSteps(lo, hi uint64) uint64 {
	eastLo, east := d.east.Bits()
	southLo, south := d.south.Bits()
	return (hi&east)<<1 | (lo&eastLo)>>63 | hi>>1&east | (hi&south)<<rowShift | (lo&southLo)>>carryShift | hi>>rowShift&south
}

// beyond returns where the ways that are not on the grid lead from some spaces.
func (d *district) beyond(from area) (next area) {
	lo, hi := from.And(d.portals).Bits()
	for ; lo != 0; lo &= lo - 1 {
		next = next.Or(d.links[bits.TrailingZeros64(lo)])
	}
	for ; hi != 0; hi &= hi - 1 {
		next = next.Or(d.links[64+bits.TrailingZeros64(hi)])
	}
	return next
}
