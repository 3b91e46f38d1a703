package burglebros_test

import (
	"fmt"
	"slices"
	"testing"

	bb "example.com/heist/burglebros"
)

func TestLoot(t *testing.T) {
	run(t, []rule{
		{"LOOT-1 the Bust bars every tool", "P1 bust smoke-bomb stethoscope; 1A1 safe dice=1",
			"use smoke-bomb ! LOOT-1; crack 1A1 : 1; = table phase=actions"},
		{"LOOT-2 the Chihuahua barks on a 6", "P2 chihuahua; turn spent=3",
			"end : 6; = 1D1 alarm"},
		{"LOOT-2 and only then", "P2 chihuahua; turn spent=3",
			"end : 5; = 1D1 !alarm"},
		{"LOOT-3 the Goblet costs its drawer his own stealth", "P1 2A1; ready 2A1; 2A1 stealth=3; P2 2A1",
			"crack 2A1 : 1 virus cursed-goblet; = P1 stealth=2; = 2A1 stealth=3; give cursed-goblet P2; accept; = P2 stealth=3"},
		{"LOOT-3 if he has any", "P1 2A1 stealth=0; ready 2A1",
			"crack 2A1 : 1 virus cursed-goblet; = P1 stealth=0; = table phase=actions"},
		{"LOOT-3 or else whoever first picks it up", "P1 peterman-advanced; 1A1 stairs; ready 2A1; G2 2D4>2A4",
			"crack 2A1 : 1 virus cursed-goblet; = P1 stealth=3; go 2A1; pick-up cursed-goblet; = P1 stealth=2; = table !cursed"},
		{"LOOT-4 the Gemstone makes company cost 1 more", "P1 gemstone; P2 1B1; turn actions=4",
			"go 1B1; = turn actions=2; go 1A1; = turn actions=1; go 1B1 ! LOOT-4"},
		{"LOOT-4 by any link", "P1 gemstone 2A1; 2A1 walkway; P2 1A1; turn actions=1",
			"go 1A1 ! LOOT-4"},
		{"LOOT-4 and for the Acrobat too", "P1 acrobat gemstone; P2 1B1; G1 1B1>1A4; turn actions=1",
			"go 1B1; = turn actions=0"},
		{"LOOT-4 before a Laser can be paid", "P1 gemstone; P2 1B1; 1B1 laser; turn actions=2",
			"go 1B1; = 1B1 alarm"},
		{"LOOT-4 paid only if you get in", "P1 gemstone; P2 1B1; 1B1 keypad",
			"go 1B1 : 1; = turn actions=3; go 1B1 : 1 6; = turn actions=1"},
		{"LOOT-5 the second Gold Bar needs a second burglar", "P1 2A1; P2 2A1; ready 2A1",
			`crack 2A1 : 1 virus gold-bar; = loose gold-bar 2A1; pick-up gold-bar ! LOOT-5; give gold-bar P2; accept;
			pick-up gold-bar; give gold-bar P2 ! LOOT-5; take gold-bar P2 ! LOOT-5; = loose`},
		{"LOOT-6 the Isotope trips a Thermo on entry", "P1 isotope; 1B1 thermo",
			"go 1B1; = 1B1 alarm"},
		{"LOOT-7 the Keycard must be on the Safe", "1A1 safe dice=1; P2 keycard",
			"crack 1A1 ! LOOT-7; add-die 1A1"},
		{"LOOT-7 in any hand", "1A1 safe dice=1; P2 keycard 1A1",
			"crack 1A1 : 1"},
		{"LOOT-7 under it is not enough", "P1 peterman-advanced keycard; 2A1 safe dice=1",
			"crack 2A1 ! LOOT-7"},
		{"LOOT-7 loose, it does nothing", "1A1 safe dice=1; loose keycard 1C3",
			"crack 1A1 : 1"},
		{"LOOT-8 the Mirror costs an action, and foils Lasers", "P2 mirror; 1C1 laser; turn spent=3",
			"end; = turn actions=3; go 1C1; = 1C1 !alarm; = turn actions=2"},
		{"LOOT-8 only if held as the turn starts, and no other sensor", "loose mirror 1A1; 1B1 fingerprint",
			"pick-up mirror; = turn actions=4; go 1B1; = 1B1 alarm"},
		{"LOOT-9 the Painting fits no Secret Door or Duct",
			"P1 painting; 1A1 service-duct wall_east; 1B1 secret-door; 1A2 secret-door; 1C3 service-duct",
			"go 1B1 ! LOOT-9; go 1C3 ! LOOT-9; go 1A2; go 1A1"},
		{"LOOT-10 on 1 or 2 the Kitty heads for the nearest alarm tile",
			"P2 persian-kitty; 1D3 camera; 1A1 thermo; 1C1 plain alarm; 2D1 motion; G1 1D4>1C1 die=1; turn spent=3",
			"end : 2; = loose persian-kitty 1D2; = P2 cards=; go 1D2 : foyer; pick-up persian-kitty"},
		{"LOOT-10 on 3 it stays", "P2 persian-kitty; 1B1 camera; turn spent=3",
			"end : 3; = P2 cards=persian-kitty"},
		{"LOOT-10 as it does with no such tile", "P2 persian-kitty; 2D1 motion; turn spent=3",
			"end : 1; = P2 cards=persian-kitty"},
		{"LOOT-10 you break ties", "P2 persian-kitty; 1B1 detector; 1D3 fingerprint; turn spent=3",
			"end : 1; = legal : choose_1C1 choose_1D2; choose 1C1; = loose persian-kitty 1C1"},
		{"LOOT-11 the Stamp draws an event on 3 actions", "P1 stamp; turn spent=3",
			"end : lampshade"},
		{"LOOT-11 but not on 4", "P1 stamp; turn spent=4",
			"end; = told !card"},
		{"LOOT-12 the Tiara is seen from the next room", "P1 tiara; 1B1 plain; G1 1C1>1A4",
			"go 1B1; = P1 stealth=2"},
		{"LOOT-12 but not through a wall, or by his steps", "P1 tiara 1C3; 1D3 plain wall_south; turn spent=3",
			"go 1D3; go 1C3; = P1 stealth=3; end; = P1 stealth=3"},
	})
}

func TestLOOT_10_JustSixKindsOfTileLureTheKitty(t *testing.T) {
	lures := []bb.Tile{bb.TileCamera, bb.TileDetector, bb.TileFingerprint, bb.TileLaser, bb.TileMotion, bb.TileThermo}
	for tile := bb.TileAtrium; tile <= bb.TileWalkway; tile++ {
		script := "end : 1; = loose"
		if slices.Contains(lures, tile) {
			script += " persian-kitty 1C1"
		}
		g, s := stage(t, fmt.Sprintf("P2 persian-kitty; 1B1 %v; turn spent=3", tile))
		play(t, g, s, script)
	}
}
