package release_test

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/explain"
)

// eachPage runs a subtest for every page of the manual.
func eachPage(t *testing.T, test func(t *testing.T, page string)) {
	t.Helper()
	require.NoError(t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules" || entry.Name() == ".git":
			if entry.IsDir() {
				return fs.SkipDir
			}
		case filepath.Ext(path) == ".md":
			name, _ := filepath.Rel(root, path)
			t.Run(name, func(t *testing.T) { test(t, path) })
		}
		return nil
	}))
}

func TestTheManualsLinksLead(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#:]+)[#)]`)
	eachPage(t, func(t *testing.T, page string) {
		prose := regexp.MustCompile("(?ms)^```.*?^```|`[^`\n]*`").ReplaceAllString(read(t, page), "")
		for _, match := range link.FindAllStringSubmatch(prose, -1) {
			_, err := os.Stat(filepath.Join(filepath.Dir(page), match[1]))
			assert.NoError(t, err)
		}
	})
}

// A rule counts under each mark that it has, since many are printed in part.
func TestTheReadmeCountsEachGamesRules(t *testing.T) {
	readme := read(t, root+"/README.md")
	for _, game := range games {
		rules := explain.ReadPage(read(t, filepath.Join(root, game, "README.md")), math.MaxInt).Rules
		cells := fmt.Sprintf("| %d |", len(rules))
		for _, mark := range []explain.Mark{explain.Printed, explain.Reported, explain.House} {
			n := 0
			for _, rule := range rules {
				if slices.ContainsFunc(rule.Clauses, func(c explain.Clause) bool { return c.Mark == mark }) {
					n++
				}
			}
			cells += fmt.Sprintf(" %d |", n)
		}
		row := regexp.MustCompile(`\(` + game + `/README\.md\).*`).FindString(readme)
		assert.True(t, strings.HasSuffix(row, cells), "the row of %s should end %s", game, cells)
	}
}

func TestThePageOnTestingShowsCodeThatIsRun(t *testing.T) {
	run := read(t, root+"/examples/property/property_test.go")
	shown := blocks(t, root+"/heist/heisttest/README.md", "go")
	require.NotEmpty(t, shown)
	for _, block := range shown {
		assert.Contains(t, run, block)
	}
}
