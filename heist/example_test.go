package heist_test

import (
	"errors"
	"fmt"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
)

func Example() {
	g, _ := pig.New(pig.Config{})
	m, _ := heist.NewMatch(g, heist.Secret())

	_, err := m.Play(m.Turn(), 1, pig.Roll, heist.Secret())
	fmt.Println(err, errors.Is(err, heist.ErrNotYourTurn))

	m, _ = m.Play(m.Turn(), 0, pig.Hold, heist.Secret())
	fmt.Println(m.Events(heist.Spectator, m.Turn()), m.Status().Due)
	// Output:
	// It is not your turn. true
	// [P1 holds.] P2
}

func ExampleOutcomes() {
	g, _ := pig.New(pig.Config{})
	for outcome, err := range heist.Outcomes(g, pig.State{Pot: 10}, 0, pig.Roll, 6) {
		if err != nil {
			fmt.Println(err)
			break
		}
		fmt.Print(outcome.Value.State.Pot, ":", outcome.Odds, " ")
	}
	// Output: 0:1/6 12:1/6 13:1/6 14:1/6 15:1/6 16:1/6
}

// To referee a real table, play each move with the outcomes typed so far, and
// ask for one more until it goes through.
func ExampleScripted() {
	g, _ := pig.New(pig.Config{})
	var typed []int
	for {
		s, err := g.Apply(pig.State{}, 0, pig.Roll, heist.Scripted(typed...), nil)
		var need *heist.NeedDraw
		if !errors.As(err, &need) {
			fmt.Println("the pot is", s.Pot)
			break
		}
		fmt.Println("which", need.Draw.What, need.Draw.From)
		typed = append(typed, 4)
	}
	// Output:
	// which die [1 2 3 4 5 6]
	// the pot is 4
}
