package burglebros

import (
	"fmt"
	"strings"
)

// percent never rounds a risk to nothing, nor a hope to a certainty.
func percent(chance float64) string {
	const rounding = 1e-9
	switch {
	case chance > rounding && chance < 0.01:
		return "<1%"
	case chance > 0.99 && chance < 1-rounding:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

// String tells the forecast in a few lines. Rooms below 1% are only counted.
func (f Forecast) String() string {
	lines := []string{"If the turn ends now, no guard moves."}
	if len(f.Rooms) > 0 {
		var rooms []string
		for _, room := range f.Rooms {
			if room.Chance >= 0.01 {
				rooms = append(rooms, fmt.Sprint(room.At, " ", percent(room.Chance)))
			}
		}
		if unlikely := len(f.Rooms) - len(rooms); unlikely > 0 {
			rooms = append(rooms, fmt.Sprintf("and %d more at <1%%", unlikely))
		}
		lines[0] = "If the turn ends now, a guard may enter: " + strings.Join(rooms, ", ") + "."
	}
	if len(f.Path) > 0 {
		lines = append(lines, "His path, as far as it is known: "+join(f.Path, " ")+".")
	}
	lines = append(lines, "The chance that a burglar is seen is "+percent(f.Seen)+".")
	lines = append(lines, "The chance of being caught is "+percent(f.Caught)+".")
	switch {
	case f.Event && f.Exact:
		lines = append(lines, "An event is drawn first, which may change the path. The chances count it.")
	case f.Event:
		lines = append(lines, "An event is drawn first. It can go too many ways to count, so the chances leave it out.")
	}
	if f.Choices {
		lines = append(lines, "You may have a choice on the way. The chances count each answer alike.")
	}
	return strings.Join(lines, "\n")
}

// String tells the odds in a line or two for each Safe.
func (safes Odds) String() string {
	if len(safes) == 0 {
		return "No shut safe is face up."
	}
	var lines []string
	for _, safe := range safes {
		digits := "none"
		if len(safe.Digits) > 0 {
			digits = strings.Trim(fmt.Sprint(safe.Digits), "[]")
		}
		lines = append(lines, fmt.Sprintf("Safe %v. Dice: %d. Digits to mark: %s. Tiles still face down: %d.", safe.At, safe.Dice, digits, safe.Hidden))
		if len(safe.Digits) > 0 && safe.Dice > 0 {
			var chances []string
			for rolls, chance := range safe.Within {
				chances = append(chances, fmt.Sprintf("%d: %s", rolls+1, percent(chance)))
			}
			lines = append(lines, "To mark those within so many rolls: "+strings.Join(chances, ", ")+".")
		}
	}
	return strings.Join(lines, "\n")
}
