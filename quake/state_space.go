package quake

import (
	"fmt"
	"iter"
	"math/bits"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// maxSide is the most columns and rows of a map. With it every space, the
// places outside the district too, has a bit in one heist.Set.
const maxSide = 11

// Space is where a figure can stand: a cell of the district, whose text is
// like "C4", or one of the five places outside it. Every space is below 128.
type Space uint8

// NoSpace is the zero Space. Its text is empty.
const NoSpace Space = 0

// The places outside the district. Each holds any number of thieves.
const (
	Inn Space = maxSide*maxSide + 1 + iota
	Den
	Scriptorium
	RitualChamber
	SecretChamber
)

var (
	placeIDs   = [...]string{"inn", "den", "scriptorium", "ritual", "secret"}
	placeNames = [...]string{"Inn", "Gambling Den", "Scriptorium", "Ritual Chamber", "Secret Chamber"}
)

// SpaceAt returns the district's space in a column and row, each counted from 0.
// It returns NoSpace unless both are from 0 to 10.
func SpaceAt(col, row int) Space {
	if col < 0 || col >= maxSide || row < 0 || row >= maxSide {
		return NoSpace
	}
	return Space(1 + row*maxSide + col)
}

// Cell returns the space's cell on the map, or false if it is not a space of
// the district.
func (s Space) Cell() (grid.Cell, bool) {
	if !s.inDistrict() {
		return 0, false
	}
	return grid.At(int(s-1)%maxSide, int(s-1)/maxSide), true
}

func spaceOf(c grid.Cell) Space { return SpaceAt(c.Col(), c.Row()) }

func (s Space) inDistrict() bool { return s != NoSpace && s < Inn }

var spaceTexts = func() (texts [SecretChamber + 1]string) {
	for s := NoSpace + 1; s < Inn; s++ {
		cell, _ := s.Cell()
		texts[s] = cell.String()
	}
	copy(texts[Inn:], placeIDs[:])
	return texts
}()

// String returns the space's text in moves: "C4", "inn", "den",
// "scriptorium", "ritual" or "secret".
func (s Space) String() string {
	if s > SecretChamber {
		return fmt.Sprintf("space(%d)", uint8(s))
	}
	return spaceTexts[s]
}

// phrase names the space inside a sentence.
func (s Space) phrase() string {
	if s >= Inn && s <= SecretChamber {
		return "the " + placeNames[s-Inn]
	}
	return s.String()
}

// ParseSpace reads a space's text in either case, or a place's whole name.
func ParseSpace(text string) (Space, error) {
	for i, id := range placeIDs {
		if strings.EqualFold(text, id) || strings.EqualFold(strings.ReplaceAll(text, "-", " "), placeNames[i]) {
			return Inn + Space(i), nil
		}
	}
	if c, err := grid.ParseCell(text); err == nil && spaceOf(c) != NoSpace {
		return spaceOf(c), nil
	}
	return NoSpace, fmt.Errorf("%.40q is not a space: write A1 to K11, or one of %s", text, strings.Join(placeIDs[:], ", "))
}

// MarshalText writes the space's text.
func (s Space) MarshalText() ([]byte, error) {
	if s > SecretChamber {
		return nil, fmt.Errorf("there is no space number %d", uint8(s))
	}
	return []byte(s.String()), nil
}

// UnmarshalText reads a space's text. Empty text is NoSpace.
func (s *Space) UnmarshalText(text []byte) (err error) {
	*s = NoSpace
	if len(text) > 0 {
		*s, err = ParseSpace(string(text))
	}
	return err
}

// area is a set of spaces.
type area = heist.Set

// singles holds the area of each one space. Reading it is quicker than shifting.
var singles = func() (table [256]area) {
	for s := range table {
		table[s] = heist.SetOf(s)
	}
	return table
}()

func (s Space) only() area { return singles[s] }

func (s Space) in(a area) bool { return !a.And(s.only()).Empty() }

// spacesIn yields an area's spaces in rising order.
func spacesIn(a area) iter.Seq[Space] {
	return func(yield func(Space) bool) {
		word, high := a.Bits()
		for base := 0; word|high != 0; word &= word - 1 {
			if word == 0 {
				word, high, base = high, 0, 64
			}
			if !yield(Space(base + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

func appendSpaces(list []Space, a area) []Space {
	for at := range spacesIn(a) {
		list = append(list, at)
	}
	return list
}

func areaOf(list ...Space) area {
	var a area
	for _, at := range list {
		a = a.Or(at.only())
	}
	return a
}
