package explain

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The headings and words of a rules page that mean something to ReadPage.
const (
	howToPlayHeading  = "How to play"
	olderRulesHeading = "Older rules"
	notARule          = "Not a rule."
)

var (
	ruleLine     = regexp.MustCompile(`^(?:\| *|- )\**([A-Z]{3,}-[0-9]+[a-z]?)\b\**(.*)$`)
	markInText   = regexp.MustCompile(`\[([PRH])(?: ([^\]]*))?\]`)
	markdownLink = regexp.MustCompile(`\[([^\]]+)\]\([^)]*\)`)
	emphasis     = strings.NewReplacer("**", "", "`", "")
	marks        = map[string]Mark{"P": Printed, "R": Reported, "H": House}
)

// ReadPage returns the how-to-play and the rules of a rules page in Markdown,
// as they stand in one rules version. A game embeds its page, so that the page
// and the guide cannot differ, and adds its variants and entries.
//
//   - Under the heading "How to play" are three list items, which start with
//     "**Goal.**", "**A turn.**" and "**The end.**".
//   - A rule is a list item or a table row that starts with an ID, such as
//     MOVE-2. Each clause starts with a mark: [P], [R] or [H], with any source
//     after the letter, as in [P p. 17]. In a row, the cells that have no mark
//     are left out.
//   - Under the heading "Older rules" is a table with the columns "Rule",
//     "Version 1" and so on. A cell has the rule's whole text up to that
//     version, or "Not a rule.", or nothing if the next version's text holds.
func ReadPage(page string, version int) Guide {
	guide := Guide{Variants: []string{}, Entries: []Entry{}, Rules: []Rule{}}
	var section string
	var older []string
	for line := range strings.Lines(page) {
		line = strings.TrimSpace(line)
		rule := ruleLine.FindStringSubmatch(line)
		switch {
		case strings.HasPrefix(line, "#"):
			section = strings.TrimLeft(line, "# ")
		case section == howToPlayHeading:
			guide.HowToPlay.read(line)
		case section == olderRulesHeading && strings.HasPrefix(line, "|"):
			older = append(older, line)
		case rule != nil && markInText.MatchString(rule[2]):
			guide.setRule(newRule(rule[1], section, markedCells(rule[2])))
		}
	}
	guide.goBackTo(version, older)
	return guide
}

func (h *HowToPlay) read(line string) {
	for start, paragraph := range map[string]*string{"- **Goal.**": &h.Goal, "- **A turn.**": &h.Turn, "- **The end.**": &h.End} {
		if text, ok := strings.CutPrefix(line, start); ok {
			*paragraph = plainText(text)
		}
	}
}

// goBackTo applies the table of older rules, whose first row is its heading.
func (g *Guide) goBackTo(version int, table []string) {
	if len(table) == 0 {
		return
	}
	column := slices.Index(cells(table[0]), "Version "+strconv.Itoa(version))
	for _, row := range table[1:] {
		rule, texts := ruleLine.FindStringSubmatch(row), cells(row)
		if rule == nil || column < 0 || column >= len(texts) {
			continue
		}
		text, differs := first(texts[column:], func(cell string) bool { return cell != "" })
		switch {
		case text == notARule:
			g.Rules = slices.DeleteFunc(g.Rules, func(r Rule) bool { return r.ID == rule[1] })
		case differs:
			g.setRule(newRule(rule[1], olderRulesHeading, text))
		}
	}
}

// setRule adds a rule, or gives new text to the one with its ID.
func (g *Guide) setRule(rule Rule) {
	i := slices.IndexFunc(g.Rules, func(r Rule) bool { return r.ID == rule.ID })
	if i < 0 {
		g.Rules = append(g.Rules, rule)
		return
	}
	rule.Section = g.Rules[i].Section
	g.Rules[i] = rule
}

func cells(row string) []string {
	list := strings.Split(strings.Trim(row, "| "), "|")
	for i := range list {
		list[i] = strings.TrimSpace(list[i])
	}
	return list
}

func markedCells(row string) string {
	unmarked := func(cell string) bool { return !markInText.MatchString(cell) }
	return strings.Join(slices.DeleteFunc(cells(row), unmarked), " ")
}

// newRule cuts a rule's text at its marks. Words before the first mark belong
// to the first clause.
func newRule(id, section, text string) Rule {
	rule := Rule{ID: id, Section: section, Text: plainText(markInText.ReplaceAllString(text, "")), Clauses: []Clause{}}
	texts := markInText.Split(text, -1)
	for i, mark := range markInText.FindAllStringSubmatch(text, -1) {
		clause := texts[i+1]
		if i == 0 {
			clause = texts[0] + clause
		}
		rule.Clauses = append(rule.Clauses, Clause{Mark: marks[mark[1]], Source: mark[2], Text: plainText(clause)})
	}
	return rule
}

func plainText(markdown string) string {
	text := emphasis.Replace(markdownLink.ReplaceAllString(markdown, "$1"))
	return strings.Join(strings.Fields(text), " ")
}
