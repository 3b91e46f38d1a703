package quake

import (
	"fmt"
	"iter"
	"math/bits"
	"strings"

	"example.com/heist/heist"
)

const (
	maxPlayers = 4
	gangSize   = 4
	militiamen = 2
)

// Figure is a thief or a militiaman. The thieves of seat 0 are "P1a" to "P1d"
// in text, and the militiamen are "M1" and "M2".
type Figure uint8

// NoFigure is the zero Figure. Its text is empty.
const NoFigure Figure = 0

const (
	firstMilitiaman Figure = 1 + maxPlayers*gangSize
	figures                = firstMilitiaman + militiamen
)

// ThiefOf returns thief i of a seat's gang, for i from 0 to 3. It returns
// NoFigure if either is out of range.
func ThiefOf(seat heist.Seat, i int) Figure {
	if seat < 0 || seat >= maxPlayers || i < 0 || i >= gangSize {
		return NoFigure
	}
	return Figure(1 + int(seat)*gangSize + i)
}

// Militiaman returns militiaman 0 or 1, and NoFigure for any other number.
func Militiaman(i int) Figure {
	if i < 0 || i >= militiamen {
		return NoFigure
	}
	return firstMilitiaman + Figure(i)
}

// Seat returns the seat that owns a thief, and heist.Spectator for any other figure.
func (f Figure) Seat() heist.Seat {
	if !f.isThief() {
		return heist.Spectator
	}
	return heist.Seat((f - 1) / gangSize)
}

// Index returns the number that ThiefOf or Militiaman takes, from 0 to 3.
func (f Figure) Index() int { return int((f - 1) % gangSize) }

func (f Figure) letter() string     { return string(rune('a' + f.Index())) }
func (f Figure) isThief() bool      { return f != NoFigure && f < firstMilitiaman }
func (f Figure) isMilitiaman() bool { return f >= firstMilitiaman && f < figures }

var figureTexts = [figures]string{"",
	"P1a", "P1b", "P1c", "P1d", "P2a", "P2b", "P2c", "P2d",
	"P3a", "P3b", "P3c", "P3d", "P4a", "P4b", "P4c", "P4d", "M1", "M2"}

// String returns the figure's text, such as "P2c" or "M1".
func (f Figure) String() string {
	if f >= figures {
		return fmt.Sprintf("figure(%d)", uint8(f))
	}
	return figureTexts[f]
}

// ParseFigure reads a figure's text, in either case.
func ParseFigure(text string) (Figure, error) {
	for f := NoFigure + 1; f < figures; f++ {
		if strings.EqualFold(text, f.String()) {
			return f, nil
		}
	}
	return NoFigure, fmt.Errorf("%.40q is not a figure: write P1a to P4d for a thief, or M1 or M2 for a militiaman", text)
}

// MarshalText writes the figure's text.
func (f Figure) MarshalText() ([]byte, error) {
	if f >= figures {
		return nil, fmt.Errorf("there is no figure number %d", uint8(f))
	}
	return []byte(f.String()), nil
}

// UnmarshalText reads a figure's text. Empty text is NoFigure.
func (f *Figure) UnmarshalText(text []byte) (err error) {
	*f = NoFigure
	if len(text) > 0 {
		*f, err = ParseFigure(string(text))
	}
	return err
}

// crowd is a set of thieves.
type crowd uint16

func gangOf(seat heist.Seat) crowd { return (1<<gangSize - 1) << (uint8(seat) * gangSize) }

// only is empty for a figure that is not a thief.
func (f Figure) only() crowd { return 1 << (f - 1) }

func (c crowd) has(f Figure) bool { return c&f.only() != 0 }
func (c crowd) first() Figure     { return Figure(1 + bits.TrailingZeros16(uint16(c))) }
func (c crowd) count() int        { return bits.OnesCount16(uint16(c)) }

func (c crowd) all() iter.Seq[Figure] {
	return func(yield func(Figure) bool) {
		for rest := c; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}
