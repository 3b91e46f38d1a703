package robnrun_test

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/robnrun"
)

func Example() {
	g, _ := robnrun.New(robnrun.Config{Players: 2})
	dice := heist.Seeded(1) // a live game takes heist.Secret()
	m, _ := heist.NewMatch(g, dice)
	const boss, crew = 0, 1

	m, _ = m.Play(m.Turn(), boss, robnrun.Move{Kind: robnrun.MoveRob, Number: 1}, dice)
	fmt.Println("The boss sees:", m.View(boss).Missing)

	for _, text := range []string{"clue 5", "clue 1 ram", "clue 1 acid", "clue 3"} {
		move, _ := g.ParseMove(text)
		var err error
		if m, err = m.Play(m.Turn(), boss, move, dice); err != nil {
			fmt.Println("Refused:", err)
		}
	}
	for _, note := range m.View(crew).Notes {
		fmt.Println(note)
	}
	odds, _ := g.Odds(m.View(crew))
	fmt.Println(odds)
	// Output:
	// The boss sees: dynamite, flashlight, stethoscope, 2 acid
	// Refused: That tool is not needed, or no longer. (CLUE-1)
	// Clue 5, in round 1: the gang is 5 tools short.
	// Clue 1, in round 1: acid is needed.
	// Clue 3, in round 1: the safes need 4 types of tool in all.
	// Still needed, over 4 sets of safes: dynamite 50%, ram 50%, jackhammer 50%, flashlight 50%, id-card 50%, stethoscope 50%, acid 100%.
}
