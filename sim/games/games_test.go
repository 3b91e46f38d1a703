package games_test

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/legocity"
	"example.com/heist/sim/bot"
	"example.com/heist/sim/games"
	"example.com/heist/sim/internal/toy"
)

func ExampleWire() {
	game, _ := games.Wire().Find("rabbit")
	rules, _ := game.New([]byte(`{"players":2}`))
	dice := heist.Seeded(1)
	match, _ := rules.Start(dice)
	for !match.Status().Over() {
		seat := match.Status().Due.First()
		move, _ := match.Suggest(context.Background(), "smart", seat, 1)
		match, _ = match.Play(match.Turn(), seat, move.Text, dice)
	}
	fmt.Println(match.Status().Winners.Len(), "winner")
	// Output: 1 winner
}

func TestEveryBotOfEveryGameMakesALegalMove(t *testing.T) {
	for _, game := range games.Wire() {
		require.NotNil(t, game, "a game refuses its own defaults")
		rules, err := game.New(nil)
		require.NoError(t, err)
		match, err := rules.Start(heist.Seeded(1))
		require.NoError(t, err)
		assert.Equal(t, "smart", game.Bots()[0])
		for _, name := range game.Bots() {
			if strings.HasPrefix(name, "mcts") {
				name += ":2"
			}
			_, err := match.Suggest(t.Context(), name, match.Status().Due.First(), 1)
			assert.NoError(t, err, "%s in %s", name, game.Info().Name)
		}
	}
}

func TestABotCanBeAddedToOneOfTheFive(t *testing.T) {
	d := games.LegoCity()
	d.AddBot(" Mine ", 1, func(g *legocity.Game) heist.Bot[legocity.Move, legocity.View] { return bot.Random(g) })
	game, err := d.Wire()
	require.NoError(t, err)
	assert.Contains(t, game.Bots(), "mine")
	rules, err := game.New(nil)
	require.NoError(t, err)
	assert.NoError(t, rules.CheckBot("MINE"))
	assert.ErrorContains(t, rules.CheckBot("nine"), "mine")

	d.AddBot("a,b", 1, d.Bots[0].New)
	_, err = d.Wire()
	assert.ErrorContains(t, err, "no comma")
}

// copycat is a bot whose memory bets 9 once it has seen the other seat roll.
type copycat struct{ toy.Bet }

func (*copycat) NewMemory(heist.Seat) (heist.Memory[toy.Bet, toy.BetsState, toy.BetsEvent], error) {
	return &copycat{5}, nil
}

func (c *copycat) Observe(e toy.BetsEvent) {
	if e.Kind == "roll" {
		c.Bet = 9
	}
}

func TestAFrontEndTellsAMemoryItsSeatsEvents(t *testing.T) {
	d := games.Define(toy.NewBets)
	d.AddBot("smart", 1, func(*toy.Bets) heist.Bot[toy.Bet, toy.BetsState] { return &copycat{1} })
	game, err := d.Wire()
	require.NoError(t, err)
	rules, err := game.New(nil)
	require.NoError(t, err)
	dice := heist.Seeded(1)
	match, err := rules.Start(dice)
	require.NoError(t, err)
	for seat, want := range []string{"5", "9"} {
		move, err := match.Suggest(t.Context(), "smart", heist.Seat(seat), 1)
		require.NoError(t, err)
		assert.Equal(t, want, move.Text)
		match, err = match.Play(match.Turn(), heist.Seat(seat), move.Text, dice)
		require.NoError(t, err)
	}
}

func TestItLinksOnlyTheStandardLibrary(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", ".").Output()
	require.NoError(t, err)
	require.NotEmpty(t, out)
	for path := range strings.FieldsSeq(string(out)) {
		assert.True(t, strings.HasPrefix(path, "example.com/heist/"), path)
	}
}
