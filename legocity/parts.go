package legocity

import (
	"example.com/heist/heist"
	"example.com/heist/heist/enum"
)

// Stacks is how many stacks of money the thieves must steal (PART-1).
const Stacks = 10

// Figure is one of the four thieves (PART-1) or two officers (PART-2).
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

// Side returns the side that plays the figure, or heist.Spectator if it is none.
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

// Face is what the theft die shows.
type Face uint8

// The faces.
const (
	NoFace Face = iota
	FaceGreen
	FaceGreenBlue
	FaceBlue
)

var faces = enum.New[Face]("face", "none", "green", "green-blue", "blue")

// faceRows says what each face gives (STEAL-2).
var faceRows = [...]struct {
	stacks uint8
	alarm  bool
}{
	FaceGreen:     {stacks: 2},
	FaceGreenBlue: {stacks: 1, alarm: true},
	FaceBlue:      {alarm: true},
}

const dieFaces = 6

// faceOf is PART-3: the face for a roll of 1 to 6.
func faceOf(roll int) Face {
	switch roll {
	case 1, 2:
		return FaceGreen
	case 3, 4, 5:
		return FaceGreenBlue
	}
	return FaceBlue
}
