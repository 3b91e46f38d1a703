package play

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTableAnswers(t *testing.T) {
	for name, c := range map[string]struct{ typed, made, says string }{
		"one at a time":        {"roll|4|5|6", "P1 roll [4 5 6]", "  P1 plays roll.\ndie? 4\ndie? 5\ndie? 6\n\nBoard for P1: [\"\" \"\" \"\"]\n\n  The dice show 4 5 6.\n"},
		"on one line":          {"roll|4 5 6", "P1 roll [4 5 6]", ""},
		"with commas":          {"roll|4, 5|6", "P1 roll [4 5 6]", ""},
		"too many":             {"roll|4 5 6 1", "P1 roll [4 5 6]", "these are not used: 1."},
		"a slip drops a line":  {"roll|4 7 6|1 2", "P1 roll [4 1 2]", `"7" cannot come up now`},
		"back":                 {"roll|4 5|back|1 2", "P1 roll [4 1 2]", ""},
		"back at the first":    {"roll|back|pass", "P1 pass", "cancelled"},
		"cancel":               {"roll|4|cancel|walk 1", "P1 walk 1", "P1 plays walk 1."},
		"undo passes a draw":   {"roll|1 1 1|undo|roll|2 2 2", "P1 roll [2 2 2]", "The dice show 2 2 2."},
		"a name with a space":  {"draw|Red-Lamp", "P1 draw [2]", ""},
		"the start of a name":  {"draw|ra", "P1 draw [3]", ""},
		"an unclear start":     {"draw|r|raft", "P1 draw [3]", `"r" could be rope, red lamp or raft.`},
		"no such name":         {"draw|z|raft", "P1 draw [3]", `Type one of: rope, red lamp, raft, \x1b[31maxe.`},
		"back after the last":  {"roll|4 5 6|back|1", "P1 roll [4 5 1]", "Taken back"},
		"back, then cancel":    {"roll|4 5 6|back|cancel|walk 1", "P1 walk 1", "cancelled"},
		"back with no answer":  {"walk 1|back", "P1 walk 1", "type undo"},
		"copies, then no more": {"draw|rope|draw|rope|draw|rope", "P1 draw [0], P1 draw [1]", `"rope" cannot come up now`},
		"stray commas":         {"roll|,|1 2 3", "P1 roll [1 2 3]", "Type one of: 1, 2, 3, 4, 5, 6."},
		"quit":                 {"pass|roll|1|quit|y|2 3", "P1 pass", ""},
	} {
		t.Run(name, func(t *testing.T) {
			s, out := refereed.play(t, strings.Split(c.typed, "|")...)
			assert.Equal(t, c.made, made(s))
			assert.Contains(t, out, c.says)
		})
	}
}

func TestTableLeavesDrawsToTheProgram(t *testing.T) {
	s, _ := refereed.play(t, "roll", "6 auto 1", "roll", "2", "auto all")
	assert.Regexp(t, `^P1 roll \[6 \d 1\], P1 roll \[2 \d \d\]$`, made(s))
}

func TestTableDoesNotAskWhereOnlyOneCardCanCome(t *testing.T) {
	s, out := refereed.play(t, "draw", "red", "draw", "raft", "draw", "\x1b", "draw")
	assert.Equal(t, 4, s.match.Turn())
	assert.Equal(t, 3, strings.Count(out, "card? "))
}

func TestTableAsksForABotsDraws(t *testing.T) {
	s, out := sitting{seats: "human,draw,pass", table: true}.play(t, "pass", "cancel", "next", "raft")
	assert.Equal(t, "P1 pass, P2 draw [3], P2 pass, P3 pass", made(s))
	assert.Contains(t, out, "card (only P2 may look)? ")
}

func TestTableCoversACardThatWasTypedAndTakenBack(t *testing.T) {
	_, out := sitting{table: true}.play(t, "draw", "raft", "", "undo", "pass", "", "")
	assert.Contains(t, out, wiped)
}
