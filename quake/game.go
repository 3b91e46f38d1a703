package quake

import (
	"encoding/json"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/position"
)

// Game is the rules under one config. It is immutable, so goroutines can share it.
type Game struct {
	district
	box
	stamp   uint32
	players heist.Seat
	thieves crowd
	rules   rules
	config  Config
	info    heist.Info
}

// Match is a game in progress, with its history.
type Match = heist.Match[State, Move, View, Event]

var (
	_ heist.Game[State, Move, View, Event]      = (*Game)(nil)
	_ heist.Versioned[State, Move, View, Event] = (*Game)(nil)
	_ explain.Explainer[Move, View, Event]      = (*Game)(nil)
	_ heist.Notation[State, Move]               = (*Game)(nil)
	_ heist.InPlace[State, Move]                = (*Game)(nil)
	_ heist.Reusing[State, View]                = (*Game)(nil)
	_ heist.Labeler[Move, View]                 = (*Game)(nil)
	_ heist.Scored[State]                       = (*Game)(nil)
	_ heist.Measured[State, Event]              = (*Game)(nil)
	_ heist.Mapped[Event]                       = (*Game)(nil)
)

// New returns the game for a config. Its errors are *heist.ConfigError.
func New(c Config) (*Game, error) {
	g := &Game{config: c.filled()}
	if err := g.config.check(); err != nil {
		return nil, err
	}
	g.rules = rulesOf(g.config.Rules)
	if err := g.readMap(); err != nil {
		return nil, err
	}
	text, _ := json.Marshal(g.config) // only an unknown effect could fail, and check refuses that
	g.info = heist.Info{Name: "quake", Title: "Run for Your Life!", Rules: g.config.Rules, Seats: g.config.Players, Config: string(text)}
	g.stamp, g.players = g.info.Stamp(), heist.Seat(g.config.Players)
	for seat := range g.players {
		g.thieves |= gangOf(seat)
	}
	g.fillBox()
	return g, nil
}

// Config returns a copy of the config, with the defaults filled in.
func (g *Game) Config() Config { return g.config.filled() }

// Info names the game and its config.
func (g *Game) Info() heist.Info { return g.info }

// Start fills the chests, turns up the missions and deals the hands. The
// players then draft equipment and deploy their thieves, by moves.
func (g *Game) Start(c heist.Chance, log *heist.Log[Event]) (s State, err error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	mark := log.Len()
	(&env{g, c, log}).setUp(&s)
	if err := c.Err(); err != nil {
		log.Truncate(mark)
		return State{}, err
	}
	return s, nil
}

// Status says which seat is due, or who has won. A game ends as "earthquake"
// or as "district empty".
func (g *Game) Status(s State) heist.Status { return g.status(&s) }

func (g *Game) status(s *State) heist.Status {
	if s.stamp == g.stamp && s.phase != PhaseOver {
		return heist.Status{Due: s.due.Only()}
	}
	return g.result(s)
}

// Moves appends the seat's legal moves to buf.
func (g *Game) Moves(s State, seat heist.Seat, buf []Move) []Move { return g.moves(&s, seat, buf) }

// Check returns nil for a legal move, and otherwise a *heist.Refusal.
func (g *Game) Check(s State, seat heist.Seat, m Move) error {
	if _, refusal := g.refusal(&s, seat, m); refusal != nil {
		return refusal
	}
	return nil
}

// Apply returns the state after a move, and after all that follows from it up
// to the next choice. So ending a turn makes the next gang's seismic roll.
func (g *Game) Apply(s State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) (next State, err error) {
	next = s
	mark := log.Len()
	err = (&env{g, c, log}).step(&next, seat, m)
	if err != nil {
		log.Truncate(mark)
		next = s
	}
	return next, err
}

// MarshalState writes the state's position as JSON.
func (g *Game) MarshalState(s State) ([]byte, error) {
	return position.Marshal(s, g.Status, g.Position)
}

// UnmarshalState reads what MarshalState writes, and validates it.
func (g *Game) UnmarshalState(data []byte) (State, error) {
	return position.Unmarshal(data, positionFormat, g.FromPosition)
}

// Stepper returns the game's in-place form, for playouts.
func (g *Game) Stepper() heist.Stepper[State, Move] { return stepper{g} }

type stepper struct{ g *Game }

func (p stepper) Status(s *State) heist.Status { return p.g.status(s) }

func (p stepper) Moves(s *State, seat heist.Seat, buf []Move) []Move { return p.g.moves(s, seat, buf) }

func (p stepper) Apply(s *State, seat heist.Seat, m Move, c heist.Chance) error {
	return (&env{p.g, c, nil}).step(s, seat, m)
}
