package games

import (
	"fmt"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/bot"
)

// Definition is a game with all that the front ends and the simulator can use.
// Get one from [Define], which infers the types. Only New is needed.
type Definition[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any] struct {
	// New makes the game for a config. It must accept the zero config.
	New func(C) (G, error)
	// Defaults is the config to show to people. If it is the zero config, they
	// are shown the one in the game's Info.
	Defaults C
	// Bots holds the game's own bots. Every game also has those of [bot.Named].
	Bots []Bot[G, M, V]
	// Insights holds what the game can work out for a player.
	Insights []wire.Analyst[G, V]
}

// Bot is one of a game's own bots.
type Bot[G any, M comparable, V any] struct {
	// Name is in lower case. The bot named "smart" is the default for every
	// seat, and makes the playouts of "mcts".
	Name string
	// Version must rise whenever the bot's choices change, so that a run begun
	// with the old bot is never finished by the new one.
	Version int
	// New makes the bot for a game.
	New func(G) heist.Bot[M, V]
}

// Define begins the definition of a game from its New function.
func Define[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](newGame func(C) (G, error)) Definition[C, G, S, M, V, E] {
	return Definition[C, G, S, M, V, E]{New: newGame}
}

// AddBot adds a bot, in place of any that has its name. See [Bot].
func (d *Definition[C, G, S, M, V, E]) AddBot(name string, version int, newBot func(G) heist.Bot[M, V]) {
	name = plainName(name)
	others := slices.DeleteFunc(slices.Clone(d.Bots), func(b Bot[G, M, V]) bool { return b.Name == name })
	d.Bots = append(others, Bot[G, M, V]{Name: name, Version: version, New: newBot})
}

// AddInsight adds something that the game can work out from a view. Get it
// from [wire.Analyze].
func (d *Definition[C, G, S, M, V, E]) AddInsight(insight wire.Analyst[G, V]) {
	d.Insights = append(slices.Clip(d.Insights), insight)
}

// Wire returns the game behind the JSON interface. Later changes to d do not
// reach it.
func (d Definition[C, G, S, M, V, E]) Wire() (*wire.Game, error) {
	d.Bots = slices.Clone(d.Bots)
	for _, b := range d.Bots {
		if b.New == nil || b.Name == "" || b.Name != plainName(b.Name) || strings.ContainsAny(b.Name, ",+: ") {
			return nil, fmt.Errorf("the bot %.40q needs a New function, and a name in lower case with no comma, plus, colon or space", b.Name)
		}
	}
	def := wire.Define[C, G, S, M, V, E](d.New)
	def.Defaults, def.Insights = d.Defaults, d.Insights
	def.Bots, def.NewBot = d.botNames(), d.newBot
	return def.Game()
}

// botNames lists the bots to offer, with the default first.
func (d Definition[C, G, S, M, V, E]) botNames() []string {
	var names []string
	if d.ownBot("smart") != nil {
		names = append(names, "smart")
	}
	for _, name := range slices.Concat([]string{"random", "mcts", "mcts-random"}, d.ownNames()) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// ownNames lists the bots that [bot.Named] does not know.
func (d Definition[C, G, S, M, V, E]) ownNames() []string {
	var names []string
	for _, b := range d.Bots {
		if b.Name != "smart" {
			names = append(names, b.Name)
		}
	}
	return names
}

func (d Definition[C, G, S, M, V, E]) ownBot(name string) func(G) heist.Bot[M, V] {
	for _, b := range d.Bots {
		if b.Name == name {
			return b.New
		}
	}
	return nil
}

func (d Definition[C, G, S, M, V, E]) newBot(g G, name string) (heist.Bot[M, V], error) {
	if newOwn := d.ownBot(plainName(name)); newOwn != nil {
		return newOwn(g), nil
	}
	var smart heist.Bot[M, V]
	if newSmart := d.ownBot("smart"); newSmart != nil {
		smart = newSmart(g)
	}
	b, err := bot.Named[S, M, V, E](g, smart, name)
	if own := d.ownNames(); err != nil && len(own) > 0 {
		err = fmt.Errorf("%w; this game also has %s", err, strings.Join(own, ", "))
	}
	return b, err
}

func plainName(name string) string { return strings.ToLower(strings.TrimSpace(name)) }
