package wire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"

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
		types: Types{reflect.TypeFor[C](), reflect.TypeFor[M](), reflect.TypeFor[V](), reflect.TypeFor[E]()},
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
	r.typed = &typedRules[S, M, V, E]{
		outer: r, game: g, text: heist.NotationOf[S, M, V, E](g), explainer: explain.Of[S, M, V, E](g),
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

// rules is a typedRules with its types erased.
type rules interface {
	board() (heist.Board, bool)
	outcomeName(d heist.Draw, outcome int) string
	guide() explain.Guide
	checkBot(name string) error
	searches(bot string) bool
	configOf(r heist.Record) []byte
	start(c heist.Chance) (Match, error)
	startAt(position []byte) (Match, error)
	replay(r heist.Record) (Match, error)
}

type typedRules[S, M comparable, V, E any] struct {
	outer     *Rules
	game      heist.Game[S, M, V, E]
	text      heist.Notation[S, M]
	explainer explain.Explainer[M, V, E]
	newBot    func(name string) (heist.Bot[M, V], error)
	analyze   func(name string, v V) (Insight, error)
}

// wrap erases the types of a kernel call's result.
func (r *typedRules[S, M, V, E]) wrap(m heist.Match[S, M, V, E], err error) (Match, error) {
	if m.Game() == nil {
		return Match{}, err
	}
	return Match{r.outer, typedMatch[S, M, V, E]{m, r}}, err
}

func (r *typedRules[S, M, V, E]) board() (heist.Board, bool) {
	if mapped, ok := heist.As[heist.Mapped[E]](r.game); ok {
		return mapped.Board(), true
	}
	return heist.Board{}, false
}

func (r *typedRules[S, M, V, E]) outcomeName(d heist.Draw, outcome int) string {
	if labeler, ok := heist.As[heist.Labeler[M, V]](r.game); ok {
		return labeler.OutcomeName(d, outcome)
	}
	return strconv.Itoa(outcome)
}

func (r *typedRules[S, M, V, E]) checkBot(name string) error {
	_, err := r.newBot(name)
	return err
}

func (r *typedRules[S, M, V, E]) configOf(record heist.Record) []byte {
	return heist.ConfigOf(r.game, record)
}

func (r *typedRules[S, M, V, E]) start(c heist.Chance) (Match, error) {
	unspent := scriptCopy(c)
	m, err := heist.NewMatch(r.game, c)
	return r.wrap(m, withEvents(err, 0, unspent, r.game.Start))
}

func (r *typedRules[S, M, V, E]) startAt(position []byte) (Match, error) {
	s, err := r.text.UnmarshalState(position)
	if err != nil {
		return Match{}, fmt.Errorf("the position: %w", err)
	}
	return r.wrap(heist.MatchFrom(r.game, s))
}

func (r *typedRules[S, M, V, E]) replay(record heist.Record) (Match, error) {
	return r.wrap(heist.Replay(r.game, record))
}
