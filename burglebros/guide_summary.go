package burglebros

import (
	"fmt"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/grid"
)

// Summary draws the view in under 2,000 characters: the open choice, the
// burglars, a map of the active burglar's floor, and each floor's face-up tiles.
func (g *Game) Summary(v View) string {
	if v.Side < 1 || v.Side > maxSide || len(v.Floors) == 0 || len(v.Floors) > maxFloors {
		return v.String()
	}
	lines := []string{v.turnText()}
	shown := 0
	for i, b := range v.Burglars {
		lines = append(lines, fmt.Sprintf("%v %s", heist.Seat(i), b.summary()))
		if heist.Seat(i) == v.Turn.Seat {
			shown = min(max(b.At.Floor(), 0), len(v.Floors)-1)
		}
	}
	lines = append(lines, v.cardNotes()...)
	lines = append(lines,
		fmt.Sprintf("Floor %d (? face down, G guard, > his destination, ! alarm):", shown+1),
		strings.TrimRight(v.Grid(shown).Draw(func(c grid.Cell) string { return v.signs(RoomAt(shown, c.Col(), c.Row())) }), "\n"))
	for f, floor := range v.Floors {
		lines = append(lines, fmt.Sprintf("Floor %d: %s%s", f+1, floor.brief(), v.tileList(f)))
	}
	text := strings.Join(lines, "\n")
	if len(text) >= explain.MaxSummary {
		const cut = "..."
		return strings.ToValidUTF8(text[:explain.MaxSummary-1-len(cut)], "") + cut
	}
	return text
}

// signs gives who and what is in a room, a character each.
func (v *View) signs(room Room) string {
	r, floor := v.Room(room), v.Floors[room.Floor()]
	var signs remarks
	signs.add(r.Tile == TileHidden, "?")
	for i, b := range v.Burglars {
		signs.add(b.At == room, fmt.Sprint(i+1))
	}
	signs.add(floor.Guard == room, "G")
	signs.add(floor.Destination == room, ">")
	signs.add(r.Alarm, "!")
	return strings.Join(signs, "")
}

func (f Floor) brief() string {
	if f.Guard == NoRoom || f.Destination == NoRoom {
		return f.summary()
	}
	return fmt.Sprintf("guard %v to %v, die %d.", f.Guard, f.Destination, f.Die)
}

// tileList gives each face-up room of a floor with its tile and tokens. A star is a marked digit.
func (v *View) tileList(floor int) string {
	var tiles []string
	for _, r := range v.Rooms {
		if r.At.Floor() == floor && r.Tile != TileHidden {
			tiles = append(tiles, strings.Join(append([]string{r.At.Cell().String(), r.label()}, v.tokenNotes(r)...), " "))
		}
	}
	return strings.TrimRight(" "+strings.Join(tiles, ", "), " ")
}
