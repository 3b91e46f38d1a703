package legocity

import (
	"strconv"

	"example.com/heist/heist"
	"example.com/heist/heist/enum"
)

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

// String returns the phase's name, such as "alarm".
func (p Phase) String() string { return phases.String(p) }

// MarshalText writes the phase's name.
func (p Phase) MarshalText() ([]byte, error) { return phases.Marshal(p) }

// UnmarshalText reads a phase's name.
func (p *Phase) UnmarshalText(text []byte) error { return phases.Unmarshal(p, text) }

// Figure is one of the four thieves or two officers.
type Figure uint8

// The figures. In text they are t1 to t4, o1 and o2.
const (
	NoFigure Figure = iota
	Thief1
	Thief2
	Thief3
	Thief4
	Officer1
	Officer2
)

var figures = enum.New[Figure]("figure", "none", "t1", "t2", "t3", "t4", "o1", "o2")

// Side returns the seat that plays the figure, or heist.Spectator if it is none.
func (f Figure) Side() heist.Seat {
	switch {
	case f == NoFigure || f > Officer2:
		return heist.Spectator
	case f >= Officer1:
		return Police
	}
	return Thieves
}

// figuresOf returns the first and last figure of a side.
func figuresOf(side heist.Seat) (first, last Figure) {
	if side == Police {
		return Officer1, Officer2
	}
	return Thief1, Thief4
}

// title names the figure inside a sentence.
func (f Figure) title() string {
	if f >= Officer1 {
		return "officer " + strconv.Itoa(int(f-Thief4))
	}
	return "thief " + strconv.Itoa(int(f))
}

// String returns the figure's name, such as "t1".
func (f Figure) String() string { return figures.String(f) }

// MarshalText writes the figure's name.
func (f Figure) MarshalText() ([]byte, error) { return figures.Marshal(f) }

// UnmarshalText reads a figure's name.
func (f *Figure) UnmarshalText(text []byte) error { return figures.Unmarshal(f, text) }

// Face is what the theft die shows.
type Face uint8

// The faces, each with what it gives.
const (
	NoFace        Face = iota
	FaceGreen          // two stacks
	FaceGreenBlue      // one stack and the alarm
	FaceBlue           // the alarm alone
)

var faces = enum.New[Face]("face", "none", "green", "green-blue", "blue")

// String returns the face's name, such as "green-blue".
func (f Face) String() string { return faces.String(f) }

// MarshalText writes the face's name.
func (f Face) MarshalText() ([]byte, error) { return faces.Marshal(f) }

// UnmarshalText reads a face's name.
func (f *Face) UnmarshalText(text []byte) error { return faces.Unmarshal(f, text) }

func sideName(side heist.Seat) string {
	switch side {
	case Thieves:
		return "thieves"
	case Police:
		return "police"
	}
	return ""
}
