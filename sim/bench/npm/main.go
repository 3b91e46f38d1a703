// Npm measures Pig through the npm package, in turn with boardgame.io's Pig in
// the same Node.js. It prints a Markdown table, and runs inside a checkout.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"example.com/heist/sim/bench/internal/measure"
)

func main() {
	rounds := flag.Int("rounds", 9, "how many times to measure each")
	span := flag.Duration("time", time.Second, "how long one measurement takes")
	flag.Parse()
	if err := run(*rounds, *span); err != nil {
		fmt.Fprintln(os.Stderr, "npm:", err)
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
	scratch, err := os.MkdirTemp("", "heist-npm")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	module := filepath.Join(scratch, "pig.wasm")
	if err := build(bench, module); err != nil {
		return err
	}
	seconds := fmt.Sprint(span.Seconds())
	rows := []row{
		{name: "The npm package's `step`", script: []string{"npm/pig.mjs", module, "step", seconds}},
		{name: "The npm package's `play`", script: []string{"npm/pig.mjs", module, "play", seconds}},
		{name: "boardgame.io", script: []string{"boardgameio/pig.js", seconds}},
	}
	for round := range rounds {
		fmt.Fprintf(os.Stderr, "round %d of %d\n", round+1, rounds)
		for i := range rows {
			if err := rows[i].measure(bench); err != nil {
				return err
			}
		}
	}
	fmt.Print("| Pig through | Microseconds a step: median (range) | Times as fast |\n|---|--:|--:|\n")
	for _, r := range rows {
		r.print(rows[len(rows)-1])
	}
	return nil
}

// build makes ready the package, boardgame.io and a module with Pig.
func build(bench, module string) error {
	if _, err := measure.Output(filepath.Join(bench, "..", "js"), "npm", "run", "build"); err != nil {
		return err
	}
	if _, err := measure.Output(filepath.Join(bench, "boardgameio"), "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"); err != nil {
		return err
	}
	cmd := exec.Command("go", "build", "-buildmode=c-shared", "-trimpath", "-o", module, "./npm/pig")
	cmd.Dir, cmd.Stderr, cmd.Env = bench, os.Stderr, append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	return cmd.Run()
}

// row is one way to play Pig. Its script prints the nanoseconds of a step.
type row struct {
	name         string
	script       []string
	microseconds []float64 // by round
}

func (r *row) measure(dir string) error {
	text, err := measure.Output(dir, "node", r.script...)
	if err != nil {
		return err
	}
	nanoseconds, err := strconv.ParseFloat(text, 64)
	r.microseconds = append(r.microseconds, nanoseconds/1000)
	return err
}

func (r *row) print(peer row) {
	times := r.microseconds
	fmt.Printf("| %s | %.1f (%.1f to %.1f) | %.2f |\n", r.name,
		measure.Median(times), slices.Min(times), slices.Max(times), measure.MedianRatio(peer.microseconds, times))
}
