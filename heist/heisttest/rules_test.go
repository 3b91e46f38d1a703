package heisttest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/heisttest"
)

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func TestCheckRules(t *testing.T) {
	test := &spy{TB: t}
	heisttest.CheckRules(test, folder(t, map[string]string{
		"README.md": "- MOVE-1 [P] Go.\n| MOVE-10 | [H] Stop |\n- **CHAR-1a** [R] Jump.\n- END-1 Win.\n- END-2 [P] Lose. See MOVE-7.\n",
		"a.go":      `package a; var x, y = "MOVE-1", "MOVE-9"`,
		"a_test.go": `package a; func TestMOVE_10_Stops() { _, _ = "CHAR-1a jumps", "END-2" }; func TestEND_1() {} // MOVE-1`,
	}))
	assert.ElementsMatch(t, []string{
		"MOVE-1 has no test that names it",
		"END-1 is not marked [P], [R] or [H]",
		"END-2 has no test that names it",
		"MOVE-9 is in the source, but not on the rules page",
	}, test.said)
}

func TestCheckStored(t *testing.T) {
	newGame := func(struct{}) (toy, error) { return newToy(""), nil }
	m, err := heisttest.Play(newToy(""), roller{}, 1, 100)
	require.NoError(t, err)
	record := m.Record().String()
	heisttest.CheckStored(t, newGame, folder(t, map[string]string{"a.json": record}))

	test := &spy{TB: t}
	heisttest.CheckStored(test, newGame, folder(t, map[string]string{"a.json": strings.Replace(record, `"0 0"`, `"1 0"`, 1)}))
	heisttest.CheckStored(test, newGame, t.TempDir())
	require.Len(t, test.said, 2)
	assert.Contains(t, test.said[0], "differs at step 1")
	assert.Contains(t, test.said[1], "there is no record")
}
