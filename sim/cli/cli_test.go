package cli_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/legocity"
	"example.com/heist/sim/bot"
	"example.com/heist/sim/cli"
	"example.com/heist/sim/games"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/toy"
)

func execute(t *testing.T, offered []cli.Game, args ...string) string {
	t.Helper()
	cmd, err := cli.New("mine", offered...)
	require.NoError(t, err)
	var out strings.Builder
	cmd.SetOut(&out)
	cmd.SetArgs(args)
	require.NoError(t, cmd.Execute())
	return out.String()
}

func TestTheCommandHasTheGamesOfPackageGames(t *testing.T) {
	var names []string
	for _, game := range games.Wire() {
		names = append(names, game.Info().Name)
	}
	assert.Equal(t, names, catalog.Standard().Names())
}

func TestOneOfTheFiveCanBeOfferedAgainWithAnotherBot(t *testing.T) {
	d := games.LegoCity()
	d.AddBot("mine", 1, func(g *legocity.Game) heist.Bot[legocity.Move, legocity.View] { return bot.Random(g) })
	offered := append(cli.Standard(), cli.Offer(d))
	assert.Contains(t, execute(t, offered, "sim", "legocity", "--games", "2", "--bots", "mine"), "mine")
	assert.Equal(t, 1, strings.Count(execute(t, offered, "games"), "legocity: "))
}

func TestHelpNamesOnlyThisCommandAndItsGames(t *testing.T) {
	offered := []cli.Game{cli.Offer(games.Define(toy.New))}
	root, err := cli.New("mine", offered...)
	require.NoError(t, err)
	for _, sub := range root.Commands() {
		assert.NotRegexp(t, `heist [a-z]|burglebros|rabbit|quake`, execute(t, offered, "help", sub.Name()))
	}
	assert.Contains(t, execute(t, offered, "help", "sim"), "mine sim toy --games 1000")
}

func TestABadGameIsAnError(t *testing.T) {
	_, err := cli.New("mine")
	assert.ErrorContains(t, err, "no game")
	_, err = cli.New("mine", cli.Game{})
	assert.ErrorContains(t, err, "game 1 of the command is empty")
	_, err = cli.New("mine", cli.Offer(games.Define(func(toy.Config) (*toy.Game, error) { return nil, errors.New("no") })))
	assert.ErrorContains(t, err, "the zero config: no")
	_, err = cli.New("mine", cli.Offer(games.Define(func(int) (*toy.Game, error) { return toy.New(toy.Config{}) })))
	assert.ErrorContains(t, err, "must be a struct")
}
