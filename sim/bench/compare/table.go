package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat"
)

const (
	yardstickName = "yardstick"
	pigName       = "pig"
	peerName      = "boardgame.io pig"
)

// The two ways to take a step.
const (
	pure = iota
	inPlace
)

// engine holds the nanoseconds a step of each measurement, in rising order.
type engine struct {
	name  string
	times [2][]float64
}

type results []*engine

func (r *results) find(name string) *engine {
	for _, e := range *r {
		if e.name == name {
			return e
		}
	}
	*r = append(*r, &engine{name: name})
	return r.find(name)
}

func (r *results) add(name string, way int, nanoseconds float64) {
	e := r.find(name)
	e.times[way] = append(e.times[way], nanoseconds)
	slices.Sort(e.times[way])
}

var benchLine = regexp.MustCompile(`(?m)^BenchmarkStep(InPlace)?/(\S+)\s+\d+\s+([0-9.]+) ns/op`)

// read adds the output of one benchmark run.
func (r *results) read(text string) {
	for _, match := range benchLine.FindAllStringSubmatch(text, -1) {
		way := pure
		if match[1] != "" {
			way = inPlace
		}
		nanoseconds, _ := strconv.ParseFloat(match[3], 64) // the pattern holds a number
		r.add(match[2], way, nanoseconds)
	}
}

func (e *engine) median(way int) float64 {
	return stat.Quantile(0.5, stat.Empirical, e.times[way], nil)
}

// ratios compares two engines by their medians, and by their best times. Other
// work on a machine only ever slows a run, so the best times show a quiet one.
func (e *engine) ratios(way int, to *engine) (median, best float64) {
	return e.median(way) / to.median(pure), e.times[way][0] / to.times[pure][0]
}

func (e *engine) cells(way int, yardstick *engine) string {
	times := e.times[way]
	if len(times) == 0 {
		return " | |"
	}
	median, best := e.ratios(way, yardstick)
	return fmt.Sprintf(" %.0f (%.0f to %.0f) | %.1f, %.1f |", e.median(way), times[0], times[len(times)-1], median, best)
}

func (r *results) table() string {
	yardstick, pig, peer := r.find(yardstickName), r.find(pigName), r.find(peerName)
	var out strings.Builder
	out.WriteString("| Game | Steps a second | ns a step: median (range) | Yardsticks: median, best | In place: ns | In place: yardsticks |\n|---|--:|--:|--:|--:|--:|\n")
	for _, e := range *r {
		rate := fmt.Sprintf("%.1f million", 1e3/e.median(pure))
		if e.median(pure) > 1e4 {
			rate = fmt.Sprintf("%.0f", 1e9/e.median(pure))
		}
		fmt.Fprintf(&out, "| %s | %s |%s%s\n", e.name, rate, e.cells(pure, yardstick), e.cells(inPlace, yardstick))
	}
	share, bestShare := yardstick.ratios(pure, pig)
	lead, bestLead := peer.ratios(pure, pig)
	fmt.Fprintf(&out, "\nPig through the contract runs at %.0f%% of the yardstick (best: %.0f%%), and %.0f times boardgame.io (best: %.0f).\n", 100*share, 100*bestShare, lead, bestLead)
	return out.String()
}
