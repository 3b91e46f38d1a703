// Package burglebros is the rules of Burgle Bros, a co-operative game for one
// to four burglars who explore a building, crack its safes and leave by the
// roof while guards patrol each floor. It has all three jobs, and every tile,
// character and card. README.md gives each rule with its id and source.
//
// Tiles and cards are drawn when they are first seen, so a real table can be
// refereed by typing in what turns up. [Game.Forecast] says where the guard
// will go, and [SafeOdds] how soon a safe will open.
package burglebros

import (
	"encoding/json"

	"example.com/heist/heist"
)

// Game is the rules under one config. It is immutable, so one value serves
// every goroutine.
type Game struct {
	building
	config  Config
	info    heist.Info
	players heist.Seat
	team    heist.Seats
	safes   uint8
	trim    int   // the patrol cards that each shuffle sets aside
	blank   State // the table before the first draw

	// These hold while blank's walls stand.
	exits    [64]cells // the cells adjacent to each
	twoSteps [64]cells
	next     routes
	ready    readyLists

	detours [2][64]*routes // by the one wall that has fallen: east or south of a cell
	walled  [64]cells      // the neighbours of each cell that a wall can shut off
	asks    drawNames
	rooms   [maxCells]RoomState // every room with nothing in it, for views to start from
}

// Match is a game of Burgle Bros with its history.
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

// New returns the game for a config. Its errors are *heist.ConfigError.
func New(config Config) (*Game, error) {
	config = config.filled()
	if err := config.check(); err != nil {
		return nil, err
	}
	job := jobs[config.Job]
	g := &Game{
		building: newBuilding(job.floors, job.side),
		config:   config,
		players:  heist.Seat(config.Players),
		team:     heist.AllSeats(config.Players),
		trim:     3 * (maxPlayers - config.Players),
	}
	open, gap, err := g.layOut()
	if err != nil {
		return nil, err
	}
	text, _ := json.Marshal(config) // check has passed every name
	g.info = heist.Info{Name: "burglebros", Title: "Burgle Bros", Rules: 1, Seats: config.Players, Cooperative: true, Config: string(text)}
	g.setBlank(open, gap)
	g.nameDraws()
	for from := range g.every.all() {
		g.rooms[from].At = g.roomOf[from]
		g.exits[from] = g.around(open, from.only())
		g.walled[from] = g.beside[from] &^ flag(!config.RandomWalls, g.exits[from])
		g.twoSteps[from] = g.spread(open, g.spread(open, from.only()))
	}
	g.chartRoutes()
	g.readyTheLists()
	return g, nil
}

// Config returns a copy of the config, with the defaults filled in.
func (g *Game) Config() Config { return g.config.clone() }

// Info names the game and its config.
func (g *Game) Info() heist.Info { return g.info }

// The endings that Status gives.
const (
	// EndingEscaped is a win: everyone is on the roof with all the loot.
	EndingEscaped = "escaped"
	// EndingCaught is a loss: a burglar with no stealth was seen.
	EndingCaught = "caught"
)

// Status says who must choose next, or how the game ended.
func (g *Game) Status(s State) heist.Status {
	if s.live(g) {
		return s.waitsFor()
	}
	return s.result(g)
}

// Moves appends every legal move of the seat to buf.
func (g *Game) Moves(s State, seat heist.Seat, buf []Move) []Move {
	if s.acting(g, seat) {
		return s.appendActions(g, buf)
	}
	return s.moves(g, seat, buf)
}

// Check returns nil for a legal move, and otherwise a *heist.Refusal.
func (g *Game) Check(s State, seat heist.Seat, m Move) error {
	if refusal := s.refuse(g, seat, &m); refusal != nil {
		return refusal
	}
	return nil
}

// Apply plays a move, and then all that follows up to the next choice.
func (g *Game) Apply(s State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) (next State, err error) {
	next = s
	if e := (env{g, c, log}); log == nil {
		err = next.hurry(&e, seat, &m)
	} else {
		err = next.apply(&e, seat, &m)
	}
	if err != nil {
		next = s
	}
	return next, err
}

// Stepper returns the in-place form of the game, for playouts.
func (g *Game) Stepper() heist.Stepper[State, Move] { return stepper{g} }

type stepper struct{ g *Game }

func (p stepper) Status(s *State) heist.Status { return s.status(p.g) }

func (p stepper) Moves(s *State, seat heist.Seat, buf []Move) []Move { return s.moves(p.g, seat, buf) }

func (p stepper) Apply(s *State, seat heist.Seat, m Move, c heist.Chance) error {
	return s.hurry(&env{p.g, c, nil}, seat, &m)
}

// env is what the rules need besides the state. The state stays out of it,
// since a pointer stored beside an interface would move to the heap.
type env struct {
	*Game
	chance heist.Chance
	log    *heist.Log[Event]
}

func (s *State) apply(e *env, seat heist.Seat, m *Move) error {
	if refusal := s.refuse(e.Game, seat, m); refusal != nil {
		return refusal
	}
	if e.chance == nil {
		return heist.ErrNoChance
	}
	logged := e.log.Len()
	if s.phase == PhaseActions {
		s.act(e, m)
	} else {
		s.answer(e, m)
	}
	s.run(e)
	err := e.chance.Err()
	if err != nil {
		e.log.Truncate(logged)
	}
	return err
}

func (s *State) live(g *Game) bool { return s.stamp == g.blank.stamp && s.phase != PhaseOver }

func (s *State) waitsFor() heist.Status { return heist.Status{Due: 1 << (s.ask.seat & 3)} }

func (s *State) status(g *Game) heist.Status {
	if s.live(g) {
		return s.waitsFor()
	}
	return s.result(g)
}

// result is the status of a game that is not live.
func (s *State) result(g *Game) heist.Status {
	switch {
	case s.stamp != g.blank.stamp:
		return heist.Status{Ending: heist.NotStarted}
	case s.allEscaped(g):
		return heist.Status{Winners: g.team, Ending: EndingEscaped}
	}
	return heist.Status{Ending: EndingCaught}
}

// acting reports whether the seat is to choose an action, as in nine steps of ten.
func (s *State) acting(g *Game, seat heist.Seat) bool {
	return s.phase == PhaseActions && seat == s.ask.seat && s.stamp == g.blank.stamp
}

// due is status(g).Due.Has(seat), without building the status.
func (s *State) due(g *Game, seat heist.Seat) bool { return seat == s.ask.seat && s.live(g) }
