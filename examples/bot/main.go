// Bot is a City Alarm bot of your own: police that look one move ahead and
// close in. It plays them against the game's own thieves, beside random police.
package main

import (
	"context"
	"fmt"
	"log"
	"math"

	"example.com/heist/heist"
	"example.com/heist/legocity"
	legocitybot "example.com/heist/legocity/bot"
	"example.com/heist/sim"
)

// chaser is a heist.Bot. It keeps nothing between calls, so one value can play
// many games at once.
type chaser struct{ game *legocity.Game }

// Choose is given a view, never the state, so a bot cannot see a secret. To
// look ahead, it asks the game for a state that fits the view.
func (c chaser) Choose(v legocity.View, seat heist.Seat, moves []legocity.Move, r *heist.Rand) (legocity.Move, error) {
	state, err := c.game.Sample(v, r)
	if err != nil {
		return legocity.Move{}, err
	}
	best, bestGap := legocity.Move{}, math.MaxInt
	for _, move := range moves {
		next, err := c.game.Apply(state, seat, move, r, nil) // state is a value, so it is not changed
		if err != nil {
			return best, err
		}
		if gap := gap(c.game.View(next, seat)); gap < bestGap {
			best, bestGap = move, gap
		}
	}
	return best, nil
}

// gap is how far the police are from winning: each free thief counts for a
// great deal, and then for its distance from the nearer officer.
func gap(v legocity.View) (sum int) {
	for _, thief := range v.Thieves {
		if !thief.OnBoard() {
			continue
		}
		nearest := math.MaxInt
		for _, officer := range v.Officers {
			across, down := officer.Col()-thief.At.Col(), officer.Row()-thief.At.Row()
			nearest = min(nearest, max(across, -across)+max(down, -down))
		}
		sum += 100 + nearest
	}
	return sum
}

// compare returns how often the police win, when random and as the chaser.
func compare() (random, chasing sim.Rate, err error) {
	simulator := sim.New(legocity.New).
		AddBot("smart", legocitybot.Smart).
		AddBot("chaser", func(g *legocity.Game) heist.Bot[legocity.Move, legocity.View] { return chaser{g} })
	plan := sim.Plan{Games: 500, Seed: 1, Vary: []sim.Axis{sim.Vary(sim.BotsKey, "smart+random", "smart+chaser")}}
	result, err := simulator.Run(context.Background(), legocity.Config{}, plan, sim.Options{})
	if err != nil {
		return random, chasing, err
	}
	return result.Settings[0].BySeat[legocity.Police], result.Settings[1].BySeat[legocity.Police], nil
}

func main() {
	random, chasing, err := compare()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Random police win %d of %d games, and the chaser wins %d.\n", random.Count, random.Of, chasing.Count)
}
