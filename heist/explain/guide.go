package explain

import (
	"fmt"
	"slices"
	"strings"

	"example.com/heist/heist/words"
)

// Guide is a game's manual, under one config and rules version.
type Guide struct {
	HowToPlay HowToPlay `json:"how_to_play"`
	// Variants has a sentence for each option that shapes this game.
	Variants []string `json:"variants"`
	Entries  []Entry  `json:"entries"`
	Rules    []Rule   `json:"rules"`
}

// HowToPlay is what a new player must know, in three short paragraphs.
type HowToPlay struct {
	Goal string `json:"goal"`
	Turn string `json:"turn"`
	End  string `json:"end"`
}

// Entry describes one tile, card, character, token or other part of a game.
type Entry struct {
	// ID is unique in the guide: "smoke-bomb".
	ID string `json:"id"`
	// Kind is a word of the game's own: "tool".
	Kind string `json:"kind"`
	Name string `json:"name"`
	Text string `json:"text"`
	// Rules holds the IDs of the rules that govern it.
	Rules []string `json:"rules,omitempty"`
}

// Rule is one rule of the rules page. A refusal's Rule is its ID.
type Rule struct {
	ID string `json:"id"`
	// Section is the heading that it stands under.
	Section string `json:"section"`
	Text    string `json:"text"`
	// Clauses is the same text, cut where its source changes.
	Clauses []Clause `json:"clauses"`
}

// Clause is a part of a Rule that has one source.
type Clause struct {
	Mark Mark `json:"mark"`
	// Source is where it is found, if the page says: "p. 17".
	Source string `json:"source,omitempty"`
	Text   string `json:"text"`
}

// Mark says whose a rule is.
type Mark string

// The marks.
const (
	Printed  Mark = "printed"  // the publisher's
	Reported Mark = "reported" // from another public account
	House    Mark = "house"    // this project's own
)

// Entry returns the entry with an ID.
func (g Guide) Entry(id string) (Entry, bool) {
	return first(g.Entries, func(e Entry) bool { return e.ID == id })
}

// Rule returns the rule with an ID.
func (g Guide) Rule(id string) (Rule, bool) {
	return first(g.Rules, func(r Rule) bool { return r.ID == id })
}

func first[T any](list []T, matches func(T) bool) (item T, ok bool) {
	i := slices.IndexFunc(list, matches)
	if i < 0 {
		return item, false
	}
	return list[i], true
}

// Topic is what the guide has under one name.
type Topic struct {
	Entries []Entry `json:"entries"`
	Rules   []Rule  `json:"rules"`
}

// Find looks up what a person typed: an entry's ID, name or kind, a rule's ID,
// or a section's heading. It ignores letter case, spaces and hyphens. For an
// unknown topic, its error names the nearest.
func (g Guide) Find(topic string) (Topic, error) {
	found := Topic{Entries: []Entry{}, Rules: []Rule{}}
	var known []string
	wanted := words.Fold(topic)
	isTopic := func(names ...string) bool {
		known = append(known, names...)
		return slices.ContainsFunc(names, func(name string) bool { return words.Fold(name) == wanted })
	}
	for _, e := range g.Entries {
		if isTopic(e.Name, e.ID, e.Kind, words.Plural(e.Kind)) {
			found.Entries = append(found.Entries, e)
		}
	}
	for _, r := range g.Rules {
		if isTopic(r.ID, r.Section) {
			found.Rules = append(found.Rules, r)
		}
	}
	switch {
	case len(found.Entries)+len(found.Rules) > 0:
		return found, nil
	case len(known) == 0:
		return found, fmt.Errorf("unknown topic %.40q: this game has no guide", topic)
	}
	return found, fmt.Errorf("unknown topic %.40q: the nearest is %q", topic, words.Nearest(topic, known))
}

// String returns each entry and rule as a paragraph.
func (t Topic) String() string {
	var paragraphs []string
	for _, e := range t.Entries {
		paragraphs = append(paragraphs, e.String())
	}
	for _, r := range t.Rules {
		paragraphs = append(paragraphs, r.String())
	}
	return strings.Join(paragraphs, "\n\n")
}

// String returns the three paragraphs, each under its heading.
func (h HowToPlay) String() string {
	return fmt.Sprintf("Goal: %s\n\nA turn: %s\n\nThe end: %s", h.Goal, h.Turn, h.End)
}

// String returns the name, the kind, the text and the rules' IDs.
func (e Entry) String() string {
	text := fmt.Sprintf("%s (%s): %s", e.Name, e.Kind, e.Text)
	if len(e.Rules) > 0 {
		text += " See " + words.List(e.Rules, "and") + "."
	}
	return text
}

// String returns the ID, and each clause after its mark.
func (r Rule) String() string {
	text := r.ID
	for _, c := range r.Clauses {
		text += fmt.Sprintf(" [%s] %s", strings.TrimSpace(string(c.Mark)+" "+c.Source), c.Text)
	}
	return text
}
