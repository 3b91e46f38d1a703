// Package legocity is the rules of City Alarm, in which four thieves try to
// steal ten stacks of money before two officers catch them all.
//
// Seat 0 plays the thieves and seat 1 the police. Nothing is hidden but the
// order of the face-down bricks, and a brick is picked only as it is turned.
// README.md gives each rule, under the id that refusals cite.
package legocity

import (
	"encoding/json"

	"example.com/heist/heist"
)

// The two sides. A larger group shares the two seats.
const (
	Thieves heist.Seat = 0
	Police  heist.Seat = 1
)

// Stacks is how many stacks of money the thieves must steal.
const Stacks = 10

// The values of Status.Ending.
const (
	EndingStolen = "money stolen"
	EndingCaught = "thieves caught"
	EndingTime   = "out of time"
)

const seats = 2

// Game is City Alarm under one config. It is immutable, and safe to share.
type Game struct {
	stamp  uint32
	config Config
	info   heist.Info
	city
}

// Match is a game of City Alarm with its history.
type Match = heist.Match[State, Move, View, Event]

var (
	_ heist.Game[State, Move, View, Event] = (*Game)(nil)
	_ heist.Notation[State, Move]          = (*Game)(nil)
	_ heist.InPlace[State, Move]           = (*Game)(nil)
	_ heist.Labeler[Move, View]            = (*Game)(nil)
	_ heist.Roles[State]                   = (*Game)(nil)
	_ heist.Measured[State, Event]         = (*Game)(nil)
	_ heist.Mapped[Event]                  = (*Game)(nil)
)

// New returns the game for a config, or a *heist.ConfigError.
func New(c Config) (*Game, error) {
	g := &Game{config: c.withDefaults()}
	if err := heist.CheckRange("max_turns", "END-4", g.config.MaxTurns, 1, maxTurns); err != nil {
		return nil, err
	}
	if err := g.read(g.config); err != nil {
		return nil, err
	}
	text, _ := json.Marshal(g.config) // text, numbers and switches always marshal
	g.info = heist.Info{Name: "legocity", Title: "City Alarm", Rules: 1, Seats: seats, Config: string(text)}
	g.stamp = g.info.Stamp()
	return g, nil
}

// Info names the game and its config.
func (g *Game) Info() heist.Info { return g.info }

// Config returns the game's config, with the defaults filled in.
func (g *Game) Config() Config { return g.config }

// Status says which side must choose, or who has won.
func (g *Game) Status(s State) heist.Status {
	if g.awaitsGo(&s, s.due) {
		return heist.Status{Due: 1 << (s.due & 1)}
	}
	return g.status(&s)
}

// Moves appends the seat's legal moves to buf.
func (g *Game) Moves(s State, seat heist.Seat, buf []Move) []Move {
	if g.awaitsGo(&s, seat) {
		return g.appendGoes(&s, seat, buf)
	}
	return g.moves(&s, seat, buf)
}

// Check returns nil for a legal move, and otherwise a *heist.Refusal.
func (g *Game) Check(s State, seat heist.Seat, m Move) error {
	if refusal := g.refusal(&s, seat, m); refusal != nil {
		return refusal
	}
	return nil
}

// Apply returns the state after a move. A move that ends a turn also turns the
// next brick. On an error it returns s, and leaves the log as it was.
func (g *Game) Apply(s State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) (next State, err error) {
	next = s
	logged := log.Len()
	if err = g.apply(&next, seat, m, c, log); err != nil {
		log.Truncate(logged)
		next = s
	}
	return next, err
}

// Stepper returns the same rules, to play on a state in place.
func (g *Game) Stepper() heist.Stepper[State, Move] { return stepper{g} }

type stepper struct{ g *Game }

func (p stepper) Status(s *State) heist.Status { return p.g.status(s) }

func (p stepper) Moves(s *State, seat heist.Seat, buf []Move) []Move { return p.g.moves(s, seat, buf) }

func (p stepper) Apply(s *State, seat heist.Seat, m Move, c heist.Chance) error {
	return p.g.apply(s, seat, m, c, nil)
}

func (g *Game) status(s *State) heist.Status {
	switch {
	case s.stamp != g.stamp || s.phase == PhaseNotStarted:
		return heist.Status{Ending: heist.NotStarted}
	case s.phase != PhaseOver:
		return heist.Status{Due: s.due.Only()}
	}
	return s.result()
}

// env is what the rules need besides the state. The state stays out of it, or
// it would escape to the heap along with the chance source.
type env struct {
	*Game
	chance heist.Chance
	log    *heist.Log[Event]
}

func (g *Game) apply(s *State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) error {
	e := &env{g, c, log}
	if m.Kind == MoveGo && g.awaitsGo(s, seat) && g.allowsGo(s, m) && c != nil {
		s.travel(e, m.Figure, g.street[m.At])
		return c.Err()
	}
	if refusal := g.refusal(s, seat, m); refusal != nil {
		return refusal
	}
	if c == nil {
		return heist.ErrNoChance
	}
	switch m.Kind {
	case MovePlace:
		s.place(e, g.street[m.At])
	case MoveRide:
		s.ride(e, g.street[m.At])
	case MoveSteal:
		s.steal(e, g.building[m.At])
	case MoveTake:
		s.takeSecond(e, g.building[m.At])
	case MoveFree:
		s.free(e, g.street[m.At])
	case MoveHelicopter:
		s.fly(e, g.building[m.At])
	case MoveRaid:
		s.raid(e, m.Figure, g.street[m.At])
	case MovePass:
		s.pass(e)
	}
	return c.Err()
}
