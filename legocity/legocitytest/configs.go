package legocitytest

import (
	"maps"
	"slices"

	"pgregory.net/rapid"

	"example.com/heist/heist/grid"
	"example.com/heist/legocity"
)

// Configs generates configs that legocity.New accepts: any number of players,
// rules version and mix of variants, on the default map or one from [Maps].
// They shrink toward the default config.
func Configs() *rapid.Generator[legocity.Config] {
	return rapid.Custom(func(t *rapid.T) legocity.Config {
		c := legocity.Config{
			Players:        rapid.IntRange(2, 6).Draw(t, "players"),
			JailBreak:      rapid.Bool().Draw(t, "jail break"),
			HelicopterRaid: rapid.Bool().Draw(t, "helicopter raid"),
			RideTheTrain:   rapid.Bool().Draw(t, "ride the train"),
			MaxTurns:       rapid.IntRange(0, 300).Draw(t, "max turns"),
			Rules:          rapid.IntRange(0, legocity.DefaultConfig().Rules).Draw(t, "rules"),
		}
		buildings := legocity.Stacks
		if rapid.Bool().Draw(t, "own map") {
			town := drawTown(t)
			c.Map, buildings = town.art(), len(town.buildings)
		}
		c.MoneyOnBuildings = buildings == legocity.Stacks && rapid.Bool().Draw(t, "money on buildings")
		return c
	})
}

// Maps generates valid maps of 4 to 10 cells a side, with a jail door, and with
// gaps, walls and buildings of several cells.
func Maps() *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string { return drawTown(t).art() })
}

// town is a map that is being made. It starts as all streets, and each change
// is kept only if the town is still sound, so nothing is drawn in vain.
type town struct {
	grid      grid.Grid
	streets   grid.Set
	buildings []grid.Set
	marks     map[grid.Cell]string
}

const (
	mostStreets   = 64
	fewestStreets = 4
	mostBuildings = 16
)

func drawTown(t *rapid.T) town {
	cols := rapid.IntRange(4, 10).Draw(t, "columns")
	rows := rapid.IntRange(4, min(10, mostStreets/cols)).Draw(t, "rows")
	open, _ := grid.New(cols, rows) // the size is in range
	w := town{grid: open, streets: open.Cells()}
	cells := slices.Collect(open.Cells().All())

	wanted := rapid.OneOf(rapid.IntRange(2, mostBuildings), rapid.Just(legocity.Stacks)).Draw(t, "buildings")
	for _, cell := range rapid.Permutation(cells).Draw(t, "sites") {
		if len(w.buildings) < wanted {
			w.try(w.withBuilding(cell))
		}
	}
	for range rapid.IntRange(0, len(cells)/2).Draw(t, "changes") {
		cell := rapid.SampledFrom(cells).Draw(t, "cell")
		side := grid.Dir(rapid.IntRange(0, int(grid.Dirs)-1).Draw(t, "side"))
		w.try(w.changed(rapid.SampledFrom([]string{"wall", "wing", "gap"}).Draw(t, "change"), cell, side))
	}
	w.mark(t)
	return w
}

func (w *town) try(changed town) {
	if changed.sound() {
		*w = changed
	}
}

func (w town) withBuilding(cell grid.Cell) town {
	w.streets = w.streets.Without(cell)
	w.buildings = append(slices.Clone(w.buildings), grid.SetOf(cell))
	return w
}

// changed walls one side of a street, gives the street to the building on that
// side, or makes it a gap.
func (w town) changed(change string, cell grid.Cell, side grid.Dir) town {
	next, open := w.grid.Step(cell, side)
	if !open || !w.streets.Has(cell) {
		return w
	}
	owner := slices.IndexFunc(w.buildings, func(b grid.Set) bool { return b.Has(next) })
	switch {
	case change == "wall":
		w.grid = w.grid.WithWall(cell, side)
	case change == "gap":
		w.grid = w.grid.WithGap(cell)
		w.streets = w.streets.Without(cell)
	case owner >= 0:
		w.buildings = slices.Clone(w.buildings)
		w.buildings[owner] = w.buildings[owner].With(cell)
		w.streets = w.streets.Without(cell)
	}
	return w
}

// sound reports whether the streets are joined, and each building has one beside it.
func (w town) sound() bool {
	streets := w.grid
	for _, b := range w.buildings {
		if w.grid.Neighbours(b).And(w.streets).Empty() {
			return false
		}
		for cell := range b.All() {
			streets = streets.WithGap(cell)
		}
	}
	_, cutOff := streets.Sealed()
	return !cutOff && w.streets.Len() >= fewestStreets
}

func (w *town) mark(t *rapid.T) {
	w.marks = map[grid.Cell]string{}
	streets := slices.Collect(w.streets.All())
	put := func(mark string, count int) {
		for _, cell := range rapid.Permutation(streets).Draw(t, mark)[:count] {
			w.marks[cell] += mark
		}
	}
	put("S", rapid.IntRange(4, min(8, len(streets))).Draw(t, "stations"))
	put("P", 2)
	put("J", 1)
}

func (w town) art() string {
	labels := maps.Clone(w.marks)
	for i, b := range w.buildings {
		for cell := range b.All() {
			labels[cell] = "lot-" + string(rune('a'+i))
		}
	}
	return w.grid.Draw(func(c grid.Cell) string { return labels[c] })
}
