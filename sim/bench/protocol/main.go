// Protocol measures a client of "heist engine", beside the same client on the
// engine of an earlier commit, and prints a Markdown table. It needs git, and
// runs inside a checkout.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"example.com/heist/sim/bench/internal/measure"
)

func main() {
	against := flag.String("against", "ce1810a", "the commit to compare with: by default, the first release")
	rounds := flag.Int("rounds", 9, "how many times to measure each way")
	span := flag.Duration("time", 200*time.Millisecond, "how long one measurement takes")
	flag.Parse()
	if err := run(*against, *rounds, *span); err != nil {
		fmt.Fprintln(os.Stderr, "protocol:", err)
		os.Exit(1)
	}
}

func run(against string, rounds int, span time.Duration) (err error) {
	if rounds < 1 || span <= 0 {
		return errors.New("-rounds and -time must be above 0")
	}
	scratch, err := os.MkdirTemp("", "heist-protocol")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	earlier, present, err := buildBoth(scratch, against)
	if err != nil {
		return err
	}
	fmt.Println("| Game | Earlier, three calls | Three calls | Times as fast | `step`, JSON only | Times as fast |\n|---|--:|--:|--:|--:|--:|")
	for _, game := range []string{"legocity", "rabbit", "robnrun", "quake", "burglebros"} {
		var before, three, step []float64
		for range rounds {
			a, errA := decisionsASecond(earlier, game, (*client).playByThreeCalls, span)
			b, errB := decisionsASecond(present, game, (*client).playByThreeCalls, span)
			c, errC := decisionsASecond(present, game, (*client).playByStep, span)
			if err := errors.Join(errA, errB, errC); err != nil {
				return err
			}
			before, three, step = append(before, a), append(three, b), append(step, c)
		}
		fmt.Printf("| %s | %.0f | %.0f | %.1f | %.0f | %.1f |\n", game, measure.Median(before),
			measure.Median(three), measure.MedianRatio(three, before), measure.Median(step), measure.MedianRatio(step, before))
	}
	return nil
}

func buildBoth(scratch, against string) (earlier, present string, err error) {
	root, err := measure.Output("", "git", "rev-parse", "--show-toplevel")
	if err != nil {
		return "", "", err
	}
	checkout := filepath.Join(scratch, "earlier")
	earlier, present = filepath.Join(scratch, "earlier.exe"), filepath.Join(scratch, "present.exe")
	for _, command := range [][]string{
		{"git", "clone", "--quiet", "--no-checkout", root, checkout},
		{"git", "-C", checkout, "checkout", "--quiet", "--detach", against},
		{"go", "-C", checkout, "build", "-o", earlier, "./sim/cmd/heist"},
		{"go", "-C", root, "build", "-o", present, "./sim/cmd/heist"},
	} {
		if _, err := measure.Output("", command[0], command[1:]...); err != nil {
			return "", "", err
		}
	}
	return earlier, present, nil
}
