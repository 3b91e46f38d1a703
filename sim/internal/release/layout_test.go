package release_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/heisttest"
)

func sourceFiles(t *testing.T, folder string) (names []string) {
	paths, err := filepath.Glob(filepath.Join(root, folder, "*.go"))
	require.NoError(t, err)
	for _, path := range paths {
		if name := filepath.Base(path); !strings.HasSuffix(name, "_test.go") && name != "doc.go" {
			names = append(names, name)
		}
	}
	return names
}

func TestEachMapOfFilesIsTrue(t *testing.T) {
	for _, folder := range append([]string{"sim"}, games...) {
		files := sourceFiles(t, folder)
		var mapped []string
		for _, pattern := range regexp.MustCompile(`[a-z_*]+\.go\b`).FindAllString(read(t, filepath.Join(root, folder, "doc.go")), -1) {
			found, err := filepath.Glob(filepath.Join(root, folder, pattern))
			require.NoError(t, err)
			assert.NotEmpty(t, found, "%s/doc.go names %s", folder, pattern)
			for _, path := range found {
				mapped = append(mapped, filepath.Base(path))
			}
		}
		assert.Empty(t, slices.DeleteFunc(files, func(name string) bool { return slices.Contains(mapped, name) }), "%s/doc.go leaves these out", folder)
	}
}

func TestTheSameJobHasTheSameFileInEveryGame(t *testing.T) {
	for _, game := range games {
		assert.Subset(t, sourceFiles(t, game), []string{
			"apply.go", "board.go", "config.go", "ending.go", "event.go", "game.go", "guide.go", "legal.go", "legal_moves.go",
			"legal_refusals.go", "move.go", "position.go", "position_digest.go", "position_load.go", "setup.go", "state.go",
			"study.go", "text_enums.go", "text_event.go", "text_label.go", "text_move.go", "text_view.go", "turn.go",
			"versions.go", "view.go", "view_sample.go",
		}, game)
	}
}

func TestEachRuleIsCitedWhereItIsDecided(t *testing.T) {
	for _, game := range games {
		t.Run(game, func(t *testing.T) { heisttest.CheckCited(t, filepath.Join(root, game)) })
	}
}
