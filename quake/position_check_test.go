package quake_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/quake"
)

// graft copies one part of a position from another, which makes damage that
// looks right field by field.
func graft(p, from *quake.Position, r *heist.Rand) {
	seat, i := r.IntN(len(p.Gangs)), r.IntN(4)
	grafts := []func(){
		func() {
			p.Phase, p.Die, p.Pot, p.Step, p.Patrol = from.Phase, from.Die, from.Pot, from.Step, from.Patrol
		},
		func() { p.Phase = from.Phase },
		func() { p.Turn = from.Turn },
		func() { p.Scale = from.Scale },
		func() { p.Points = from.Points },
		func() { p.Active = from.Active },
		func() { p.Fight = from.Fight },
		func() { p.Militia = from.Militia },
		func() { p.Chests = nil },
		func() { p.Rubble, p.Fire, p.Portcullises = from.Rubble, from.Fire, from.Portcullises },
		func() { p.Gangs[seat].Gear = from.Gangs[seat].Gear },
		func() { p.Gangs[seat].Thieves[i] = from.Gangs[r.IntN(len(p.Gangs))].Thieves[r.IntN(4)] },
		func() {
			p.Gangs[seat].Thieves = [4]quake.Thief{{Fate: quake.FateDead}, {Fate: quake.FateDead}, {Fate: quake.FateDead}, {Fate: quake.FateDead}}
		},
	}
	grafts[r.IntN(len(grafts))]()
}

func TestAnAcceptedPositionPlaysOnAndStaysValid(t *testing.T) {
	games := []*quake.Game{standard, must(quake.New(cramped))}
	rapid.Check(t, func(t *rapid.T) {
		g, seed := games[rapid.IntRange(0, 1).Draw(t, "game")], rapid.Uint64().Draw(t, "seed")
		match, r := must(heisttest.Play(g, nil, seed, 1000)), heist.Seeded(seed)
		some := func() quake.Position { return g.Position(must(match.At(r.IntN(match.Turn() + 1))).State()) }
		for range 20 {
			p, donor := some(), some()
			for range 1 + r.IntN(3) {
				graft(&p, &donor, r)
			}
			s, refused := g.FromPosition(p)
			for step := 0; refused == nil && step < 12 && !g.Status(s).Over(); step++ {
				seat := g.Status(s).Due.First()
				moves := g.Moves(s, seat, nil)
				require.NotEmpty(t, moves)
				s = must(g.Apply(s, seat, moves[r.IntN(len(moves))], r, nil))
				if err := g.Invariant(s); err != nil || must(g.FromPosition(g.Position(s))) != s {
					t.Fatalf("step %d from %+v: %v", step, p, err)
				}
			}
		}
	})
}
