// Compare measures one step of each game in turn with the yardstick and with
// boardgame.io, and what a Match costs in such steps. It prints a Markdown table.
// It needs Node.js and npm, and runs inside a checkout.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"example.com/heist/sim/bench/internal/measure"
)

func main() {
	rounds := flag.Int("rounds", 15, "how many times to measure each engine")
	span := flag.Duration("time", 200*time.Millisecond, "how long one measurement takes")
	flag.Parse()
	if err := run(*rounds, *span); err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(1)
	}
}

func run(rounds int, span time.Duration) (err error) {
	if rounds < 1 || span <= 0 {
		return errors.New("-rounds and -time must be above 0")
	}
	bench, err := measure.Output("", "go", "list", "-f", "{{.Dir}}", "example.com/heist/sim/bench")
	if err != nil {
		return err
	}
	peer := filepath.Join(bench, "boardgameio")
	if _, err := measure.Output(peer, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "heist-compare")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	binary := filepath.Join(scratch, "bench.exe")
	if _, err := measure.Output(bench, "go", "test", "-c", "-o", binary); err != nil {
		return err
	}
	// Each round measures every engine, so a slow spell of the machine hits all alike.
	var all results
	for round := range rounds {
		fmt.Fprintf(os.Stderr, "round %d of %d\n", round+1, rounds)
		text, err := measure.Output(bench, binary, "-test.run=^$", "-test.bench=^Benchmark"+benchmarks+"$", "-test.cpu=1", "-test.benchtime="+span.String())
		if err != nil {
			return err
		}
		all.read(text)
		if text, err = measure.Output(peer, "node", "pig.js", fmt.Sprint(span.Seconds())); err != nil {
			return err
		}
		nanoseconds, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return fmt.Errorf("pig.js: %w", err)
		}
		all.add(peerName, pure, nanoseconds)
	}
	_, err = fmt.Print(all.table())
	return err
}
