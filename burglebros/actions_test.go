package burglebros_test

import "testing"

func TestActions(t *testing.T) {
	run(t, []rule{
		{"ACT-1 a Peek reveals an adjacent tile", "P1 1B2; 1B2 wall_east; 1B1 plain",
			`= legal peek : 1A2 1B3; peek 1C2 ! ACT-1; peek 1B1 ! ACT-1; peek 1A2 : fingerprint-5; = 1A2 fingerprint digit=5 !alarm;
			= P1 1B2; = turn actions=3`},
		{"ACT-2 a Move goes to an adjacent tile, and reveals it", "1A1 wall_south",
			`= legal go : 1B1; go 1A2 ! ACT-2; go 1B2 ! ACT-2; go 2A1 ! ACT-2; go 1E1 !; go 1B1 : foyer; = P1 1B1;
			= 1B1 foyer; = turn actions=3`},
		{"ACT-3 a Hack adds a token, up to 6", "1A1 motion-computer hacks=5",
			"hack; = 1A1 hacks=6; = turn actions=3; hack ! ACT-3"},
		{"ACT-3 only on a Computer", "",
			"hack ! ACT-3"},
		{"ACT-4 a die costs 2, up to 6", "1A1 safe dice=5",
			"add-die 1A1; = 1A1 dice=6; = turn actions=2; add-die 1A1 ! ACT-4"},
		{"ACT-4 not with one action", "1A1 safe; turn actions=1",
			"add-die 1A1 ! TURN-2"},
		{"ACT-4 only on the shut Safe that you are on", "1A1 safe open dice=1; 2A1 safe",
			"add-die 1A1 ! ACT-4; crack 1A1 ! ACT-4; add-die 2A1 ! ACT-4"},
		{"ACT-5 a Crack rolls all the dice, and needs one", "1A1 safe",
			"crack 1A1 ! ACT-5; add-die 1A1; crack 1A1 : 4; = turn actions=1"},
		{"ACT-6 cards are picked up for free, in your own room", "loose tiara 1A1; loose virus 1B1",
			"pick-up virus ! ACT-6; pick-up tiara; = P1 cards=tiara; = loose virus 1B1; = turn actions=4"},
		{"ACT-6 cards change hands in one room", "P1 tiara; P2 1A1 virus",
			`give virus P2 ! ACT-6; give tiara P2; = question seat=P2; accept; take virus P2; accept; = P1 cards=virus;
			= P2 cards=tiara; = turn actions=4`},
		{"ACT-6 not across rooms, and not with yourself", "P1 tiara; P2 1B1",
			"give tiara P2 ! ACT-6; give tiara P1 ! ACT-6; use virus 1B1 ! ACT-6"},
		{"ACT-7 a burglar who says no is not asked again that turn", "P1 tiara; P2 1A1 virus; turn spent=3",
			"give tiara P2; end ! ACT-7; pass; = P1 cards=tiara; take virus P2 ! ACT-7; end; take tiara P1; accept; = P2 cards=virus,tiara"},
		{"LIMIT-1 a loop of 12 Moves is found, after a longer walk",
			`turn actions=20; 1B1 plain; 1C1 plain; 1D2 plain; 1D3 plain; 1C3 plain; 1C4 plain; 1B4 plain; 1B3 plain; 1A3 plain;
			1A2 secret-door; 1B2 secret-door; G1 1D4>1A4`,
			`go 1B1; go 1C1; go 1D1; go 1D2; go 1D3; go 1C3; go 1C4; go 1B4; go 1B3; go 1A3; go 1A2; go 1B2;
			= turn spent=12; go 1B1; = turn spent=1`},
		{"LIMIT-1 counts stop at their limits", "P1 stealth=99 makeup-kit smoke-bomb rollerskates; 1A1 stealth=14; turn actions=98",
			"use makeup-kit; use smoke-bomb; use rollerskates; = P1 stealth=99; = 1A1 stealth=15; = turn actions=99"},
	})
}
