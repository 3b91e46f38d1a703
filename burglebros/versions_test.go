package burglebros_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
)

// A correction is one scene, with what must follow under each rules version.
var corrections = []struct{ name, scene, version1, version2 string }{
	{"SET-5 a Thermo entrance is quiet until the first action", "turn spent=3; P2 none; table entrance=1B1; 1B1 thermo; G1 die=1",
		"end; end : lampshade; = 1B1 alarm",
		"end; = turn entering; end : lampshade; = 1B1 !alarm"},
	{"TURN-4 moving the crow excuses no pacing", "P1 raven; 1B1 plain",
		"go 1B1; crow 1B1; go 1A1; = turn spent=2",
		"go 1B1; crow 1B1; go 1A1; = turn spent=0"},
	{"TURN-4 nor does a trade that is turned down", "P1 tiara; P2 1B1",
		"go 1B1; give tiara P2; pass; go 1A1; = turn spent=2",
		"go 1B1; give tiara P2; pass; go 1A1; = turn spent=0"},
	{"TILE-2 a guard who wakes on a Camera sees the others", "1A1 stairs; 2A1 plain; 2B2 camera; 1D1 camera",
		"go 2A1 : B2 C3; = 1D1 !alarm",
		"go 2A1 : B2 C3; = 1D1 alarm; = G1 1D4>1D1"},
	{"TILE-2 as does one under whom a Camera turns up", "1D1 camera; G1 1B1>1A4",
		"peek 1B1 : camera; = 1D1 !alarm",
		"peek 1B1 : camera; = 1D1 alarm"},
	{"SEEN-5 a Lavatory's token is the burglar's choice", "1B1 lavatory stealth=3; G1 1B1>1A4",
		"go 1B1; = 1B1 stealth=2; = P1 stealth=3; = table phase=actions",
		"go 1B1; = legal : hide pass; pass; = 1B1 stealth=3; = P1 stealth=2"},
	{"GUARD-1 a guard who wakes above an Atrium sees into it", "1A1 stairs; 2A1 plain; 1D1 atrium",
		"go 2A1 : D1 C3; = P2 stealth=3",
		"go 2A1 : D1 C3; = P2 stealth=2; = P1 stealth=3"},
	{"CHAR-5a the Peterman needs a die on the Safe", "P1 peterman; 1A1 safe",
		"crack 1A1 : 3",
		"crack 1A1 ! ACT-5; add-die 1A1; crack 1A1 : 3 4"},
	{"CHAR-8a the Rook picks the Move, and it cannot be refused", "P1 rook; 1C1 plain",
		"order P2; = question seat=P2; pass; = P2 1D1; = turn actions=4",
		"order P2; = question seat=P1 other=P2; pass ! CHAR-8a; go 1C1; = P2 1C1; = turn actions=3"},
	{"CHAR-8a the Rook's failures add no die to an ordered Keypad roll", "P1 rook; P2 1C1; 1B1 keypad",
		"go 1B1 : 1; order P2; go 1B1 : 1 2; go 1B1 : 1 2 3",
		"go 1B1 : 1; order P2; go 1B1 : 1; go 1B1 : 1 2"},
	{"TOOL-13 the Virus's tokens can be shared", "P1 virus; 1A1 foyer; 1D1 foyer; 2B2 laser-computer; 3C3 motion-computer",
		"use virus 2B2; = 2B2 hacks=3; = table phase=actions",
		"use virus 2B2; = legal : choose_2B2 choose_3C3; choose 3C3; choose 2B2; = 2B2 hacks=2; = 3C3 hacks=1; = table phase=actions"},
	{"LOOT-10 the Kitty leaves a burglar who stands on the only alarm tile", "P2 persian-kitty; 1D1 laser; turn spent=3",
		"end : 1; = P2 cards=persian-kitty",
		"end : 1; = legal : choose_1C1 choose_1D2; choose 1D2; = loose persian-kitty 1D2"},
	{"EVENT-9 Go With Your Gut takes no stairs", "1A1 stairs; 1A2 plain",
		"end : go-with-your-gut; = legal : go_1B1 go_2A1",
		"end : go-with-your-gut foyer; = P1 1B1"},
	{"EVENT-19 the players order the guards of a Shift Change", "P1 2A1; G3 3D4>3A4 die=1",
		"end : shift-change; = steps 1C4 1B4 3C4",
		"end : shift-change; = legal : choose_1D4 choose_3D4; choose 3D4; = steps 3C4 1C4 1B4"},
	{"EVENT-21 after Squeak he keeps to the nearest alarm", "P1 1D1; P2 1D1; 1D1 alarm; 1B4 plain alarm; G1 1D4>1B4 die=1 donuts",
		"end : squeak; = G1 1D3>1B4",
		"end : squeak; = G1 1D3>1D1"},
	{"EVENT-26 Where Is He goes to the nearest alarm", "config newest_alarm=on; 1A1 alarm; 1D2 plain alarm; G1 1D4>1A1 donuts",
		"end : where-is-he; = G1 1A1>1D2",
		"end : where-is-he; = G1 1D2>1A1; = 1D2 !alarm"},
}

func TestCorrections(t *testing.T) {
	for _, c := range corrections {
		run(t, []rule{
			{c.name + " (version 1)", "config rules=1; " + c.scene, c.version1},
			{c.name, c.scene, c.version2},
		})
	}
}

func TestTheConfigPicksTheRulesVersion(t *testing.T) {
	for asked, want := range []int{2, 1, 2} {
		assert.Equal(t, want, newGame(t, bb.Config{Rules: asked}).Info().Rules)
	}
}

func TestAQuestionOfOlderRulesLoadsUnderTheNewest(t *testing.T) {
	for scene, script := range map[string]string{
		"P1 rook": "order P2",
		"P2 persian-kitty; 1B1 detector; 1D3 fingerprint; turn spent=3": "end : 1",
		"P1 2A1; 2A1 walkway hole; 2B1 plain; 2A2 plain":                "end : go-with-your-gut",
	} {
		older, s := stage(t, "config rules=1; "+scene)
		newest, _ := stage(t, scene)
		loaded, err := newest.FromPosition(older.Position(play(t, older, s, script)))
		require.NoError(t, err, scene)
		assert.NotEmpty(t, newest.Moves(loaded, newest.Status(loaded).Due.First(), nil), scene)
	}
}
