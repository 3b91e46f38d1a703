package heisttest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const ruleID = `[A-Z]{3,}-[0-9]+[a-z]?`

var (
	ruleOnPage   = regexp.MustCompile(`(?m)^(?:\| *|- )\**(` + ruleID + `)\b(.*)$`)
	ruleMark     = regexp.MustCompile(`\[[PRH]( [^\]]*)?\]`)
	ruleInFunc   = regexp.MustCompile(`[A-Z]{3,}_[0-9]+[a-z]?`)
	ruleInString = regexp.MustCompile(`^(` + ruleID + `)[ :]+\S`)
	ruleAlone    = regexp.MustCompile(`^` + ruleID + `$`)
)

// CheckRules holds a game's rules page, the README.md in dir, to its tests.
//
// A rule is a list item or table row that starts with an id, such as MOVE-2,
// and has a mark on that line: [P] printed, [R] reported or [H] house, with any
// source after the letter, as in [P p. 17]. Each
// must be named by a test in dir or below: a function such as
// TestMOVE_2_ExactSteps, or a string such as "MOVE-2 passes other figures".
// And each id that the source gives in a refusal must be on the page.
func CheckRules(tb testing.TB, dir string) {
	tb.Helper()
	page, err := os.ReadFile(filepath.Join(dir, "README.md"))
	if err != nil {
		tb.Errorf("the rules page: %v", err)
		return
	}
	tested, cited := map[string]bool{}, map[string]bool{}
	err = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		return findRules(path, tested, cited)
	})
	if err != nil {
		tb.Errorf("the source: %v", err)
	}
	marked := map[string]bool{}
	for _, rule := range ruleOnPage.FindAllStringSubmatch(string(page), -1) {
		marked[rule[1]] = marked[rule[1]] || ruleMark.MatchString(rule[2])
	}
	if len(marked) == 0 {
		tb.Errorf("the rules page has no rule")
	}
	for id, hasMark := range marked {
		if !hasMark {
			tb.Errorf("%s is not marked [P], [R] or [H]", id)
		}
		if !tested[id] {
			tb.Errorf("%s has no test that names it", id)
		}
	}
	for id := range cited {
		if _, onPage := marked[id]; !onPage {
			tb.Errorf("%s is in the source, but not on the rules page", id)
		}
	}
}

func findRules(path string, tested, cited map[string]bool) error {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	isTest := strings.HasSuffix(path, "_test.go")
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if name, ok := strings.CutPrefix(node.Name.Name, "Test"); ok && isTest {
				for _, id := range ruleInFunc.FindAllString(name, -1) {
					tested[strings.Replace(id, "_", "-", 1)] = true
				}
			}
		case *ast.BasicLit:
			text, _ := strconv.Unquote(node.Value) // a number gives ""
			if id := ruleInString.FindStringSubmatch(text); id != nil && isTest {
				tested[id[1]] = true
			} else if ruleAlone.MatchString(text) && !isTest {
				cited[text] = true
			}
		}
	}
	return nil
}
