package heist

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist/words"
)

// Script is a source that gives fixed outcomes in order. When it is spent it
// fails with a [*NeedDraw], and the caller can run the same pure Apply again
// with one more outcome. That is how dice are typed in from a real table.
type Script struct {
	outcomes []int
	// A script by name has these in place of outcomes.
	names  []string
	nameOf func(d Draw, outcome int) string

	used int
	err  error
}

// Scripted returns a source that gives these outcomes.
func Scripted(outcomes ...int) *Script { return &Script{outcomes: outcomes} }

// ScriptedByName returns a source that gives the outcomes with these names, as
// the game's [Labeler] has them: "lampshade", "B2", "6". Letter case, spaces and
// hyphens do not matter. A game with no Labeler names an outcome by its number.
func ScriptedByName(game Described, names ...string) *Script {
	s := &Script{names: names, nameOf: func(_ Draw, outcome int) string { return strconv.Itoa(outcome) }}
	if namer, ok := As[outcomeNamer](game); ok {
		s.nameOf = namer.OutcomeName
	}
	return s
}

// outcomeNamer is the half of a Labeler that needs no type parameters.
type outcomeNamer interface {
	OutcomeName(d Draw, outcome int) string
}

// Draw returns the next outcome. The script fails if there is none, or if it
// is not a member of d.From.
func (s *Script) Draw(d Draw) int {
	switch {
	case s.err != nil:
	case s.Left() == 0:
		s.err = &NeedDraw{Draw: d}
	case s.nameOf != nil:
		return s.drawByName(d)
	case !d.From.Has(s.outcomes[s.used]):
		s.err = fmt.Errorf("draw %d (%s) cannot give %d: it gives one of %v", s.used+1, d.What, s.outcomes[s.used], d.From)
	default:
		s.used++
		return s.outcomes[s.used-1]
	}
	return d.From.First()
}

func (s *Script) drawByName(d Draw) int {
	wanted := s.names[s.used]
	var possible []string
	for outcome := range d.From.All() {
		name := s.nameOf(d, outcome)
		if words.Fold(name) == words.Fold(wanted) {
			s.used++
			return outcome
		}
		if !slices.Contains(possible, name) {
			possible = append(possible, name)
		}
	}
	s.err = fmt.Errorf("draw %d (%s) cannot give %.40q: it gives one of %s", s.used+1, d.What, wanted, strings.Join(possible, ", "))
	return d.From.First()
}

// Err returns the first failure, or nil.
func (s *Script) Err() error { return s.err }

// Left counts the outcomes that were not used.
func (s *Script) Left() int { return len(s.outcomes) + len(s.names) - s.used }

// NeedDraw is the error of a spent [Script]. It holds the draw that it lacks.
type NeedDraw struct {
	Draw Draw
}

// Error names the draw and its choices.
func (e *NeedDraw) Error() string {
	return fmt.Sprintf("one more draw is needed: %s, one of %v", e.Draw.What, e.Draw.From)
}

// Recorder is a source that notes what another source gives.
type Recorder struct {
	source Chance
	// Draws holds each question so far, and Outcomes the answer to it.
	Draws    []Draw
	Outcomes []int
}

// Recording returns a source that passes every draw on to c.
func Recording(c Chance) *Recorder { return &Recorder{source: c} }

// Draw asks the inner source, and notes the answer.
func (r *Recorder) Draw(d Draw) int {
	outcome := drawFrom(r.source, d)
	r.Draws = append(r.Draws, d)
	r.Outcomes = append(r.Outcomes, outcome)
	return outcome
}

// Err returns the inner source's error.
func (r *Recorder) Err() error { return errOf(r.source) }

// drawFrom and errOf treat a nil source as one that has failed.
func drawFrom(c Chance, d Draw) int {
	if c == nil {
		return d.From.First()
	}
	return c.Draw(d)
}

func errOf(c Chance) error {
	if c == nil {
		return ErrNoChance
	}
	return c.Err()
}
