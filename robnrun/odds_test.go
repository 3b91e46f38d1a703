package robnrun_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	. "example.com/heist/robnrun"
)

// trueOf restates each clue with plain counts.
func trueOf(n Note, need [Bag + 1]int) bool {
	missing := func(t Tool) int { return max(need[t]-n.FaceUp.Count(t), 0) }
	inGroup := slices.ContainsFunc(groups[n.Group.String()], func(t Tool) bool { return missing(t) > 0 })
	var types, all, short, shown int
	for _, t := range tools {
		types, all = types+min(need[t], 1), all+missing(t)
		short += min(missing(t), n.FaceUp.Count(t), 1)
		shown += min(missing(t), ToolsOf(n.Shown[:]...).Count(t))
		if n.Clue == 6 && n.Cards.Has(t) && missing(t) > 0 {
			return false
		}
	}
	answer := [...]bool{QuestionNeeded: missing(n.Tool) > 0, QuestionAtLeast: need[n.Tool] >= int(n.Number), QuestionGroup: inGroup, QuestionMore: short > 0}
	number := int(n.Number)
	return [...]bool{
		1: missing(n.Tool) > 0, 2: missing(n.Tool) == 0, 3: number == types, 4: slices.Contains(need[:], number), 5: number == all, 6: true,
		7: number == short, 8: number == shown, 9: true, 10: inGroup, 11: true, 12: n.Yes == answer[n.Question], 13: true, 14: true, 15: true, 16: true,
	}[n.Clue]
}

// enumerate is the slow oracle: it tries every set of safes against the view of
// a crew member or a spectator, and returns what each fitting set still needs.
func enumerate(c Config, v View) map[heist.Set]Tools {
	seen, loose := v.Exposed, cards(strings.Repeat("dynamite ram jackhammer flashlight id-card stethoscope acid ", 8))
	for seat, h := range v.Hands {
		if heist.Seat(seat) == v.Seat {
			seen += h.Duds.Minus(seen)
			loose = loose.Minus(h.Cards)
		} else {
			loose = loose.Minus(h.Known.With(h.Gift))
		}
		loose = loose.Minus(ToolsOf(h.Turned, h.Played))
	}
	loose = loose.Minus(v.FaceUp)
	fitting := map[heist.Set]Tools{}
	var walk func(safes heist.Set, from int, need [Bag + 1]int)
	walk = func(safes heist.Set, from int, need [Bag + 1]int) {
		if safes.Len() < v.SafeCount {
			for number := from; number <= len(c.Safes); number++ {
				more := need
				for t := range c.Safes[number-1].Needs.All() {
					more[t]++
				}
				if !v.UsedSafes.Has(number) {
					walk(safes.With(number), number+1, more)
				}
			}
			return
		}
		var missing Tools
		couldBeWrong := 0
		for _, t := range tools {
			left := need[t] - v.FaceUp.Count(t)
			if left < 0 || left > 0 && seen.Has(t) {
				return
			}
			if missing += Tools(left) * ToolsOf(t); left == 0 {
				couldBeWrong += loose.Count(t)
			}
		}
		if missing != 0 && couldBeWrong >= v.AlarmCount && !slices.ContainsFunc(v.Notes, func(n Note) bool { return !trueOf(n, need) }) {
			fitting[safes] = missing
		}
	}
	walk(heist.Set{}, 1, [Bag + 1]int{})
	return fitting
}

// forCrewViews runs a check on views from random games with few safes.
func forCrewViews(t *testing.T, games, stride int, check func(g *Game, c Config, s State, v View)) {
	t.Helper()
	c := lenient(Config{Players: 3, RandomClues: true, Station: &Cubes{}})
	for i := range 17 {
		c.Safes = append(c.Safes, DefaultConfig().Safes[i*4])
	}
	g, r, sizes := newGame(t, c), heist.Seeded(7), map[int]bool{}
	for seed := range uint64(games) {
		m, err := heisttest.Play(g, nil, seed, 1000)
		require.NoError(t, err)
		for ; m.Turn() > 0; m, _ = m.At(m.Turn() - 1) {
			if v := m.View(heist.Seat(r.IntN(4) - 1)); v.SafeCount > 0 && v.Seat != v.Boss && r.IntN(stride) == 0 {
				sizes[v.SafeCount] = true
				check(g, c, m.State(), v)
			}
		}
	}
	require.Len(t, sizes, 3, "robberies of 1, 2 and 3 safes were tried")
}

func TestOddsAgreesWithFullEnumeration(t *testing.T) {
	forCrewViews(t, short(40, 8), 3, func(g *Game, c Config, s State, v View) {
		fitting := enumerate(c, v)
		require.Contains(t, fitting, heist.SetOf(g.Position(s).Safes...), "the truth always fits")
		d, err := g.Odds(v)
		require.NoError(t, err)
		require.Equal(t, len(fitting), d.Sets)
		for i, tool := range tools {
			sets, total := 0, 0
			for _, missing := range fitting {
				sets, total = sets+min(missing.Count(tool), 1), total+missing.Count(tool)
			}
			require.Equal(t, ToolOdds{tool, float64(sets) / float64(d.Sets), float64(total) / float64(d.Sets)}, d.Tools[i])
		}
		candidates := g.Candidates(v, nil)
		for i, need := range candidates {
			require.False(t, slices.ContainsFunc(v.Notes, func(n Note) bool { return !g.Fits(n, need) }))
			candidates[i] = need.Minus(v.FaceUp)
		}
		require.Equal(t, slices.Sorted(maps.Values(fitting)), slices.Sorted(slices.Values(candidates)))
	})
}

func TestSampleReachesEveryFittingSetAndNoOther(t *testing.T) {
	r := heist.Seeded(1)
	forCrewViews(t, short(16, 8), short(12, 30), func(g *Game, c Config, _ State, v View) {
		fitting, reached := enumerate(c, v), map[heist.Set]bool{}
		for tries := 0; len(reached) < len(fitting); tries++ {
			s, err := g.Sample(v, r)
			safes := heist.SetOf(g.Position(s).Safes...)
			if _, fits := fitting[safes]; err != nil || !fits || tries > 30*len(fitting) {
				require.Fail(t, "a bad sample", "%v, %v after %d of %d sets, for\n%v", safes, err, len(reached), len(fitting), v)
			}
			reached[safes] = true
		}
	})
}

// unlucky makes every blind try of Sample fail, so that it has to count.
type unlucky struct {
	*heist.Rand
	draws int
}

func (u *unlucky) Draw(d heist.Draw) int {
	if u.draws++; d.What == "safe" {
		return d.From.First()
	}
	return u.Rand.Draw(d)
}

func TestSampleIsBoundedAndFairWhenFewSetsFit(t *testing.T) {
	for _, safes := range [][]int{{fineSafe}, {fineSafe, 50}} {
		at := robbing(t, plain(2), safes, "ram ram").edit(func(p *Position) { p.FaceUp = cards("stethoscope flashlight flashlight") })
		v := at.view(p2)
		fitting, hits := enumerate(at.g.Config(), v), map[heist.Set]int{}
		for seed := range uint64(20 * len(fitting) / short(1, 10)) {
			c := &unlucky{Rand: heist.Seeded(seed)}
			s, err := at.g.Sample(v, c)
			require.NoError(t, err)
			require.Less(t, c.draws, 200)
			hits[heist.SetOf(at.g.Position(s).Safes...)]++
		}
		for safes, n := range hits {
			require.Contains(t, fitting, safes)
			assert.Less(t, n, 45, "20 are expected")
		}
		assert.True(t, testing.Short() || len(hits) == len(fitting))
	}
}

func TestACrewMemberLearnsFromTheirOwnWrongCard(t *testing.T) {
	at := robbing(t, plain(3), []int{easySafe}, "id-card ram", "acid acid").do("done", "play id-card", "pass")
	needed := func(seat heist.Seat, tool Tool) float64 {
		d, err := at.g.Odds(at.view(seat))
		require.NoError(t, err)
		return d.Tools[tool-1].Needed
	}
	assert.Zero(t, needed(p2, IDCard))
	assert.Greater(t, needed(p3, IDCard), 0.3, "P3 did not see it")
	assert.Equal(t, [2]float64{1, 0}, [2]float64{needed(p1, Acid), needed(p1, Flashlight)}, "the boss knows")
}

func TestOddsBetweenRobberies(t *testing.T) {
	at := start(t, Config{})
	d, err := at.g.Odds(at.view(p2))
	require.NoError(t, err)
	text, _ := json.Marshal(d)
	assert.JSONEq(t, `{"sets":0,"tools":[]}`, string(text))
	assert.Equal(t, "No robbery is under way.", d.String())
	assert.Empty(t, at.g.Candidates(at.view(p2), nil))
	assert.Equal(t, "Still needed, over 999 sets of safes: ram 99%, acid 1%.", Odds{999, []ToolOdds{{Tool: Ram, Needed: 0.999}, {Tool: Acid, Needed: 0.001}}}.String())
}

func TestAViewThatNoStateHasIsRefused(t *testing.T) {
	at := midway(t)
	for want, change := range map[string]func(v *View){
		"no safes fit":                  func(v *View) { v.Notes[0].Number = 9 },
		"too many or too few":           func(v *View) { v.SafeCount = 4 },
		"so no longer":                  func(v *View) { v.FaceUp = 0 },
		"more of a card than there are": func(v *View) { v.Hands[p3].Known = cards("bag bag bag bag bag") },
	} {
		v := at.view(p2)
		change(&v)
		_, err := at.g.Odds(v)
		assert.ErrorContains(t, err, want)
		_, err = at.g.Sample(v, heist.Seeded(1))
		assert.ErrorContains(t, err, want)
	}
	v := at.view(p2)
	v.BinCount++
	_, err := at.g.Sample(v, heist.Seeded(1))
	assert.ErrorContains(t, err, "do not add up")
}
