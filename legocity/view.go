package legocity

import (
	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// View is the table as a seat sees it, which is all of it. [Game.Layout] and
// [Game.Board] give the map as data.
type View struct {
	// Seat is who is looking. [SideOf] gives its side.
	Seat   heist.Seat   `json:"seat"`
	Status heist.Status `json:"status"`
	Phase  Phase        `json:"phase"`
	// Turn counts both sides' turns from 1, so the thieves have the odd ones.
	// It is 0 during the setup. The police win when LastTurn ends.
	Turn     int `json:"turn"`
	LastTurn int `json:"last_turn"`
	// Brick is this turn's brick, and FaceDown holds those still to come. When
	// it is empty, the next brick is any of the seven.
	Brick    Brick  `json:"brick"`
	FaceDown Bricks `json:"face_down"`
	// Thieves holds t1 to t4, and Officers o1 and o2.
	Thieves  [4]Thief     `json:"thieves"`
	Officers [2]grid.Cell `json:"officers"`
	// Actor is the figure that has landed, in PhaseRide and PhaseSteal.
	Actor Figure `json:"actor"`
	// Freed is true if the actor has freed a prisoner, and may still steal.
	Freed bool `json:"freed,omitempty"`
	// Stolen and Left count stacks, and add up to Stacks.
	Stolen int `json:"stolen"`
	Left   int `json:"left"`
	// Money holds the first cell of each building that has a stack. It is
	// empty without MoneyOnBuildings.
	Money grid.Set `json:"money"`
	// Helicopter names the building under it, and is empty while it is off
	// the board.
	Helicopter string `json:"helicopter"`
	// JailDoor holds the space next to the jail. It is empty without JailBreak.
	JailDoor grid.Set `json:"jail_door"`
	// Map is the config's text art.
	Map string `json:"map"`
}

// Thief is where one thief is.
type Thief struct {
	// At is its street. It is zero while the thief is off the board.
	At grid.Cell `json:"at"`
	// Waiting is true until it is placed in the setup.
	Waiting bool `json:"waiting,omitempty"`
	Jailed  bool `json:"jailed,omitempty"`
}

// OnBoard reports whether the thief is neither waiting nor in jail.
func (t Thief) OnBoard() bool { return !t.Waiting && !t.Jailed }

// View returns what the seat sees. It does not allocate.
func (g *Game) View(s State, seat heist.Seat) View { return viewer{g}.View(&s, seat) }

// NewViewer returns the same views, of a state that need not be copied.
func (g *Game) NewViewer() heist.Viewer[State, View] { return viewer{g} }

type viewer struct{ g *Game }

func (p viewer) View(s *State, seat heist.Seat) (v View) {
	g := p.g
	v.Seat = seat
	if !heist.AllSeats(g.info.Seats).Has(seat) {
		v.Seat = heist.Spectator
	}
	v.Status = g.status(s)
	if s.stamp != g.stamp {
		return v
	}
	v.Phase, v.Actor, v.Freed = s.phase, s.actor, s.freed
	v.Turn, v.LastTurn = int(s.turn), g.config.MaxTurns
	v.Brick, v.FaceDown = s.brick, s.faceDown
	v.Stolen, v.Left = int(s.stolen), Stacks-int(s.stolen)
	v.Helicopter = g.nameOf[s.helicopter]
	v.JailDoor, v.Map = g.layout.JailDoor, g.config.Map
	for i, at := range s.at[Thief1:Officer1] {
		switch {
		case at != noStreet:
			v.Thieves[i].At = g.cellOf[at]
		case s.phase == PhasePlace:
			v.Thieves[i].Waiting = true
		default:
			v.Thieves[i].Jailed = true
		}
	}
	for i, at := range s.at[Officer1:] {
		v.Officers[i] = g.cellOf[at]
	}
	for b := range s.money.all() {
		v.Money = v.Money.With(g.siteOf[b])
	}
	return v
}
