// Pigcommand gives Pig the whole command: try "sim pig", "sweep pig --vary
// goal=50,100", "play pig" and "serve".
package main

import (
	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/sim/cli"
	"example.com/heist/sim/games"
)

func main() {
	game := games.Define(pig.New)
	game.AddBot("smart", 1, func(*pig.Game) heist.Bot[pig.Move, pig.State] { return holdAt(20) })
	cli.Main("pigcommand", cli.Offer(game))
}

// holdAt is a bot that rolls until the pot is this large.
type holdAt int

func (limit holdAt) Choose(view pig.State, _ heist.Seat, _ []pig.Move, _ *heist.Rand) (pig.Move, error) {
	if view.Pot >= int(limit) {
		return pig.Hold, nil
	}
	return pig.Roll, nil
}
