package burglebros

import (
	"fmt"
	"testing"

	"example.com/heist/heist/heisttest"
)

func TestQuick(t *testing.T) {
	for job := range Job(3) {
		for p := 1; p <= 4; p++ {
			g, err := New(Config{Job: job, Players: p, Sides: SidesBoth, RandomWalls: p%2 == 0, Stealth: 8})
			if err != nil {
				t.Fatal(err)
			}
			heisttest.Check(t, g, heisttest.Options[State, Move, View, Event]{Games: 4, Stride: 20})
			heisttest.Soak(t, g, heisttest.Options[State, Move, View, Event]{Games: 150, Invariant: func(s State) error {
				b, err := g.FromPosition(g.Position(s))
				if err == nil && b != s {
					return fmt.Errorf("differs %+v\n%+v", s, b)
				}
				return err
			}})
			if p == 2 {
				heisttest.CheckAllocs(t, g)
				m, _ := heisttest.Play(g, nil, 3, 120)
				if job == 2 {
					fmt.Println(m.View(0), m.Events(0, 110))
				}
			}
		}
	}
}
