// Package dice rolls six-sided dice from a [heist.Chance], without allocating.
package dice

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"example.com/heist/heist"
)

// Max is the most dice in one Roll.
const Max = 21

// D6 rolls one die in the open. What names the roll for a person: "safe die".
func D6(c heist.Chance, what string) int {
	return c.Draw(heist.Draw{What: what, From: heist.SetOfBits(0b1111110, 0), Seen: heist.Public})
}

// Roll is the faces of up to Max dice, in the order rolled. The zero Roll has
// no dice. In JSON it is a list of faces.
type Roll uint64

// A die takes three bits. No face is 0, so the length needs no room.
const width, mask = 3, 7

// Throw rolls n dice in the open, or Max if n is more.
func Throw(c heist.Chance, what string, n int) Roll {
	var r Roll
	for i := range min(n, Max) {
		r |= Roll(D6(c, what)) << (width * i)
	}
	return r
}

// Of returns the roll that shows these faces. It leaves out a face that is
// not 1 to 6, and any past Max.
func Of(faces ...int) Roll {
	var r Roll
	for _, face := range faces {
		r = r.With(r.Len(), face)
	}
	return r
}

// Len counts the dice.
func (r Roll) Len() int { return (bits.Len64(uint64(r)) + width - 1) / width }

// Face returns the face of die i, counted from 0, or 0 if there is no such die.
func (r Roll) Face(i int) int {
	if i < 0 || i >= Max {
		return 0
	}
	return int(r >> (width * i) & mask)
}

// With returns the roll with die i turned to a face; i equal to Len adds a
// die. If i or the face is out of range it returns r.
func (r Roll) With(i, face int) Roll {
	if i < 0 || i > r.Len() || i >= Max || face < 1 || face > 6 {
		return r
	}
	return r&^(mask<<(width*i)) | Roll(face)<<(width*i)
}

// All yields the faces in order.
func (r Roll) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := r; rest != 0 && yield(int(rest&mask)); {
			rest >>= width
		}
	}
}

// Sum adds up the faces.
func (r Roll) Sum() int {
	sum := 0
	for face := range r.All() {
		sum += face
	}
	return sum
}

// Shown returns the faces that show on any die: bit n is set for face n.
func (r Roll) Shown() uint8 {
	var shown uint8
	for face := range r.All() {
		shown |= 1 << face
	}
	return shown
}

// Has reports whether any die shows the face.
func (r Roll) Has(face int) bool { return r.Shown()>>uint(face)&1 != 0 }

// Highest returns the highest face, or 0 with no dice.
func (r Roll) Highest() int { return bits.Len8(r.Shown() >> 1) }

// String lists the faces, as in "3 3 6".
func (r Roll) String() string {
	return strings.Trim(fmt.Sprint(slices.Collect(r.All())), "[]")
}

// MarshalJSON writes a list of faces.
func (r Roll) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]int{}, r.All()))
}

// UnmarshalJSON reads a list of faces.
func (r *Roll) UnmarshalJSON(data []byte) error {
	var faces []int
	if err := json.Unmarshal(data, &faces); err != nil {
		return fmt.Errorf("a roll is a list of faces: %w", err)
	}
	roll := Of(faces...)
	if roll.Len() != len(faces) {
		return fmt.Errorf("a roll is at most %d faces, each from 1 to 6", Max)
	}
	*r = roll
	return nil
}
