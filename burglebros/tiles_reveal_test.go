package burglebros_test

import (
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

// Drawing a tile late must give the odds of dealing them all at the start.
func TestRevealOdds(t *testing.T) {
	for scene, want := range map[string]map[string]*big.Rat{
		// 14 rooms are left: the Safe, the Stairs, and 12 of 26 other tiles.
		"config job=office": {"safe": big.NewRat(1, 14), "stairs-4": big.NewRat(1, 28), "camera-2": big.NewRat(12, 14*26), "camera-1": nil},
		"config job=office walkway_per_floor; 1A1 safe; 1D1 stairs digit=4": {
			"safe": nil, "stairs-5": nil, "walkway-1": big.NewRat(1, 28), "camera-2": big.NewRat(13, 14*26)},
		// 22 rooms are left: the Safe, the Stairs, and 20 of 42 other tiles, with a Safe and a Stairs among them.
		"config job=fort-knox": {"safe": big.NewRat(42+20, 22*42), "stairs-6": big.NewRat(42+20, 22*42*3), "camera-1": big.NewRat(20, 22*42)},
	} {
		g, s := stage(t, scene)
		got := map[string]*big.Rat{}
		for o, err := range heist.Outcomes(g, s, 0, bb.Move{Kind: bb.MovePeek, At: room("1B1")}, 10_000) {
			require.NoError(t, err)
			v := g.View(o.Value.State, 0)
			name := bb.Face{Tile: v.Room(room("1B1")).Tile, Digit: v.Room(room("1B1")).Digit}.String()
			if got[name] == nil {
				got[name] = new(big.Rat)
			}
			got[name].Add(got[name], o.Odds)
		}
		for name, odds := range want {
			assert.Equal(t, odds, got[name], "%s in %q", name, scene)
		}
	}
}

// Floor 1 shows a Safe and one other tile, and floor 2 two others. That Safe is
// the floor's own with weight 1, and the spare with weight 21/41: the chance
// that a given tile of the pool would take one of floor 1's 21 places in it.
func TestSampleGuessesTheSpareSafeFairly(t *testing.T) {
	g, s := stage(t, "config job=fort-knox; 1A1 safe; 2A1 foyer; 2B1 foyer")
	v, r, spare := g.View(s, 0), heist.Seeded(1), 0
	const samples = 20_000
	for range samples {
		sample, err := g.Sample(v, r)
		require.NoError(t, err)
		if sample != s {
			spare++
			require.Equal(t, []bb.Room{room("1A1")}, g.Position(sample).Spares)
		}
	}
	assert.InDelta(t, 21.0/(21+41), float64(spare)/samples, 0.012)
}

// A referee has only the names of outcomes, and must get the very game that was played.
func TestARefereeCanTypeAWholeGame(t *testing.T) {
	for _, config := range everyOption() {
		g, r := newGame(t, config), heist.Seeded(7)
		retyped := func(run func(heist.Chance) (bb.State, error)) bb.State {
			table := heist.Recording(r)
			want, err := run(table)
			require.NoError(t, err)
			var script []int
			for i, d := range table.Draws {
				require.Equal(t, heist.Public, d.Seen)
				members := slices.Collect(d.From.All())
				script = append(script, members[slices.IndexFunc(members, func(o int) bool {
					return g.OutcomeName(d, o) == g.OutcomeName(d, table.Outcomes[i])
				})])
			}
			got, err := run(heist.Scripted(script...))
			require.NoError(t, err)
			require.Equal(t, want, got)
			return got
		}
		s := retyped(func(c heist.Chance) (bb.State, error) { return g.Start(c, nil) })
		for !g.Status(s).Over() {
			seat := g.Status(s).Due.First()
			m := anyOf(g.Moves(s, seat, nil), r)
			s = retyped(func(c heist.Chance) (bb.State, error) { return g.Apply(s, seat, m, c, nil) })
		}
	}
}

func TestDrawsAreNamedForAPerson(t *testing.T) {
	g := newGame(t, bb.Config{Job: bb.JobFortKnox, RandomWalls: true, Characters: []bb.Character{bb.Hawk, bb.Raven}})
	ask := func(outcomes ...int) heist.Draw {
		var need *heist.NeedDraw
		_, err := g.Start(heist.Scripted(outcomes...), nil)
		require.ErrorAs(t, err, &need)
		return need.Draw
	}
	assert.Equal(t, "gap B2", ask().What+" "+g.OutcomeName(ask(), 6))
	assert.Equal(t, []string{"1A1-east", "1C1-south", "-1"}, []string{g.OutcomeName(ask(6), 0), g.OutcomeName(ask(6), 66), g.OutcomeName(ask(6), -1)})

	g, s := stage(t, "1A1 stairs")
	table := heist.Recording(&typed{g: g, names: []string{"keypad-5", "6", "B2", "C3"}})
	_, err := g.Apply(s, 0, bb.Move{Kind: bb.MoveGo, At: room("2A1")}, table, nil)
	require.NoError(t, err)
	var asked []string
	for _, d := range table.Draws {
		asked = append(asked, d.What)
	}
	assert.Equal(t, []string{"kind of tile at 2A1", "tile at 2A1", "keypad die", "patrol card of floor 2", "patrol card of floor 2"}, asked)
}
