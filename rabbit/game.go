// Package rabbit is the rules of Rabbit and Bounty Hunters, a roll-and-move
// chase in which one fugitive tries to crack a vault before the others catch it.
//
// The hunters know the vault's code, and the Rabbit must guess it. Nothing
// else is hidden but the order of cards that nobody has drawn yet. README.md
// gives each rule, under the id that refusals cite.
package rabbit

import (
	"encoding/json"

	"example.com/heist/heist"
)

// The values of Status.Ending. The hunters win the first, the Rabbit the rest.
const (
	EndingCaptured = "captured"
	EndingVault    = "vault emptied"
	EndingSurvived = "survived"
	EndingFortune  = "fortune made"
	EndingTime     = "out of time"
)

// Game is Rabbit and Bounty Hunters under one config. It is immutable, and
// safe to share.
type Game struct {
	stamp   uint32
	players heist.Seat
	table   heist.Seats
	lefts   [8]heist.Seat // the next seat clockwise from each
	// lastRound is the round at whose end a free Rabbit wins.
	lastRound uint16
	// digits is the set of the values that a digit of the code can have.
	digits uint16
	board
	decks  [maxDecks]cardDeck
	stash  cardDeck
	config Config
	info   heist.Info
}

// Match is a game of Rabbit and Bounty Hunters with its history.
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

// New returns the game for a config, or a *heist.ConfigError.
func New(c Config) (*Game, error) {
	c = c.withDefaults()
	if err := c.check(); err != nil {
		return nil, err
	}
	g := &Game{config: c.clone(), players: heist.Seat(c.Players), lastRound: uint16(c.MaxRounds), digits: digitsOf(c.Digits)}
	g.table = heist.AllSeats(c.Players)
	for seat := range g.players {
		g.lefts[seat] = (seat + 1) % g.players
	}
	if c.Option == OptionSurvival {
		g.lastRound = uint16(min(c.SurvivalRounds, c.MaxRounds))
	}
	if err := g.read(&g.config); err != nil {
		return nil, err
	}
	g.chartHops()
	if err := g.stackDecks(); err != nil {
		return nil, err
	}
	text, _ := json.Marshal(g.config) // its enums have been checked
	g.info = heist.Info{Name: "rabbit", Title: "Rabbit and Bounty Hunters", Rules: 1, Seats: c.Players, Config: string(text)}
	g.stamp = g.info.Stamp()
	return g, nil
}

// Info names the game and its config.
func (g *Game) Info() heist.Info { return g.info }

// Config returns a deep copy of the game's config, with the defaults filled in.
func (g *Game) Config() Config { return g.config.clone() }

// Status says who must choose, or who has won.
func (g *Game) Status(s State) heist.Status { return g.status(&s) }

// Moves appends the seat's legal moves to buf.
func (g *Game) Moves(s State, seat heist.Seat, buf []Move) []Move {
	if g.awaitsRoll(&s, seat) {
		return append(buf, Move{Kind: MoveRoll})
	}
	return g.moves(&s, seat, buf)
}

// Check returns nil for a legal move, and otherwise a *heist.Refusal.
func (g *Game) Check(s State, seat heist.Seat, m Move) error {
	if refusal := g.refusal(&s, seat, &m); refusal != nil {
		return refusal
	}
	return nil
}

// Apply plays a move, and all that follows from it up to the next choice. On
// an error it returns s, and leaves the log as it was.
func (g *Game) Apply(s State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) (next State, err error) {
	next = s
	if log == nil && c != nil && g.rolls(&s, seat, &m) {
		err = next.dash(&env{g, c, nil})
	} else {
		err = next.apply(&env{g, c, log}, seat, &m)
	}
	if err != nil {
		next = s
	}
	return next, err
}

// Stepper returns the same rules, to play on a state in place.
func (g *Game) Stepper() heist.Stepper[State, Move] { return stepper{g} }

type stepper struct{ g *Game }

func (p stepper) Status(s *State) heist.Status {
	if p.g.live(s) {
		return heist.Status{Due: only(s.due)}
	}
	return p.g.status(s)
}

func (p stepper) Moves(s *State, seat heist.Seat, buf []Move) []Move {
	if p.g.awaitsRoll(s, seat) {
		return append(buf, Move{Kind: MoveRoll})
	}
	return p.g.moves(s, seat, buf)
}

func (p stepper) Apply(s *State, seat heist.Seat, m Move, c heist.Chance) error {
	if c != nil && p.g.rolls(s, seat, &m) {
		return s.dash(&env{p.g, c, nil})
	}
	return s.apply(&env{p.g, c, nil}, seat, &m)
}

func (g *Game) live(s *State) bool {
	return s.stamp == g.stamp && s.phase > PhaseNotStarted && s.phase < PhaseOver
}

func (g *Game) status(s *State) heist.Status {
	switch {
	case g.live(s):
		return heist.Status{Due: only(s.due)}
	case s.stamp != g.stamp || s.phase == PhaseNotStarted:
		return heist.Status{Ending: heist.NotStarted}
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

func (s *State) apply(e *env, seat heist.Seat, m *Move) error {
	if refusal := e.refusal(s, seat, m); refusal != nil {
		return refusal
	}
	if e.chance == nil {
		return heist.ErrNoChance
	}
	logged := e.log.Len()
	switch m.Kind {
	case MoveRoll:
		s.roll(e)
	case MoveDigit:
		s.pickDigit(e, m.Digit)
	case MoveStraight, MoveAlley:
		s.fork(e, m.Kind == MoveAlley)
	case MoveVisit:
		s.stop(e, seat, e.index[m.At], ThenLand)
	case MoveGenerate:
		s.generate(e)
	case MoveRetry:
		s.retry(e)
	case MoveKey:
		s.takeKey(e)
	case MoveTake:
		s.emptyVault(e)
	case MoveBack, MoveWait:
		s.forfeit(e, m.Kind == MoveBack)
	case MoveAlly:
		s.propose(e, m.Seat)
	case MoveOffer:
		s.offer(e, m.Seat, m.Amount)
	case MoveAccept, MoveRefuse:
		s.answer(e, m.Kind == MoveAccept)
	case MovePass:
		s.pass(e)
	}
	err := e.chance.Err()
	if err != nil {
		e.log.Truncate(logged)
	}
	return err
}
