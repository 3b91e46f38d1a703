package legocity

import "example.com/heist/heist"

type opaque = heist.Opaque

// State is one moment of a game. It is a plain value: copy it, compare it, or
// key a map with it. Read it with [Game.View], and save it with [Game.Position].
type State struct {
	opaque
	stamp uint32
	// turn counts from 1, and is 0 during the setup.
	turn uint16
	// money and covered are sets of buildings: those with a stack, under
	// MoneyOnBuildings, and the one under the helicopter.
	money, covered uint16
	// at holds each Figure's street, or nowhere. Slot 0 is not used.
	at       [Officer2 + 1]uint8
	phase    Phase
	due      heist.Seat
	actor    Figure // the figure that may ride or steal
	brick    Brick
	faceDown Bricks
	stolen   uint8
}

// nowhere is the street of a thief that is off the board, and the index of a
// cell that is no street or no building. Its bit is 0, so no set holds it.
const nowhere = 64

func bit(index uint8) uint64 { return 1 << index }

func (s *State) thieves() uint64 {
	return bit(s.at[Thief1]) | bit(s.at[Thief2]) | bit(s.at[Thief3]) | bit(s.at[Thief4])
}

func (s *State) officers() uint64 { return bit(s.at[Officer1]) | bit(s.at[Officer2]) }

// thiefAt returns the first thief on a street, or NoFigure. Thieves are all
// alike, so which of several it is changes nothing.
func (s *State) thiefAt(street uint8) Figure {
	for f := Thief1; f <= Thief4; f++ {
		if s.at[f] == street {
			return f
		}
	}
	return NoFigure
}

// side returns the side whose turn it is. The other may be due, on an alarm.
func (s *State) side() heist.Seat { return heist.Seat(^s.turn & 1) }

func (s *State) ask(phase Phase, due heist.Seat, actor Figure) {
	s.phase, s.due, s.actor = phase, due, actor
}
