package legocity

import (
	"example.com/heist/heist"
	"example.com/heist/heist/enum"
)

type opaque = heist.Opaque

// State is one moment of a game. It is a plain value: copy it, compare it, or
// key a map with it. Read it with [Game.View], and save it with [Game.Position].
type State struct {
	opaque
	money      set[building] // those that hold a stack, under MoneyOnBuildings
	stamp      uint32
	turn       uint16               // counts from 1, and is 0 during the setup
	at         [Officer2 + 1]street // by Figure; noStreet for a thief that waits or is in jail
	helicopter building
	phase      Phase
	due        heist.Seat // who must answer the phase
	actor      Figure     // the figure that has landed, while it may ride or steal
	freed      bool       // the actor has freed a prisoner in this turn
	brick      Brick
	faceDown   Bricks
	stolen     uint8
}

// Phase is the question that the game is asking.
type Phase uint8

// The phases, each with the moves that answer it.
const (
	PhaseNotStarted Phase = iota // the state is not from this game
	PhasePlace                   // the thieves set up: MovePlace
	PhaseMove                    // a side plays its brick: MoveGo
	PhaseRide                    // a figure is on a station: MoveRide or MovePass
	PhaseSteal                   // a thief has landed: MoveSteal, MoveFree or MovePass
	PhaseTake                    // green gives a second stack: MoveTake
	PhaseAlarm                   // the police answer: MoveHelicopter, MoveRaid or MovePass
	PhaseOver                    // a side has won
)

var phases = enum.New[Phase]("phase", "not-started", "place", "move", "ride", "steal", "take", "alarm", "over")

// optional reports whether the phase's question may be declined with MovePass.
func (p Phase) optional() bool { return p == PhaseRide || p == PhaseSteal || p == PhaseAlarm }

// thieves returns the streets that thieves stand on.
func (s *State) thieves() set[street] {
	return setOf(s.at[Thief1]) | setOf(s.at[Thief2]) | setOf(s.at[Thief3]) | setOf(s.at[Thief4])
}

// officers returns the streets that officers stand on.
func (s *State) officers() set[street] { return setOf(s.at[Officer1]) | setOf(s.at[Officer2]) }

// jailed counts the thieves that are off the board.
func (s *State) jailed() (count int) {
	for _, at := range s.at[Thief1:Officer1] {
		if at == noStreet {
			count++
		}
	}
	return count
}

// firstThiefAt returns the thief with the lowest number on a street, or
// NoFigure. It is MOVE-9: thieves are all alike, so nobody is asked which.
func (s *State) firstThiefAt(at street) Figure {
	for f := Thief1; f <= Thief4; f++ {
		if s.at[f] == at {
			return f
		}
	}
	return NoFigure
}
