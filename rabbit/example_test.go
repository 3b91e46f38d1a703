package rabbit_test

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

func Example() {
	g, _ := rabbit.New(rabbit.Config{Players: 2})
	table := heist.Scripted(0, 5, 3, 2) // the Rabbit's seat, the die, a stash card, a digit
	m, _ := heist.NewMatch(g, table)
	for _, text := range []string{"digit 1", "digit 2", "digit 2", "digit 1", "roll", "straight", "generate"} {
		move, _ := g.ParseMove(text)
		m, _ = m.Play(m.Turn(), m.Status().Due.First(), move, table)
	}
	for _, event := range m.Events(0, 4) {
		fmt.Println(event)
	}
	// Output:
	// P2 sets digit 4 of the code in secret.
	// Round 1 begins.
	// P1 rolls a 5.
	// P1 is at Alley Way Road (G1) with 4 steps left.
	// P1 goes straight on.
	// P1 moves to Stash House 2 (K1).
	// P1 draws a stash card, "A loose floorboard": take $15 from the bank.
	// P1 gets $15 from the bank.
	// P1 generates a 2, which matches: Stash House 2 gets a red marker.
}
