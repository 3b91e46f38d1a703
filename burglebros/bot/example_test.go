package bot_test

import (
	"fmt"

	"example.com/heist/burglebros"
	"example.com/heist/burglebros/bot"
	"example.com/heist/heist"
)

func ExampleSmart() {
	game, _ := burglebros.New(burglebros.Config{Players: 2, Stealth: 6})
	smart, r := bot.Smart(game), heist.Seeded(1)
	s, _ := game.Start(r, nil)
	for !game.Status(s).Over() {
		seat := game.Status(s).Due.First()
		move, _ := smart.Choose(game.View(s, seat), seat, game.Moves(s, seat, nil), r)
		s, _ = game.Apply(s, seat, move, r, nil)
	}
	fmt.Println(game.Status(s).Ending)
	// Output: escaped
}
