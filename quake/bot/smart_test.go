package bot_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
	"example.com/heist/quake/bot"
)

// play returns the end of a game in which the smart seats use the bot, and the
// others move at random.
func play(g *quake.Game, b heist.Bot[quake.Move, quake.View], smart heist.Seats, seed uint64) (quake.State, error) {
	dice, r, viewer := heist.Seeded(seed, 0), heist.Seeded(seed, 1), g.NewViewer()
	var moves []quake.Move
	s, err := g.Start(dice, nil)
	for err == nil && !g.Status(s).Over() {
		seat := g.Status(s).Due.First()
		moves = g.Moves(s, seat, moves[:0])
		m := moves[r.IntN(len(moves))]
		if smart.Has(seat) {
			if m, err = b.Choose(viewer.View(&s, seat), seat, moves, r); err != nil {
				break
			}
		}
		s, err = g.Apply(s, seat, m, dice, nil)
	}
	return s, err
}

func setUp(t *testing.T) (*quake.Game, heist.Bot[quake.Move, quake.View]) {
	g, err := quake.New(quake.Config{})
	require.NoError(t, err)
	return g, bot.Smart(g)
}

func TestItLootsSellsAndGetsOutAgainstRandomPlay(t *testing.T) {
	g, b := setUp(t)
	const games = 100
	wins, escaped, ducats := 0, 0, 0
	for game := range games {
		seat := heist.Seat(game % 4)
		s, err := play(g, b, seat.Only(), uint64(game))
		require.NoError(t, err)
		if g.Status(s).Winners == seat.Only() {
			wins++
		}
		gang := g.View(s, seat).Gangs[seat]
		ducats += gang.Ducats
		for _, thief := range gang.Thieves {
			if thief.Fate == quake.FateEscaped {
				escaped++
			}
		}
	}
	assert.GreaterOrEqual(t, wins, 85)
	assert.Greater(t, escaped, 3*games)
	assert.Greater(t, ducats, 20*games)
}

func TestTheDefaultMapIsFair(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes many games to tell")
	}
	g, b := setUp(t)
	const games = 800
	var wins [4]float64
	for game := range games {
		s, err := play(g, b, heist.AllSeats(4), uint64(game))
		require.NoError(t, err)
		for seat := range g.Status(s).Winners.All() {
			wins[seat] += 100.0 / games
		}
	}
	assert.InDeltaSlice(t, []float64{25, 25, 25, 25}, wins[:], 7)
}

func TestPlainChoices(t *testing.T) {
	g, b := setUp(t)
	a, vault := quake.ThiefOf(0, 0), quake.SpaceAt(2, 2)
	for want, edit := range map[string]func(*quake.Table, *quake.Thief){
		"go C2": func(p *quake.Table, thief *quake.Thief) {
			thief.At, p.Chests = quake.SpaceAt(3, 2), []quake.Chest{{At: quake.SpaceAt(2, 1), Treasure: "casket"}, {At: vault, Treasure: "purse"}}
		},
		"stand": func(_ *quake.Table, thief *quake.Thief) { thief.Stunned = true },
		"sell gem": func(p *quake.Table, thief *quake.Thief) {
			p.Active.Moved, thief.Carries = true, []string{"gem", "gem", "purse"}
		},
		"escape": func(p *quake.Table, thief *quake.Thief) { p.Scale, thief.At = 70, quake.SpaceAt(5, 1) },
		"reroll": func(p *quake.Table, thief *quake.Thief) {
			p.Scale, p.Phase, p.Die, *thief = 90, quake.PhaseReroll, 1, quake.Thief{At: quake.SecretChamber, Carries: []string{"scroll"}}
		},
		"pass": func(p *quake.Table, thief *quake.Thief) { p.Phase, p.Pot, thief.At = quake.PhaseGamble, 6, quake.Den },
	} {
		p := quake.Position{Format: 1, Table: quake.Table{
			Phase: quake.PhaseAct, Points: 7, Gangs: make([]quake.Gang, 4), Active: quake.Activation{Thief: a}, Missions: []string{"purse", "gem", "gem"},
		}}
		for i := range 16 {
			p.Gangs[i/4].Thieves[i%4].Fate = quake.FateDead
		}
		p.Gangs[0].Thieves[0] = quake.Thief{At: vault}
		edit(&p.Table, &p.Gangs[0].Thieves[0])
		s, err := g.FromPosition(p)
		require.NoError(t, err)
		m, err := b.Choose(g.View(s, 0), 0, g.Moves(s, 0, nil), heist.Seeded(1))
		require.NoError(t, err)
		assert.Equal(t, want, g.FormatMove(m))
	}
}

func TestBadInputIsAnError(t *testing.T) {
	g, _ := setUp(t)
	for _, b := range allBots(g) {
		_, err := b.Choose(quake.View{}, 0, nil, heist.Seeded(1))
		require.ErrorIs(t, err, heist.ErrNoMoves)
		_, err = b.Choose(quake.View{}, 0, make([]quake.Move, 2), heist.Seeded(1))
		require.ErrorContains(t, err, "not that of a seat")
	}
}

func Example() {
	g, _ := quake.New(quake.Config{})
	smart, r := bot.Smart(g), heist.Seeded(1)
	match, _ := heist.NewMatch(g, r)
	seat := match.Status().Due.First()
	move, _ := smart.Choose(match.View(seat), seat, match.Moves(seat), r)
	fmt.Println(seat, "chooses to", move.Kind)
	// Output: P1 chooses to equip
}
