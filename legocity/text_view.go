package legocity

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist/grid"
)

// String draws the city and says how the game stands, in at most 100 columns.
func (v View) String() string {
	art, err := grid.Parse(v.Map)
	if err != nil || v.Phase == PhaseNotStarted {
		return "City Alarm: not started\n"
	}
	var out strings.Builder
	fmt.Fprintf(&out, "City Alarm, turn %d of %d\n", v.Turn, v.LastTurn)
	out.WriteString(outlined(art).Draw(func(c grid.Cell) string { return v.cellText(art.Label(c), c) }))
	fmt.Fprintln(&out, "T thieves, O officers, (S) station, (J) jail door, $ a stack, HELI the helicopter")
	out.WriteString(v.standing(art))
	return out.String()
}

// standing is the lines under the map.
func (v View) standing(art *grid.Art) string {
	var jailed []string
	for i, t := range v.Thieves {
		if t.Jailed {
			jailed = append(jailed, (Thief1 + Figure(i)).String())
		}
	}
	// Only a name from the map is shown, since Parse has found those fit to print.
	helicopter := "off the board"
	for c := range art.Grid.Cells().All() {
		if v.covers(art.Label(c)) {
			helicopter = "on the " + v.Helicopter
		}
	}
	return fmt.Sprintf("Stolen: %d of %d.  In jail: %s.  Helicopter: %s.\nBrick: %v.  Face down: %v.\n%s\n",
		v.Stolen, Stacks, cmp.Or(strings.Join(jailed, " "), "nobody"), helicopter, v.Brick, v.FaceDown, v.question())
}

func isBuilding(label string) bool { return label != "" && label[0] >= 'a' && label[0] <= 'z' }

func (v View) covers(label string) bool {
	return isBuilding(label) && buildingName(label) == v.Helicopter
}

// outlined returns the lines to draw. A map that has walls shows just those, so
// that an opening is a way to rob a building. Any other gets a line round each
// building.
func outlined(art *grid.Art) grid.Grid {
	lines := art.Grid
	for c := range art.Grid.Cells().All() {
		for d := range grid.Dirs {
			if art.Grid.Wall(c, d) {
				return art.Grid
			}
			if next, ok := c.Beside(d); ok && isBuilding(art.Label(c)) && art.Label(next) != art.Label(c) {
				lines = lines.WithWall(c, d)
			}
		}
	}
	return lines
}

// cellText is two lines of up to 8 characters: the place, and what is on it.
func (v View) cellText(label string, c grid.Cell) string {
	if isBuilding(label) {
		marks := ""
		if v.Money.Has(c) {
			marks = "$"
		}
		if v.covers(label) {
			marks += "HELI"
		}
		if len(label) > 8 {
			label, _, _ = strings.Cut(label, "-")
		}
		return label[:min(len(label), 8)] + "\n" + marks
	}
	var place string
	if strings.Contains(label, "S") {
		place = "(S)"
	}
	if v.JailDoor.Has(c) {
		place += "(J)"
	}
	return cmp.Or(place, ".") + "\n" + v.figuresOn(c)
}

// figuresOn names the figures on a street, as in "T13O2".
func (v View) figuresOn(c grid.Cell) string {
	var thieves, officers string
	for i, t := range v.Thieves {
		if t.OnBoard() && t.At == c {
			thieves = cmp.Or(thieves, "T") + strconv.Itoa(i+1)
		}
	}
	for i, at := range v.Officers {
		if at == c {
			officers = cmp.Or(officers, "O") + strconv.Itoa(i+1)
		}
	}
	return thieves + officers
}

func (v View) question() string {
	if v.Status.Over() && v.Phase != PhaseOver { // a house rule has ended it
		return v.Status.String()
	}
	due := v.Status.Due.First()
	who := fmt.Sprintf("The %s (%v)", sideName(due), due)
	switch v.Phase {
	case PhasePlace:
		return who + " place a thief on a station."
	case PhaseMove:
		if v.Brick == Train {
			return who + " take a figure to a station."
		}
		return fmt.Sprintf("%s move a figure exactly %v.", who, v.Brick)
	case PhaseRide:
		return fmt.Sprintf("%s may ride on with %v.", who, v.Actor)
	case PhaseSteal:
		return fmt.Sprintf("%s may act with %v.", who, v.Actor)
	case PhaseTake:
		return who + " choose the second stack."
	case PhaseAlarm:
		return who + " may answer the alarm."
	}
	return Event{Kind: EventGameOver, Seat: v.Status.Winners.First(), Ending: v.Status.Ending}.String()
}
