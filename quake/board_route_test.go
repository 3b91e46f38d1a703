package quake

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist/grid"
)

// LargestMap is 11 by 11 with no inner wall, and 24 rooms.
var LargestMap = strings.Repeat("E ", 11) + "\n" + strings.Repeat(strings.Repeat("R ", 8)+". . .\n", 3) +
	"D M . . . I . . . M S\n" + strings.Repeat(strings.Repeat(". ", 11)+"\n", 5) + strings.Repeat("E ", 11)

func TestAroundMatchesTheGrid(t *testing.T) {
	for _, art := range []string{defaultMap, LargestMap} {
		g, err := New(Config{Map: art})
		require.NoError(t, err)
		plain, err := grid.Parse(art)
		require.NoError(t, err)
		for c := range plain.Grid.Cells().All() {
			want := g.links[spaceOf(c)]
			for next := range plain.Grid.Neighbours(grid.SetOf(c)).All() {
				want = want.With(int(spaceOf(next)))
			}
			require.Equal(t, want, g.around(spaceOf(c).only()), c)
		}
	}
}

// cheapest is the oracle for reach and toll: it tries every walk, one space at a time.
func cheapest(d *district, w *route, at Space, steps, paid int, least map[Space]int) {
	if old, seen := least[at]; !seen || paid < old {
		least[at] = paid
	}
	if steps == 0 || !at.in(w.through) {
		return
	}
	for _, next := range appendSpaces(nil, d.around(at.only()).And(w.enter)) {
		cheapest(d, w, next, steps-1, paid+bit(next.in(w.rubble)), least)
	}
}

func TestReachMatchesEveryWalk(t *testing.T) {
	g, err := New(Config{Map: LargestMap})
	require.NoError(t, err)
	all := appendSpaces(nil, g.all)
	rapid.Check(t, func(t *rapid.T) {
		some := func(label string, inTen int) (a area) {
			for i, die := range rapid.SliceOfN(rapid.IntRange(0, 9), len(all), len(all)).Draw(t, label) {
				if die >= 10-inTen {
					a = a.Or(all[i].only())
				}
			}
			return a
		}
		from, steps := rapid.SampledFrom(all).Draw(t, "from"), rapid.IntRange(0, 6).Draw(t, "steps")
		w := route{from: from, enter: g.all, through: g.all.AndNot(some("blocked", 2)).Or(from.only()), rubble: some("rubble", 6)}
		least := map[Space]int{}
		cheapest(&g.district, &w, from, steps, 0, least)
		for tolls := range 8 {
			want := slices.DeleteFunc(slices.Clone(all), func(at Space) bool { paid, ok := least[at]; return !ok || paid > tolls })
			require.Equal(t, want, appendSpaces(nil, g.reach(&w, steps, tolls)))
		}
		for _, at := range all {
			want, reachable := least[at]
			if got, ok := g.toll(&w, at.only(), steps); got != want || ok != reachable {
				t.Fatalf("the toll to %v is %d (%t), not %d (%t)", at, got, ok, want, reachable)
			}
		}
	})
}

func TestFloodMatchesOneRingAtATime(t *testing.T) {
	g, err := New(Config{})
	require.NoError(t, err)
	all := appendSpaces(nil, g.all)
	rapid.Check(t, func(t *rapid.T) {
		allBut := func(label string) area {
			a := g.all
			for _, at := range rapid.SliceOfN(rapid.SampledFrom(all), 0, 20).Draw(t, label) {
				a = a.Without(int(at))
			}
			return a
		}
		from, enter, through := rapid.SampledFrom(all).Draw(t, "from"), allBut("shut"), allBut("dead ends")
		seen, ring := from.only(), from.only()
		for steps := range maxSteps + 1 {
			require.Equal(t, seen, g.flood(from, enter, through, steps), "%d steps", steps)
			ring = g.around(ring).And(enter).AndNot(seen)
			seen, ring = seen.Or(ring), ring.And(through)
		}
	})
}
