package robnrun

import (
	"errors"
	"fmt"
	"strings"

	"example.com/heist/heist/words"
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
	return fmt.Sprintf("Still needed, over %s of safes: %s.", words.Count(d.Sets, "set"), strings.Join(parts, ", "))
}

// Odds returns the chance that each tool is still needed, as the viewer can
// work it out. It counts every set of unused safes that fits the face-up tools,
// the clues and what the viewer knows of the alarm stack, each as likely as any
// other. It takes clues at their word, and reads nothing into the boss's choice
// of them. Its error means that no state of this game has such a view.
func (g *Game) Odds(v View) (Odds, error) {
	d := Odds{Tools: []ToolOdds{}}
	if !v.Phase.reached(safesInHand) {
		return d, nil
	}
	var e evidence
	if err := e.gather(g, &v); err != nil {
		return d, err
	}
	// setsLacking and cardsLacking add up, for each tool, over the sets.
	var setsLacking, cardsLacking [Acid + 1]int
	for _, need := range e.each {
		d.Sets++
		missing := needs{need, e.faceUp}.missing()
		for t := Dynamite; t <= Acid; t++ {
			setsLacking[t] += min(missing.Count(t), 1)
			cardsLacking[t] += missing.Count(t)
		}
	}
	if d.Sets == 0 {
		return d, errNoFit
	}
	sets := float64(d.Sets)
	for t := Dynamite; t <= Acid; t++ {
		d.Tools = append(d.Tools, ToolOdds{Tool: t, Needed: float64(setsLacking[t]) / sets, Expected: float64(cardsLacking[t]) / sets})
	}
	return d, nil
}

// Candidates appends to buf what each set of safes that Odds counts needs in
// all, for bots that reason further with [Game.Fits]. It appends nothing between
// robberies, or if no set fits. A boss who changes the view's Seat to
// heist.Spectator gets the sets that the crew cannot yet tell apart.
func (g *Game) Candidates(v View, buf []Tools) []Tools {
	var e evidence
	if v.Phase.reached(safesInHand) && e.gather(g, &v) == nil {
		for _, need := range e.each {
			buf = append(buf, need)
		}
	}
	return buf
}

var errNoFit = errors.New("the view is not valid: no safes fit it")
