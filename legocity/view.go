package legocity

import (
	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// View is the table as a seat sees it, which is all of it. [Game.Layout] and
// [Game.Board] give the map as data.
type View struct {
	// Seat is who is looking.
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
func (g *Game) View(s State, seat heist.Seat) (v View) {
	if v.Seat, v.Status = seat, g.status(&s); seat != Thieves && seat != Police {
		v.Seat = heist.Spectator
	}
	if v.Status.Ending == heist.NotStarted {
		return v
	}
	v.Phase, v.Turn, v.LastTurn = s.phase, int(s.turn), g.config.MaxTurns
	v.Brick, v.FaceDown, v.Actor, v.Stolen, v.Left = s.brick, s.faceDown, s.actor, int(s.stolen), Stacks-int(s.stolen)
	v.Officers[0], v.Officers[1] = g.cell[s.at[Officer1]], g.cell[s.at[Officer2]]
	v.JailDoor, v.Map = g.layout.JailDoor, g.config.Map
	if s.money != 0 {
		v.Money = cellsOf(uint64(s.money), &g.site)
	}
	for i := range v.Thieves {
		if at := s.at[Thief1+Figure(i)]; at != nowhere {
			v.Thieves[i].At = g.cell[at]
		} else {
			v.Thieves[i] = Thief{Waiting: s.phase == PhasePlace, Jailed: s.phase != PhasePlace}
		}
	}
	if s.covered != 0 {
		v.Helicopter = g.layout.Buildings[s.helicopter()].Name
	}
	return v
}

// Sample returns the one state that fits a view. A state holds no secret, so
// it draws nothing, and c may be nil.
func (g *Game) Sample(v View, _ heist.Chance) (State, error) {
	p := v.position()
	return g.load(&p)
}

func (v *View) position() Position {
	return Position{
		Format: positionFormat, Phase: v.Phase, Turn: v.Turn, Brick: v.Brick, FaceDown: v.FaceDown, Thieves: v.Thieves,
		Officers: v.Officers, Actor: v.Actor, Stolen: v.Stolen, Money: v.Money, Helicopter: v.Helicopter,
	}
}
