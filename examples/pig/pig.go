// Package pig is a whole game in one file: roll to build a pot, hold to bank
// it, and lose it on a 1. By keeping the contract it gets the test kit, the
// search bot and the simulator.
package pig

import (
	"cmp"
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// Config holds the options. A zero field means its default.
type Config struct {
	Goal int `json:"goal" doc:"The score that wins: 1 to 1000."`
}

// State has no secrets, so it serves as the view too. Its fields are exported,
// so records and positions work as plain JSON.
type State struct {
	First  int `json:"first"`  // the score of seat 0
	Second int `json:"second"` // the score of seat 1
	Pot    int `json:"pot"`
	// Turn is the seat to move.
	Turn heist.Seat `json:"turn"`
}

// Move is Roll or Hold.
type Move string

// The two moves.
const (
	Roll Move = "roll"
	Hold Move = "hold"
)

// Event is a roll of Face, or a hold if Face is 0.
type Event struct {
	Seat heist.Seat `json:"seat"`
	Face int        `json:"face"`
}

// String tells the event as a sentence.
func (e Event) String() string {
	if e.Face == 0 {
		return fmt.Sprintf("%v holds.", e.Seat)
	}
	return fmt.Sprintf("%v rolls a %d.", e.Seat, e.Face)
}

// Game is Pig for two players.
type Game struct{ goal int }

// New returns the game for a config.
func New(c Config) (*Game, error) {
	goal := cmp.Or(c.Goal, 100)
	if err := heist.CheckRange("goal", "", goal, 1, 1000); err != nil {
		return nil, err
	}
	return &Game{goal}, nil
}

// Info names the game.
func (g *Game) Info() heist.Info {
	return heist.Info{Name: "pig", Title: "Pig", Rules: 1, Seats: 2, Config: fmt.Sprintf(`{"goal":%d}`, g.goal)}
}

// Start returns the first state.
func (g *Game) Start(heist.Chance, *heist.Log[Event]) (State, error) { return State{}, nil }

func (g *Game) over(s State) bool { return max(s.First, s.Second) >= g.goal }

func (g *Game) due(s State, seat heist.Seat) bool { return seat == s.Turn&1 && !g.over(s) }

// Status says whose turn it is, or who has won.
func (g *Game) Status(s State) heist.Status {
	if g.over(s) {
		return heist.Status{Winners: (s.Turn&1 ^ 1).Only(), Ending: "goal reached"}
	}
	return heist.Status{Due: (s.Turn & 1).Only()}
}

// Moves appends both moves, if the seat is due.
func (g *Game) Moves(s State, seat heist.Seat, buf []Move) []Move {
	if !g.due(s, seat) {
		return buf
	}
	return append(buf, Roll, Hold)
}

var unknown = heist.Refuse(heist.ErrUnknownMove, "", "You can only roll or hold.")

// Check says why a move is not legal.
func (g *Game) Check(s State, seat heist.Seat, m Move) error {
	switch {
	case !g.due(s, seat):
		return g.Status(s).Admit(seat, 2)
	case m != Roll && m != Hold:
		return unknown
	}
	return nil
}

// Apply plays a move.
func (g *Game) Apply(s State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) (State, error) {
	switch {
	case !g.due(s, seat):
	case m == Hold:
		log.Add(heist.Public, Event{Seat: seat})
		return s.hold(), nil
	case m == Roll:
		return s.roll(c, log)
	}
	return s, g.Check(s, seat, m)
}

func (s State) hold() State {
	if s.Turn&1 == 0 {
		return State{First: s.First + s.Pot, Second: s.Second, Turn: 1}
	}
	return State{First: s.First, Second: s.Second + s.Pot, Turn: 0}
}

func (s State) roll(c heist.Chance, log *heist.Log[Event]) (State, error) {
	if c == nil {
		return s, heist.ErrNoChance
	}
	face := dice.D6(c, "die")
	if err := c.Err(); err != nil {
		return s, err
	}
	log.Add(heist.Public, Event{s.Turn & 1, face})
	if s.Pot += face; face == 1 {
		s.Pot, s.Turn = 0, s.Turn&1^1
	}
	return s, nil
}

// View returns the state, which everyone can see.
func (g *Game) View(s State, _ heist.Seat) State { return s }

// Sample returns the only state that fits the view.
func (g *Game) Sample(v State, _ heist.Chance) (State, error) { return v, nil }
