package main

import "fmt"

// The medians' ratio would be 60 to 25, and the median of the ratios is 2.
func Example_table() {
	var all results
	for _, round := range [][2]int{{20, 40}, {25, 400}, {30, 60}} {
		all.read(fmt.Sprintf("BenchmarkStep/yardstick \t 100 \t %d.00 ns/op\nBenchmarkStep/pig 9 %d ns/op 0 B/op\nBenchmarkMatchPlay/pig 9 120 ns/op\nPASS", round[0], round[1]))
		all.add(peerName, pure, 120_000)
	}
	fmt.Print(all.table())
	// Output:
	// | Game | ns a step: median (range) | Yardsticks | In place: yardsticks | `Play`: steps | Save: steps | Load: steps |
	// |---|--:|--:|--:|--:|--:|--:|
	// | yardstick | 25 (20 to 30) | 1.0 |  |  |  |  |
	// | pig | 60 (40 to 400) | 2.0 |  | 2.0 |  |  |
	// | boardgame.io pig | 120000 (120000 to 120000) | 4800.0 |  |  |  |  |
	//
	// Pig through the contract runs at 50% of the yardstick, and 2000 times boardgame.io.
}
