package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// This file turns text into YAML nodes. It first mends what people and their
// editors write and the YAML library refuses, keeping every line's number.

const noBreakSpace = "\u00a0"

// parse reads one YAML or JSON document. It returns nil for an empty one.
func parse(data []byte) (*yaml.Node, error) {
	if json.Valid(data) {
		return parseYAML(jsonAsYAML(data))
	}
	lines := trimmedLines(string(data))
	for i, line := range lines {
		lines[i] = mendStart(line)
	}
	blocks := blocksOf(lines)
	for _, b := range blocks {
		b.fixIndent(lines)
		if err := b.checkRows(lines); err != nil {
			return nil, err
		}
	}
	bare := mendColons(lines, blocks)
	if i := slices.IndexFunc(bare, stray.MatchString); i >= 0 {
		return nil, fmt.Errorf("line %d: %s has no meaning in a config: remove the line, or begin it with #", i+1, stray.FindStringSubmatch(bare[i])[1])
	}
	text := []byte(strings.Join(lines, "\n"))
	if json.Valid(text) {
		text = jsonAsYAML(text)
	}
	node, err := parseYAML(text)
	blocks = slices.DeleteFunc(blocks, func(b block) bool { return !b.lacksPipe(lines) })
	for _, b := range blocks[:min(len(blocks), maxArts)] {
		if node == nil || !b.survived(node) {
			return nil, b.pipeError(lines)
		}
	}
	if errors.Is(err, errSyntax) {
		return nil, explainSyntax(bare, err)
	}
	return node, err
}

// maxArts bounds the searches of the whole file for art that has lost its rows.
const maxArts = 16

var (
	jsonEscape = regexp.MustCompile(`(?i)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|\\.`)
	// stray finds what comes along with text that is copied from a page or from code.
	stray     = regexp.MustCompile("^[ \t]*(```|//)")
	directive = regexp.MustCompile(`^%YAML\s+1\.[0-9]+(\s|$)`)
	emptyItem = regexp.MustCompile(`[,\[]\s*,`)
	errSyntax = errors.New("this is not YAML or JSON")
)

// jsonAsYAML mends the little of JSON that YAML does not read: tabs and two
// escapes. YAML is worth it for its line numbers.
func jsonAsYAML(data []byte) []byte {
	return jsonEscape.ReplaceAllFunc(bytes.ReplaceAll(data, []byte("\t"), []byte(" ")), func(escape []byte) []byte {
		var plain string
		if (len(escape) > 2 || escape[1] == '/') && json.Unmarshal(fmt.Appendf(nil, `"%s"`, escape), &plain) == nil {
			return []byte(plain)
		}
		return escape
	})
}

// mendStart makes spaces of the no-break spaces that indent a line copied from
// a page, and a comment of a version line, since the library knows only 1.1.
func mendStart(line string) string {
	if directive.MatchString(line) {
		return "#" + line
	}
	rest := strings.TrimLeft(line, " "+noBreakSpace)
	return strings.ReplaceAll(line[:len(line)-len(rest)], noBreakSpace, " ") + rest
}

// mendColons makes a space of a no-break space after a key's colon. It returns
// the lines without their comments and the insides of their strings.
func mendColons(lines []string, blocks []block) (bare []string) {
	bare = make([]string, len(lines))
	var s scanner
	for i := 0; i < len(lines); i++ {
		lines[i], bare[i] = s.scan(lines[i])
		if len(blocks) > 0 && blocks[0].head == i {
			i, blocks = blocks[0].end-1, blocks[1:]
		}
	}
	return bare
}

// scanner follows YAML just far enough to tell a key's colon from one in text.
type scanner struct {
	quote rune // that opened the string in hand, or 0
	depth int  // of brackets and braces
}

func (s *scanner) scan(line string) (mended, bare string) {
	runes := []rune(line)
	var outside strings.Builder
	// fresh is whether a value may begin here, and keyed whether its key is past.
	fresh, keyed := true, false
	for i := 0; i < len(runes); i++ {
		r, next := runes[i], ' '
		if i+1 < len(runes) {
			next = runes[i+1]
		}
		if s.quote != 0 {
			if s.quote == '"' && r == '\\' || s.quote == '\'' && r == '\'' && next == '\'' {
				i++
			} else if r == s.quote {
				s.quote = 0
			}
			continue
		}
		switch {
		case r == '#' && (i == 0 || runes[i-1] == ' ' || runes[i-1] == '\t'):
			return string(runes), outside.String()
		case (r == '"' || r == '\'') && fresh:
			s.quote, fresh = r, false
		case (r == '[' || r == '{') && fresh:
			s.depth, keyed = s.depth+1, false
		case (r == ']' || r == '}') && s.depth > 0:
			s.depth--
		case r == ',' && s.depth > 0:
			fresh, keyed = true, false
		case r == ':' && !keyed && strings.ContainsRune(" \t"+noBreakSpace, next), r == ':' && i > 0 && runes[i-1] == '"':
			fresh, keyed = true, true
		case r == '\u00a0' && fresh:
			runes[i] = ' '
		case r == '&' && fresh: // an anchor, which the value follows
			for i+1 < len(runes) && runes[i+1] != ' ' {
				i++
			}
		case r != ' ' && r != '\t' && (r != '-' || next != ' ' && next != '\u00a0'):
			fresh = false
		}
		outside.WriteRune(r)
	}
	return string(runes), outside.String()
}

func parseYAML(data []byte) (*yaml.Node, error) {
	dec := yaml.NewDecoder(bytes.NewReader(data))
	var found *yaml.Node
	for {
		var doc yaml.Node
		switch err := dec.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return found, nil
		case err != nil:
			return nil, fmt.Errorf("%w: %s", errSyntax, strings.TrimPrefix(err.Error(), "yaml: "))
		case len(doc.Content) == 0 || doc.Content[0].Tag == "!!null":
		case found != nil:
			return nil, fmt.Errorf("line %d: a second document begins here, and a config is just one", doc.Line)
		default:
			found = doc.Content[0]
		}
	}
}

// explainSyntax names the common slips for which the library gives no line, or
// a cause that only its authors know.
func explainSyntax(bare []string, err error) error {
	for i, line := range bare {
		switch {
		case emptyItem.MatchString(line):
			return fmt.Errorf("line %d: a list has an empty item: give it a value, or remove its comma", i+1)
		case strings.HasPrefix(strings.TrimLeft(line, " "), "\t") && !strings.HasPrefix(bare[0], "{"):
			return fmt.Errorf("line %d: YAML cannot be indented with a tab: use spaces", i+1)
		}
	}
	return err
}
