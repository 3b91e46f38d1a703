package burglebros_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

func TestSET_1_CharactersAndStealth(t *testing.T) {
	for sides, count := range map[bb.Sides]int{bb.SidesBasic: 9, bb.SidesAdvanced: 9, bb.SidesBoth: 18} {
		g := newGame(t, bb.Config{Players: 4, Sides: sides, Stealth: 6, Characters: []bb.Character{bb.AnyCharacter, bb.JuicerAdvanced}})
		seen := map[string]bool{}
		for seed := range uint64(100) {
			s := start(t, g, seed)
			cards := map[string]bool{}
			for seat, b := range g.View(s, 0).Burglars {
				role := g.Role(s, heist.Seat(seat))
				card, advanced := strings.CutSuffix(role, "-advanced")
				cards[card], seen[role] = true, true
				require.Equal(t, seat == 1, role == "juicer-advanced")
				require.True(t, seat == 1 || sides == bb.SidesBoth || advanced == (sides == bb.SidesAdvanced), role)
				require.Equal(t, 6, b.Stealth)
			}
			require.Len(t, cards, 4)
		}
		assert.Len(t, seen, count-count/18, "the basic Juicer shares his card with P2")
	}
}

func TestCHAR_7a_CHAR_7b_OnlyTheBasicRiggerStartsWithDynamite(t *testing.T) {
	for who, cards := range map[bb.Character]bb.Cards{bb.Rigger: bb.CardDynamite.Only(), bb.RiggerAdvanced: 0} {
		g := newGame(t, bb.Config{Characters: []bb.Character{who}})
		v := g.View(start(t, g, 1), 0)
		assert.Equal(t, cards, v.Burglars[0].Cards)
		assert.Equal(t, bb.AllTools&^cards, v.Stock&bb.AllTools)
	}
}

func TestSET_2_PatrolDecksAreTrimmed(t *testing.T) {
	for players, trim := range map[int]int{1: 9, 2: 6, 3: 3, 4: 0} {
		for job, size := range map[bb.Job]int{bb.JobOffice: 16, bb.JobFortKnox: 24} {
			g := newGame(t, bb.Config{Players: players, Job: job})
			floors := g.View(start(t, g, 1), 0).Floors
			assert.Equal(t, []int{size - trim - 1, size - trim}, []int{floors[0].PatrolLeft, floors[1].PatrolLeft})
		}
	}
}

func TestSET_3_SoloLeavesOutTheTeamCards(t *testing.T) {
	g := newGame(t, bb.Config{Players: 1, Sides: bb.SidesBoth, Characters: []bb.Character{bb.Hawk}})
	missing := (bb.AllTools | bb.AllLoot | bb.AllEvents) &^ g.View(start(t, g, 1), 0).Stock
	assert.Equal(t, "gold-bar, buddy-system, dead-drop, freight-elevator, jump-the-gun", missing.String())

	g = newGame(t, bb.Config{Players: 1, Sides: bb.SidesBoth})
	var need *heist.NeedDraw
	_, err := g.Start(heist.Scripted(), nil)
	require.ErrorAs(t, err, &need)
	assert.Equal(t, 16, need.Draw.From.Len())
	assert.False(t, need.Draw.From.Has(int(bb.Rook)) || need.Draw.From.Has(int(bb.RookAdvanced)))
}

func TestSET_4_TheGuardThenTheEntranceThenHisAim(t *testing.T) {
	g := newGame(t, bb.Config{})
	s, err := g.Start(&typed{g: g, names: []string{"hawk", "raven", "B2"}}, nil)
	require.NoError(t, err)
	assert.Len(t, g.Moves(s, 0, nil), 16)
	play(t, g, s, `= G1 1B2>none; = G2 none; enter 2A1 ! SET-4; end ! SET-4;
		enter 1B2 : fingerprint D4; = P1 1B2 stealth=3; = P2 none; = 1B2 !alarm; = G1 1B2>1D4; = turn seat=P1 actions=4`)
}

func TestLOOT_5_TheGoldBarIsTwoCardsOfThirteen(t *testing.T) {
	g, s := stage(t, "P1 2A1; ready 2A1")
	var need *heist.NeedDraw
	_, err := g.Apply(s, 0, bb.Move{Kind: bb.MoveCrack, At: room("2A1")}, heist.Scripted(1, int(bb.CardVirus)), nil)
	require.ErrorAs(t, err, &need)
	names := map[string]int{}
	for outcome := range need.Draw.From.All() {
		names[g.OutcomeName(need.Draw, outcome)]++
	}
	assert.Equal(t, 13, need.Draw.From.Len())
	assert.Equal(t, 2, names["gold-bar"])
}

// dealt turns up a whole building with the Blueprints, in a random order.
func dealt(t *testing.T, g *bb.Game, r *heist.Rand) bb.View {
	s := start(t, g, 1)
	s, err := g.Apply(s, 0, anyOf(g.Moves(s, 0, nil), r), r, nil)
	for ; err == nil; s, err = revealOne(g, s, r) {
		if v := g.View(s, 0); len(v.Unseen) == 0 {
			return v
		}
	}
	require.NoError(t, err)
	return bb.View{}
}

func revealOne(g *bb.Game, s bb.State, r *heist.Rand) (bb.State, error) {
	p := g.Position(s)
	p.Burglars[0].Cards, p.Discards = bb.CardBlueprints.Only(), 0
	s, err := g.FromPosition(p)
	if err != nil {
		return s, err
	}
	uses := slices.DeleteFunc(g.Moves(s, 0, nil), func(m bb.Move) bool { return m.Kind != bb.MoveUse })
	return g.Apply(s, 0, anyOf(uses, r), r, nil)
}

func anyOf[T any](list []T, r *heist.Rand) T { return list[r.IntN(len(list))] }

func countOn(v bb.View, floor int, tile bb.Tile) (n int) {
	for _, r := range v.Rooms {
		if r.At.Floor() == floor && r.Tile == tile {
			n++
		}
	}
	return n
}

func TestJobs(t *testing.T) {
	const (
		white = `camera:236 deadbolt:23 fingerprint:45 fingerprint-computer:4 foyer:12 keypad:46 laboratory:3 laser:12 laser-computer:5
			lavatory:5 motion:13 motion-computer:6 safe:00 secret-door:12 service-duct:56 stairs:45 thermo:12 walkway:13`
		all = `atrium:34 camera:1236 deadbolt:123 detector:456 fingerprint:456 fingerprint-computer:4 foyer:12 keypad:456 laboratory:34
			laser:123 laser-computer:5 lavatory:5 motion:123 motion-computer:6 safe:000 secret-door:12 service-duct:56 stairs:456 thermo:123 walkway:123`
	)
	for name, job := range map[string]struct {
		config bb.Config
		tiles  string
		dice   []int
	}{
		"JOB-1 the Office":                {bb.Config{}, white, []int{2, 3}},
		"JOB-1 with a Walkway to a floor": {bb.Config{WalkwayPerFloor: true}, white, []int{2, 3}},
		"JOB-2 the Bank":                  {bb.Config{Job: bb.JobBank}, all, []int{2, 3, 4}},
		"JOB-3 Fort Knox":                 {bb.Config{Job: bb.JobFortKnox}, all, []int{3, 4}},
	} {
		t.Run(name, func(t *testing.T) {
			g, r := newGame(t, job.config), heist.Seeded(1)
			unevenWalkways := false
			for range 30 {
				v := dealt(t, g, r)
				require.Equal(t, strings.Fields(job.tiles), inventory(v))
				require.Len(t, v.Floors, len(job.dice))
				for f, floor := range v.Floors {
					require.Equal(t, job.dice[f], floor.Die)
					require.Positive(t, countOn(v, f, bb.TileSafe))
					require.Positive(t, countOn(v, f, bb.TileStairs))
				}
				unevenWalkways = unevenWalkways || countOn(v, 0, bb.TileWalkway) != 1
			}
			assert.Equal(t, !job.config.WalkwayPerFloor, unevenWalkways)
		})
	}
}

func inventory(v bb.View) (kinds []string) {
	digits := map[string][]byte{}
	for _, r := range v.Rooms {
		if !r.Gap {
			digits[r.Tile.String()] = append(digits[r.Tile.String()], '0'+r.Digit)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(digits)) {
		slices.Sort(digits[name])
		kinds = append(kinds, name+":"+string(digits[name]))
	}
	return kinds
}
