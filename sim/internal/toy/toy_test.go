package toy

import "fmt"

// A game of known odds is no measure unless the odds are what it says.
func Example() {
	g, _ := New(Config{Chance: 30})
	wins := 0
	for roll := range 100 {
		if g.Status(State{Place: Track - 1, Roll: roll}).Winners.Has(0) {
			wins++
		}
	}
	fmt.Println(wins, "in 100")
	// Output: 30 in 100
}
