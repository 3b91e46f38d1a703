package quake_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/quake"
	"example.com/heist/quake/bot"
	"example.com/heist/quake/quaketest"
)

type options = heisttest.Options[quake.State, quake.Move, quake.View, quake.Event]

// cramped has so little room that tokens are skipped, losers cannot flee and decks run out.
var cramped = quake.Config{
	Players: 2, Portcullises: 7, HandLimit: 15, StartingDucats: 3, Map: "E E E E E\nM R D R S\nE E E I M",
	Treasures: []quake.Treasure{{Name: "old map", Value: 1, Count: 2, Missions: 3, Scroll: true}},
	Equipment: []quake.Equipment{{Name: "Glass Key", Effect: quake.EffectLockReroll, Fragile: true}},
	Arcana: []quake.Arcana{
		{Name: "Dash", Effect: quake.EffectExtraSpaces, Count: 2}, {Name: "Ambush", Effect: quake.EffectAttackDice, Count: 2},
		{Name: "Vault", Effect: quake.EffectIgnoreRubble, Count: 5}, {Name: "Deep Breath", Effect: quake.EffectIgnoreGas, Count: 5},
		{Name: "Heave", Effect: quake.EffectCheapBash, Count: 5}, {Name: "Dig Out", Effect: quake.EffectClearRubble, Count: 5},
	},
}

// variants has each expansion on and off in every combination, every number
// of players, and the smallest and largest boards.
func variants() map[string]quake.Config {
	all := map[string]quake.Config{
		"2 players": {Players: 2}, "3 players": {Players: 3, NoDeathPenalty: true},
		"cramped": cramped, "largest": {Map: quake.LargestMap},
		"version 1": {Rules: 1},
	}
	crampedVersion1 := cramped
	crampedVersion1.Rules = 1
	all["cramped, version 1"] = crampedVersion1
	for i := range 8 {
		c := quake.Config{NoInn: i&1 != 0, NoHavoc: i&2 != 0, NoDark: i&4 != 0}
		all[fmt.Sprintf("inn %t havoc %t dark %t", !c.NoInn, !c.NoHavoc, !c.NoDark)] = c
	}
	return all
}

func optionsFor(g *quake.Game, games int) options {
	return options{Games: games, Bots: []heist.Bot[quake.Move, quake.View]{bot.Smart(g)}, Invariant: g.Invariant, Laws: quaketest.Laws(g), Paid: paid(g), Harms: harms(g)}
}

// disguise deals the other seats new hands of the same sizes, from the cards
// that are neither discarded nor in the seat's own hand.
func disguise(g *quake.Game) func(quake.State, heist.Seat, *heist.Rand) quake.State {
	kinds := g.Config().Arcana
	return func(s quake.State, seat heist.Seat, r *heist.Rand) quake.State {
		p := g.Position(s)
		var unseen []string
		for _, kind := range kinds {
			unseen = append(unseen, slices.Repeat([]string{kind.Name}, kind.Count)...)
		}
		remove := func(i int) (name string) {
			name = unseen[i]
			unseen = slices.Delete(unseen, i, i+1)
			return name
		}
		seen := p.Discards
		if seat != heist.Spectator {
			seen = slices.Concat(seen, p.Hands[seat])
		}
		for _, name := range seen {
			remove(slices.Index(unseen, name))
		}
		for other, cards := range p.Hands {
			for i := 0; i < len(cards) && other != int(seat); i++ {
				cards[i] = remove(r.IntN(len(unseen)))
			}
		}
		return must(g.FromPosition(p))
	}
}

func TestContract(t *testing.T) {
	for name, c := range variants() {
		t.Run(name, func(t *testing.T) {
			g := must(quake.New(c))
			opts := optionsFor(g, 2)
			opts.Disguise, opts.Stride, opts.Seed = disguise(g), 30, uint64(g.Info().Stamp())
			if testing.Short() {
				opts.Games, opts.Stride = 1, 100
			}
			heisttest.Check(t, g, opts)
		})
	}
}

func TestSoak(t *testing.T) {
	games := 10
	if testing.Short() {
		games = 2
	}
	for name, c := range variants() {
		t.Run(name, func(t *testing.T) {
			g := must(quake.New(c))
			heisttest.Soak(t, g, optionsFor(g, games))
		})
	}
}

func TestStepsDoNotAllocate(t *testing.T) { heisttest.CheckAllocs(t, standard) }

func TestEveryRuleHasATest(t *testing.T) { heisttest.CheckRules(t, ".") }

func TestEveryRuleIsCited(t *testing.T) { heisttest.CheckCited(t, ".") }

func TestStoredRecordsReplay(t *testing.T) {
	heisttest.CheckStoredWith(t, quake.New, "testdata/records", quaketest.Laws)
}

func TestAStateOfAnotherGameIsRefused(t *testing.T) {
	for _, s := range []quake.State{{}, begin(t, quake.Config{NoHavoc: true}).s} {
		assert.Equal(t, heist.Status{Ending: heist.NotStarted}, standard.Status(s))
		for seat := range heist.Seat(4) {
			assert.Empty(t, standard.Moves(s, seat, nil))
			assert.ErrorIs(t, standard.Check(s, seat, quake.Move{Kind: quake.MovePass}), heist.ErrNotStarted)
		}
		assert.Zero(t, standard.Position(s))
		assert.Equal(t, "No game has been set up.\n", standard.View(s, 0).String())
		_, err := standard.MarshalState(s)
		assert.ErrorIs(t, err, heist.ErrNotStarted)
	}
}

func TestNoChanceIsAnError(t *testing.T) {
	sc := stage(t)
	next, err := sc.g.Apply(sc.s, 0, quake.Move{Kind: quake.MoveEnd}, nil, nil)
	require.ErrorIs(t, err, heist.ErrNoChance)
	assert.Equal(t, sc.s, next)
	_, err = sc.g.Sample(sc.view(), nil)
	require.ErrorIs(t, err, heist.ErrNoChance)
}

func FuzzText(f *testing.F) {
	for _, text := range []string{"equip lock opener p1c", "play shovel d4", "drop #2 C2"} {
		f.Add([]byte(text))
	}
	heisttest.Fuzz(f, standard, bot.Smart(standard))
}

func FuzzConfig(f *testing.F) {
	heisttest.FuzzConfig(f, quake.New, quake.Config{}, quake.DefaultConfig(), cramped, quake.Config{Map: quake.LargestMap, NoDark: true})
}
