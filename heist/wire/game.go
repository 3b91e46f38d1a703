// Package wire puts any game behind one interface with no type parameters, in
// which configs, moves, views and events are text and JSON.
//
// [Define] wraps a game's New function as a [Game]. A Game and a config give
// [Rules], and Rules start a [Match]. All three are immutable, so goroutines
// can share them. An [Engine] offers the same calls as lines of JSON, for
// programs in other languages.
package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"example.com/heist/heist"
)

// Game is one game under any config. Get one from [Definition.Game].
type Game struct {
	info     heist.Info
	defaults string
	bots     []string
	insights []InsightInfo
	types    Types
	// configure reads a new config, and reopen a record's.
	configure, reopen func(config []byte) (*Rules, error)
	// configOf returns the config under which a record was played.
	configOf func(r heist.Record) []byte
}

// Types holds the Go types whose JSON a game reads and writes, for making
// schemas or bindings.
type Types struct {
	Config, Move, View, Event reflect.Type
	// Position is what the game's FromPosition takes, or the state itself in a
	// game that is no heist.Notation. Otherwise it is nil.
	Position reflect.Type
}

// Info describes the game under its default config.
func (g *Game) Info() heist.Info { return g.info }

// Defaults returns the default config, as a person would start editing it.
func (g *Game) Defaults() json.RawMessage { return json.RawMessage(g.defaults) }

// Bots returns the names of the bots to offer. [Rules.CheckBot] may accept
// others too, such as "mcts:2000".
func (g *Game) Bots() []string { return slices.Clone(g.bots) }

// Insights lists what [Match.Insight] can work out.
func (g *Game) Insights() []InsightInfo { return slices.Clone(g.insights) }

// Types returns the game's own Go types.
func (g *Game) Types() Types { return g.types }

// New returns the rules under a config. An empty config means the defaults,
// and so does a key that is left out. It is read by [heist.DecodeConfig], as new
// input: a stored config comes back through [Game.Load]. The same
// text gives the same Rules for as long as they are in use.
func (g *Game) New(config json.RawMessage) (*Rules, error) {
	if g.configure == nil {
		return nil, errEmptyGame
	}
	return g.configure(config)
}

var errEmptyGame = errors.New("this game is empty: make one with wire.Define")

// Load replays a record under the record's own config and rules version. If
// a step differs, it
// returns the match up to the step before, and a *heist.ReplayError. After any
// other error, or if the setup differs, it returns the zero Match.
func (g *Game) Load(r heist.Record) (Match, error) {
	if g.reopen == nil {
		return Match{}, errEmptyGame
	}
	// A foreign config's errors would mislead, and the replay names the real cause.
	var config []byte
	if r.Game == g.info.Name && r.Rules <= g.info.Rules && r.Format <= heist.RecordFormat {
		config = g.configOf(r)
	}
	rules, err := g.reopen(config)
	if err != nil {
		return Match{}, fmt.Errorf("the record's config: %w", err)
	}
	return rules.typed.replay(r)
}

// Games is a list of games with different names.
type Games []*Game

// Find returns the game with this name. Its error lists the names.
func (list Games) Find(name string) (*Game, error) {
	names := make([]string, len(list))
	for i, g := range list {
		if names[i] = g.info.Name; names[i] == name {
			return g, nil
		}
	}
	return nil, unknown("game", name, names)
}

// Load is [Game.Load] for the game that the record names.
func (list Games) Load(r heist.Record) (Match, error) {
	g, err := list.Find(r.Game)
	if err != nil {
		return Match{}, err
	}
	return g.Load(r)
}

func unknown(kind, name string, choices []string) error {
	if len(choices) == 0 {
		return fmt.Errorf("unknown %s %.40q: there are none to choose from", kind, name)
	}
	return fmt.Errorf("unknown %s %.40q: use one of %s", kind, name, strings.Join(choices, ", "))
}

// Rules is a game under one config. Get one from [Game.New].
type Rules struct {
	game  *Game
	info  heist.Info
	typed rules
}

// Game returns the game that these rules came from.
func (r *Rules) Game() *Game { return r.game }

// Info describes the game. Its Config has the defaults filled in.
func (r *Rules) Info() heist.Info { return r.info }

// Board returns the board's fixed layout, or false if the game has no board.
func (r *Rules) Board() (heist.Board, bool) { return r.typed.board() }

// OutcomeName names one member of a draw as a person at a real table would
// type it. In a game that has no names it is the number.
func (r *Rules) OutcomeName(d heist.Draw, outcome int) string {
	return r.typed.outcomeName(d, outcome)
}

// CheckBot returns nil if [Match.Suggest] knows the bot.
func (r *Rules) CheckBot(name string) error { return r.typed.checkBot(name) }

// Start sets up a new match. If c is a spent *heist.Script, the error is a
// *[NeedDraw].
func (r *Rules) Start(c heist.Chance) (Match, error) { return r.typed.start(c) }

// StartAt begins a match at a position in the game's own JSON, such as a puzzle.
func (r *Rules) StartAt(position json.RawMessage) (Match, error) {
	return r.typed.startAt(position)
}
