package legocity_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot"
	"example.com/heist/legocity/legocitytest"
)

type options = heisttest.Options[legocity.State, legocity.Move, legocity.View, legocity.Event]

// configs is every mix of the four switches, and a cramped map with a short
// clock. The numbers of players go round, and both rules versions have Jail Break.
func configs() (list []legocity.Config) {
	for n := range 16 {
		list = append(list, legocity.Config{
			JailBreak: n&1 != 0, HelicopterRaid: n&2 != 0, RideTheTrain: n&4 != 0, MoneyOnBuildings: n&8 != 0,
			Players: 2 + n%5, Rules: 2 - n%3%2,
		})
	}
	return append(list, legocity.Config{Map: "inn SP SP S SJ zoo", MaxTurns: 25, JailBreak: true, HelicopterRaid: true, RideTheTrain: true})
}

// laws has no Disguise, since a state holds nothing that a seat cannot know.
func laws(g *legocity.Game) options {
	return options{
		Bots: []heist.Bot[legocity.Move, legocity.View]{bot.Smart(g), bot.Novice(g)},
		Laws: legocitytest.Laws(g),
		Invariant: func(s legocity.State) error {
			back, err := g.FromPosition(g.Position(s))
			if err == nil && back != s {
				err = errors.New("the position gives another state")
			}
			return err
		},
		Paid:  func(legocitytest.Transition) map[string]int { return map[string]int{} },
		Harms: func(t legocitytest.Transition) []string { return harms(g, t) },
	}
}

// harms lists what came of a step, by the IDs of the warnings that can be certain.
func harms(g *legocity.Game, t legocitytest.Transition) (list []string) {
	was, now := g.View(t.Before, t.Seat), g.View(t.After, t.Seat)
	if now.Status.Over() && !now.Status.Winners.Has(t.Seat) {
		list = append(list, "lost")
	}
	if t.Move.Kind == legocity.MoveHelicopter && now.Helicopter == "" {
		list = append(list, "helicopter-leaves")
	}
	if now.Phase != legocity.PhaseSteal && now.Thieves == was.Thieves {
		list = append(list, "no-rescue")
	}
	for brick := range cmp.Or(was.FaceDown, legocity.AllBricks).All() {
		reach := g.Destinations(now.Officers[0], brick).Or(g.Destinations(now.Officers[1], brick))
		if !slices.ContainsFunc(now.Thieves[:], func(t legocity.Thief) bool { return t.OnBoard() && reach.Has(t.At) }) {
			return list
		}
	}
	return append(list, "exposed")
}

func TestContract(t *testing.T) {
	for i, c := range configs() {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			g := newGame(t, c)
			opts := laws(g)
			opts.Seed, opts.Games, opts.Stride = uint64(i), 4, 8
			if testing.Short() {
				opts.Games, opts.Stride = 2, 20
			}
			heisttest.Check(t, g, opts)
		})
	}
}

func TestSoak(t *testing.T) {
	for i, c := range configs() {
		g := newGame(t, c)
		opts := laws(g)
		opts.Seed, opts.Games = uint64(i), 30
		heisttest.Soak(t, g, opts)
	}
}

func TestNoAllocations(t *testing.T) {
	heisttest.CheckAllocs(t, newGame(t, plain))
	heisttest.CheckAllocs(t, newGame(t, all))
	tb := atH2(t, 8, "bank", "A1 H1")
	assert.Zero(t, testing.AllocsPerRun(10, func() { _, _ = tb.g.Sample(tb.g.View(tb.s, 0), nil) }))
}

func TestEveryRuleHasATest(t *testing.T) { heisttest.CheckRules(t, ".") }

func TestEveryRuleIsCitedWhereItIsDecided(t *testing.T) { heisttest.CheckCited(t, ".") }

func TestStoredRecords(t *testing.T) { heisttest.CheckStored(t, legocity.New, "testdata/records") }

func TestDefaultsGiveOneGame(t *testing.T) {
	g := newGame(t, plain)
	assert.Equal(t, legocity.DefaultConfig(), g.Config())
	assert.Equal(t, g.Info(), newGame(t, legocity.DefaultConfig()).Info())
	assert.Equal(t, 2, g.Info().Seats)
}

func FuzzText(f *testing.F) {
	g := newGame(f, all)
	heisttest.Fuzz(f, g, bot.Smart(g))
}

func FuzzConfig(f *testing.F) {
	heisttest.FuzzConfig(f, legocity.New, legocity.DefaultConfig(), all, configs()[16],
		legocity.Config{Map: "+---+---+---+---+\n|inn inn|zoo zoo|\n+---+   +   +---+\n|SP  SP  S   S  |\n+---+---+---+---+"})
}
