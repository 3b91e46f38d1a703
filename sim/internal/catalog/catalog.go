// Package catalog lists the games that the command offers. It is the one place
// that knows them all.
package catalog

import (
	"strings"
	"sync"

	"example.com/heist/burglebros"
	burglebrosbot "example.com/heist/burglebros/bot"
	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/legocity"
	legocitybot "example.com/heist/legocity/bot"
	"example.com/heist/quake"
	quakebot "example.com/heist/quake/bot"
	"example.com/heist/rabbit"
	rabbitbot "example.com/heist/rabbit/bot"
	"example.com/heist/robnrun"
	robnrunbot "example.com/heist/robnrun/bot"
	"example.com/heist/sim"
	"example.com/heist/sim/bot"
	"example.com/heist/sim/internal/settings"
)

// Entry is one game, in each form that a part of the command needs.
type Entry struct {
	Name     string
	Settings *settings.Spec
	Sim      sim.Runner
	Wire     *wire.Game
}

// Bots holds the bots that every entry has, the default first.
var Bots = []string{"smart", "random", "mcts", "mcts-random"}

// All returns the games in order of name.
var All = sync.OnceValue(func() []*Entry {
	return []*Entry{
		enter(burglebros.New, burglebros.DefaultConfig(), burglebrosbot.Smart,
			wire.Analyze("forecast", "Where the guards will go if the turn ends now.", (*burglebros.Game).Forecast),
			wire.Analyze("odds", "The chance of cracking each safe within so many rolls.", (*burglebros.Game).Odds)),
		enter(legocity.New, legocity.DefaultConfig(), legocitybot.Smart),
		enter(quake.New, quake.DefaultConfig(), quakebot.Smart),
		enter(rabbit.New, rabbit.DefaultConfig(), rabbitbot.Smart),
		enter(robnrun.New, robnrun.DefaultConfig(), robnrunbot.Smart,
			wire.Analyze("odds", "The chance that each tool is still needed.", (*robnrun.Game).Odds)),
	}
})

func enter[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](
	newGame func(C) (G, error), defaults C, smart func(G) heist.Bot[M, V], insights ...wire.Analyst[G, V],
) *Entry {
	def := wire.Define[C, G, S, M, V, E](newGame)
	def.Defaults, def.Bots, def.Insights = defaults, Bots, insights
	def.NewBot = func(g G, name string) (heist.Bot[M, V], error) { return bot.Named[S, M, V, E](g, smart(g), name) }
	game, _ := def.Game() // a test holds that every game accepts its defaults
	spec := settings.For(newGame, defaults)
	return &Entry{
		Name: spec.Info().Name, Settings: spec, Wire: game,
		Sim: sim.New[C, G, S, M, V, E](newGame).AddBot("smart", smart),
	}
}

// Names returns the names of the games.
func Names() []string {
	var names []string
	for _, e := range All() {
		names = append(names, e.Name)
	}
	return names
}

// Find returns the game with a name, in any letter case. Its error lists the names.
func Find(name string) (*Entry, error) {
	for _, e := range All() {
		if strings.EqualFold(e.Name, name) {
			return e, nil
		}
	}
	return nil, settings.Unknown("game", name, Names())
}
