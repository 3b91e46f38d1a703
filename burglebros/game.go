package burglebros

import (
	"encoding/json"

	"example.com/heist/heist"
)

// Game is the rules under one config. It is immutable, so one value serves
// every goroutine.
type Game struct {
	building
	config   Config
	rules    rules
	job      *jobRow
	info     heist.Info
	players  heist.Seat
	team     heist.Seats
	safes    uint8
	setAside int   // the patrol cards that each shuffle sets aside
	blank    State // the table before the first draw

	faces    []Face // the tiles, by the numbers that draws give them
	copiesOf [len(tileRows)]tileIDs
	ownTiles tileIDs // the copies of the kinds that each floor is dealt one of

	steps      [maxCells][maxCells]cell // a guard's next step, by his destination and then his room
	drawNames  drawNames
	emptyRooms [maxCells]RoomState // for views to start from
}

// Match is a game of Burgle Bros with its history.
type Match = heist.Match[State, Move, View, Event]

var (
	_ heist.Game[State, Move, View, Event]      = (*Game)(nil)
	_ heist.Versioned[State, Move, View, Event] = (*Game)(nil)
	_ heist.Notation[State, Move]               = (*Game)(nil)
	_ heist.InPlace[State, Move]                = (*Game)(nil)
	_ heist.Reusing[State, View]                = (*Game)(nil)
	_ heist.Labeler[Move, View]                 = (*Game)(nil)
	_ heist.Roles[State]                        = (*Game)(nil)
	_ heist.Measured[State, Event]              = (*Game)(nil)
	_ heist.Mapped[Event]                       = (*Game)(nil)
)

// New returns the game for a config. Its errors are *heist.ConfigError.
func New(config Config) (*Game, error) {
	config = config.filled()
	if err := config.check(); err != nil {
		return nil, err
	}
	job := &jobRows[config.Job]
	text, _ := json.Marshal(config) // check has passed every name
	g := &Game{
		building: newBuilding(job.floors, job.side),
		config:   config,
		rules:    rulesOf(config.Rules),
		job:      job,
		info:     heist.Info{Name: "burglebros", Title: "Burgle Bros", Rules: config.Rules, Seats: config.Players, Cooperative: true, Config: string(text)},
		players:  heist.Seat(config.Players),
		team:     heist.AllSeats(config.Players),
	}
	open, gap, err := g.layOut()
	if err != nil {
		return nil, err
	}
	g.setBlank(open, gap)
	g.tabulateSteps()
	g.nameDraws()
	for c := range g.every.all() {
		g.emptyRooms[c].At = g.roomOf[c]
	}
	return g, nil
}

// Config returns a copy of the config, with the defaults filled in.
func (g *Game) Config() Config { return g.config.clone() }

// Info names the game and its config.
func (g *Game) Info() heist.Info { return g.info }

// Reopen returns the game for a config in JSON, so that an older record can be played under its own rules.
func (g *Game) Reopen(config []byte) (heist.Game[State, Move, View, Event], error) {
	return heist.NewFromJSON(New, config)
}

// ChangedDefaults returns nothing, since every rules version has the same defaults.
func (g *Game) ChangedDefaults(int) []string { return nil }

// Start draws the characters, any random walls, and the first guard's room.
// The first player then picks the entrance.
func (g *Game) Start(c heist.Chance, log *heist.Log[Event]) (State, error) {
	return g.start(&env{g, c, log})
}

// Status says who must choose next, or how the game ended.
func (g *Game) Status(s State) heist.Status { return g.status(&s) }

// Moves appends every legal move of the seat to buf.
func (g *Game) Moves(s State, seat heist.Seat, buf []Move) []Move { return g.moves(&s, seat, buf) }

// Check returns nil for a legal move, and otherwise a *heist.Refusal.
func (g *Game) Check(s State, seat heist.Seat, m Move) error { return g.refusal(&s, seat, &m).Err() }

// Apply plays a move, and then all that follows up to the next choice.
func (g *Game) Apply(s State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) (next State, err error) {
	next = s
	if err := g.apply(&next, seat, &m, c, log); err != nil {
		return s, err
	}
	return next, nil
}

// Stepper returns the in-place form of the game, for playouts.
func (g *Game) Stepper() heist.Stepper[State, Move] { return stepper{g} }

type stepper struct{ g *Game }

func (p stepper) Status(s *State) heist.Status { return p.g.status(s) }

func (p stepper) Moves(s *State, seat heist.Seat, buf []Move) []Move { return p.g.moves(s, seat, buf) }

func (p stepper) Apply(s *State, seat heist.Seat, m Move, c heist.Chance) error {
	return p.g.apply(s, seat, &m, c, nil)
}

// made reports whether the state comes from this game.
func (g *Game) made(s *State) bool { return s.stamp == g.blank.stamp }
