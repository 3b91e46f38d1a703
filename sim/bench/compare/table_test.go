package main

import "fmt"

func Example_table() {
	var all results
	for _, ns := range []int{40, 400, 30} {
		all.read(fmt.Sprintf("BenchmarkStep/yardstick \t 100 \t 25.00 ns/op\nBenchmarkStep/pig 9 %d ns/op 0 B/op\nBenchmarkStepInPlace/pig 9 20 ns/op\nPASS", ns))
		all.add(peerName, pure, 100_000)
	}
	fmt.Print(all.table())
	// Output:
	// | Game | Steps a second | ns a step: median (range) | Yardsticks: median, best | In place: ns | In place: yardsticks |
	// |---|--:|--:|--:|--:|--:|
	// | yardstick | 40.0 million | 25 (25 to 25) | 1.0, 1.0 | | |
	// | pig | 25.0 million | 40 (30 to 400) | 1.6, 1.2 | 20 (20 to 20) | 0.8, 0.8 |
	// | boardgame.io pig | 10000 | 100000 (100000 to 100000) | 4000.0, 4000.0 | | |
	//
	// Pig through the contract runs at 62% of the yardstick (best: 83%), and 2500 times boardgame.io (best: 3333).
}
