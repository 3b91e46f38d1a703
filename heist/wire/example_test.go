package wire_test

import (
	"fmt"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

func Example() {
	game, _ := wire.Define(pig.New).Game()
	rules, _ := game.New([]byte(`{"goal":10}`))
	die := heist.Scripted(6, 4)
	m, _ := rules.Start(die)
	for _, move := range []string{"roll", "roll", "fold", "hold"} {
		var err error
		if m, err = m.Play(m.Turn(), 0, move, die); err != nil {
			fmt.Println(move, "is refused:", err)
		}
	}
	events, _ := m.Events(heist.Spectator, 0)
	for _, event := range events {
		fmt.Println(event.Turn, event.Text, string(event.JSON))
	}
	fmt.Println(m.Status().Winners, "wins")
	// Output:
	// fold is refused: You can only roll or hold.
	// 1 P1 rolls a 6. {"seat":0,"face":6}
	// 2 P1 rolls a 4. {"seat":0,"face":4}
	// 3 P1 holds. {"seat":0,"face":0}
	// P1 wins
}
