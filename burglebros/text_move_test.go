package burglebros_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

func TestMoveTexts(t *testing.T) {
	g := newGame(t, bb.Config{})
	for text, want := range map[string]bb.Move{
		"peek 1B2":             {Kind: bb.MovePeek, At: bb.RoomAt(0, 1, 1)},
		"go roof":              {Kind: bb.MoveGo, At: bb.Roof},
		"give gold-bar P1":     {Kind: bb.MoveGive, Card: bb.CardGoldBar},
		"order P4":             {Kind: bb.MoveOrder, Seat: 3},
		"use emp":              {Kind: bb.MoveUse, Card: bb.CardEMP},
		"use thermal-bomb 3D4": {Kind: bb.MoveUse, Card: bb.CardThermalBomb, At: bb.RoomAt(2, 3, 3)},
		"use stethoscope 3 5":  {Kind: bb.MoveUse, Card: bb.CardStethoscope, From: 3, To: 5},
		"top go-with-your-gut": {Kind: bb.MoveTop, Card: bb.CardGoWithYourGut},
		"cancel-stored":        {Kind: bb.MoveCancelStored},
	} {
		assert.Equal(t, text, g.FormatMove(want))
		for _, typed := range []string{text, strings.ToUpper(text), " " + strings.ReplaceAll(strings.ToLower(text), " ", " \t ")} {
			got, err := g.ParseMove(typed)
			require.NoError(t, err)
			assert.Equal(t, want, got)
		}
	}
	m, err := g.ParseMove("Move 1a2")
	require.NoError(t, err)
	assert.Equal(t, "go 1A2", m.String())
}

func TestMovesAsPeopleTypeThem(t *testing.T) {
	g := newGame(t, bb.Config{})
	for typed, want := range map[string]string{
		"add die 1B2":             "add-die 1B2",
		"AddDie 1b2":              "add-die 1B2",
		"Pick up Gold Bar":        "pick-up gold-bar",
		"give persian_kitty p2":   "give persian-kitty P2",
		"use  thermal  bomb roof": "use thermal-bomb roof",
		"use E.M.P.":              "use emp",
		"top Where Is He?":        "top where-is-he",
		"cancel stored":           "cancel-stored",
		"cancel":                  "cancel",
	} {
		m, err := g.ParseMove(typed)
		require.NoError(t, err)
		assert.Equal(t, want, m.String())
	}
}

func TestBadMoveTexts(t *testing.T) {
	g := newGame(t, bb.Config{})
	for text, want := range map[string]string{
		"":                               "begin with one of go, peek, hack",
		"jump 1A1":                       `"jump 1A1" is not a move: begin with`,
		"crack":                          "write crack ROOM, with a room such as 1B2",
		"go 4A1":                         "write go ROOM",
		"go none":                        "write go ROOM",
		"end now":                        "write end.",
		"use tiara":                      "use takes one of blueprints, crowbar",
		"give tiara P5":                  "write give tiara SEAT, with a seat from P1 to P4",
		"use stethoscope 2 2":            "two different faces from 1 to 6",
		"end" + strings.Repeat(" ", 200): "longer than 200 characters",
	} {
		_, err := g.ParseMove(text)
		assert.ErrorIs(t, err, heist.ErrUnknownMove)
		assert.ErrorContains(t, err, want)
	}
}

func TestJunkInAnUnusedFieldIsRefused(t *testing.T) {
	g, s := stage(t, "P1 smoke-bomb")
	for _, m := range []bb.Move{
		{}, {Kind: 200}, {Kind: bb.MoveEnd, At: 1}, {Kind: bb.MoveEnd, Seat: 1}, {Kind: bb.MoveEnd, To: 1}, {Kind: bb.MoveGo},
		{Kind: bb.MoveGo, At: 200}, {Kind: bb.MoveUse}, {Kind: bb.MoveUse, Card: bb.CardSmokeBomb, At: 1},
		{Kind: bb.MovePeek, At: 2, Card: bb.CardVirus}, {Kind: bb.MoveOrder, Seat: -1},
	} {
		assert.ErrorIs(t, g.Check(s, 0, m), heist.ErrUnknownMove, "%+v", m)
		assert.NotEmpty(t, g.Label(g.View(s, 0), m))
	}
}

func TestRooms(t *testing.T) {
	r := bb.RoomAt(2, 3, 1)
	assert.Equal(t, "3D2", r.String())
	assert.Equal(t, []int{2, 3, 1}, []int{r.Floor(), r.Cell().Col(), r.Cell().Row()})
	assert.Equal(t, []int{-1, -1}, []int{bb.Roof.Floor(), bb.NoRoom.Floor()})
	assert.Equal(t, bb.NoRoom, bb.RoomAt(0, 5, 0))
	_, err := json.Marshal(bb.Roof + 1)
	assert.ErrorContains(t, err, "no room number 77")
	assert.Equal(t, "room(77)", (bb.Roof + 1).String())
}

func TestLabels(t *testing.T) {
	for _, c := range [][4]string{
		{"1B1 secret-door", "", "go 1B1", "Move to 1B1 (Secret Door)"},
		{"", "", "end", "End your actions, and draw an event"},
		{"turn spent=3", "", "end", "End your actions"},
		{"", "go 1B1 : deadbolt", "pay", "Pay 2 more actions to enter the Deadbolt"},
		{"", "go 1B1 : deadbolt", "pass", "Stay where you are"},
		{"P1 emp", "", "use emp", "Use the EMP"},
		{"P1 donuts", "", "use donuts 1D4", "Use the Donuts on the guard in 1D4"},
	} {
		g, s := stage(t, c[0])
		m, err := g.ParseMove(c[2])
		require.NoError(t, err)
		assert.Equal(t, c[3], g.Label(g.View(play(t, g, s, c[1]), 0), m))
	}
}
