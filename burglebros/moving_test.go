package burglebros_test

import "testing"

func TestMoving(t *testing.T) {
	run(t, []rule{
		{"MOVE-1 the Motion alarm comes before the fall, which ends the Move", "P1 2A1; 2B1 motion; G1 1C1>1A4; 1C1 fingerprint",
			"go 2B1; go 2C1 : walkway; = 2B1 alarm; = P1 1C1 stealth=3"},
		{"MOVE-1 a fall comes before the guard wakes", "1A1 stairs",
			"go 2A1 : walkway; = P1 1A1; = G2 none"},
		{"MOVE-1 the tile's effect comes before sight", "1B1 laboratory; G1 1B1>1A4; P1 stealth=0",
			"go 1B1 : virus; = P1 cards=virus; = ending caught"},
		{"MOVE-1 a cost that you cannot pay makes it illegal", "1B1 deadbolt; turn actions=2",
			"go 1B1 ! TILE-4"},
		{"MOVE-2 a barrier spends the action, and you enter nothing", "1B1 keypad; G1 1B1>1A4",
			"go 1B1 : 5; = P1 1A1 stealth=3; = turn actions=3"},
		{"MOVE-2 nor do you leave anything", "1B1 motion; 1C1 keypad",
			"go 1B1; go 1C1 : 5; = 1B1 !alarm"},
		{"MOVE-3 a Deadbolt stops a bare Move", "1A1 wall_south",
			"end : go-with-your-gut deadbolt; = P1 1A1; = told blocked"},
		{"MOVE-3 a Laser cannot be paid", "1A1 wall_south; 1C3 laser-computer hacks=1",
			"end : go-with-your-gut laser; = legal : cancel trip; pay ! TILE-10"},
		{"MOVE-3 a Keypad gets one roll", "1A1 wall_south",
			"end : go-with-your-gut keypad 3; = P1 1A1; = turn seat=P2"},
		{"MOVE-3 the Gemstone stops it", "P1 acrobat-advanced gemstone; P2 2A1",
			"climb 2A1 ! CHAR-1b"},
		{"MOVE-4 being placed is not entering", "P1 2A1; G1 1A1>1A4; G2 die=1",
			"end : lost-grip deadbolt; = P1 1A1 stealth=3; = 1A1 deadbolt"},
		{"MOVE-4 it wakes the guard", "",
			"end : freight-elevator fingerprint D4 A4; = 2A1 !alarm; = steps 2C4 2B4"},
		{"MOVE-5 the way down from a Walkway is always its descent", "P1 2A1; 2A1 walkway; 1A1 fingerprint hole",
			"go 1A1; = 1A1 !alarm"},
		{"MOVE-5 but a climb is not", "P1 2A1 acrobat-advanced; 2A1 walkway; 1A1 fingerprint",
			"climb 1A1; = 1A1 alarm"},
		{"CASE-1 a fall onto the guard costs nothing", "P1 2A1; G1 1B1>1A4",
			"go 2B1 : walkway foyer; = P1 1B1 stealth=3"},
		{"CASE-6 only the Motion tile that you entered trips", "1A1 motion; 1B1 motion; 1C1 plain",
			"go 1B1; go 1C1; = 1A1 !alarm; = 1B1 alarm"},
		{"CASE-7 the guard wakes, and then the alarm takes over", "1A1 stairs",
			"go 2A1 : fingerprint C3 D4; = G2 2C3>2A1; = 2D4 patrolled; = 2A1 alarm"},
		{"CASE-7 if he wakes there, no alarm and 1 stealth", "1A1 stairs",
			"go 2A1 : fingerprint A1 D4; = G2 2A1>2D4; = 2A1 !alarm; = P1 stealth=2"},
	})
}
