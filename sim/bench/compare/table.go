package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/sim/bench/internal/measure"
)

const (
	yardstickName = "yardstick"
	pigName       = "pig"
	peerName      = "boardgame.io pig"
)

// The benchmarks that are run, by their names after "Benchmark".
const (
	pure    = "Step"
	inPlace = "StepInPlace"
	play    = "MatchPlay"
	save    = "MatchSave"
	load    = "MatchLoad"
)

var benchmarks = "(" + strings.Join([]string{pure, inPlace, play, save, load}, "|") + ")"

// engine holds each benchmark's nanoseconds, round by round.
type engine struct {
	name  string
	times map[string][]float64
}

type results []*engine

func (r *results) find(name string) *engine {
	for _, e := range *r {
		if e.name == name {
			return e
		}
	}
	*r = append(*r, &engine{name, map[string][]float64{}})
	return r.find(name)
}

func (r *results) add(name, benchmark string, nanoseconds float64) {
	e := r.find(name)
	e.times[benchmark] = append(e.times[benchmark], nanoseconds)
}

var benchLine = regexp.MustCompile(`(?m)^Benchmark` + benchmarks + `/(\S+)\s+\d+\s+([0-9.]+) ns/op`)

// read adds the output of one benchmark run.
func (r *results) read(text string) {
	for _, match := range benchLine.FindAllStringSubmatch(text, -1) {
		nanoseconds, _ := strconv.ParseFloat(match[3], 64) // the pattern holds a number
		r.add(match[2], match[1], nanoseconds)
	}
}

// inSteps gives a benchmark's time in pure steps of an engine, or nothing if it was not run.
func (e *engine) inSteps(benchmark string, of *engine) string {
	if len(e.times[benchmark]) == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f", measure.MedianRatio(e.times[benchmark], of.times[pure]))
}

func (r *results) table() string {
	yardstick, pig, peer := r.find(yardstickName), r.find(pigName), r.find(peerName)
	var out strings.Builder
	out.WriteString("| Game | ns a step: median (range) | Yardsticks | In place: yardsticks | `Play`: steps | Save: steps | Load: steps |\n|---|--:|--:|--:|--:|--:|--:|\n")
	for _, e := range *r {
		times := e.times[pure]
		fmt.Fprintf(&out, "| %s | %.0f (%.0f to %.0f) | %s | %s | %s | %s | %s |\n", e.name, measure.Median(times), slices.Min(times), slices.Max(times),
			e.inSteps(pure, yardstick), e.inSteps(inPlace, yardstick), e.inSteps(play, e), e.inSteps(save, e), e.inSteps(load, e))
	}
	fmt.Fprintf(&out, "\nPig through the contract runs at %.0f%% of the yardstick, and %.0f times boardgame.io.\n",
		100*measure.MedianRatio(yardstick.times[pure], pig.times[pure]), measure.MedianRatio(peer.times[pure], pig.times[pure]))
	return out.String()
}
