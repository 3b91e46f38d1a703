package burglebros

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist/grid"
)

const (
	maxFloors = 3
	maxSide   = 5
)

// Room is one place in the building, in any job. Its text is the floor, the
// column and the row: 1A1 is the top left of the ground floor. Rooms sort by
// floor and then in reading order, and no place is greater than Roof.
type Room uint8

const (
	// NoRoom is the zero Room: of a burglar who has not come in yet, a guard
	// who is asleep, or a move that names no room.
	NoRoom Room = 0
	// Roof is where escaped burglars are.
	Roof Room = 1 + maxFloors*maxSide*maxSide
	// LostVisual stands for that patrol card where the others are given as
	// rooms. Only a game with Config.LostVisual has it.
	LostVisual Room = 100
)

// RoomAt returns the room on a floor, in a column and a row, each counted from
// 0. It returns NoRoom if no job has such a floor, column or row.
func RoomAt(floor, col, row int) Room {
	if min(floor, col, row) < 0 || floor >= maxFloors || max(col, row) >= maxSide {
		return NoRoom
	}
	return Room(1 + (floor*maxSide+row)*maxSide + col)
}

// Inside reports whether r is a room of a floor, and so not NoRoom or the Roof.
func (r Room) Inside() bool { return r > NoRoom && r < Roof }

// Floor returns the floor, from 0 for the lowest, or -1 if r is not Inside.
func (r Room) Floor() int {
	if !r.Inside() {
		return -1
	}
	return int(r-1) / (maxSide * maxSide)
}

// Cell returns the room's column and row. It means nothing unless r is Inside.
func (r Room) Cell() grid.Cell { return grid.At(int(r-1)%maxSide, int(r-1)/maxSide%maxSide) }

// String returns the room's text, such as "1B2", "roof" or "none".
func (r Room) String() string {
	switch {
	case r == NoRoom:
		return "none"
	case r == Roof:
		return "roof"
	case r == LostVisual:
		return lostVisualName
	case r > Roof:
		return "room(" + strconv.Itoa(int(r)) + ")"
	}
	return roomTexts[r]
}

const lostVisualName = "lost-visual"

var roomTexts = func() (texts [Roof]string) {
	for r := NoRoom + 1; r < Roof; r++ {
		texts[r] = strconv.Itoa(r.Floor()+1) + r.Cell().String()
	}
	return texts
}()

// ParseRoom reads a room's text, in either case.
func ParseRoom(text string) (Room, error) {
	switch {
	case strings.EqualFold(text, "roof"):
		return Roof, nil
	case strings.EqualFold(text, "none"):
		return NoRoom, nil
	case strings.EqualFold(text, lostVisualName):
		return LostVisual, nil
	case len(text) == 3:
		if r := RoomAt(int(text[0])-'1', int(lower(text[1]))-'a', int(text[2])-'1'); r != NoRoom {
			return r, nil
		}
	}
	return NoRoom, fmt.Errorf("%.40q is not a room: write a floor 1 to 3, a column A to E and a row 1 to 5, such as 1B2, or roof", text)
}

// MarshalText writes the room's text.
func (r Room) MarshalText() ([]byte, error) {
	if r > Roof && r != LostVisual {
		return nil, fmt.Errorf("there is no room number %d", uint8(r))
	}
	return []byte(r.String()), nil
}

// UnmarshalText reads a room's text.
func (r *Room) UnmarshalText(text []byte) (err error) {
	*r, err = ParseRoom(string(text))
	return err
}
