package bot

import (
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"

	bb "example.com/heist/burglebros"
)

var jobs = []bb.Job{bb.JobOffice, bb.JobBank, bb.JobFortKnox}

func newGame(tb testing.TB, config bb.Config) *bb.Game {
	g, err := bb.New(config)
	require.NoError(tb, err)
	return g
}

// play has the bot play a whole game, and reports whether it won. It goes round
// Choose, which would hide a plan that starts with an illegal move.
func play(tb testing.TB, g *bb.Game, seed uint64, watch func(*bb.View, bb.Move)) bool {
	const maxMoves = 3000
	bot, r := smart{newBuilding(g, smartWeights)}, heist.Seeded(seed)
	s, err := g.Start(r, nil)
	require.NoError(tb, err)
	var moves []bb.Move
	for n := 0; !g.Status(s).Over(); n++ {
		seat := g.Status(s).Due.First()
		v := g.View(s, seat)
		moves = g.Moves(s, seat, moves[:0])
		m := bot.decide(&v, moves, r)
		if watch != nil {
			watch(&v, m)
		}
		if s, err = g.Apply(s, seat, m, r, nil); err != nil || n == maxMoves {
			require.Failf(tb, "the game stuck", "seed %d, move %d, %v: %v\n%v", seed, n, m, err, v)
		}
	}
	return g.Status(s).Winners != 0
}

func TestWinRates(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes many games")
	}
	for _, c := range []struct {
		job                  bb.Job
		players, games, wins int
	}{
		{bb.JobOffice, 2, 100, 92}, {bb.JobOffice, 1, 40, 34}, {bb.JobOffice, 3, 30, 24}, {bb.JobOffice, 4, 30, 24},
		{bb.JobBank, 2, 80, 48}, {bb.JobFortKnox, 2, 40, 29},
	} {
		g, wins := newGame(t, bb.Config{Job: c.job, Players: c.players}), 0
		for seed := range uint64(c.games) {
			if play(t, g, seed, nil) {
				wins++
			}
		}
		assert.GreaterOrEqual(t, wins, c.wins, "%v for %d, of %d games", c.job, c.players, c.games)
	}
}

func TestPlaysEveryOption(t *testing.T) {
	for _, job := range jobs {
		for players := 1; players <= maxCrew; players++ {
			play(t, newGame(t, bb.Config{Job: job, Players: players, Sides: bb.SidesBoth, RandomWalls: players%2 == 0}), 1, nil)
		}
	}
}

// Other players make moves that the bot never would, and it must go on from wherever they lead.
func TestPlaysOnAfterRandomMoves(t *testing.T) {
	for i, job := range jobs {
		g := newGame(t, bb.Config{Job: job, Players: 4 - i, Sides: bb.SidesBoth, Stealth: 8})
		bot := smart{newBuilding(g, smartWeights)}
		for seed := range uint64(4) {
			r := heist.Seeded(seed)
			s, err := g.Start(r, nil)
			for err == nil && !g.Status(s).Over() {
				seat := g.Status(s).Due.First()
				v, moves := g.View(s, seat), g.Moves(s, seat, nil)
				m := bot.decide(&v, moves, r)
				require.True(t, slices.Contains(moves, m), "%v is not legal in\n%v", m, &v)
				if r.IntN(4) == 0 {
					m = moves[r.IntN(len(moves))]
				}
				s, err = g.Apply(s, seat, m, r, nil)
			}
			require.NoError(t, err)
		}
	}
}

func TestUsesEverySkillAndTool(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes many games")
	}
	skills := map[bb.Character][]bb.MoveKind{
		bb.AcrobatAdvanced: {bb.MoveClimb}, bb.HackerAdvanced: {bb.MoveStore, bb.MoveCancelStored},
		bb.Hawk: {bb.MoveScout}, bb.HawkAdvanced: {bb.MoveScout}, bb.Juicer: {bb.MoveAlarm}, bb.JuicerAdvanced: {bb.MoveLift, bb.MoveAlarm},
		bb.Raven: {bb.MoveCrow}, bb.RavenAdvanced: {bb.MoveCrow}, bb.Rigger: {bb.MoveKeep}, bb.RiggerAdvanced: {bb.MoveRig},
		bb.Rook: {bb.MoveOrder}, bb.RookAdvanced: {bb.MoveSwap}, bb.Spotter: {bb.MoveSpot, bb.MoveBury}, bb.SpotterAdvanced: {bb.MoveSpot, bb.MoveBury},
	}
	var tools bb.Cards
	// seek plays games until the watcher has seen what it is after.
	seek := func(who bb.Character, what string, seen func(*bb.View, bb.Move) bool) {
		g, found := newGame(t, bb.Config{Job: bb.JobBank, Characters: []bb.Character{who}}), false
		for seed := uint64(0); !found && seed < 100; seed++ {
			play(t, g, seed, func(v *bb.View, m bb.Move) {
				if m.Kind == bb.MoveUse {
					tools |= m.Card.Only()
				}
				found = found || v.Turn.Seat == 0 && seen(v, m)
			})
		}
		assert.True(t, found, "the %v never made use of %s", who, what)
	}
	for who, kinds := range skills {
		for _, kind := range kinds {
			seek(who, kind.String(), func(_ *bb.View, m bb.Move) bool { return m.Kind == kind })
		}
	}
	seek(bb.PetermanAdvanced, "a safe on another floor", func(v *bb.View, m bb.Move) bool {
		return (m.Kind == bb.MoveAddDie || m.Kind == bb.MoveCrack) && m.At != v.Burglars[0].At
	})
	seek(bb.AnyCharacter, "every tool", func(*bb.View, bb.Move) bool { return tools == bb.AllTools })
}

func TestNoMovesIsAnError(t *testing.T) {
	_, err := Smart(newGame(t, bb.Config{})).Choose(bb.View{}, 0, nil, nil)
	assert.ErrorIs(t, err, heist.ErrNoMoves)
}

// damage sets one number or flag, anywhere in a value, to something that may make no sense.
func damage(v reflect.Value, r *heist.Rand) {
	odd := []int64{-1, 0, 1, 2, 3, 7, 13, 26, 51, 76, 127, 255, 1 << 40, int64(r.IntN(80)), int64(r.Uint64())}
	switch n := odd[r.IntN(len(odd))]; {
	case v.Kind() == reflect.Struct:
		damage(v.Field(r.IntN(v.NumField())), r)
	case v.Kind() == reflect.Slice && v.Len() > 0 && r.IntN(10) > 0:
		damage(v.Index(r.IntN(v.Len())), r)
	case v.Kind() == reflect.Slice:
		v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.CanInt():
		v.SetInt(n)
	case v.CanUint():
		v.SetUint(uint64(n))
	}
}

func TestADamagedViewStillGivesOneOfTheMoves(t *testing.T) {
	for i, job := range jobs {
		g := newGame(t, bb.Config{Job: job, Players: 2 + i, Sides: bb.SidesBoth})
		bot, r := Smart(g), heist.Seeded(uint64(i))
		moves := []bb.Move{{Kind: bb.MoveEnd}, {}}
		choose := func(v bb.View) {
			m, err := bot.Choose(v, heist.Seat(r.IntN(6)-1), moves, nil)
			require.NoError(t, err)
			require.True(t, slices.Contains(moves, m))
		}
		choose(bb.View{})
		for seed := range uint64(2) {
			play(t, g, seed, func(v *bb.View, m bb.Move) {
				s, err := g.Sample(*v, r)
				require.NoError(t, err)
				for range 3 {
					damaged := g.View(s, 0)
					for range 1 + r.IntN(12) {
						damage(reflect.ValueOf(&damaged.Table).Elem(), r)
						damage(reflect.ValueOf(&damaged).Elem(), r)
					}
					moves = []bb.Move{m, {Kind: bb.MoveKind(r.IntN(34)), At: bb.Room(r.IntN(80)), Card: bb.Card(r.IntN(60))}}
					damage(reflect.ValueOf(&moves[1]).Elem(), r)
					choose(damaged)
				}
			})
		}
	}
}
