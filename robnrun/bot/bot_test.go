package bot_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/robnrun"
	"example.com/heist/robnrun/bot"
)

func Example() {
	g, _ := robnrun.New(robnrun.Config{Players: 3})
	expert, dice, r := bot.Expert(g), heist.Seeded(1, 0), heist.Seeded(1, 1)
	m, _ := heist.NewMatch(g, dice)
	for !m.Status().Over() {
		seat := m.Status().Due.First()
		move, _ := expert.Choose(m.View(seat), seat, m.Moves(seat), r)
		m, _ = m.Play(m.Turn(), seat, move, dice)
	}
	fmt.Println(m.Status().Ending)
	// Output: escaped
}

func winRate(t *testing.T, c robnrun.Config, newBot func(*robnrun.Game) heist.Bot[robnrun.Move, robnrun.View], games int) float64 {
	t.Helper()
	g, err := robnrun.New(c)
	require.NoError(t, err)
	r, wins := heist.Seeded(1), 0
	var player heist.Bot[robnrun.Move, robnrun.View]
	if newBot != nil {
		player = newBot(g)
	}
	var moves []robnrun.Move
	for range games {
		s, err := g.Start(r, nil)
		for err == nil && !g.Status(s).Over() {
			seat := g.Status(s).Due.First()
			moves = g.Moves(s, seat, moves[:0])
			m := moves[r.IntN(len(moves))]
			if player != nil {
				m, _ = player.Choose(g.View(s, seat), seat, moves, r) // there is a move
			}
			s, err = g.Apply(s, seat, m, r, nil)
		}
		require.NoError(t, err)
		wins += min(g.Status(s).Winners.Len(), 1)
	}
	return float64(wins) / float64(games)
}

func TestSCEN_10_DifficultyRisesFromOneToSix(t *testing.T) {
	if testing.Short() {
		t.Skip("win rates take many games")
	}
	easier := 1.0
	for scenario := 1; scenario <= 6; scenario++ {
		mean := 0.0
		for players := 2; players <= 5; players++ {
			c := robnrun.Config{Players: players, Scenario: scenario}
			rate := winRate(t, c, bot.Smart, 150)
			mean += rate / 4
			switch {
			case scenario == 1:
				assert.InDelta(t, 0.825, rate, 0.1251, "Training for %d is won 70 to 95%% of the time", players)
				assert.Zero(t, winRate(t, c, nil, 100), "at random")
			case scenario >= 4:
				assert.Less(t, rate, 0.5, "scenario %d for %d", scenario, players)
			}
		}
		assert.Less(t, mean, easier, "scenario %d", scenario)
		easier = mean
	}
}

// puzzle is a robbery for three, of safe 1. Safes 1 to 4 are the only ones unused.
type puzzle struct {
	t *testing.T
	g *robnrun.Game
	s robnrun.State
}

const (
	dynamite, ram, jackhammer = robnrun.Dynamite, robnrun.Ram, robnrun.Jackhammer
	flashlight, idCard, acid  = robnrun.Flashlight, robnrun.IDCard, robnrun.Acid
	stethoscope, bag          = robnrun.Stethoscope, robnrun.Bag
)

var of = robnrun.ToolsOf

func newPuzzle(t *testing.T, clue robnrun.Clue, p2, p3 robnrun.Tools, change func(*robnrun.Position)) *puzzle {
	t.Helper()
	safes := robnrun.DefaultConfig().Safes[:16]
	safes[0].Needs, safes[1].Needs = of(dynamite, ram, acid), of(dynamite, jackhammer, acid)
	safes[2].Needs, safes[3].Needs = of(dynamite, jackhammer, flashlight), of(dynamite, idCard, acid)
	others := []robnrun.Clue{3, 4, 5, 6, 7}
	g, err := robnrun.New(robnrun.Config{
		Players: 3, Scenario: 7, Clues: append(others, clue), Safes: safes, Station: &robnrun.Cubes{},
		Scales: robnrun.Scales{Yellow: []int{1, 1, 1, 1}, Green: []int{6, 5, 4, 3}, Red: []int{1, 1, 0, 0}}, BuySquares: true,
	})
	require.NoError(t, err)
	s, err := g.Start(heist.Seeded(1), nil)
	require.NoError(t, err)
	p := g.Position(s)
	p.Phase, p.Building, p.Safes, p.Round, p.Shelved = robnrun.PhaseClues, 1, []int{1}, 1, robnrun.CluesOf(others...)
	p.Buildings, p.SafeStack, p.UsedSafes = []int{0, 2, 1, 0, 0, 0, 0, 0}, 0, heist.Below(17).AndNot(heist.Below(5))
	p.Hands = []robnrun.Hand{{}, {Cards: p2}, {Cards: p3}}
	if change != nil {
		change(&p)
	}
	s, err = g.FromPosition(p)
	require.NoError(t, err)
	return &puzzle{t, g, s}
}

// expect has the bot play on, and holds it to these moves. One that begins
// with "!" is made for it.
func (p *puzzle) expect(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		seat := p.g.Status(p.s).Due.First()
		m, err := bot.Smart(p.g).Choose(p.g.View(p.s, seat), seat, p.g.Moves(p.s, seat, nil), heist.Seeded(1))
		if text[0] == '!' {
			m, err = p.g.ParseMove(text[1:])
		} else {
			require.Equal(p.t, text, m.String())
		}
		require.NoError(p.t, err)
		p.s, err = p.g.Apply(p.s, seat, m, heist.Seeded(1), nil)
		require.NoError(p.t, err)
	}
}

func dynamiteIsUp(p *robnrun.Position) { p.FaceUp = of(dynamite) }

func TestTheBossPicksTheClueThatTellsMost(t *testing.T) {
	// Ram is in one safe of the four, and acid in three.
	newPuzzle(t, 1, of(ram, ram), of(acid, acid), dynamiteIsUp).expect("clue 1 ram")
	// Jackhammer rules out two safes, and any other tool one at most.
	newPuzzle(t, 2, of(ram, ram), of(acid, acid), dynamiteIsUp).expect("clue 2 jackhammer")
}

func TestTheBossSavesAClueWhileTheCrewAreSureToBeRight(t *testing.T) {
	newPuzzle(t, 1, of(dynamite, ram), of(acid, acid), func(p *robnrun.Position) { p.Hands[1].Known = of(dynamite) }).expect("done")
}

func TestTheCrewPlayOneCardARound(t *testing.T) {
	newPuzzle(t, 1, of(dynamite, ram), of(dynamite, ram), nil).expect("!done", "play dynamite", "pass")
	newPuzzle(t, 1, of(dynamite, ram), of(stethoscope, ram), nil).expect("!done", "play dynamite", "exchange")
	newPuzzle(t, 1, of(stethoscope, ram), of(acid, ram, ram, ram, ram, ram), nil).expect("!done", "exchange", "play acid")
	newPuzzle(t, 1, of(bag, ram), of(bag, ram), nil).expect("!done", "play bag", "pass")
}

func TestTheConventionsAreKeptAndRead(t *testing.T) {
	newPuzzle(t, 9, of(jackhammer, jackhammer), of(ram, jackhammer), dynamiteIsUp).
		expect("!clue 9", "show jackhammer", "!show ram", "point P3", "exchange", "play ram")
	newPuzzle(t, 15, of(ram, jackhammer), of(stethoscope, stethoscope), dynamiteIsUp).
		expect("!clue 15 P1", "say ram", "say jackhammer", "say none", "play ram")
	newPuzzle(t, 11, of(ram, jackhammer), of(acid, acid), dynamiteIsUp).expect("!clue 11 P2", "order keep")
	newPuzzle(t, 11, of(idCard, jackhammer), of(acid, acid), dynamiteIsUp).expect("!clue 11 P2", "order exchange")
}

func TestTheCrewAskAndAdviseByTheOdds(t *testing.T) {
	newPuzzle(t, 12, of(ram, ram), of(acid, acid), nil).expect("!clue 12 P2", "ask needed jackhammer")
	newPuzzle(t, 13, of(ram, dynamite), of(acid, ram), nil).expect("!clue 13", "turn dynamite", "turn acid", "play-turned")
	newPuzzle(t, 14, of(acid, dynamite), of(acid, ram), nil).expect("!clue 14", "give acid play", "give ram dont-play")
}

func TestGoldIsSpentWhenItCounts(t *testing.T) {
	getaway := func(change func(*robnrun.Position)) *puzzle {
		return newPuzzle(t, 1, 0, 0, func(p *robnrun.Position) {
			p.Phase, p.Safes, p.Round, p.Shelved, p.Hands, p.Gold, p.Route = robnrun.PhaseGetaway, nil, 0, 0, nil, 9, [5]robnrun.Colour{}
			change(p)
		})
	}
	getaway(func(*robnrun.Position) {}).expect("done", "rob B3")
	getaway(func(p *robnrun.Position) { p.Police = 3 }).expect("drive", "done")
	getaway(func(p *robnrun.Position) { p.Car = 13 }).expect("drive", "drive")
	getaway(func(p *robnrun.Position) { p.Cubes = robnrun.Cubes{Green: 1, Red: 2} }).expect("dealer red", "done")
	getaway(func(p *robnrun.Position) { p.Cubes.Red = 1 }).expect("done")
}
