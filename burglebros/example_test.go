package burglebros_test

import (
	"fmt"
	"log"

	"example.com/heist/burglebros"
	"example.com/heist/heist"
)

func Example() {
	g, err := burglebros.New(burglebros.Config{Characters: []burglebros.Character{burglebros.Hacker, burglebros.Peterman}})
	if err != nil {
		log.Fatal(err)
	}
	dice := heist.Seeded(1)
	match, err := heist.NewMatch(g, dice)
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"enter 1A1", "peek 1B1", "peek 1A2"} {
		move, err := g.ParseMove(text)
		if err == nil {
			match, err = match.Play(match.Turn(), 0, move, dice)
		}
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(match.Events(0, match.Turn()))
	}
	// Output:
	// [Room 1A1 is revealed: Keypad 6. The patrol card 1D4 is drawn. The guard of floor 1 heads for 1D4. P1 starts a turn with 4 actions. P1 is placed in 1A1.]
	// You cannot peek through a wall. (ACT-1)
	// [P1 peeks at 1A2. Room 1A2 is revealed: Camera 6.]
}

// A position sets up a puzzle. Here the guard has 3 moves, and reaches his
// destination with one to spare, so the next patrol card decides the last.
func ExampleGame_Forecast() {
	g, err := burglebros.New(burglebros.Config{Players: 1})
	if err != nil {
		log.Fatal(err)
	}
	s, err := g.UnmarshalState([]byte(`{"format": 1, "turn": {"spent": 3},
		"burglars": [{"character": "hawk", "at": "1A3", "stealth": 0}],
		"floors": [{"guard": "1C4", "destination": "1A4", "die": 3}, {"die": 3}],
		"rooms": [{"at": "1A3", "tile": "laser", "digit": 1}]}`))
	if err != nil {
		log.Fatal(err)
	}
	forecast, err := g.Forecast(g.View(s, 0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("known path %v, caught %.0f%%\n", forecast.Path, 100*forecast.Caught)
	for _, r := range forecast.Rooms {
		fmt.Printf("%v %.0f%%\n", r.At, 100*r.Chance)
	}
	// Output:
	// known path [1B4 1A4], caught 80%
	// 1A3 80%
	// 1A4 100%
	// 1B4 100%
}

func ExampleSafeOdds() {
	odds, err := burglebros.SafeOdds(2, []int{1, 5}, 2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(odds)
	// Output: 151/648
}
