package legocity_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/legocity"
)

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
