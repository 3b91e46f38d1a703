package play

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMovesAreTypedOrNumbered(t *testing.T) {
	s, out := solo.play(t, "  walk 3 ", "", "9", "1", "win")
	assert.Equal(t, "P1 walk 3, P1 walk 3, P1 pass, P2 pass, P3 pass, P1 win", made(s))
	assert.Contains(t, out, "  P1 plays pass.\n  P2 plays pass.\n  P3 plays pass.\n")
	assert.Contains(t, out, "The game is over: fire lit. Won by P1.")
}

func TestWhatIsNoMoveIsExplained(t *testing.T) {
	for typed, want := range map[string]string{
		"swim":                    "The river is too fast. (RIVER-1)",
		"fly":                     "There is no such move.\n  Type moves",
		"0":                       "There is no move 0: the moves are 1 to 26.",
		"27":                      "There is no move 27",
		"dr":                      "   2  draw  Do draw\n   5  drop  Do drop\n",
		"hint":                    "The pass bot would play:\n   1  pass  Do pass",
		"hint draw":               "   2  draw  Do draw\nP1>",
		"hint oracle":             "use pass or draw",
		"Weather":                 "Dry.",
		"help":                    "  weather        The weather.",
		"?":                       "  undo ",
		"/log":                    "Nothing has happened yet.",
		"undo":                    "There is no move to take back.",
		"next":                    "Nobody else may move now.",
		"moves fly":               "No legal move fits.",
		"\x1b[2J":                 `\x1b[2J`,
		strings.Repeat("x", 9000): "That line is too long",
	} {
		s, out := solo.play(t, typed)
		assert.Contains(t, out, want)
		assert.NotContains(t, out, "\x1b")
		assert.Empty(t, made(s), typed)
	}
}

func TestAMoveOutranksACommandOfItsName(t *testing.T) {
	s, out := solo.play(t, "log", "/log")
	assert.Equal(t, "P1 log", made(s))
	assert.Equal(t, 2, strings.Count(out, "P1 plays log."))
}

func TestALongListIsFolded(t *testing.T) {
	_, out := solo.play(t)
	assert.Contains(t, out, "   7  walk 1   Do walk 1\n      or walk 2, 3, 4,")
	assert.NotContains(t, out, "Do walk 2")
	for _, typed := range []string{"moves", "moves walk", "walk", "moves 20"} {
		_, out = solo.play(t, typed)
		assert.Contains(t, out, "  26  walk 20  Do walk 20\n", typed)
	}
}

func TestUndo(t *testing.T) {
	s, _ := solo.play(t, "walk 1", "pass", "undo")
	assert.Equal(t, "P1 walk 1", made(s), "it goes back past the bots")

	s, out := solo.play(t, "walk 1", "undo", "walk 2")
	assert.Equal(t, "P1 walk 2", made(s))
	assert.Contains(t, out, "P1 plays walk 2.")

	s, out = solo.play(t, "draw", "undo")
	assert.Equal(t, 1, s.match.Turn())
	assert.Contains(t, out, "revealed something new")

	s, out = sitting{seats: "human,draw,pass"}.play(t, "pass", "undo")
	assert.Equal(t, 4, s.match.Turn(), "no part of it is undone")
	assert.Contains(t, out, "P2 has since revealed something new")

	s, _ = solo.play(t, "win", "1", "undo", "walk 1")
	assert.Equal(t, "P1 walk 1", made(s))
}

func TestSeatsThatAreDueTogetherTakeTurnsByChoice(t *testing.T) {
	s, out := sitting{config: `{"together":true}`, seats: "human"}.
		play(t, "walk 1", "next", "walk 2", "walk 3", "next P1", "next P9", "next 3", "walk 4")
	assert.Equal(t, "P1 walk 1, P2 walk 2, P2 walk 3, P1 walk 4", made(s))
	assert.Contains(t, out, "P2, P3 may move too")
	assert.Contains(t, out, "others who may move now: P2, P3.")
}

func TestQuitAsksBeforeLosingAGame(t *testing.T) {
	s, _ := solo.play(t, "walk 1", "quit", "", "walk 2", "quit", "y", "walk 3")
	assert.Equal(t, "P1 walk 1, P1 walk 2", made(s))
}
