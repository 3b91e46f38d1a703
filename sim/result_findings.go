package sim

// This file turns claims about each level into a result's findings. The claims
// themselves are in result_claims.go.

import (
	"fmt"
	"slices"
	"strings"

	english "example.com/heist/heist/words"
	"example.com/heist/sim/internal/words"
)

// Finding is one thing that stands out. Its words may change between releases.
// One that picks out a seat, a role, a setting or a card from among many allows
// for their number, so it is stricter than the intervals in the tables.
type Finding struct {
	// Text is a sentence, with the figures behind it.
	Text string `json:"text"`
	// Levels names those of [Plan.Levels] at which it was found. Holds is true
	// if that is all of them.
	Levels []string `json:"levels,omitempty"`
	Holds  bool     `json:"holds,omitempty"`
}

const mostFindings = 12

// claim is a statement that is the same wherever it is true, and its figures.
type claim struct{ statement, evidence string }

func (r *Result) findings() (findings []Finding) {
	if len(r.Plan.Levels) > 0 {
		findings = r.findingsByLevel()
	} else {
		for _, c := range r.claims(0) {
			findings = append(findings, Finding{Text: words.Plain(strings.TrimSuffix(c.statement+": "+c.evidence, ": ") + ".")})
		}
	}
	return findings[:min(len(findings), mostFindings)]
}

// findingsByLevel joins the claims that levels share. Those that hold come first.
func (r *Result) findingsByLevel() (findings []Finding) {
	var statements []string
	levels, evidence := map[string][]string{}, map[string][]string{}
	for i, level := range r.Plan.Levels {
		for _, c := range r.claims(i) {
			if levels[c.statement] == nil {
				statements = append(statements, c.statement)
			}
			levels[c.statement] = append(levels[c.statement], level)
			if c.evidence != "" {
				evidence[c.statement] = append(evidence[c.statement], level+": "+c.evidence)
			}
		}
	}
	for _, statement := range statements {
		f := Finding{Levels: levels[statement], Holds: len(levels[statement]) == len(r.Plan.Levels)}
		where := "Only with " + english.List(f.Levels, "and")
		if f.Holds {
			where = "At every level"
		}
		f.Text = fmt.Sprintf("%s: %s.", where, statement)
		if figures := evidence[statement]; figures != nil {
			f.Text += " With " + strings.Join(figures, "; with ") + "."
		}
		f.Text = words.Plain(f.Text)
		findings = append(findings, f)
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return len(b.Levels) - len(a.Levels) })
	return findings
}

// Subject says what was played, beyond the game's title: its job or scenario and
// its number of players, as far as all the settings agree on them.
func (r *Result) Subject() string {
	var parts []string
	if len(r.Settings) == 0 {
		return ""
	}
	agreed := func(of func(Setting) string) string {
		if slices.ContainsFunc(r.Settings, func(s Setting) bool { return of(s) != of(r.Settings[0]) }) {
			return ""
		}
		return of(r.Settings[0])
	}
	for _, key := range []string{"job", "scenario"} {
		value := agreed(func(s Setting) string { return string(objectKeys(s.Config)[key]) })
		if value != "" && value != "null" && !strings.ContainsAny(value[:1], "{[") {
			parts = append(parts, key+" "+words.Shorten(valueText([]byte(value)), 40))
		}
	}
	if players := agreed(func(s Setting) string { return english.Count(len(s.Bots), "player") }); players != "" {
		parts = append(parts, players)
	}
	return words.Plain(strings.Join(parts, ", "))
}
