package grid_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist/grid"
)

const boxed = `+---+---+---+
| a | b   c |
+   +   +---+
|       |###|
+---+---+---+
`

func TestDrawnArtReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, _, cells := maze(t, grid.MaxSide)
		art, err := grid.Parse(g.Draw(grid.Cell.String))
		require.NoError(t, err)
		require.Equal(t, g, art.Grid)
		for _, c := range cells {
			back, err := grid.ParseCell(strings.ToLower(art.Label(c)))
			require.NoError(t, err)
			require.Equal(t, c, back)
		}
		data, err := json.Marshal(g.Cells())
		require.NoError(t, err)
		var set grid.Set
		require.NoError(t, json.Unmarshal(data, &set))
		require.Equal(t, g.Cells(), set)
	})
}

func TestArtReadsTheSameHoweverItIsSaved(t *testing.T) {
	want, err := grid.Parse(boxed)
	require.NoError(t, err)
	for _, end := range []string{"\r\n", "\r", "  \n", "\n\n"} {
		art, err := grid.Parse("\ufeff\n\t" + strings.ReplaceAll(boxed, "\n", end+"\t"))
		require.NoError(t, err)
		assert.Equal(t, want.Grid, art.Grid)
		assert.Equal(t, "c", art.Label(grid.At(2, 0)))
	}
}

func TestErrorsGiveLineAndColumn(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(boxed, from, to, 1) }
	for text, want := range map[string]string{
		" \n":                                    "line 1, column 1: the art is empty",
		edit("| a |", "| a|"):                    "line 2, column 4: this wall is inside a cell",
		edit("| a | b", "| a b b"):               "line 2, column 5: under a corner, want |",
		edit("+   +   +", "+   +-  +"):           "line 3, column 7: between two corners",
		edit("+   +   +", "+       +"):           "line 3, column 5: want + at this corner",
		edit("c |", "c | x"):                     "line 2, column 14: this is right of the east wall",
		edit(" a ", "\ta "):                      "line 2, column 2: a tab has no fixed width",
		edit(" a ", " \x1b "):                    `line 2, column 3: the character '\x1b' does not print`,
		" +---+\nx|   |\n +---+":                 "line 2, column 1: 'x' is left of the west wall",
		"+---+\n|   |":                           "line 3, column 1: the bottom wall is missing",
		"+---":                                   "line 1, column 5: the top wall must end in +",
		strings.Repeat("+-", 17) + "+":           "line 1, column 33: the art is too wide",
		strings.Repeat("+-+\n| |\n", 17) + "+-+": "line 34, column 1: the art is too tall",
		"a b\n\nab":                              "line 3, column 3: this row has 1 cells and the first has 2",
		strings.Repeat(". ", 17):                 "line 1, column 33: the art is too wide",
		strings.Repeat(".\n", 17):                "line 17, column 1: the art is too tall",
		strings.Repeat(".", 70_000):              "line 1, column 1: the art has 70000 bytes",
	} {
		_, err := grid.Parse(text)
		assert.ErrorContains(t, err, want)
		assert.ErrorAs(t, err, new(*grid.ArtError))
	}
}

func TestErrorAtPointsAtTheLabel(t *testing.T) {
	for text, want := range map[string]string{boxed: "line 2, column 7", "\n  a  b\n  .  #": "line 2, column 6"} {
		art, err := grid.Parse(text)
		require.NoError(t, err)
		assert.EqualError(t, art.ErrorAt(grid.At(1, 0), "no"), want+": cell B1: no")
	}
}

func TestParseCellRefuses(t *testing.T) {
	for _, text := range []string{"", "A", "A0", "A17", "Q1", "1A", "A+1", "é1"} {
		_, err := grid.ParseCell(text)
		assert.ErrorContains(t, err, "is not a cell")
	}
}

func FuzzParse(f *testing.F) {
	f.Add(boxed)
	f.Add("a b\n. #\n")
	f.Add("    A\n  +---+\n1 | x |\n  +---+")
	f.Fuzz(func(t *testing.T, text string) {
		art, err := grid.Parse(text)
		if err != nil {
			require.ErrorAs(t, err, new(*grid.ArtError))
			return
		}
		back, err := grid.Parse(art.Grid.String())
		require.NoError(t, err)
		require.Equal(t, art.Grid, back.Grid)
	})
}

func Example() {
	art, _ := grid.Parse(`
		+---+---+---+
		| G         |
		+   +---+   +
		|         X |
		+---+---+---+`)
	route, _ := art.Grid.Path(grid.At(0, 0), grid.At(2, 1), nil)
	fmt.Printf("%v %s\n", route, art.Label(route[2]))
	// Output: [B1 C1 C2] X
}
