package burglebros_test

import "testing"

func TestSafes(t *testing.T) {
	run(t, []rule{
		{"SAFE-1 a roll marks each face-up tile in line that shows",
			`1A1 safe dice=2 wall_east; 1B1 laser digit=1; 1A4 foyer digit=1; 1A2 thermo digit=3; 1C1 camera digit=2;
			1B2 motion digit=1; 2A1 thermo digit=1`,
			"crack 1A1 : 1 2; = 1B1 marked; = 1A4 marked; = 1C1 marked; = 1A2 !marked; = 1B2 !marked; = 2A1 !marked; = 1A1 dice=2 !open"},
		{"SAFE-1 a tile revealed later needs a new roll",
			"P2 1C1; 1A1 safe dice=1; 1C1 plain marked; 1D1 plain marked; 1A2 plain marked; 1A3 plain marked; 1A4 plain marked",
			"crack 1A1 : 1; peek 1B1 : laser-1; = 1B1 !marked; = 1A1 !open; crack 1A1 : 1 virus stamp; = 1A1 open"},
		{"SAFE-2 it gives a tool and a loot, and hastens this floor and those below", "P1 2A1; P2 2D1; ready 2A1",
			"crack 2A1 : 1 virus stamp; = P1 cards=virus,stamp; = G1 none die=3; = G2 die=3; = G3 die=2; = view safes_left=2"},
		{"SAFE-2 the floor is the Safe's, wherever the roller is", "P1 peterman-advanced; ready 2A1",
			"crack 2A1 : 1 virus stamp; = G1 die=3; = G2 die=3; = G3 die=2"},
		{"SAFE-2 a die at 6 stays there", "P1 2A1; ready 2A1; G1 die=6; G2 die=5",
			"crack 2A1 : 1 virus stamp; = G1 die=6; = G2 die=6"},
		{"SAFE-3 the gap and another Safe are skipped, and each opens on its own roll",
			`config job=fort-knox; P1 1C1; 1C1 safe dice=1; 1D1 safe dice=1; 1A1 plain marked; 1B1 plain marked; 1E1 laser digit=1;
			1C2 plain marked; 1C4 plain marked; 1C5 plain marked; 1D2 foyer marked; 1D3 foyer marked; 1D4 thermo marked;
			1D5 thermo marked`,
			"crack 1C1 : 1 virus stamp; = 1C1 open; = 1D1 !open; go 1D1; crack 1D1 : 4 emp tiara; = 1D1 open; = view safes_left=1"},
	})
}
