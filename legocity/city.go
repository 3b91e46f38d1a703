package legocity

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// Layout is what a map says, for bots and front ends.
type Layout struct {
	// Streets holds every space that a figure can stand on. The next three
	// are parts of it.
	Streets  grid.Set `json:"streets"`
	Stations grid.Set `json:"stations"`
	// Starts holds the two spaces that the officers start on.
	Starts grid.Set `json:"starts"`
	// JailDoor holds the space next to the jail. It is empty without JailBreak.
	JailDoor grid.Set `json:"jail_door"`
	// Buildings are in the reading order of their first cells.
	Buildings []Building `json:"buildings"`
}

// Building is a place to rob.
type Building struct {
	// Name is its word on the map, with spaces for hyphens: "post office".
	Name string `json:"name"`
	// At is its first cell in reading order, which stands for it in a Move.
	At    grid.Cell `json:"at"`
	Cells grid.Set  `json:"cells"`
	// Doors holds the streets that are next to it.
	Doors grid.Set `json:"doors"`
}

// Layout returns a new copy of the city's fixed layout.
func (g *Game) Layout() Layout {
	layout := g.layout
	layout.Buildings = slices.Clone(layout.Buildings)
	return layout
}

// city is a map as tables. Streets and buildings are each numbered in reading
// order, so a set of either is one word.
type city struct {
	stations, jailDoor uint64
	starts             [2]uint8
	street, building   [256]uint8 // by cell; only a building's first cell has its number
	cell, site         [64]grid.Cell
	beside             [nowhere + 1]uint16 // by street, the buildings next to it
	doors              [maxBuildings + 1]uint64
	reach              [nowhere + 1][Train + 1]uint64
	// goes is reach as ready lists of moves, for each figure.
	goes   [nowhere + 1][Train + 1][Officer2 + 1][]Move
	layout Layout
}

func mapError(rule string, err error) error {
	return &heist.ConfigError{Field: "map", Rule: rule, Err: err}
}

// read fills the tables from a config's map.
func (c *city) read(config Config) error {
	art, err := grid.Parse(config.Map)
	if err != nil {
		return mapError("PART-5", err)
	}
	for cell := range art.Grid.Cells().All() {
		if err := c.layout.add(cell, art.Label(cell)); err != nil {
			return mapError("PART-5", art.ErrorAt(cell, err.Error()))
		}
	}
	if cols, rows := art.Grid.Size(); cols > maxSide || rows > maxSide {
		reason := fmt.Sprintf("the map is %d by %d cells, and the limit is %d by %d", cols, rows, maxSide, maxSide)
		return mapError("PART-5", art.ErrorAt(grid.At(cols-1, rows-1), reason))
	}
	for i := range c.layout.Buildings {
		b := &c.layout.Buildings[i]
		b.Doors = art.Grid.Neighbours(b.Cells).And(c.layout.Streets)
	}
	if err := c.layout.checkParts(config); err != nil {
		return err
	}
	if err := c.layout.checkJoined(art); err != nil {
		return err
	}
	if !config.JailBreak {
		c.layout.JailDoor = grid.Set{}
	}
	c.number()
	c.measure(art.Grid)
	c.listMoves()
	return nil
}

func (l *Layout) add(cell grid.Cell, label string) error {
	switch {
	case label == "" || label == "." || strings.Trim(label, "SPJ") == "":
		return l.addStreet(cell, label)
	case len(label) > maxLabel || strings.ContainsFunc(label, func(r rune) bool { return (r < 'a' || r > 'z') && r != '-' }) ||
		slices.Contains(strings.Split(label, "-"), ""):
		return fmt.Errorf("unknown label %.40q: use . for a street, S, P or J for a marked one, # for a gap, "+
			"or up to %d lower-case letters and inner hyphens for a building", label, maxLabel)
	}
	name := strings.ReplaceAll(label, "-", " ")
	i := slices.IndexFunc(l.Buildings, func(b Building) bool { return b.Name == name })
	if i < 0 {
		if i = len(l.Buildings); i == maxBuildings {
			return fmt.Errorf("this is one building too many: the limit is %d", maxBuildings)
		}
		l.Buildings = append(l.Buildings, Building{Name: name, At: cell})
	}
	l.Buildings[i].Cells = l.Buildings[i].Cells.With(cell)
	return nil
}

func (l *Layout) addStreet(cell grid.Cell, marks string) error {
	l.Streets = l.Streets.With(cell)
	for _, mark := range marks {
		switch mark {
		case 'S':
			l.Stations = l.Stations.With(cell)
		case 'P':
			l.Starts = l.Starts.With(cell)
		case 'J':
			l.JailDoor = l.JailDoor.With(cell)
		}
	}
	switch {
	case l.Streets.Len() > maxStreets:
		return fmt.Errorf("this is one street too many: the limit is %d", maxStreets)
	case l.Starts.Len() > 2:
		return errors.New("this is a third P, and there are 2 officers")
	case l.JailDoor.Len() > 1:
		return errors.New("this is a second J, and the jail has one door")
	}
	return nil
}

func (l *Layout) checkParts(config Config) error {
	switch {
	case l.Stations.Len() < int(Thief4):
		return mapError("SET-2", fmt.Errorf("the 4 thieves need a station (S) each, and the map has %d", l.Stations.Len()))
	case l.Starts.Len() < 2:
		return mapError("SET-2", fmt.Errorf("the 2 officers need a start (P) each, and the map has %d", l.Starts.Len()))
	case len(l.Buildings) < 2:
		return mapError("PART-5", fmt.Errorf("a map needs 2 to %d buildings, and this has %d", maxBuildings, len(l.Buildings)))
	case config.MoneyOnBuildings && len(l.Buildings) != Stacks:
		return mapError("STEAL-5", fmt.Errorf("money_on_buildings needs exactly %d buildings, and the map has %d", Stacks, len(l.Buildings)))
	case config.JailBreak && l.JailDoor.Empty():
		return mapError("JAIL-1", errors.New("jail_break needs a jail door: mark one street with J"))
	}
	return nil
}

func (l *Layout) checkJoined(art *grid.Art) error {
	if cell, sealed := keep(art.Grid, l.Streets).Sealed(); sealed {
		return mapError("PART-5", art.ErrorAt(cell, "this street is cut off from the others"))
	}
	open, _ := grid.New(art.Grid.Size()) // the size of a grid is in range
	for _, b := range l.Buildings {
		if cell, sealed := keep(open, b.Cells).Sealed(); sealed {
			return mapError("PART-5", art.ErrorAt(cell, "this does not touch the rest of the "+b.Name+": give each building its own word"))
		}
		if b.Doors.Empty() {
			return mapError("PART-5", art.ErrorAt(b.At, "no street is next to the "+b.Name))
		}
	}
	return nil
}

// keep returns the grid with every other cell made a gap.
func keep(g grid.Grid, cells grid.Set) grid.Grid {
	for cell := range g.Cells().AndNot(cells).All() {
		g = g.WithGap(cell)
	}
	return g
}

func (c *city) number() {
	for cell := range c.street {
		c.street[cell], c.building[cell] = nowhere, nowhere
	}
	for i, cell := range slices.Collect(c.layout.Streets.All()) {
		c.street[cell], c.cell[i] = uint8(i), cell
	}
	for i, b := range c.layout.Buildings {
		c.building[b.At], c.site[i], c.doors[i] = uint8(i), b.At, c.mask(b.Doors)
		for door := range b.Doors.All() {
			c.beside[c.street[door]] |= 1 << i
		}
	}
	c.stations, c.jailDoor = c.mask(c.layout.Stations), c.mask(c.layout.JailDoor)
	for i, cell := range slices.Collect(c.layout.Starts.All()) {
		c.starts[i] = c.street[cell]
	}
}

// mask returns the streets among some cells.
func (c *city) mask(cells grid.Set) (streets uint64) {
	for cell := range cells.All() {
		streets |= bit(c.street[cell])
	}
	return streets
}

// cellsOf looks up each member of a set of streets or buildings.
func cellsOf(set uint64, table *[64]grid.Cell) (cells grid.Set) {
	for ; set != 0; set &= set - 1 {
		cells = cells.With(table[bits.TrailingZeros64(set)])
	}
	return cells
}

// named returns the building with a name, in which a hyphen counts as a space.
func (c *city) named(name string) (uint8, error) {
	spaced := strings.ReplaceAll(name, "-", " ")
	for i := range c.layout.Buildings {
		if c.layout.Buildings[i].Name == spaced {
			return uint8(i), nil
		}
	}
	var names []string
	for _, b := range c.layout.Buildings {
		names = append(names, b.Name)
	}
	return 0, fmt.Errorf("%.40q is not a building: use one of %s", name, strings.Join(names, ", "))
}
