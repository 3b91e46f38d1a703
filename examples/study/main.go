// Study gives Pig, a game that knows nothing of them, the search bot and the
// simulator. It asks how a search that sees only the rules does against the
// old advice to hold at 20, and how much it helps to go first.
package main

import (
	"context"
	"fmt"
	"log"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/sim"
)

// holdAt rolls until the pot reaches its value.
type holdAt int

func (limit holdAt) Choose(v pig.State, _ heist.Seat, _ []pig.Move, _ *heist.Rand) (pig.Move, error) {
	if v.Pot >= int(limit) {
		return pig.Hold, nil
	}
	return pig.Roll, nil
}

func study() (*sim.Result, error) {
	simulator := sim.New(pig.New).
		AddBot("hold-at-20", func(*pig.Game) heist.Bot[pig.Move, pig.State] { return holdAt(20) })

	// "mcts-random" and "random" come with the simulator, for any game.
	plan := sim.Plan{Games: 200, Seed: 1, Bots: []string{"mcts-random:100", "hold-at-20"}, Rotate: true}
	return simulator.Run(context.Background(), pig.Config{Goal: 30}, plan, sim.Options{})
}

func main() {
	result, err := study()
	if err != nil {
		log.Fatal(err)
	}
	found := result.Settings[0]
	for _, rate := range append(found.ByBot, found.BySeat...) {
		fmt.Printf("%s wins %.0f%% (%.0f%% to %.0f%%)\n", rate.Name, 100*rate.Value, 100*rate.Low, 100*rate.High)
	}
}
