package quake_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

func TestMoveText(t *testing.T) {
	for typed, want := range map[string][2]string{
		"  GO   c4 ":            {"go C4", "go C4"},
		"go Ritual":             {"go ritual", "go ritual"},
		"equip lock opener p1C": {"equip lock-opener P1c", "equip #1 P1c"},
		"go Secret Chamber":     {"go secret", "go secret"},
		"play TIP OFF":          {"play tip-off", "play #10"},
		"play low_blow":         {"play low-blow", "play #1"},
		"activate m2":           {"activate M2", "activate M2"},
		"play Low Blow":         {"play low-blow", "play #1"},
		"play shovel k11":       {"play shovel K11", "play #12 K11"},
		"drop #4 C2":            {"drop gem C2", "drop #4 C2"},
		"End":                   {"end", "end"},
	} {
		m, err := standard.ParseMove(typed)
		require.NoError(t, err)
		assert.Equal(t, want, [2]string{standard.FormatMove(m), m.String()})
		assert.Equal(t, m, must(standard.ParseMove(m.String())))
	}
}

func TestBadMoveTextSaysWhatIsValid(t *testing.T) {
	for typed, want := range map[string]string{
		"":                       "use one of equip, deploy",
		"dance":                  "use one of equip, deploy",
		"go":                     "write go SPACE",
		"go L1":                  "write A1 to K11",
		"end now":                "write end",
		"activate P5a":           "write P1a to P4d",
		"sell cake":              "use one of purse, scroll, bracelet, gem, casket",
		"sell #6":                "use one of purse",
		"play shovel":            "play NAME SPACE",
		"play haste D4":          "play NAME SPACE",
		strings.Repeat("x", 2e3): "longer than",
	} {
		_, err := standard.ParseMove(typed)
		require.ErrorIs(t, err, heist.ErrUnknownMove, typed)
		assert.ErrorContains(t, err, want)
	}
}

func TestJunkInAMoveIsRefused(t *testing.T) {
	sc := stage(t, hand(0, "Haste"))
	for _, m := range []quake.Move{
		{}, {Kind: 200}, {Kind: quake.MoveEnd, Item: 1}, {Kind: quake.MoveEnd, At: quake.Inn}, {Kind: quake.MoveGo},
		{Kind: quake.MoveGo, At: 200}, {Kind: quake.MoveActivate, Figure: 99}, {Kind: quake.MoveSell, Item: 5},
		{Kind: quake.MovePlay, Item: 7, At: quake.Inn},
	} {
		assert.ErrorIs(t, sc.g.Check(sc.s, 0, m), heist.ErrUnknownMove, m.String())
	}
}

func TestSpacesAndFigures(t *testing.T) {
	assert.Equal(t, "C4", quake.SpaceAt(2, 3).String())
	assert.Equal(t, quake.NoSpace, quake.SpaceAt(11, 0))
	assert.Equal(t, []quake.Figure{0, 0, 0}, []quake.Figure{quake.ThiefOf(4, 0), quake.ThiefOf(0, 4), quake.Militiaman(2)})
	assert.Equal(t, heist.Spectator, quake.Militiaman(1).Seat())
	assert.Equal(t, 1, quake.Militiaman(1).Index())
	assert.JSONEq(t, `{"kind":"deploy","figure":"P2c","item":0,"at":"B1"}`, string(must(json.Marshal(must(standard.ParseMove("deploy P2c B1"))))))
	for _, m := range []quake.Move{{Kind: quake.MoveGo, At: 200}, {Kind: quake.MoveActivate, Figure: 99}} {
		_, err := json.Marshal(m)
		assert.ErrorContains(t, err, "there is no")
	}
}
