package heisttest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	ruleAnywhere = regexp.MustCompile(ruleID + `\b`)
	// Tests, the map of files, and the files that only put rules into words decide none.
	decidesNoRule = regexp.MustCompile(`_test\.go$|^(doc\.go$|text_|guide)`)
)

// CheckCited holds that each rule on the rules page in dir is cited where the
// package in dir decides it: in a comment, or in a string in a table's row.
// The id in a refusal does not count, nor one in doc.go, text_*.go or guide*.go.
func CheckCited(tb testing.TB, dir string) {
	tb.Helper()
	page, err := os.ReadFile(filepath.Join(dir, "README.md"))
	if err != nil {
		tb.Errorf("the rules page: %v", err)
		return
	}
	cited := map[string]bool{}
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go")) // a bad pattern finds nothing, which fails below
	for _, path := range paths {
		if decidesNoRule.MatchString(filepath.Base(path)) {
			continue
		}
		if err := findCitations(path, cited); err != nil {
			tb.Errorf("the source: %v", err)
		}
	}
	for _, rule := range ruleOnPage.FindAllStringSubmatch(string(page), -1) {
		if !cited[rule[1]] {
			tb.Errorf("%s is not cited where it is decided", rule[1])
		}
	}
}

func findCitations(path string, cited map[string]bool) error {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	note := func(text string) {
		for _, id := range ruleAnywhere.FindAllString(text, -1) {
			cited[id] = true
		}
	}
	for _, comment := range file.Comments {
		note(comment.Text())
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			return !strings.HasSuffix(types.ExprString(node.Fun), "Refuse")
		case *ast.BasicLit:
			note(node.Value)
		}
		return true
	})
	return nil
}
