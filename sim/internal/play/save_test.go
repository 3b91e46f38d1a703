package play

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestSave(t *testing.T) {
	t.Chdir(t.TempDir())
	s, out := solo.play(t, "walk 1", "save", "walk 2", "save", "quit", "walk 3")
	assert.Equal(t, "P1 walk 1, P1 walk 2", made(s), "its own file is replaced, and a saved game quits, with no question")
	assert.Equal(t, s.record().String(), contents(t, "camp.json"))
	assert.Contains(t, contents(t, "camp.json"), `"seating":{"players":["human","pass","pass"]}`)
	assert.Contains(t, out, "heist play --load camp.json\n")
}

func TestSaveAsksBeforeReplacingAnotherFile(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("My notes", []byte("keep"), 0o600))
	solo.play(t, "save My notes", "")
	assert.Equal(t, "keep", contents(t, "My notes"))
	solo.play(t, "save My notes", "yes")
	assert.Contains(t, contents(t, "My notes"), `"game":"camp"`)
}

func TestAFailedSaveLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	s, out := solo.play(t, "walk 1", "save no/such.json", "save .", "y", "walk 2")
	assert.Contains(t, out, "not saved: cannot write in the folder no")
	assert.Contains(t, out, "not saved: . is not a plain file")
	assert.Equal(t, "P1 walk 1, P1 walk 2", made(s))
	left, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Empty(t, left)
}
