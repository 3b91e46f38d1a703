// Command learn finds the expert bot's weights, by temporal-difference learning
// from games that it plays against itself. The same flags give the same weights.
package main

import (
	"cmp"
	"flag"
	"log"
	"os"

	"example.com/heist/heist"
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot/internal/chart"
	"example.com/heist/legocity/bot/internal/search"
)

func main() {
	games := flag.Int("games", 120_000, "how many games to learn from")
	seed := flag.Uint64("seed", 1, "the seed of the dice")
	out := flag.String("out", "weights.txt", "the `file` to write")
	flag.Parse()
	weights, err := learn(*games, *seed)
	if err == nil {
		err = os.WriteFile(*out, []byte(weights.String()), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

const (
	firstRate, lastRate = 0.06, 0.003
	// trace is how much of a pause's target comes from what followed the next
	// pause, and not from that pause's estimate.
	trace = 0.5
	// One move in so many is random, to reach positions that good play avoids.
	explore = 50
)

// configs has the plain game, and as much again of each mix of variants and of short clocks.
func configs() (list []legocity.Config) {
	for n := range 16 {
		variants := legocity.Config{JailBreak: n&1 != 0, HelicopterRaid: n&2 != 0, RideTheTrain: n&4 != 0, MoneyOnBuildings: n&8 != 0}
		list = append(list, legocity.Config{}, variants)
	}
	return append(list, legocity.Config{MaxTurns: 14}, legocity.Config{MaxTurns: 19})
}

// table is one config to play on.
type table struct {
	game   *legocity.Game
	chart  *chart.Chart
	search *search.Search
}

func learn(games int, seed uint64) (*search.Weights, error) {
	weights := new(search.Weights)
	var tables []table
	for _, c := range configs() {
		g, err := legocity.New(c)
		if err != nil {
			return nil, err
		}
		charted := chart.New(g)
		tables = append(tables, table{g, charted, search.New(g, charted, weights)})
	}
	r := heist.Seeded(seed)
	for n := range games {
		pauses, target, err := tables[n%len(tables)].play(r)
		if err != nil {
			return nil, err
		}
		toGo := float32(games-n) / float32(games)
		rate := lastRate + float32((firstRate-lastRate)*toGo*toGo)
		for i := len(pauses) - 1; i >= 0; i-- {
			weights.Learn(&pauses[i], target, rate)
			target = float32(trace*target) + float32((1-trace)*weights.Chance(&pauses[i]))
		}
	}
	return weights, nil
}

// play returns the pauses of one game, and 1 if the thieves won it or else 0.
func (t table) play(r *heist.Rand) (pauses []search.Pause, result float32, err error) {
	s, err := t.game.Start(r, nil)
	var moves []legocity.Move
	for err == nil && !t.game.Status(s).Over() {
		before := t.game.View(s, heist.Spectator)
		seat := before.Status.Due.First()
		moves = t.game.Moves(s, seat, moves[:0])
		m := moves[r.IntN(len(moves))]
		if before.Phase != legocity.PhasePlace && r.IntN(explore) != 0 {
			m = t.search.Best(s, moves, 0)
		}
		s, err = t.game.Apply(s, seat, m, r, nil)
		after := t.game.View(s, heist.Spectator)
		var p search.Pause
		if p.Read(t.chart, &after, before.Turn, cmp.Or(before.FaceDown, legocity.AllBricks)) {
			pauses = append(pauses, p)
		}
	}
	if t.game.Status(s).Winners.Has(legocity.Thieves) {
		result = 1
	}
	return pauses, result, err
}
