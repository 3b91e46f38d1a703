package robnrun

// Colour is the colour of an alarm cube, and of the scale that it goes on.
type Colour uint8

// The colours, each with what its scale sets.
const (
	NoColour Colour = iota // no cube
	Yellow                 // clue cards face up
	Green                  // cards in a crew hand
	Red                    // wrong tools tolerated
	Blue                   // extra squares for the police after a failure
)

// colourRow is one alarm scale, with the range that a config may give it.
type colourRow struct {
	name, rule string
	low, high  int
}

var colourRows = [...]colourRow{
	NoColour: {name: "none"},
	Yellow:   {"yellow", "ALARM-1", 0, cluesDealt},
	Green:    {"green", "ALARM-2", minHand, maxHand},
	Red:      {"red", "ALARM-3", 0, maxTolerated},
	Blue:     {"blue", "ALARM-4", 0, maxPoliceMove},
}

// scaleSteps is how many values a scale has: for 0, 1, 2, and 3 or more cubes.
const scaleSteps = 4

// scaleValues holds the values of each Colour's scale.
type scaleValues [Blue + 1][scaleSteps]uint8

func (s Scales) values() (values scaleValues) {
	for colour := Yellow; colour <= Blue; colour++ {
		for step, value := range s.of(colour) {
			values[colour][step] = uint8(value)
		}
	}
	return values
}

// scale returns the value that its cubes give a scale (ALARM-1, ALARM-2,
// ALARM-3, ALARM-4).
func (g *Game) scale(s *State, c Colour) int {
	return int(g.boxFor(s.firstDefaults).scales[c][min(s.cubes[c], scaleSteps-1)])
}
