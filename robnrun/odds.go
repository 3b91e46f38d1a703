package robnrun

import (
	"errors"
	"fmt"
	"strings"
)

// Odds is what a view tells about the safes.
type Odds struct {
	// Sets counts the sets of safes that fit the view. It is 1 for the boss,
	// and 0 between robberies.
	Sets int `json:"sets"`
	// Tools has an item for each of the seven tools, or none between robberies.
	Tools []ToolOdds `json:"tools"`
}

// ToolOdds is how likely one tool is to be missing.
type ToolOdds struct {
	Tool Tool `json:"tool"`
	// Needed is the chance, from 0 to 1, that at least one more is needed.
	Needed float64 `json:"needed"`
	// Expected is the mean number that are still needed.
	Expected float64 `json:"expected"`
}

// String gives the odds as one line. Only what is certain shows as 0% or 100%.
func (d Odds) String() string {
	if d.Sets == 0 {
		return "No robbery is under way."
	}
	var parts []string
	for _, odds := range d.Tools {
		percent := odds.Needed * 100
		if odds.Needed > 0 && odds.Needed < 1 {
			percent = min(max(percent, 1), 99)
		}
		parts = append(parts, fmt.Sprintf("%v %.0f%%", odds.Tool, percent))
	}
	return fmt.Sprintf("Still needed, over %s of safes: %s.", plural(d.Sets, "set"), strings.Join(parts, ", "))
}

// Odds returns the chance that each tool is still needed, as the viewer can
// work it out. It counts every set of unused safes that fits the face-up tools,
// the clues and what the viewer knows of the alarm stack, each as likely as any
// other. It takes clues at their word, and reads nothing into the boss's choice
// of them. Its error means that no state of this game has such a view.
func (g *Game) Odds(v View) (Odds, error) {
	d := Odds{Tools: []ToolOdds{}}
	if !v.Phase.robbing() {
		return d, nil
	}
	e, err := g.weigh(&v)
	if err != nil {
		return d, err
	}
	// tally[i][n] counts the sets that lack n of tool i+1.
	var tally [toolTypes][maxCopies + 1]int
	e.each(func(_ safeSet, need Tools) bool {
		d.Sets++
		missing := need - e.faceUp
		for i := range tally {
			tally[i][missing>>(4*i)&maxCopies]++
		}
		return true
	})
	if d.Sets == 0 {
		return d, errNoFit
	}
	d.Tools = make([]ToolOdds, toolTypes)
	for i := range tally {
		total := 0
		for n, sets := range &tally[i] {
			total += n * sets
		}
		d.Tools[i] = ToolOdds{Tool(i + 1), float64(d.Sets-tally[i][0]) / float64(d.Sets), float64(total) / float64(d.Sets)}
	}
	return d, nil
}

// Candidates appends to buf what each set of safes that Odds counts needs in
// all, for bots that reason further with [Game.Fits]. It appends nothing between
// robberies, or if no set fits. A boss who changes the view's Seat to
// heist.Spectator gets the sets that the crew cannot yet tell apart.
func (g *Game) Candidates(v View, buf []Tools) []Tools {
	if e, err := g.weigh(&v); err == nil {
		e.each(func(_ safeSet, need Tools) bool {
			buf = append(buf, need)
			return true
		})
	}
	return buf
}

var errNoFit = errors.New("the view is not valid: no safes fit it")
