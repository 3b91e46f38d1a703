package settings

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/heist/heist/grid"
)

// This file keeps YAML from spoiling text art, whose indentation and whose #
// and | mean other things to it. It knows no game: art is what grid.Parse reads.

// block is the lines that are indented under a key or a dash.
type block struct {
	head, end int // the lines, counted from 0, of the key and after the last
	column    int // of the key or dash
	// value is what follows the key on its line, and at is where that begins.
	value string
	at    int
}

var (
	// A line's dashes, its key, an anchor, and its value up to any comment.
	lineParts = regexp.MustCompile(`^( *(?:- +)*-?)(["']?[\pL$][\pL\pN _-]*["']? *:)?(?:[ \x{a0}\t]+|$|^)(?:&\S+ *)?`)
	structure = regexp.MustCompile(`^\s*(-(\s|$)|[\[{"'*]|[\pL\pN _<-]+:(\s|$))`)
	header    = regexp.MustCompile(`^[|>][-+1-9]{0,2}(\s+#.*)?$`)
)

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

// blockAt returns the block that a line heads, if it has a key or a dash.
func blockAt(lines []string, i int) (b block, ok bool) {
	parts := lineParts.FindStringSubmatch(lines[i])
	if parts == nil {
		return b, false
	}
	b = block{head: i, end: i + 1, column: len(parts[1]), at: len(parts[0]), value: lines[i][len(parts[0]):]}
	if parts[2] == "" {
		if b.column = strings.LastIndex(parts[1], "-"); b.column < 0 {
			return b, false
		}
	}
	// Looking no further than art can reach keeps a deeply nested file quick.
	for next := i + 1; next < len(lines) && (b.isText() || next < i+maxArtLines); next++ {
		if lines[next] == "" {
			continue
		}
		if indentOf(lines[next]) <= b.column {
			break
		}
		b.end = next + 1
	}
	return b, true
}

const maxArtLines = 4 * (grid.MaxSide + 1)

// isText reports whether the block is one string, in which YAML finds no keys.
func (b block) isText() bool { return header.MatchString(b.value) }

func (b block) isPiped() bool { return b.isText() && b.value[0] == '|' }

// rows returns the lines of the block that are not blank.
func (b block) rows(lines []string) []string {
	return slices.DeleteFunc(slices.Clone(lines[b.head+1:b.end]), func(line string) bool { return line == "" })
}

// blocksOf returns the blocks that are strings or that look like art.
func blocksOf(lines []string) (blocks []block) {
	for i := 0; i < len(lines); i++ {
		b, ok := blockAt(lines, i)
		if ok && (b.isText() || b.end > i+1 && !structure.MatchString(b.value) && looksLikeArt(b.rows(lines))) {
			blocks, i = append(blocks, b), b.end-1
		}
	}
	return blocks
}

// looksLikeArt tells rows of a map from prose and from YAML, by their share of
// dots, arrows and walls.
func looksLikeArt(rows []string) bool {
	if slices.ContainsFunc(rows, structure.MatchString) || !slices.ContainsFunc(rows, func(row string) bool { return !isComment(row) }) {
		return false
	}
	signs, all := 0, 0
	for word := range strings.FieldsSeq(strings.Join(rows, " ")) {
		if word == "." || word == "v" || strings.ContainsAny(word, "|+<>^") {
			signs++
		}
		if word != "#" {
			all++
		}
	}
	return len(rows) > 1 && signs > 2 && 5*signs >= all
}

// fixIndent mends a | whose first row is indented further than a later one, as
// a row of column letters is. YAML wants to be told the indentation then.
func (b block) fixIndent(lines []string) {
	rows := slices.DeleteFunc(b.rows(lines), isComment)
	if !b.isPiped() || len(rows) == 0 || strings.ContainsAny(strings.Fields(b.value)[0], "123456789") {
		return
	}
	least := indentOf(slices.MinFunc(rows, func(x, y string) int { return indentOf(x) - indentOf(y) }))
	if least < indentOf(b.rows(lines)[0]) {
		lines[b.head] = fmt.Sprintf("%s|%d%s", lines[b.head][:b.at], min(least-b.column, 2), b.value[1:])
	}
}

// textIndent returns how far a line must be indented to be part of a | block.
func (b block) textIndent(lines []string) int {
	if i := strings.IndexAny(strings.Fields(lines[b.head][b.at:])[0], "123456789"); i >= 0 {
		return b.column + int(lines[b.head][b.at+i]-'0')
	}
	return indentOf(b.rows(lines)[0])
}

// checkRows finds a row that is indented too little to be part of its art.
// YAML would take one that begins with a gap for a comment.
func (b block) checkRows(lines []string) error {
	if !b.isPiped() || len(b.rows(lines)) == 0 {
		return nil
	}
	indent := b.textIndent(lines)
	var labels []string
	width := 0
	for i := b.head + 1; i < len(lines); i++ {
		words := strings.Fields(lines[i])
		switch {
		case len(words) == 0:
		case indentOf(lines[i]) >= indent:
			labels, width = append(labels, words...), len(words)
		case isRow(lines[i], labels, width):
			return fmt.Errorf("line %d: this looks like a row of the art that begins on line %d, but it is indented less, "+
				"so it would be left out: line it up with the other rows, or remove it", i+1, b.head+2)
		default:
			return nil
		}
	}
	return nil
}

// isRow reports whether a line is a wall, or is as wide as the art and mostly
// made of its labels.
func isRow(line string, labels []string, width int) bool {
	words, known := strings.Fields(line), 0
	if strings.HasPrefix(words[0], "+-") || words[0][0] == '|' {
		return true
	}
	if len(words) != width || width < 2 || width > grid.MaxSide || structure.MatchString(line) {
		return false
	}
	for _, word := range words {
		if word == "#" || slices.Contains(labels, word) {
			known++
		}
	}
	return 2*known > width
}

// lacksPipe reports whether the block is art whose rows YAML may run together.
func (b block) lacksPipe(lines []string) bool { return !b.isPiped() && looksLikeArt(b.rows(lines)) }

func (b block) pipeError(lines []string) error {
	return fmt.Errorf("line %d: the art needs a | to keep its rows apart: write \"%s |\", and begin the art on the next line",
		b.head+1, strings.TrimSpace(lines[b.head][:b.at]))
}

// survived reports whether YAML read the block as art of several rows, as it
// does where a program has written blank lines between them.
func (b block) survived(n *yaml.Node) bool {
	if n.Kind == yaml.ScalarNode && n.Line > b.head && n.Line <= b.end {
		return isArt(n.Value)
	}
	return slices.ContainsFunc(n.Content, b.survived)
}

func isArt(text string) bool {
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		return false
	}
	_, err := grid.Parse(text)
	return err == nil
}

// tidyText drops the white space that means nothing, so that it cannot make two
// runs of one config differ. Art that draws the usual map becomes that map.
func tidyText(text, usual string) string {
	switch {
	case !strings.Contains(strings.TrimSpace(text), "\n"):
		return cmp.Or(strings.TrimSpace(text), text)
	case !isArt(text):
		return text
	case drawsTheSame(text, usual):
		return usual
	}
	rows := trimmedLines(strings.ReplaceAll(text, noBreakSpace, " "))
	return strings.Trim(strings.Join(rows, "\n"), "\n") + "\n"
}

func drawsTheSame(first, second string) bool {
	a, errA := grid.Parse(first)
	b, errB := grid.Parse(second)
	if errA != nil || errB != nil || a.Grid != b.Grid {
		return false
	}
	for cell := range a.Grid.Cells().All() {
		if a.Label(cell) != b.Label(cell) {
			return false
		}
	}
	return true
}
