package rabbit_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

func TestMOVE_1_RollAndMove(t *testing.T) {
	tb := sit(t, config(), position(p1, "F3 E1")).asks(p1, "roll").refuses("pass", heist.ErrNotNow, "MOVE-1")
	assert.Equal(t, "P1 rolls a 4. P1 moves to B3.", tb.play("roll", 4).at("B3 E1").asks(p2, "roll").story())
	assert.ErrorIs(t, tb.g.Check(tb.s, p2, rabbit.Move{Kind: rabbit.MoveRoll}), heist.ErrNotYourTurn)
}

func TestMOVE_2_MOVE_3_AlleyWayRoad(t *testing.T) {
	tb := sit(t, config(), position(p1, "B1 A3"))
	assert.Equal(t, "P1 rolls a 2. P1 moves to Alley Way Road (D1). P1 crosses the bridge to E1.", tb.play("roll", 2).at("E1 A3").story())
	tb.play("roll", 3).asks(p1, "straight", "alley").play("alley").at("D2 A3")
	fork := tb.play("roll", 6).refuses("roll", heist.ErrNotNow, "MOVE-2")
	assert.Equal(t, 4, fork.view().Question.Steps)
	fork.play("straight").at("G2 A3")
	fork.play("alley").at("B3 A3")
}

func TestMOVE_3_ACardsMoveAndAnEscapeUseTheRoadToo(t *testing.T) {
	step := func(n int) rabbit.Config { return config(card{Effect: rabbit.EffectMove, Amount: n}) }
	sit(t, step(1), position(p2, "A3 B1")).play("roll", 1, 0).at("A3 E1")
	sit(t, step(2), position(p2, "A3 B1")).play("roll", 1, 0).asks(p2, "straight", "alley").play("alley").at("A3 D2")
	// The Rabbit chooses out of turn, and then the hunter draws its card.
	tb := sit(t, config(), position(p2, "C1 B1 A3")).play("roll", 1, 3).asks(p1, "straight", "alley")
	tb.play("alley", 0).at("D2 C1 A3").holds(30, 31, 30, 100).asks(p3, "roll")
}

func TestMOVE_4_TheWayBackIsTheLoop(t *testing.T) {
	c := config()
	c.HunterStashDeck = []card{{Effect: rabbit.EffectMove, Amount: -6}}
	sit(t, c, position(p2, "B1 A3")).play("roll", 1, 0).at("B1 F3")
	// From the first house, two back is the road, and so over the bridge again.
	c.HunterStashDeck[0].Amount = -2
	sit(t, c, position(p2, "B1 E1")).play("roll", 1, 0).at("B1 E1")
}

// The oracle takes one step at a time along the public board.
func TestEveryRollEndsWhereAPlainWalkDoes(t *testing.T) {
	g := newGame(t, rabbit.Config{Players: 2})
	spaces := g.Board().Spaces
	find := func(id string) heist.Space {
		return spaces[slices.IndexFunc(spaces, func(sp heist.Space) bool { return sp.ID == id })]
	}
	for _, from := range spaces {
		s, err := position(p1, from.ID+" A1").State(g)
		require.NoError(t, err)
		for roll := 1; roll <= 6; roll++ {
			for way, kind := range []rabbit.MoveKind{rabbit.MoveStraight, rabbit.MoveAlley} {
				want := from
				for range roll {
					want = find(want.Next[min(way, len(want.Next)-1)])
				}
				var log heist.Log[rabbit.Event]
				next, err := g.Apply(s, p1, rabbit.Move{Kind: rabbit.MoveRoll}, &loaded{roll}, &log)
				require.NoError(t, err)
				if log.For(p1)[1].Kind == rabbit.EventFork {
					_, err = g.Apply(next, p1, rabbit.Move{Kind: kind}, &loaded{roll}, &log)
					require.NoError(t, err)
				}
				events := log.For(p1)
				stop := events[slices.IndexFunc(events, func(e rabbit.Event) bool { return e.Kind == rabbit.EventMove })]
				assert.Equal(t, want.ID, stop.At.String(), "%d from %s, %v", roll, from.ID, kind)
			}
		}
	}
}

// loaded rolls one face to move, and otherwise gives the lowest outcome.
type loaded struct{ face int }

func (l *loaded) Err() error { return nil }

func (l *loaded) Draw(d heist.Draw) int {
	if d.What == "die" {
		return l.face
	}
	return d.From.First()
}

func TestMOVE_4_GoingBackForADebtCanEndOnTheRoad(t *testing.T) {
	c := config()
	c.Map, c.HunterStashDeck = strings.Replace(testMap, ">        stash1:>", "stash1:> >", 1), []card{pay(31)}
	tb := sit(t, c, position(p2, "D3 C1")).play("roll", 1, 0).play("back").at("D3 D1")
	tb.play("roll", 2).play("roll", 1).asks(p2, "straight", "alley").play("alley").at("B3 D2")
}
