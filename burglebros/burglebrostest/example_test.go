package burglebrostest_test

import (
	"fmt"
	"log"

	"example.com/heist/burglebros"
	"example.com/heist/burglebros/burglebrostest"
	"example.com/heist/heist"
)

// A Hacker on a Laser with a Smoke Bomb, and the guard two rooms away.
func ExampleScene() {
	g, _ := burglebros.New(burglebros.Config{})
	s, err := burglebrostest.Scene{
		Burglars: []burglebrostest.Burglar{{Character: burglebros.Hacker, At: "1B2", Cards: burglebros.CardSmokeBomb.Only()}},
		Rooms:    map[string]burglebros.RoomState{"1B2": {Tile: burglebros.TileLaser}},
		Guards:   []burglebrostest.Guard{{At: "1C3", To: "1B1"}},
	}.State(g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("his route: %v\n", g.View(s, 0).Floors[0].Route)

	s, err = g.Apply(s, 0, burglebros.Move{Kind: burglebros.MoveEnd}, heist.ScriptedByName(g, "espresso", "A4"), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%#v\n", burglebrostest.SceneOf(g, s))
	// Output:
	// his route: [1C2 1B2 1B1]
	// burglebrostest.Scene{
	// 	Burglars: []burglebrostest.Burglar{
	// 		{Character: burglebros.Hacker, At: "1B2", Stealth: 2, Cards: burglebros.CardsOf(burglebros.CardSmokeBomb)},
	// 		{Character: burglebros.Hawk, At: "1D1", Stealth: 3},
	// 	},
	// 	Guards: []burglebrostest.Guard{
	// 		{At: "1B1", To: "1A4", Die: 2},
	// 		{At: "none", To: "none", Die: 3},
	// 	},
	// 	Rooms: map[string]burglebros.RoomState{
	// 		"1A4": {Patrolled: true},
	// 		"1B2": {Tile: burglebros.TileLaser, Digit: 1},
	// 		"1D1": {Tile: burglebros.TileLavatory, Digit: 5},
	// 	},
	// 	Turn: burglebros.Turn{Seat: 1, Actions: 4},
	// 	Question: burglebros.Question{Seat: 1},
	// 	Discards: burglebros.CardsOf(burglebros.CardEspresso),
	// }
}
