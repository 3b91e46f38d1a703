package sim_test

import (
	"context"
	"fmt"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/sim"
)

// careful holds once the pot is worth 20.
type careful struct{}

func (careful) Choose(v pig.State, _ heist.Seat, _ []pig.Move, _ *heist.Rand) (pig.Move, error) {
	if v.Pot >= 20 {
		return pig.Hold, nil
	}
	return pig.Roll, nil
}

func Example() {
	s := sim.New(pig.New)
	s.AddBot("careful", func(*pig.Game) heist.Bot[pig.Move, pig.State] { return careful{} })
	s.AddMeasure("winning margin", func(final pig.State, _ []heist.Entry[pig.Event]) int {
		return max(final.First-final.Second, final.Second-final.First)
	})

	plan := sim.Plan{Games: 1000, Seed: 1, Bots: []string{"careful", "random"}, Rotate: true}
	result, err := s.Run(context.Background(), pig.Config{Goal: 50}, plan, sim.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(result)
	// Output:
	// Pig (pig, rules version 1), run 57fc1496cf20
	// 1000 games, seed 1, bots careful,random, seats rotated
	// Setup: 2 players
	// Config: the defaults, with {"goal":50}
	//
	// Findings
	//   The bot careful wins most: 97.0% (95.7% to 97.9%).
	//   No seat has a clear edge: they win from 49.6% to 50.4%.
	//   A game takes about 42 moves: 8 in 10 take 26 to 66.
	//
	// Wins by seat      rate     95% interval         games
	//   P1             50.4%   47.3% to 53.5%   504 of 1000
	//   P2             49.6%   46.5% to 52.7%   496 of 1000
	//
	// Wins by bot       rate     95% interval         games
	//   careful        97.0%   95.7% to 97.9%   970 of 1000
	//   random          3.0%     2.1% to 4.3%    30 of 1000
	//
	// Endings           rate     95% interval         games
	//   goal reached  100.0%  99.6% to 100.0%  1000 of 1000
	//
	// Length            mean  95% interval  min  10%  median  90%  max
	//   moves           44.6  43.6 to 45.6   19   26      42   66  115
	//
	// Measures          mean  95% interval  min  10%  median  90%  max
	//   winning margin  47.9  47.0 to 48.7    3   29      50   63   72
}

func ExampleVary() {
	plan := sim.Plan{Precision: 0.03, Seed: 1, Vary: []sim.Axis{sim.Vary("goal", 5, 50)}}
	result, err := sim.New(pig.New).Run(context.Background(), pig.Config{}, plan, sim.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	change := result.Settings[1].BySeat[0].Change
	fmt.Printf("Over %d pairs, the first seat's wins change by %+.3f (%+.3f to %+.3f).\n", change.Pairs, change.Value, change.Low, change.High)
	// Output:
	// Over 4267 pairs, the first seat's wins change by -0.053 (-0.072 to -0.034).
}

func ExampleMerge() {
	var shards []*sim.Result
	for i := 1; i <= 3; i++ { // each could be on its own machine
		shard, _ := sim.New(pig.New).Run(context.Background(), pig.Config{}, sim.Plan{Games: 100}, sim.Options{Shard: sim.Shard{Index: i, Count: 3}})
		shards = append(shards, shard)
	}
	result, _ := sim.Merge(shards...)
	fmt.Println(result.Played, "games")

	_, err := sim.Merge(shards[0], shards[2])
	fmt.Println(err)
	// Output:
	// 100 games
	// shard 2/3 is missing
}
