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

// characterRow describes one side of a character card. Its ability is a method in characters.go.
type characterRow struct {
	name, rule string
	advanced   bool
	moves      moveSet // the kinds of move that it adds
	once       bool    // those can be made once in each turn (CHAR-10)
	holdsToken bool
	needsTeam  bool   // left out of a solo game (SET-3)
	advice     string // for a player who names the wrong room
}

var characterRows = [...]characterRow{
	AnyCharacter: {name: "Random"},
	Acrobat:      {name: "Acrobat", rule: "CHAR-1a"},
	AcrobatAdvanced: {name: "Acrobat", advanced: true, rule: "CHAR-1b", moves: movesOf(MoveClimb),
		advice: "Climb to the room above or below. An empty Deadbolt stops you, and so does a burglar if you hold the Gemstone."},
	Hacker:         {name: "Hacker", rule: "CHAR-2a"},
	HackerAdvanced: {name: "Hacker", advanced: true, rule: "CHAR-2b", moves: movesOf(MoveStore), holdsToken: true},
	Hawk: {name: "Hawk", rule: "CHAR-3a", moves: movesOf(MoveScout), once: true,
		advice: "Name a face-down neighbour behind a wall."},
	HawkAdvanced: {name: "Hawk", advanced: true, rule: "CHAR-3b", moves: movesOf(MoveScout), once: true,
		advice: "Name a face-down tile 1 or 2 steps away, with any tile between face up."},
	Juicer: {name: "Juicer", rule: "CHAR-4a", moves: movesOf(MoveAlarm),
		advice: "Name an adjacent face-up tile on which an alarm can arise."},
	JuicerAdvanced: {name: "Juicer", advanced: true, rule: "CHAR-4b", moves: movesOf(MoveAlarm, MoveLift), once: true, holdsToken: true,
		advice: "The alarm goes in your own room, and only if one can arise there."},
	Peterman:         {name: "Peterman", rule: "CHAR-5a"},
	PetermanAdvanced: {name: "Peterman", advanced: true, rule: "CHAR-5b"},
	Raven: {name: "Raven", rule: "CHAR-6a", moves: movesOf(MoveCrow),
		advice: "Move the crow to a room within 2 steps of you."},
	RavenAdvanced: {name: "Raven", advanced: true, rule: "CHAR-6b", moves: movesOf(MoveCrow),
		advice: "Move the crow to your own room."},
	Rigger:          {name: "Rigger", rule: "CHAR-7a"},
	RiggerAdvanced:  {name: "Rigger", advanced: true, rule: "CHAR-7b", moves: movesOf(MoveRig)},
	Rook:            {name: "Rook", rule: "CHAR-8a", moves: movesOf(MoveOrder), once: true, needsTeam: true},
	RookAdvanced:    {name: "Rook", advanced: true, rule: "CHAR-8b", moves: movesOf(MoveSwap), needsTeam: true},
	Spotter:         {name: "Spotter", rule: "CHAR-9a", moves: movesOf(MoveSpot), once: true},
	SpotterAdvanced: {name: "Spotter", advanced: true, rule: "CHAR-9b", moves: movesOf(MoveSpot), once: true},
}

var characterNames = enum.Of[Character]("character", characterRows[:], func(row characterRow) string {
	if row.advanced {
		return hyphenate(row.name) + "-advanced"
	}
	return hyphenate(row.name)
})

// cast is a set of characters.
type cast uint32

var (
	basicSides     = castWhere(func(row characterRow) bool { return !row.advanced })
	advancedSides  = castWhere(func(row characterRow) bool { return row.advanced })
	teamCharacters = castWhere(func(row characterRow) bool { return row.needsTeam })
)

func (c Character) only() cast      { return 1 << c }
func (k cast) has(c Character) bool { return k&c.only() != 0 }

func castWhere(holds func(characterRow) bool) (k cast) {
	for c, row := range characterRows {
		if row.rule != "" && holds(row) {
			k |= Character(c).only()
		}
	}
	return k
}

// bothSides returns the whole card that c is one side of, or none for AnyCharacter.
func (c Character) bothSides() cast {
	switch {
	case basicSides.has(c):
		return c.only() | (c + 1).only()
	case advancedSides.has(c):
		return c.only() | (c - 1).only()
	}
	return 0
}
