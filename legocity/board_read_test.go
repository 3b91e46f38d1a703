package legocity_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/legocity"
)

func TestPART_4_PART_5_TheDefaultMap(t *testing.T) {
	g := newGame(t, jailBreak)
	layout := g.Layout()
	assert.InDelta(t, 46, layout.Streets.Len(), 1)
	assert.Equal(t, cells("D1 A4 H4 F5 A6 E8"), layout.Stations)
	assert.Equal(t, cells("H6"), layout.JailDoor)
	assert.Equal(t, legocity.Building{Name: "bank", At: cell("A1"), Cells: cells("A1 B1 A2"), Doors: cells("C1 A3")}, layout.Buildings[0])
	var names []string
	for _, b := range layout.Buildings {
		names = append(names, b.Name)
	}
	assert.Len(t, names, 10)
	assert.Subset(t, names, []string{"bank", "jeweller", "post office", "bakery", "pizzeria", "coffee house", "lighthouse", "fire station"})
	for from := range layout.Streets.All() {
		for brick := range legocity.AllBricks.All() {
			assert.False(t, g.Destinations(from, brick).Empty(), "%v from %v", brick, from)
		}
	}
	require.Len(t, g.Board().Spaces, 64)
	for _, space := range g.Board().Spaces {
		assert.Less(t, max(space.X, space.Y), 8)
	}

	layout.Buildings[0].Name = "changed"
	assert.Equal(t, "bank", g.Layout().Buildings[0].Name)
}

func TestBadConfigsAreRefusedWithThePlaceAndTheReason(t *testing.T) {
	const top = "inn SP SP S S zoo\n"
	row := func(text string, n int) string { return strings.Repeat(text+"\n", n) }
	for want, c := range map[string]legocity.Config{
		"players: 7 is out of range":                          {Players: 7},
		"players: 1 is out of range":                          {Players: 1},
		"rules: 3 is out of range":                            {Rules: 3},
		"max_turns: -1 is out of range":                       {MaxTurns: -1},
		"max_turns: 10001 is out of range":                    {MaxTurns: 10_001},
		"map: line 2, column 4: this row has 2 cells":         {Map: top + ". ."},
		`line 2, column 3: cell B2: unknown label "Bank"`:     {Map: top + ". Bank . . . ."},
		`cell B2: unknown label "a--b"`:                       {Map: top + ". a--b . . . ."},
		"cell K1: the map is 11 by 1 cells":                   {Map: "inn SP SP S S . . . . . zoo"},
		"cell F11: the map is 6 by 11 cells":                  {Map: top + row("# . # # # #", 10)},
		"cell E7: this is one street too many":                {Map: row(". . . . . . . . . .", 7)},
		"cell G2: this is one building too many":              {Map: "a b c d e f g h i j\nk l m n o p q . . ."},
		"cell A2: this is a third P":                          {Map: top + "P . . . . ."},
		"cell B2: this is a second J":                         {Map: top + "J J . . . ."},
		"station (S) each, and the map has 3":                 {Map: "inn SP SP S . zoo"},
		"start (P) each, and the map has 1":                   {Map: "inn SP S S S zoo"},
		"2 to 16 buildings, and this has 1":                   {Map: "inn SP SP S S"},
		"needs exactly 10 buildings, and the map has 2":       {Map: top, MoneyOnBuildings: true},
		"jail_break needs a jail door":                        {Map: top, JailBreak: true},
		"line 2, column 1: cell A2: this street is cut off":   {Map: top + ". # . . . ."},
		"cell C2: this does not touch the rest of the inn":    {Map: top + "# # inn # # #"},
		"line 2, column 1: cell A2: no street is next to the": {Map: top + "spa # . . . ."},
	} {
		_, err := legocity.New(c)
		var configErr *heist.ConfigError
		assert.ErrorAs(t, err, &configErr, want)
		assert.ErrorContains(t, err, want)
	}
}

func TestAWallKeepsAStreetFromABuilding(t *testing.T) {
	g := newGame(t, legocity.Config{Map: `
		+---+---+---+---+
		|inn inn|zoo zoo|
		+---+   +   +---+
		|SP  SP  S   S  |
		+---+---+---+---+`})
	assert.Equal(t, cells("B2"), g.Layout().Buildings[0].Doors)
}

func TestAMarkInLowerCaseIsRefusedInNewInputOnly(t *testing.T) {
	for label, mark := range map[string]string{"j": "J", "sp": "SP", "ps": "PS"} {
		c := legocity.Config{Map: "inn SP SP S S " + label}
		assert.ErrorContains(t, c.Vet(), "line 1, column 15: cell F1: \""+label+"\" would be a building: write "+mark)
		newGame(t, c)
	}
	for _, text := range []string{"", "spa SP SP S S ss", walledMap} {
		assert.NoError(t, legocity.Config{Map: text}.Vet())
	}
}

const walledMap = `
	+------+------+------+------+------+
	| bank | S      .    | S      shop |
	+      +      +      +      +------+
	| .      .    | .      .      .    |
	+      +------+      +      +      +
	| S      P      .    | P    | cafe |
	+      +      +      +      +      +
	| J      .      S      .      .    |
	+------+------+------+------+------+`

func TestTheBoardTellsOfWalls(t *testing.T) {
	walls := map[string][]string{}
	for _, space := range newGame(t, legocity.Config{Map: walledMap}).Board().Spaces {
		if space.Walls != nil {
			walls[space.ID] = space.Walls
		}
	}
	assert.Equal(t, map[string][]string{
		"A1": {"B1"}, "B1": {"A1"}, "C1": {"D1"}, "D1": {"C1"}, "E1": {"E2"}, "E2": {"E1"},
		"B2": {"C2", "B3"}, "C2": {"B2"}, "B3": {"B2"}, "C3": {"D3"}, "D3": {"E3", "C3"}, "E3": {"D3"},
	}, walls)
}
