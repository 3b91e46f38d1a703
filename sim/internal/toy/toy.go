// Package toy is a game of known odds for the simulator's tests. It has every
// optional interface that the simulator looks for, and can be told to go wrong.
//
// Each seat in turn takes some steps along a track, and then all is settled by
// one roll of a hundred-sided die: seat 0 wins with the chance that the config
// gives, and otherwise the others win together.
package toy

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/heist/heist"
)

// Config holds the options. A zero field means its default.
type Config struct {
	Players int    `json:"players" doc:"The number of seats: 1 to 4. One plays alone."`
	Chance  int    `json:"chance" doc:"How often in 100 the first seat wins: 1 to 100."`
	Hero    string `json:"hero" doc:"The first seat's role."`
	Steps   []int  `json:"steps" doc:"How far a move may go."`
	Fault   Fault  `json:"fault" doc:"What goes wrong."`
}

// Fault makes one game in ten go wrong, at its third move.
type Fault struct {
	Kind string `json:"kind" doc:"panic, error, loop, stuck, nap for one long sleep, or slow for a sleep in every game."`
}

// Defaults is what a zero Config means.
func Defaults() Config { return Config{Players: 2, Chance: 30, Hero: "hero", Steps: []int{1, 2}} }

// State has no secrets, so it serves as the view too.
type State struct {
	Moves int `json:"moves"`
	Place int `json:"place"`
	// Roll decides the winner, and Omen whether the Fault strikes. Both are drawn at the start.
	Roll int `json:"roll"`
	Omen int `json:"omen"`
}

// Move is how far to go.
type Move int

// Event is the space that a move leads to.
type Event int

// Track is the number of spaces. The game ends on the last.
const Track = 8

// Game is the rules under one config.
type Game struct{ config Config }

// New returns the game for a config.
func New(c Config) (*Game, error) {
	d := Defaults()
	c.Players, c.Chance, c.Hero = cmp.Or(c.Players, d.Players), cmp.Or(c.Chance, d.Chance), cmp.Or(c.Hero, d.Hero)
	if len(c.Steps) == 0 {
		c.Steps = d.Steps
	}
	return &Game{c}, cmp.Or(heist.CheckRange("players", "", c.Players, 1, 4), heist.CheckRange("chance", "", c.Chance, 1, 100))
}

// Info names the game.
func (g *Game) Info() heist.Info {
	config, _ := json.Marshal(g.config) // numbers and text always marshal
	return heist.Info{Name: "toy", Title: "Toy", Rules: 1, Seats: g.config.Players, Cooperative: g.config.Players == 1, Config: string(config)}
}

// Start draws the roll and the omen.
func (g *Game) Start(c heist.Chance, _ *heist.Log[Event]) (State, error) {
	if g.config.Fault.Kind == "slow" {
		time.Sleep(time.Millisecond)
	}
	roll := c.Draw(heist.Draw{What: "roll", From: heist.Below(100), Seen: heist.Public})
	omen := c.Draw(heist.Draw{What: "omen", From: heist.Below(10), Seen: heist.Public})
	return State{Roll: roll, Omen: omen}, c.Err()
}

// Status says whose turn it is, or who has won.
func (g *Game) Status(s State) heist.Status {
	switch {
	case s.Place < Track-1:
		return heist.Status{Due: heist.Seat(s.Moves % g.config.Players).Only()}
	case s.Roll < g.config.Chance:
		return heist.Status{Winners: heist.Seat(0).Only(), Ending: g.config.Hero + " escaped"}
	}
	return heist.Status{Winners: heist.AllSeats(g.config.Players).Without(0), Ending: "caught"}
}

func (g *Game) strikes(kind string, s State) bool {
	return s.Omen == 0 && s.Moves >= 2 && g.config.Fault.Kind == kind
}

// Moves appends the steps of the config.
func (g *Game) Moves(s State, seat heist.Seat, buf []Move) []Move {
	if g.Status(s).Due.Has(seat) && !g.strikes("stuck", s) {
		for _, step := range g.config.Steps {
			buf = append(buf, Move(step))
		}
	}
	return buf
}

// Check says why a move is not legal.
func (g *Game) Check(s State, seat heist.Seat, m Move) error {
	if refusal := g.Status(s).Admit(seat, g.config.Players); refusal != nil {
		return refusal
	}
	if !slices.Contains(g.config.Steps, int(m)) {
		return heist.Refuse(heist.ErrUnknownMove, "", "There is no such step.")
	}
	return nil
}

// Apply plays a move.
func (g *Game) Apply(s State, seat heist.Seat, m Move, _ heist.Chance, log *heist.Log[Event]) (State, error) {
	switch err := g.Check(s, seat, m); {
	case err != nil:
		return s, err
	case g.strikes("panic", s):
		panic("a bad omen")
	case g.strikes("nap", s) && s.Moves == 2:
		time.Sleep(300 * time.Millisecond)
	case g.strikes("error", s):
		return s, errors.New("a bad omen")
	case !g.strikes("loop", s):
		s.Place = min(max(s.Place+int(m), 0), Track-1)
	}
	s.Moves++
	log.Add(heist.Public, Event(s.Place))
	return s, nil
}

// View returns the state.
func (g *Game) View(s State, _ heist.Seat) State { return s }

// Sample returns the only state that fits the view.
func (g *Game) Sample(v State, _ heist.Chance) (State, error) { return v, nil }

// Role is the hero for seat 0, and "guard" for the rest.
func (g *Game) Role(_ State, seat heist.Seat) string {
	if seat == 0 {
		return g.config.Hero
	}
	return "guard"
}

// Score is the roll for seat 0, so its mean is 49.5, and minus the seat for the rest.
func (g *Game) Score(s State, seat heist.Seat) int {
	if seat == 0 {
		return s.Roll
	}
	return -int(seat)
}

// Measures has the number of events, which is the number of moves.
func (g *Game) Measures() []heist.Measure[State, Event] {
	return []heist.Measure[State, Event]{{Name: "steps taken", Of: func(_ State, events []heist.Entry[Event]) int { return len(events) }}}
}

// Board folds the track into two rows.
func (g *Game) Board() heist.Board {
	b := heist.Board{Layers: []string{g.config.Hero + "'s track"}}
	for i := range Track {
		space := heist.Space{ID: fmt.Sprint("T", i), Kind: "track", X: min(i, Track-1-i), Y: 2 * i / Track}
		if i < Track-1 {
			space.Next = []string{fmt.Sprint("T", i+1)}
		}
		b.Spaces = append(b.Spaces, space)
	}
	return b
}

// Visit gives the space of every event.
func (g *Game) Visit(e Event) (space int, ok bool) { return int(e), true }

// Fastest is a bot that always takes the longest step.
func Fastest(*Game) heist.Bot[Move, State] { return fastest{} }

type fastest struct{}

func (fastest) Choose(_ State, _ heist.Seat, moves []Move, _ *heist.Rand) (Move, error) {
	return slices.Max(moves), nil
}
