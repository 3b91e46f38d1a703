package play

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
)

// unmarked is a refereed game as the first release saved it, with P2 to move.
const unmarked = `{"format":1,"game":"burglebros","rules":1,"config":{"players":2,"job":"office","stealth":3,"characters":[],"sides":"basic",` +
	`"random_walls":false,"walls":[],"walkway_per_floor":false,"newest_alarm":"on","guards_speed_up":"off"},"draws":[3,11,0],"sum":"75ba2ac7","steps":[
{"seat":0,"move":"enter 1B2","draws":[0,15],"sum":"70abe62c"},
{"seat":0,"move":"end","draws":[35],"sum":"2ad351f3"}
]}
`

func withUnmarkedSave(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("old.json", []byte(unmarked), 0o600))
}

func TestALoadedSaveGoesOnBeingSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	_, err := execute("", "legocity", "--seats", "human", "--seed", "1", "--save", "game.json")
	require.NoError(t, err)
	out, err := execute("1\n", "--load", "game.json")
	require.NoError(t, err)
	assert.Contains(t, out, "P1 human, P2 human")
	assert.Contains(t, out, "Every move is saved to game.json.")
	record, _ := loaded(t, "game.json")
	assert.Len(t, record.Steps, 1)

	require.NoError(t, os.Chmod("game.json", 0o400))
	out, err = execute("1\n", "--load", "game.json")
	require.NoError(t, err)
	assert.Contains(t, out, "Nothing is being saved: game.json is read-only")
}

func TestASaveRemembersItsTableUnlessAFlagSaysOtherwise(t *testing.T) {
	t.Chdir(t.TempDir())
	_, err := execute("auto all\n", "burglebros", "--table", "--save", "game.json")
	require.NoError(t, err)
	out, err := execute("enter 1B2\n", "--load", "game.json")
	require.NoError(t, err)
	assert.Contains(t, out, "tile at 1B2? ")

	_, err = execute("enter 1B2\n", "--load", "game.json", "--table=false", "--seats", "human,random", "--seed", "1")
	require.NoError(t, err)
	record, _ := loaded(t, "game.json")
	assert.Equal(t, &heist.Seating{Players: []string{"human", "random"}}, record.Seating)
}

func TestNoBotMovesInAnUnmarkedRecordUntilItIsAskedFor(t *testing.T) {
	for _, typed := range []string{"", "\n\n", "end\nquit\n", "n\n", "n\nsage\nquit\n", "y\n\n"} {
		withUnmarkedSave(t)
		out, err := execute(typed, "--load", "old.json", "--save", "old.json")
		require.NoError(t, err)
		assert.Contains(t, out, "old.json does not say who was playing")
		assert.Equal(t, unmarked, contents(t, "old.json"), "%q", typed)
	}
	_, err := execute("y\n\nend\nauto all\n", "--load", "old.json", "--save", "old.json", "--seed", "1")
	require.NoError(t, err)
	record, _ := loaded(t, "old.json")
	assert.Equal(t, &heist.Seating{Players: []string{"human", "human"}, Table: true}, record.Seating)
}

func TestAnyOtherRecordStaysUntouched(t *testing.T) {
	withUnmarkedSave(t)
	out, err := execute("1\nsave old.json\nn\n", "--load", "old.json", "--seats", "human", "--seed", "1")
	require.NoError(t, err)
	assert.Contains(t, out, "Nothing is being saved")
	assert.Contains(t, out, "old.json exists. Replace it?")

	_, err = execute("", "--load", "old.json", "--table", "--save", "copy.json")
	require.NoError(t, err)
	record, _ := loaded(t, "copy.json")
	assert.Len(t, record.Steps, 2)
	assert.Equal(t, unmarked, contents(t, "old.json"))
}

func TestTheLastAnswerOfTheSetupCanBeTakenBack(t *testing.T) {
	t.Chdir(t.TempDir())
	setUp := func(file, typed string, more ...string) []int {
		_, err := execute(strings.ReplaceAll(typed, "|", "\n")+"\n", more...)
		require.NoError(t, err)
		record, _ := loaded(t, file)
		return record.Draws
	}
	begin := func(file, typed string) []int { return setUp(file, typed, "burglebros", "--table", "--save", file) }
	want := begin("want.json", "hawk|rook|C3")
	assert.Equal(t, want, begin("back.json", "hawk|rook|B2|back|C3"))
	assert.Equal(t, want, begin("undo.json", "hawk|raven|B2|undo|back|rook|C3"))
	assert.Equal(t, want, begin("floor.json", "hawk|rook|2B2|1C3"), "a patrol card may have its own floor, and no other")
	assert.Equal(t, want, begin("left.json", "hawk|rook|C3|back"), "the save waits for a whole setup")
	assert.NotEqual(t, want, begin("later.json", "hawk|rook|B2"))
	assert.Equal(t, want, setUp("later.json", "back|C3", "--load", "later.json"))
}

func TestTheStartOfSeveralNamesListsJustThose(t *testing.T) {
	out, err := execute("B2\nenter 1A1\nfoyer\n", "burglebros", "--table", "--set", "characters=[hawk,rook]")
	require.NoError(t, err)
	assert.Regexp(t, `"foyer" could be foyer-\d or foyer-\d\. `, out)
	assert.NotContains(t, out, "camera-")
}
