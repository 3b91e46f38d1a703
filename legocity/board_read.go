package legocity

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/heist/heist/grid"
)

// buildingWord matches lower-case letters with inner hyphens.
var buildingWord = regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`)

// buildingName is the name for a building's word on the map.
func buildingName(word string) string { return strings.ReplaceAll(word, "-", " ") }

// readLayout reads the labels of a map. An error points at a cell.
func readLayout(art *grid.Art) (Layout, error) {
	var layout Layout
	for cell := range art.Grid.Cells().All() {
		var err error
		switch label := art.Label(cell); {
		case label == "." || strings.Trim(label, "SPJ") == "":
			err = layout.addStreet(cell, label)
		case len(label) <= maxLabel && buildingWord.MatchString(label):
			err = layout.addBuilding(cell, buildingName(label))
		default:
			err = fmt.Errorf("unknown label %.40q: use . for a street, S, P or J for a marked one, # for a gap, "+
				"or up to %d lower-case letters and inner hyphens for a building", label, maxLabel)
		}
		if err != nil {
			return Layout{}, art.ErrorAt(cell, err.Error())
		}
	}
	for i, b := range layout.Buildings {
		layout.Buildings[i].Doors = art.Grid.Neighbours(b.Cells).And(layout.Streets)
	}
	return layout, nil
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

func (l *Layout) addBuilding(cell grid.Cell, name string) error {
	if b, err := l.named(name); err == nil {
		l.Buildings[b].Cells = l.Buildings[b].Cells.With(cell)
		return nil
	}
	if len(l.Buildings) == maxBuildings {
		return fmt.Errorf("this is one building too many: the limit is %d", maxBuildings)
	}
	l.Buildings = append(l.Buildings, Building{Name: name, At: cell, Cells: grid.SetOf(cell)})
	return nil
}

// named returns the building with a name, in which a hyphen counts as a space.
func (l *Layout) named(text string) (building, error) {
	name := buildingName(text)
	if i := slices.IndexFunc(l.Buildings, func(b Building) bool { return b.Name == name }); i >= 0 {
		return building(i), nil
	}
	var names []string
	for _, b := range l.Buildings {
		names = append(names, b.Name)
	}
	return noBuilding, fmt.Errorf("%.40q is not a building: use one of %s", text, strings.Join(names, ", "))
}
