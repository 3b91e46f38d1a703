// Package robnrun is the rules of Rob 'n Run, a co-operative game for 2 to 5
// players. The boss knows what opens the safes, the crew have the tools, and
// clue cards are the only way to tell them. README.md is the rules page, and
// the ids in refusals, such as ROB-3, refer to it.
//
// [Game.Odds] works out from a view how likely each tool is to be needed.
package robnrun

import (
	"cmp"
	"encoding/json"

	"example.com/heist/heist"
)

// Game is Rob 'n Run under one config. It is immutable, and safe for use by
// several goroutines at once.
type Game struct {
	config  Config
	info    heist.Info
	stamp   uint32
	players heist.Seat
	table   heist.Seats
	airport uint8
	first   State // the game before any draw

	scales    [colours + 1][scaleSteps]uint8 // by Colour
	cluePool  Clues
	groups    [Fine + 1]Tools // masks, by Group
	most      [Acid + 1]int8  // the most that one robbery can need of each tool
	questions []Move
	index     safeIndex
	allSafes  heist.Set
	dealers   [safesInCity + 1]uint8 // by building, a bit for each dealer in its quarter

	// The tool cards are numbered face by face.
	deck   Tools
	faceOf [64]Tool
	copies [16]uint64 // by Tool, the bits of its cards
}

// Match is a game of Rob 'n Run in progress, with its history.
type Match = heist.Match[State, Move, View, Event]

var (
	_ heist.Game[State, Move, View, Event] = (*Game)(nil)
	_ heist.Notation[State, Move]          = (*Game)(nil)
	_ heist.InPlace[State, Move]           = (*Game)(nil)
	_ heist.Reusing[State, View]           = (*Game)(nil)
	_ heist.Labeler[Move, View]            = (*Game)(nil)
	_ heist.Roles[State]                   = (*Game)(nil)
	_ heist.Measured[State, Event]         = (*Game)(nil)
	_ heist.Mapped[Event]                  = (*Game)(nil)
)

// New returns the game for a config. Its error is a *heist.ConfigError.
func New(c Config) (*Game, error) {
	defaults := DefaultConfig()
	c.Players, c.Scenario = cmp.Or(c.Players, defaults.Players), cmp.Or(c.Scenario, defaults.Scenario)
	if err := cmp.Or(heist.CheckRange("players", "SET-1", c.Players, 2, MaxPlayers), heist.CheckRange("scenario", "", c.Scenario, 1, len(scenarios)-1)); err != nil {
		return nil, err
	}
	c = c.filled()
	if err := c.check(); err != nil {
		return nil, err
	}
	text, _ := json.Marshal(c) // every enum in it has just been checked
	g := &Game{
		config: c, players: heist.Seat(c.Players), table: heist.AllSeats(c.Players), airport: uint8(c.RouteLength - 1),
		info: heist.Info{Name: "robnrun", Title: "Rob 'n Run", Rules: 1, Seats: c.Players, Cooperative: true, Config: string(text)},
	}
	g.stamp = g.info.Stamp()
	g.buildTables()
	g.buildFirstState()
	return g, nil
}

// Config returns a copy of the game's config, with the defaults filled in.
func (g *Game) Config() Config { return g.config.filled() }

// Info names the game and its config.
func (g *Game) Info() heist.Info { return g.info }

// The endings, as Status.Ending gives them.
const (
	EndingEscaped = "escaped"       // the car is at the airport, and everyone wins
	EndingCaught  = "caught"        // the police have reached the car
	EndingNoSafes = "no safes left" // there is nothing more to rob
)

// Status says who may move, or how the game ended. Several crew members are
// due while they choose at once for clue 8, 9 or 14.
func (g *Game) Status(s State) heist.Status { return g.status(&s) }

func (g *Game) status(s *State) heist.Status {
	switch {
	case s.stamp != g.stamp:
		return heist.Status{Ending: heist.NotStarted}
	case s.due != 0:
		return heist.Status{Due: s.due}
	case s.car == g.airport:
		return heist.Status{Winners: g.table, Ending: EndingEscaped}
	case s.police == s.car:
		return heist.Status{Ending: EndingCaught}
	}
	return heist.Status{Ending: EndingNoSafes}
}

// Moves appends every legal move of the seat to buf. The boss's list tells
// which clues are true, so it is as secret as the safes.
func (g *Game) Moves(s State, seat heist.Seat, buf []Move) []Move { return g.moves(&s, seat, buf) }

// Check returns nil for a legal move, and otherwise a *heist.Refusal.
func (g *Game) Check(s State, seat heist.Seat, m Move) error {
	if refusal := g.judge(&s, seat, &m); refusal != nil {
		return refusal
	}
	return nil
}

// Apply returns the state after a move. On an error it returns s, and leaves
// the log as it was. The log may be nil.
func (g *Game) Apply(s State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) (next State, err error) {
	next = s
	logged := log.Len()
	if err = g.apply(&next, seat, &m, c, log); err != nil {
		log.Truncate(logged)
		next = s
	}
	return next, err
}

func (g *Game) apply(s *State, seat heist.Seat, m *Move, c heist.Chance, log *eventLog) error {
	if refusal := g.judge(s, seat, m); refusal != nil {
		return refusal
	}
	if c == nil {
		return heist.ErrNoChance
	}
	switch s.phase {
	case PhaseTarget:
		g.rob(s, m, c, log)
	case PhaseLayout:
		g.shelve(s, m.Clue, c, log)
	case PhaseClues:
		g.giveClue(s, m, log)
	case PhaseShow, PhaseGive:
		g.choose(s, seat, m, log)
	case PhasePoint:
		g.point(s, m.Seat, log)
	case PhaseOrder:
		g.order(s, m.Kind == MoveOrderExchange, c, log)
	case PhaseAsk:
		g.ask(s, m, log)
	case PhaseTurn:
		g.turnRound(s, seat, m.Tool, log)
	case PhaseTalk:
		g.say(s, seat, m.Word, log)
	case PhasePlay:
		g.act(s, seat, m, c, log)
	default:
		g.spend(s, m, c, log)
	}
	return c.Err()
}

// Stepper returns the rules for playing on the caller's own copy of a state.
func (g *Game) Stepper() heist.Stepper[State, Move] { return stepper{g} }

type stepper struct{ g *Game }

func (p stepper) Status(s *State) heist.Status { return p.g.status(s) }

func (p stepper) Moves(s *State, seat heist.Seat, buf []Move) []Move { return p.g.moves(s, seat, buf) }

func (p stepper) Apply(s *State, seat heist.Seat, m Move, c heist.Chance) error {
	return p.g.apply(s, seat, &m, c, nil)
}
