package burglebros_test

import "testing"

func TestEnding(t *testing.T) {
	run(t, []rule{
		{"END-1 being seen with no stealth loses at once", "P2 1C4 stealth=0; turn spent=3",
			"end; = steps 1C4; = ending caught"},
		{"END-1 the last stealth is not yet a loss", "P2 1C4 stealth=1; turn spent=3",
			"end; = P2 stealth=0; = table phase=actions"},
		{"END-1 all win when the last is on the roof", "safes open; P1 3A1 tiara; 3A1 stairs; P2 roof",
			"go roof; = ending escaped"},
		{"END-2 an escape ends the turn, and his part in the game", "safes open; P1 3A1; 3A1 stairs",
			"go roof; = told !card !step; = turn seat=P2; end : buddy-system; = P1 roof; = turn seat=P2"},
		{"END-2 not while a Safe is shut", "safes open; 1B3 !open; P1 3A1; 3A1 stairs",
			"go roof ! END-2"},
		{"END-2 not while loot lies loose", "safes open; loose tiara 1B3; P1 3A1; 3A1 stairs",
			"go roof ! END-2"},
		{"END-2 a loose tool does not matter", "safes open; loose virus 1B3; P1 3A1; 3A1 stairs",
			"= view can_escape; go roof"},
		{"END-2 it takes an action, and the top floor's stairs",
			"safes open; P1 3A1; 3A1 stairs; turn actions=0 spent=4; P2 2A1; 2A1 stairs",
			"go roof ! TURN-2; end; go roof ! ACT-2"},
		{"END-3 leaving a Motion tile for the roof trips nothing", "safes open; P1 3B1; 3A1 motion hole",
			"go 3A1; go roof; = 3A1 !alarm"},
		{"END-3 what an escaped burglar left behind still works", "safes open; P2 roof rigger; 1B1 laboratory",
			"go 1B1 : virus emp; keep emp"},
	})
}
