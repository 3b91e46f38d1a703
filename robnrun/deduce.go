package robnrun

import (
	"errors"
	"fmt"
	"strings"

	"example.com/heist/heist"
)

// Deduction is what a view tells about the safes.
type Deduction struct {
	// Sets counts the sets of safes that fit the view. It is 1 for the boss,
	// and 0 between robberies.
	Sets int `json:"sets"`
	// Tools has an item for each of the seven tools, or none between robberies.
	Tools []Odds `json:"tools"`
}

// Odds is how likely one tool is to be missing.
type Odds struct {
	Tool Tool `json:"tool"`
	// Needed is the chance, from 0 to 1, that at least one more is needed.
	Needed float64 `json:"needed"`
	// Expected is the mean number that are still needed.
	Expected float64 `json:"expected"`
}

// String gives the odds as one line. Only what is certain shows as 0% or 100%.
func (d Deduction) String() string {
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

// Deduce returns the chance that each tool is still needed, as the viewer can
// work it out. It counts every set of unused safes that fits the face-up tools,
// the clues and what the viewer knows of the alarm stack, each as likely as any
// other. It takes clues at their word, and reads nothing into the boss's choice
// of them. Its error means that no state of this game has such a view.
func (g *Game) Deduce(v View) (Deduction, error) {
	d := Deduction{Tools: []Odds{}}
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
	d.Tools = make([]Odds, toolTypes)
	for i := range tally {
		total := 0
		for n, sets := range &tally[i] {
			total += n * sets
		}
		d.Tools[i] = Odds{Tool(i + 1), float64(d.Sets-tally[i][0]) / float64(d.Sets), float64(total) / float64(d.Sets)}
	}
	return d, nil
}

// Candidates appends to buf what each set of safes that Deduce counts needs in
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

// safeSet holds the numbers of a robbery's safes, and then zeros.
type safeSet [maxSafesAtJob]uint8

// evidence is all that a view says about the safes.
type evidence struct {
	g      *Game
	unseen heist.Set
	count  int
	faceUp Tools
	// closed masks the tools that are known to be on the alarm stack.
	closed Tools
	notes  [cluesDealt]Note
	claims int
	// loose holds the cards whose place the viewer does not know, and unknown
	// says how many of them are on the alarm stack.
	loose   Tools
	unknown int
}

func (g *Game) weigh(v *View) (evidence, error) {
	seen := v.alarmSeen()
	e := evidence{
		g: g, unseen: g.allSafes.AndNot(v.UsedSafes), count: v.SafeCount, faceUp: v.FaceUp & anyTools,
		closed: anyTools.only(seen), unknown: v.AlarmCount - seen.Len(),
	}
	if !v.Phase.robbing() || e.count < 1 || e.count > maxSafesAtJob || len(v.Notes) > cluesDealt || len(v.Hands) != int(g.players) || e.unknown < 0 {
		return e, errors.New("the view is not valid: it has too many or too few safes, notes, hands or alarm cards")
	}
	if v.Seat == v.Boss {
		var held heist.Set
		for _, safe := range v.Safes {
			held = held.With(safe.Number)
		}
		e.unseen = e.unseen.And(held)
	}
	for i := range v.Notes {
		if n := &v.Notes[i]; !v.FaceUp.covers(n.FaceUp) {
			return e, errors.New("the view is not valid: a card that was face up is so no longer")
		} else if claiming.Has(n.Clue) {
			e.notes[e.claims] = *n
			e.claims++
		}
	}
	loose := stock{g.deck, true}
	loose.remove(v.FaceUp, seen)
	for i := range v.Hands {
		h := &v.Hands[i]
		loose.remove(h.placed(heist.Seat(i) == v.Seat), h.Turned.card(), h.Played.card())
	}
	if e.loose = loose.left; !loose.enough {
		return e, errors.New("the view is not valid: it holds more of a card than there are")
	}
	return e, nil
}

// placed returns the cards, other than a turned one, that the viewer knows to
// be in the hand.
func (h *HandView) placed(own bool) Tools { return either(own, h.Cards, h.Known.With(h.Gift)) }

// fits reports whether safes that need these tools in all could be the ones.
func (e *evidence) fits(need Tools) bool {
	missing := need - e.faceUp
	if !need.covers(e.faceUp) || missing == 0 || missing&e.closed != 0 {
		return false
	}
	for i := range e.claims {
		if !e.g.holds(&e.notes[i], need) {
			return false
		}
	}
	return e.unknown == 0 || e.spare(missing).Len() >= e.unknown
}

// spare returns the loose cards that could be on the alarm stack.
func (e *evidence) spare(missing Tools) Tools { return e.loose & anyTools &^ anyTools.only(missing) }

// each yields every set that fits, in a fixed order, with what it needs. There
// are at most 161,700 to try.
func (e *evidence) each(yield func(safes safeSet, need Tools) bool) {
	var numbers [maxSafes]uint8
	var needs [maxSafes]Tools
	n := 0
	for number := range e.unseen.All() {
		// A safe is out if it alone wants more of a closed tool than is face up.
		if need := e.g.safe(number).Needs; e.faceUp.covers(need & e.closed) {
			numbers[n], needs[n] = uint8(number), need
			n++
		}
	}
	// complete tries each safe from the first on as the last of a set.
	complete := func(safes safeSet, sum Tools, first int) bool {
		for i := first; i < n; i++ {
			if need := sum + needs[i]; need.covers(e.faceUp) && e.fits(need) {
				if safes[e.count-1] = numbers[i]; !yield(safes, need) {
					return false
				}
			}
		}
		return true
	}
	if e.count == 1 {
		complete(safeSet{}, 0, 0)
		return
	}
	for a := range n {
		if e.count == 2 && !complete(safeSet{numbers[a]}, needs[a], a+1) {
			return
		}
		for b := a + 1; e.count == 3 && b < n; b++ {
			if !complete(safeSet{numbers[a], numbers[b]}, needs[a]+needs[b], b+1) {
				return
			}
		}
	}
}
