package robnrun

import (
	"cmp"
	"encoding/json"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// Game is Rob 'n Run under one config. It is immutable, and safe for use by
// several goroutines at once.
type Game struct {
	config   Config
	rules    rules
	info     heist.Info
	stamp    uint32
	players  heist.Seat
	table    heist.Seats
	airport  uint8
	cluePool Clues           // what a boss may draw at random
	groups   [Fine + 1]Tools // every card of the tools in each Group
	deck     toolDeck
	box      *box
	firstBox *box  // see versions.go
	first    State // the game before any draw
}

// Match is a game of Rob 'n Run in progress, with its history.
type Match = heist.Match[State, Move, View, Event]

var (
	_ heist.Game[State, Move, View, Event]      = (*Game)(nil)
	_ heist.Notation[State, Move]               = (*Game)(nil)
	_ heist.InPlace[State, Move]                = (*Game)(nil)
	_ heist.Reusing[State, View]                = (*Game)(nil)
	_ heist.Labeler[Move, View]                 = (*Game)(nil)
	_ heist.Versioned[State, Move, View, Event] = (*Game)(nil)
	_ heist.Scored[State]                       = (*Game)(nil)
	_ explain.Explainer[Move, View, Event]      = (*Game)(nil)
	_ heist.Roles[State]                        = (*Game)(nil)
	_ heist.Measured[State, Event]              = (*Game)(nil)
	_ heist.Mapped[Event]                       = (*Game)(nil)
)

// New returns the game for a config. Its error is a *heist.ConfigError.
func New(c Config) (*Game, error) {
	c.Rules = cmp.Or(c.Rules, newestRules)
	c.Players = cmp.Or(c.Players, defaultPlayers)
	c.Scenario = cmp.Or(c.Scenario, defaultScenario)
	if err := c.checkChoices(); err != nil {
		return nil, err
	}
	c = c.filled()
	if err := c.check(); err != nil {
		return nil, err
	}
	text, _ := json.Marshal(c) // every enum in it has just been checked
	g := &Game{config: c, rules: rulesOf(c.Rules)}
	g.info = heist.Info{Name: "robnrun", Title: "Rob 'n Run", Rules: c.Rules, Seats: c.Players, Cooperative: true, Config: string(text)}
	g.stamp = g.info.Stamp()
	g.unbox()
	return g, nil
}

// Config returns a copy of the game's config, with the defaults filled in.
func (g *Game) Config() Config { return g.config.filled() }

// Info names the game and its config.
func (g *Game) Info() heist.Info { return g.info }

// Start sets up a game, with P1 as the first boss (SET-10). The log may be nil.
func (g *Game) Start(c heist.Chance, log *heist.Log[Event]) (State, error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	s, logged := g.first, log.Len()
	s.appointBoss(&env{g, c, log}, 0)
	if err := c.Err(); err != nil {
		log.Truncate(logged)
		return State{}, err
	}
	return s, nil
}

// Status says who may move, or how the game ended. Several crew members are
// due while they choose at once for clue 8, 9 or 14.
func (g *Game) Status(s State) heist.Status { return g.status(&s) }

// Moves appends every legal move of the seat to buf. The boss's list tells
// which clues are true, so it is as secret as the safes.
func (g *Game) Moves(s State, seat heist.Seat, buf []Move) []Move { return g.moves(&s, seat, buf) }

// Check returns nil for a legal move, and otherwise a *heist.Refusal.
func (g *Game) Check(s State, seat heist.Seat, m Move) error {
	if refusal := g.refusal(&s, seat, &m); refusal != nil {
		return refusal
	}
	return nil
}

// Apply returns the state after a move. On an error it returns s, and leaves
// the log as it was. The log may be nil.
func (g *Game) Apply(s State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) (next State, err error) {
	next = s
	logged := log.Len()
	if err := g.apply(&next, seat, &m, c, log); err != nil {
		log.Truncate(logged)
		return s, err
	}
	return next, nil
}

// Stepper returns the rules for playing on the caller's own copy of a state.
func (g *Game) Stepper() heist.Stepper[State, Move] { return stepper{g} }

type stepper struct{ g *Game }

func (p stepper) Status(s *State) heist.Status { return p.g.status(s) }

func (p stepper) Moves(s *State, seat heist.Seat, buf []Move) []Move { return p.g.moves(s, seat, buf) }

func (p stepper) Apply(s *State, seat heist.Seat, m Move, c heist.Chance) error {
	return p.g.apply(s, seat, &m, c, nil)
}
