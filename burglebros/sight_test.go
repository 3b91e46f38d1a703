package burglebros_test

import "testing"

func TestSight(t *testing.T) {
	run(t, []rule{
		{"SEEN-1 walking in on a guard costs 1, and acting there no more", "1B1 laser-computer; G1 1B1>1A4",
			"go 1B1; hack; hack; = P1 stealth=2; go 1A1; = P1 stealth=2"},
		{"SEEN-2 his step costs everyone there 1", "P1 1C4; P2 1C4; turn spent=3",
			"end; = P1 stealth=2; = P2 stealth=2"},
		{"SEEN-2 each time", "P1 1C4; G1 1D4>1B4 die=3; turn spent=3",
			"end : D4; = steps 1C4 1B4 1C4; = P1 stealth=1"},
		{"SEEN-2 his leaving costs nothing", "P1 1D4; turn spent=3",
			"end; = P1 stealth=3"},
		{"SEEN-3 entering a Foyer beside a guard", "1B1 foyer; G1 1C1>1A4",
			"go 1B1; = P1 stealth=2"},
		{"SEEN-3 entering an Atrium under a guard", "1B1 atrium; G2 2B1>2A4",
			"go 1B1; = P1 stealth=2"},
		{"SEEN-3 not one beside him, or two floors from him", "1B1 atrium; G1 1C1>1A4; G3 3B1>3A4",
			"go 1B1; = P1 stealth=3"},
		{"SEEN-3 a step under an Atrium", "P2 2C4; 2C4 atrium; turn spent=3",
			"end; = P2 stealth=2"},
		{"CASE-4 he steps next to a Foyer, in and out", "P1 1B4; 1B4 foyer; G1 die=3; turn spent=3",
			"end : A1; = P1 stealth=0"},
		{"SEEN-4 one Move costs at most 1", "1B1 foyer; P1 tiara; G1 1C1>1A4",
			"go 1B1; = P1 stealth=2"},
		{"SEEN-4 though two guards see it", "1B1 atrium; G1 1B1>1A4; G2 2B1>2A4",
			"go 1B1; = P1 stealth=2"},
		{"SEEN-5 with no stealth of his own he hides unasked", "1B1 lavatory stealth=3; G1 1B1>1A4; P1 stealth=0",
			"go 1B1; = 1B1 stealth=2; = table phase=actions"},
		{"SEEN-5 too few go to the poorest", "P1 1C4; P2 1C4 stealth=2; 1C4 lavatory stealth=1; turn spent=3",
			"end; = question seat=P2; hide; = P1 stealth=2; = P2 stealth=2; = steps 1B4"},
		{"SEEN-5 a token that he leaves goes to the next", "P1 1C4; P2 1C4 stealth=2; 1C4 lavatory stealth=1; turn spent=3",
			"end; pass; = question seat=P1; hide; = P1 stealth=3; = P2 stealth=1"},
		{"SEEN-5 ties go in turn order from the active seat",
			"config players=3; P1 1C4; P3 1C4; 1C4 lavatory stealth=1; turn seat=P2 spent=3",
			"end; = question seat=P3; hide; = P1 stealth=2; = P3 stealth=3"},
	})
}
