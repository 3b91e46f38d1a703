package burglebros

import (
	"fmt"
	"strings"

	"example.com/heist/heist/explain"
)

// hyphenate turns a name for people into one for moves and JSON: "Crystal Ball" is "crystal-ball".
func hyphenate(name string) string { return strings.ReplaceAll(strings.ToLower(name), " ", "-") }

// lower returns an ASCII letter in lower case, and any other byte as it is.
func lower(b byte) byte {
	if b >= 'A' && b <= 'Z' {
		return b - 'A' + 'a'
	}
	return b
}

func join[T fmt.Stringer](items []T, separator string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.String()
	}
	return strings.Join(names, separator)
}

// Each words method gives a thing's name for a sentence, and points to its space or its entry in the guide.

func (r Room) words() explain.Sentence {
	switch {
	case r == LostVisual:
		return explain.Thing(lostVisualName, "Lost Visual")
	case r.Inside():
		return explain.Space(r.String(), r.String())
	}
	return explain.Words(r.String())
}

func (t Tile) words() explain.Sentence {
	if t.row().rule == "" {
		return explain.Words(t.String())
	}
	return explain.Thing(t.String(), t.row().name)
}

func (c Card) words() explain.Sentence {
	if !everyCard.Has(c) {
		return explain.Words(c.String())
	}
	return explain.Thing(c.String(), cardRows[c].name)
}

func (c Character) words() explain.Sentence {
	switch {
	case basicSides.has(c):
		return explain.Thing(c.String(), characterRows[c].name)
	case advancedSides.has(c):
		return explain.Thing(c.String(), "advanced "+characterRows[c].name)
	}
	return explain.Words(c.String())
}
