package wire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// Definition is what it takes to make a [Game]. Get one from [Define], which
// infers the types, set any fields, and call Game. Every field is optional.
type Definition[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any] struct {
	// Defaults is the config to show to people. If it is the zero config, they
	// are shown the one in the game's Info.
	Defaults C
	// NewBot returns the bot with this name, or an error that lists the names.
	NewBot func(g G, name string) (heist.Bot[M, V], error)
	// Bots holds the names to offer, with the usual choice first.
	Bots []string
	// Insights holds what the game can work out for a player.
	Insights []Analyst[G, V]

	newGame func(C) (G, error)
}

// Define begins the definition of a game from its New function, which must
// accept the zero config.
func Define[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](newGame func(C) (G, error)) Definition[C, G, S, M, V, E] {
	return Definition[C, G, S, M, V, E]{newGame: newGame}
}

// Game returns the game without its types. Later changes to d do not reach it.
func (d Definition[C, G, S, M, V, E]) Game() (*Game, error) {
	if d.newGame == nil {
		return nil, errors.New("the definition has no New function: get it from wire.Define")
	}
	d.Insights = slices.Clone(d.Insights)
	game := &Game{
		bots:  slices.Clone(d.Bots),
		types: Types{Config: reflect.TypeFor[C](), Move: reflect.TypeFor[M](), View: reflect.TypeFor[V](), Event: reflect.TypeFor[E]()},
	}
	for _, analyst := range d.Insights {
		if analyst.run == nil {
			return nil, errors.New("an insight is empty: get it from wire.Analyze")
		}
		if _, err := findInsight(game.insights, analyst.info.Name); err == nil {
			return nil, fmt.Errorf("two insights are called %q", analyst.info.Name)
		}
		game.insights = append(game.insights, analyst.info)
	}
	game.reopen = sharing(func(config []byte) (*Rules, error) { return d.configure(game, config) })
	game.configure = sharing(vetting[C](game.reopen))
	standard, err := game.New(nil)
	if err != nil {
		return nil, fmt.Errorf("the zero config: %w", err)
	}
	game.types.Position = standard.typed.positionType()
	game.configOf = standard.typed.configOf
	game.info, game.defaults = standard.info, cmp.Or(standard.info.Config, "{}")
	if !reflect.ValueOf(&d.Defaults).Elem().IsZero() {
		data, err := json.Marshal(d.Defaults)
		if err != nil {
			return nil, fmt.Errorf("the default config: %w", err)
		}
		game.defaults = string(data)
	}
	return game, nil
}

func (d Definition[C, G, S, M, V, E]) configure(game *Game, data []byte) (*Rules, error) {
	g, err := heist.NewFromJSON(d.newGame, data)
	if err != nil {
		return nil, heist.NameItems(err, data)
	}
	if err := heist.CheckStepper[S, M, V, E](g); err != nil {
		return nil, err
	}
	r := &Rules{game: game, info: g.Info()}
	labeler, _ := heist.As[heist.Labeler[M, V]](g)
	r.typed = &typedRules[S, M, V, E]{
		outer: r, game: g, text: heist.NotationOf[S, M, V, E](g), explainer: explain.Of[S, M, V, E](g),
		labeler: labeler,
		newBot: func(name string) (heist.Bot[M, V], error) {
			if d.NewBot == nil {
				return nil, unknown("bot", name, nil)
			}
			return d.NewBot(g, name)
		},
		analyze: func(name string, v V) (Insight, error) {
			i, err := findInsight(game.insights, name)
			if err != nil {
				return Insight{}, err
			}
			return d.Insights[i].run(g, v)
		},
	}
	return r, nil
}

// vetting returns configure, with the refusals that only a new config meets.
func vetting[C any](configure func(config []byte) (*Rules, error)) func(config []byte) (*Rules, error) {
	return func(config []byte) (*Rules, error) {
		if len(bytes.TrimSpace(config)) > 0 {
			if _, err := heist.DecodeConfig[C](config); err != nil {
				return nil, err
			}
		}
		return configure(config)
	}
}
