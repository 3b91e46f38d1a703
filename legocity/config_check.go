package legocity

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// The limits of a config.
const (
	maxPlayers   = 6
	maxTurns     = 10_000
	maxSide      = 10 // so that a view prints in 100 columns
	maxStreets   = 64 // so that a set of streets is one word
	maxBuildings = 16
	maxLabel     = 24
)

// check returns the layout and the walls of a valid config's map.
func (c Config) check() (Layout, grid.Grid, error) {
	err := cmp.Or(
		heist.CheckRange("players", "TEAM-1", c.Players, 2, maxPlayers),
		heist.CheckRange("max_turns", "END-4", c.MaxTurns, 1, maxTurns),
		heist.CheckRange("rules", "", c.Rules, 1, newestRules),
	)
	if err != nil {
		return Layout{}, grid.Grid{}, err
	}
	art, err := grid.Parse(c.Map)
	if err != nil {
		return Layout{}, grid.Grid{}, mapError("PART-5", err)
	}
	layout, err := readLayout(art)
	if err != nil {
		return Layout{}, grid.Grid{}, mapError("PART-5", err)
	}
	if !c.JailBreak {
		layout.JailDoor = grid.Set{}
	}
	return layout, art.Grid, cmp.Or(checkSize(art), c.checkParts(layout), checkJoined(art, layout))
}

// Vet refuses what [New] takes, but is surely a slip: a building named for a
// street's marks in lower case, such as "j". [heist.DecodeConfig] calls it.
func (c Config) Vet() error {
	art, err := grid.Parse(c.Map)
	if err != nil {
		return nil // New says what is wrong with it
	}
	for cell := range art.Grid.Cells().All() {
		if label := art.Label(cell); isLowerCaseMarks(label) {
			reason := fmt.Sprintf("%q would be a building: write %s to mark a street (S a station, P an officer's start, J the jail door), "+
				"or give the building a longer word", label, strings.ToUpper(label))
			return mapError("PART-5", art.ErrorAt(cell, reason))
		}
	}
	return nil
}

func isLowerCaseMarks(label string) bool {
	rest := label
	for _, mark := range []string{"s", "p", "j"} {
		rest = strings.Replace(rest, mark, "", 1)
	}
	return label != "" && rest == ""
}

func mapError(rule string, err error) error {
	return &heist.ConfigError{Field: "map", Rule: rule, Err: err}
}

func checkSize(art *grid.Art) error {
	cols, rows := art.Grid.Size()
	if cols <= maxSide && rows <= maxSide {
		return nil
	}
	reason := fmt.Sprintf("the map is %d by %d cells, and the limit is %d by %d", cols, rows, maxSide, maxSide)
	return mapError("PART-5", art.ErrorAt(grid.At(cols-1, rows-1), reason))
}

// checkParts sees that the map has what the setup and the variants need.
func (c Config) checkParts(l Layout) error {
	switch {
	case l.Stations.Len() < int(Thief4):
		return mapError("SET-2", fmt.Errorf("the 4 thieves need a station (S) each, and the map has %d", l.Stations.Len()))
	case l.Starts.Len() < 2:
		return mapError("SET-2", fmt.Errorf("the 2 officers need a start (P) each, and the map has %d", l.Starts.Len()))
	case len(l.Buildings) < 2:
		return mapError("PART-5", fmt.Errorf("a map needs 2 to %d buildings, and this has %d", maxBuildings, len(l.Buildings)))
	case c.MoneyOnBuildings && len(l.Buildings) != Stacks:
		return mapError("STEAL-5", fmt.Errorf("money_on_buildings needs exactly %d buildings, and the map has %d", Stacks, len(l.Buildings)))
	case c.JailBreak && l.JailDoor.Empty():
		return mapError("JAIL-1", errors.New("jail_break needs a jail door: mark one street with J"))
	}
	return nil
}

// checkJoined sees that the streets are one piece, and that so is each building.
func checkJoined(art *grid.Art, l Layout) error {
	if cell, found := cutOff(art.Grid, l.Streets); found {
		return mapError("PART-5", art.ErrorAt(cell, "this street is cut off from the others"))
	}
	unwalled, _ := grid.New(art.Grid.Size()) // the size of a grid is in range
	for _, b := range l.Buildings {
		if cell, found := cutOff(unwalled, b.Cells); found {
			return mapError("PART-5", art.ErrorAt(cell, "this does not touch the rest of the "+b.Name+": give each building its own word"))
		}
		if b.Doors.Empty() {
			return mapError("PART-5", art.ErrorAt(b.At, "no street is next to the "+b.Name))
		}
	}
	return nil
}

// cutOff finds one of the cells that is not joined to the rest of them.
func cutOff(g grid.Grid, cells grid.Set) (grid.Cell, bool) {
	for other := range g.Cells().AndNot(cells).All() {
		g = g.WithGap(other)
	}
	return g.Sealed()
}
