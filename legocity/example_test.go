package legocity_test

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/legocity"
)

func Example() {
	g, _ := legocity.New(legocity.Config{JailBreak: true})
	table := heist.Scripted(2, 4, 6) // a brick, the theft die, a brick
	m, _ := heist.NewMatch(g, table)
	for _, text := range []string{"place D1", "place A4", "place H4", "place E8", "go t1 C2", "steal bank", "steal jeweller", "helicopter bank"} {
		move, _ := g.ParseMove(text)
		var err error
		if m, err = m.Play(m.Turn(), m.Status().Due.First(), move, table); err != nil {
			fmt.Println("Refused:", err)
		}
	}
	for _, event := range m.Events(heist.Spectator, 5) {
		fmt.Println(event)
	}
	// Output:
	// Refused: The thief is not next to that building. (STEAL-1)
	// Thief 1 walks from D1 to C2.
	// Thief 1 tries the jeweller and rolls green and blue.
	// The thieves take 1 from the jeweller, and have 1 of the 10 stacks.
	// The alarm goes off.
	// The helicopter flies to the bank.
	// The police turn up the 6.
}
