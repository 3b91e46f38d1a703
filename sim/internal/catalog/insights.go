package catalog

import (
	"fmt"
	"strings"

	"example.com/heist/burglebros"
	"example.com/heist/heist/wire"
)

// burglebrosInsights puts the game's forecast and odds into words. Their JSON
// is the game's own.
func burglebrosInsights() []wire.Analyst[*burglebros.Game, burglebros.View] {
	return []wire.Analyst[*burglebros.Game, burglebros.View]{
		wire.Analyze("forecast", "Where the guards will go if the turn ends now.", func(g *burglebros.Game, v burglebros.View) (forecast, error) {
			f, err := g.Forecast(v)
			return forecast(f), err
		}),
		wire.Analyze("odds", "The chance of cracking each safe within so many rolls.", func(g *burglebros.Game, v burglebros.View) (safeOdds, error) {
			return g.Odds(v)
		}),
	}
}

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

func spaced[T any](list []T) string { return strings.Trim(fmt.Sprint(list), "[]") }

type forecast burglebros.Forecast

func (f forecast) String() string {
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
		lines = append(lines, "His path, as far as it is known: "+spaced(f.Path)+".")
	}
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

type safeOdds []burglebros.SafeOutlook

func (safes safeOdds) String() string {
	if len(safes) == 0 {
		return "No shut safe is face up."
	}
	var lines []string
	for _, safe := range safes {
		digits := "none"
		if len(safe.Digits) > 0 {
			digits = spaced(safe.Digits)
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
