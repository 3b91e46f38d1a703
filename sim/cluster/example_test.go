package cluster_test

import (
	"context"
	"fmt"
	"log"

	"go.temporal.io/sdk/client"

	"example.com/heist/examples/pig"
	"example.com/heist/sim"
	"example.com/heist/sim/cluster"
)

// This needs a Temporal server, such as "temporal server start-dev".
func Example() {
	c, err := client.Dial(client.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer c.Close()
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	simulator := sim.New(pig.New)

	// On each machine:
	go func() { log.Print(cluster.Worker{Games: map[string]sim.Runner{"pig": simulator}}.Run(ctx, c)) }()

	// On one:
	job, err := simulator.Prepare([]byte(`{"goal": 50}`), sim.Plan{Games: 1_000_000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(cluster.Submit(ctx, c, job, cluster.Options{Shards: 100}))
}

func ExampleOptions_Check() {
	fmt.Println(cluster.Options{Shards: 5000}.Check())
	// Output: shards: 5000 is out of range: use 1 to 1000
}
