package burglebros

import "example.com/heist/heist/enum"

// Character is one side of a character card.
type Character uint8

// The characters, each with its basic side first. In a Config, AnyCharacter
// is drawn at random. Records store their numbers, so the order is frozen.
const (
	AnyCharacter Character = iota
	Acrobat
	AcrobatAdvanced
	Hacker
	HackerAdvanced
	Hawk
	HawkAdvanced
	Juicer
	JuicerAdvanced
	Peterman
	PetermanAdvanced
	Raven
	RavenAdvanced
	Rigger
	RiggerAdvanced
	Rook
	RookAdvanced
	Spotter
	SpotterAdvanced
)

var characterNames = enum.New[Character]("character", "random",
	"acrobat", "acrobat-advanced", "hacker", "hacker-advanced", "hawk", "hawk-advanced",
	"juicer", "juicer-advanced", "peterman", "peterman-advanced", "raven", "raven-advanced",
	"rigger", "rigger-advanced", "rook", "rook-advanced", "spotter", "spotter-advanced")

// String returns the character's name, such as "hawk" or "hawk-advanced".
func (c Character) String() string { return characterNames.String(c) }

// MarshalText writes the character's name.
func (c Character) MarshalText() ([]byte, error) { return characterNames.Marshal(c) }

// UnmarshalText reads a character's name.
func (c *Character) UnmarshalText(text []byte) error { return characterNames.Unmarshal(c, text) }

// cast is a set of characters.
type cast uint32

const (
	basicSides    cast = 0x2aaaa
	advancedSides      = basicSides << 1
)

func (k cast) has(c Character) bool { return k>>c&1 != 0 }

// bothSides returns the whole card that c is one side of, or none for AnyCharacter.
func (c Character) bothSides() cast { return cast(3) << ((c - 1) | 1) }
