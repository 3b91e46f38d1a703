package legocity

import (
	"encoding/json"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// Game is City Alarm under one config. It is immutable, and safe to share.
type Game struct {
	stamp  uint32
	config Config
	rules  rules
	info   heist.Info
	city
}

// Match is a game of City Alarm with its history.
type Match = heist.Match[State, Move, View, Event]

var (
	_ heist.Game[State, Move, View, Event]      = (*Game)(nil)
	_ heist.Notation[State, Move]               = (*Game)(nil)
	_ heist.InPlace[State, Move]                = (*Game)(nil)
	_ heist.Versioned[State, Move, View, Event] = (*Game)(nil)
	_ heist.Reusing[State, View]                = (*Game)(nil)
	_ explain.Explainer[Move, View, Event]      = (*Game)(nil)
	_ heist.Labeler[Move, View]                 = (*Game)(nil)
	_ heist.Roles[State]                        = (*Game)(nil)
	_ heist.Measured[State, Event]              = (*Game)(nil)
	_ heist.Mapped[Event]                       = (*Game)(nil)
)

// New returns the game for a config, or a *heist.ConfigError.
func New(c Config) (*Game, error) {
	c = c.withDefaults()
	layout, streets, err := c.check()
	if err != nil {
		return nil, err
	}
	text, _ := json.Marshal(c) // text, numbers and switches always marshal
	info := heist.Info{Name: "legocity", Title: "City Alarm", Rules: c.Rules, Seats: c.Players, Config: string(text)}
	return &Game{stamp: info.Stamp(), config: c, rules: rulesOf(c.Rules), info: info, city: *newCity(layout, streets)}, nil
}

// Info names the game and its config.
func (g *Game) Info() heist.Info { return g.info }

// Config returns the game's config, with the defaults filled in.
func (g *Game) Config() Config { return g.config }

// Status says who must choose, or who has won.
func (g *Game) Status(s State) heist.Status { return g.status(&s) }

// Moves appends the seat's legal moves to buf.
func (g *Game) Moves(s State, seat heist.Seat, buf []Move) []Move { return g.moves(&s, seat, buf) }

// Check returns nil for a legal move, and otherwise a *heist.Refusal.
func (g *Game) Check(s State, seat heist.Seat, m Move) error { return g.refusal(&s, seat, m).Err() }

// Apply returns the state after a move. A move that ends a turn also turns the
// next brick. On an error it returns s, and leaves the log as it was.
func (g *Game) Apply(s State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) (next State, err error) {
	next = s
	logged := log.Len()
	if err := g.apply(&next, seat, m, c, log); err != nil {
		log.Truncate(logged)
		return s, err
	}
	return next, nil
}

// Stepper returns the same rules, to play on a state in place.
func (g *Game) Stepper() heist.Stepper[State, Move] { return stepper{g} }

type stepper struct{ g *Game }

func (p stepper) Status(s *State) heist.Status { return p.g.status(s) }

func (p stepper) Moves(s *State, seat heist.Seat, buf []Move) []Move { return p.g.moves(s, seat, buf) }

func (p stepper) Apply(s *State, seat heist.Seat, m Move, c heist.Chance) error {
	return p.g.apply(s, seat, m, c, nil)
}
