package rabbit

import (
	"encoding/json"

	"example.com/heist/heist"
)

// Game is Rabbit and Bounty Hunters under one config. It is immutable, and
// safe to share.
type Game struct {
	stamp     uint32
	players   heist.Seat
	table     heist.Seats
	rules     rules
	lastRound uint16
	digits    digitSet // the values that a digit of the code can have
	board
	decks  []cardDeck
	stash  *cardDeck // the last of decks
	config Config
	info   heist.Info

	refusedDigit *heist.Refusal
}

// Match is a game of Rabbit and Bounty Hunters with its history.
type Match = heist.Match[State, Move, View, Event]

var (
	_ heist.Game[State, Move, View, Event]      = (*Game)(nil)
	_ heist.Notation[State, Move]               = (*Game)(nil)
	_ heist.Versioned[State, Move, View, Event] = (*Game)(nil)
	_ heist.InPlace[State, Move]                = (*Game)(nil)
	_ heist.Reusing[State, View]                = (*Game)(nil)
	_ heist.Labeler[Move, View]                 = (*Game)(nil)
	_ heist.Roles[State]                        = (*Game)(nil)
	_ heist.Measured[State, Event]              = (*Game)(nil)
	_ heist.Mapped[Event]                       = (*Game)(nil)
)

// New returns the game for a config, or a *heist.ConfigError.
func New(c Config) (*Game, error) {
	c = c.withDefaults().clone()
	if err := c.check(); err != nil {
		return nil, err
	}
	g := &Game{
		config:    c,
		players:   heist.Seat(c.Players),
		table:     heist.AllSeats(c.Players),
		rules:     rulesOf(c.Rules),
		lastRound: uint16(c.lastRound()),
		digits:    digitsOf(c.Digits),
		decks:     c.decks(),
	}
	if err := g.readMap(&c); err != nil {
		return nil, &heist.ConfigError{Field: "map", Rule: "BOARD-2", Err: err}
	}
	if err := g.checkDecks(); err != nil {
		return nil, err
	}
	g.stash = &g.decks[len(g.decks)-1]
	g.refusedDigit = refusedDigitOutside(g.digits.set())
	text, _ := json.Marshal(c) // its enums have been checked
	g.info = heist.Info{Name: "rabbit", Title: "Rabbit and Bounty Hunters", Rules: c.Rules, Seats: c.Players, Config: string(text)}
	g.stamp = g.info.Stamp()
	return g, nil
}

// Info names the game and its config.
func (g *Game) Info() heist.Info { return g.info }

// Config returns a deep copy of the game's config, with the defaults filled in.
func (g *Game) Config() Config { return g.config.clone() }

// Start settles who is the Rabbit, and has the bank pay out. The hunters must
// then pick the code.
func (g *Game) Start(c heist.Chance, log *heist.Log[Event]) (s State, err error) {
	if c == nil {
		return s, heist.ErrNoChance
	}
	rabbit := g.chooseRabbit(c)
	if c.Err() == nil {
		s.setUp(&env{g, c, log}, rabbit)
	}
	return s, c.Err()
}

// Status says who must choose, or who has won.
func (g *Game) Status(s State) heist.Status { return g.status(&s) }

// Moves appends the seat's legal moves to buf.
func (g *Game) Moves(s State, seat heist.Seat, buf []Move) []Move { return g.moves(&s, seat, buf) }

// Check returns nil for a legal move, and otherwise a *heist.Refusal.
func (g *Game) Check(s State, seat heist.Seat, m Move) error {
	return g.refusal(&s, seat, m).Err()
}

// Apply plays a move, and all that follows from it up to the next choice. On
// an error it returns s, and leaves the log as it was.
func (g *Game) Apply(s State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) (next State, err error) {
	next = s
	if err := g.apply(&next, seat, m, c, log); err != nil {
		return s, err
	}
	return next, nil
}

// View returns what the seat knows.
func (g *Game) View(s State, seat heist.Seat) View { return (&viewer{g: g}).View(&s, seat) }

// NewViewer returns a maker of views that does not allocate. See [heist.ViewerOf].
func (g *Game) NewViewer() heist.Viewer[State, View] { return &viewer{g: g} }

// Stepper returns the same rules, to play on a state in place.
func (g *Game) Stepper() heist.Stepper[State, Move] { return stepper{g} }

type stepper struct{ g *Game }

func (p stepper) Status(s *State) heist.Status { return p.g.status(s) }

func (p stepper) Moves(s *State, seat heist.Seat, buf []Move) []Move { return p.g.moves(s, seat, buf) }

func (p stepper) Apply(s *State, seat heist.Seat, m Move, c heist.Chance) error {
	return p.g.apply(s, seat, m, c, nil)
}
