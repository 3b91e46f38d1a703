// Package catalog holds the games that a command offers, in each form that its
// parts need.
package catalog

import (
	"fmt"
	"reflect"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/heist/words"
	"example.com/heist/sim"
	"example.com/heist/sim/games"
	"example.com/heist/sim/internal/settings"
)

// Entry is one game.
type Entry struct {
	Name     string
	Settings *settings.Spec
	Sim      sim.Runner
	Wire     *wire.Game
}

// Catalog is a list of games with different names.
type Catalog []*Entry

// Standard returns the five games, in order of name.
func Standard() Catalog {
	return Catalog{
		accepted(Enter(games.BurgleBros())),
		accepted(Enter(games.LegoCity())),
		accepted(Enter(games.Quake())),
		accepted(Enter(games.Rabbit())),
		accepted(Enter(games.RobNRun())),
	}
}

// accepted drops an error that cannot occur: a test holds that each of the
// five games accepts its own defaults.
func accepted(entry *Entry, _ error) *Entry { return entry }

// Enter returns the entry for a game.
func Enter[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](d games.Definition[C, G, S, M, V, E]) (*Entry, error) {
	if kind := reflect.TypeFor[C](); kind.Kind() != reflect.Struct {
		return nil, fmt.Errorf("a config must be a struct, so that its options have names, and %v is not", kind)
	}
	game, err := d.Wire()
	if err != nil {
		return nil, err
	}
	if reflect.ValueOf(d.Defaults).IsZero() {
		if d.Defaults, err = heist.DecodeJSON[C](game.Defaults()); err != nil {
			return nil, fmt.Errorf("the config in the Info of %s: %w", game.Info().Name, err)
		}
	}
	simulator := sim.New[C, G, S, M, V, E](d.New)
	for _, b := range d.Bots {
		simulator.AddBotVersion(b.Name, b.Version, b.New)
	}
	return &Entry{Name: game.Info().Name, Settings: settings.For(d.New, d.Defaults), Sim: simulator, Wire: game}, nil
}

// Names returns the names of the games.
func (c Catalog) Names() []string {
	var names []string
	for _, e := range c {
		names = append(names, e.Name)
	}
	return names
}

// Bots returns the names of the bots that any of the games offers.
func (c Catalog) Bots() []string {
	var names []string
	seen := map[string]bool{}
	for _, e := range c {
		for _, name := range e.Wire.Bots() {
			if !seen[name] {
				seen[name] = true
				names = append(names, name)
			}
		}
	}
	return names
}

// Find returns the game with a name, in any letter case. Its error lists the names.
func (c Catalog) Find(name string) (*Entry, error) {
	for _, e := range c {
		if strings.EqualFold(e.Name, name) {
			return e, nil
		}
	}
	return nil, words.Unknown("game", name, c.Names())
}
