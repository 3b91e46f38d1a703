package pig_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
)

func TestContract(t *testing.T) {
	g, err := pig.New(pig.Config{})
	require.NoError(t, err)
	heisttest.Check(t, g, heisttest.Options[pig.State, pig.Move, pig.State, pig.Event]{})
	heisttest.CheckAllocs(t, g)
}

func Example() {
	g, _ := pig.New(pig.Config{Goal: 10})
	die := heist.Scripted(5, 1, 6, 4)
	m, _ := heist.NewMatch(g, die)
	for _, move := range []pig.Move{pig.Roll, pig.Roll, pig.Roll, pig.Roll, pig.Hold} {
		m, _ = m.Play(m.Turn(), m.Status().Due.First(), move, die)
	}
	fmt.Println(m.Events(heist.Spectator, 0))
	fmt.Println(m.Status().Winners, "wins with", m.State().Second)
	// Output:
	// [P1 rolls a 5. P1 rolls a 1. P2 rolls a 6. P2 rolls a 4. P2 holds.]
	// P2 wins with 10
}
