package robnrun_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	. "example.com/heist/robnrun"
)

func TestMovesHaveTheirTextAndLabel(t *testing.T) {
	at := robbing(t, driving(plain(3)), []int{easySafe}, "ram acid", "ram acid")
	v := at.view(p1)
	v.Pending.Seat, v.Pending.Shown[p3], v.Pursuit = p2, Acid, 1
	for _, tc := range []struct {
		text  string
		move  Move
		label string
	}{
		{"rob B2", Move{Kind: MoveRob, Number: 2}, "Rob Art Museum (2 safes)"},
		{"rob B3 extra", Move{Kind: MoveRobExtra, Number: 3}, "Rob Lucky Casino (1 safe, and 1 from the stack)"},
		{"shelve 16", Move{Kind: MoveShelve, Clue: 16}, "Shelve clue 16 (listen to the crew)"},
		{"clue 1 id-card", Move{Kind: MoveClue, Clue: 1, Tool: IDCard}, "Clue 1: id-card is needed"},
		{"clue 4 2", Move{Kind: MoveClue, Clue: 4, Number: 2}, "Clue 4: one type of tool, which the boss does not name, is needed exactly 2 times"},
		{"clue 5", Move{Kind: MoveClue, Clue: 5}, "Clue 5: the gang is 3 tools short"},
		{"clue 8", Move{Kind: MoveClue, Clue: 8}, "Clue 8: show and count"},
		{"clue 10 heavy", Move{Kind: MoveClue, Clue: 10, Group: Heavy}, "Clue 10: a tool of the heavy group is needed"},
		{"clue 11 P2", Move{Kind: MoveClue, Clue: 11, Seat: p2}, "Clue 11: inspect the hand of P2"},
		{"clue 12 P3", Move{Kind: MoveClue, Clue: 12, Seat: p3}, "Clue 12: let P3 ask a question"},
		{"clue 15 P1", Move{Kind: MoveClue, Clue: 15}, "Clue 15: one word each, from P1 on"},
		{"done", Move{Kind: MoveDone}, "Give no more clues this round"},
		{"show bag", Move{Kind: MoveShow, Tool: Bag}, "Show bag"},
		{"point P3", Move{Kind: MovePoint, Seat: p3}, "Point at the acid of P3"},
		{"order exchange", Move{Kind: MoveOrderExchange}, "Order P2 to exchange that hand"},
		{"order keep", Move{Kind: MoveOrderKeep}, "Order P2 to keep that hand"},
		{"ask needed ram", Move{Kind: MoveAskNeeded, Tool: Ram}, "Ask whether ram is still needed"},
		{"ask at-least 2 ram", Move{Kind: MoveAskAtLeast, Tool: Ram, Number: 2}, "Ask whether the safes need at least 2 ram in all"},
		{"ask group fine", Move{Kind: MoveAskGroup, Group: Fine}, "Ask whether a tool of the fine group is still needed"},
		{"ask more", Move{Kind: MoveAskMore}, "Ask whether any face-up type needs more"},
		{"turn acid", Move{Kind: MoveTurn, Tool: Acid}, "Turn acid to face everyone"},
		{"give ram play", Move{Kind: MoveGivePlay, Tool: Ram}, `Pass ram to P2, saying "play"`},
		{"give ram dont-play", Move{Kind: MoveGiveDontPlay, Tool: Ram}, `Pass ram to P2, saying "don't play"`},
		{"say 0", Move{Kind: MoveSay, Word: Word0}, `Say "0"`},
		{"play ram", Move{Kind: MovePlay, Tool: Ram}, "Play ram face down"},
		{"play-turned", Move{Kind: MovePlayTurned}, "Play your turned card"},
		{"exchange", Move{Kind: MoveExchange}, "Exchange your whole hand"},
		{"pass", Move{Kind: MovePass}, "Pass"},
		{"dealer red", Move{Kind: MoveClearScale, Colour: Red}, "Pay a dealer 2 gold to remove a cube from the red scale"},
		{"dealer R10", Move{Kind: MoveClearRoute, Number: 10}, "Pay a dealer 2 gold to remove the cube on R10"},
		{"drive", Move{Kind: MoveDrive}, "Pay 4 gold to drive one square"},
	} {
		assert.Equal(t, tc.text, at.g.FormatMove(tc.move))
		assert.Equal(t, tc.label, at.g.Label(v, tc.move))
		m, err := at.g.ParseMove(" " + strings.ReplaceAll(strings.ToUpper(tc.text), " ", " \t ") + "\n")
		require.NoError(t, err)
		assert.Equal(t, tc.move, m)
	}
}

func TestMovesAreReadAsPeopleTypeThem(t *testing.T) {
	g := newGame(t, Config{})
	for typed, want := range map[string]string{
		"play id card": "play id-card", "Play ID_Card": "play id-card", "play turned": "play-turned", "ask at least 2 id card": "ask at-least 2 id-card",
		"give ram don't play": "give ram dont-play", "give id card don’t play": "give id-card dont-play", "rob b10 Extra": "rob B10 extra",
	} {
		m, err := g.ParseMove(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, want, m.String())
	}
	_, err := g.ParseMove("clue 4 -1")
	assert.ErrorIs(t, err, heist.ErrUnknownMove)
}

func TestABadMoveTextSaysWhatIsValid(t *testing.T) {
	g := newGame(t, Config{})
	const verbs = "begin with one of rob, shelve, clue, done, show, point, order, ask, turn, give, say, play, play-turned, exchange, pass, dealer, drive."
	for text, want := range map[string]string{
		"":                          verbs,
		"flee":                      verbs,
		strings.Repeat("pass ", 99): verbs,
		"rob":                       `write "rob BUILDING" or "rob BUILDING extra"; BUILDING is B1 to B11.`,
		"clue 1 bag":                `write "clue 1 TOOL"; TOOL is one of dynamite, ram, jackhammer, flashlight, id-card, stethoscope, acid.`,
		"clue 4 0":                  `write "clue 4 COUNT"; COUNT is 1 to 15.`,
		"clue 3 2":                  `write "clue 3".`,
		"point P6":                  `write "point SEAT"; SEAT is P1 to P5.`,
	} {
		_, err := g.ParseMove(text)
		assert.ErrorIs(t, err, heist.ErrUnknownMove)
		assert.ErrorContains(t, err, want)
	}
}

func TestJunkInAMoveIsRefused(t *testing.T) {
	at := robbing(t, plain(3), []int{easySafe}, "ram acid", "ram acid")
	for _, m := range []Move{
		{}, {Kind: 99}, {Kind: MoveClue}, {Kind: MoveClue, Clue: 17}, {Kind: MoveDone, Seat: p2}, {Kind: MoveDone, Colour: 200},
		{Kind: MoveClue, Clue: 3, Number: 3}, {Kind: MoveClue, Clue: 1}, {Kind: MoveClue, Clue: 2, Tool: Bag}, {Kind: MoveClue, Clue: 4, Number: -1},
	} {
		assert.ErrorIs(t, at.g.Check(at.s, p1, m), heist.ErrUnknownMove, "%#v", m)
		assert.Contains(t, at.g.Label(at.view(p1), m), "invalid move")
	}
}
