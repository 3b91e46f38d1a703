package burglebros_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
)

func TestLostVisual(t *testing.T) {
	const on, lost = "config lost_visual; ", "config lost_visual; G1 lost lost_visual_seen; "
	run(t, []rule{
		{"LOST-1 each patrol deck has one more card", on,
			"= G1 patrol_left=11; = G3 patrol_left=11"},
		{"LOST-1 it is shuffled in again with the rest", on + "patrol spent; G1 1D4>1B4 lost_visual_seen; turn spent=3",
			"end : A1; = G1 patrol_left=10 !lost_visual_seen"},
		{"LOST-1 the Spotter can bury it", on + "P1 spotter",
			"spot : lost-visual; bury; = G1 1D4>1A4 buried_patrol=lost-visual"},
		{"LOST-2 the guard stops, and leaves the board", on + "G1 1D4>1C4 die=4; turn spent=3",
			"end : lost-visual; = steps 1C4; = G1 none>none lost; = turn seat=P2"},
		{"LOST-2 it may be his first card", on + "1A1 stairs; 2A1 plain",
			"go 2A1 : lost-visual; = G2 lost"},
		{"LOST-2 an alarm waits for him, and an event cannot move him", lost + "1B1 fingerprint; G1 donuts",
			"go 1B1; = 1B1 alarm; end : where-is-he; = told no-effect donuts; = G1 lost !donuts"},
		{"LOST-3 he returns on one card, heads for the next, and has all his moves", lost + "turn spent=3",
			"end : D4 A4; = told return; = steps 1C4 1B4; = G1 1B4>1A4 !lost"},
		{"LOST-3 he sees whoever is there, and heads for an alarm", lost + "1A4 plain alarm; turn spent=3",
			"end : D1; = P2 stealth=2; = steps 1D2 1D3 1D4"},
	})
}

func TestLOST_2_TheFirstGuardCanStartLost(t *testing.T) {
	g := newGame(t, bb.Config{LostVisual: true})
	s, err := g.Start(&typed{g: g, names: []string{"hawk", "raven", "lost-visual"}}, nil)
	require.NoError(t, err)
	require.NoError(t, reloads(g, s))
	play(t, g, s, "= G1 lost; enter 1B2 : foyer; = G1 lost; end : lampshade D4 A4; = G1 1B4>1A4")
}

func TestSET_4_TheConfigNamesTheFirstPlayer(t *testing.T) {
	g := newGame(t, bb.Config{Players: 3, FirstPlayer: 3})
	s, err := g.Start(&typed{g: g, names: []string{"hawk", "raven", "juicer", "D4"}}, nil)
	require.NoError(t, err)
	play(t, g, s, "= question seat=P3; enter 1A1 : foyer A4; = turn seat=P3; = P3 1A1; = P1 none; end : lampshade; = turn seat=P1")
}
