package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

type opaque = heist.Opaque

// State is one moment of a game, secrets and all. Copy it and compare it
// freely. Read it with [Game.View], and save it with [Game.Position].
type State struct {
	opaque
	stamp uint32
	phase Phase
	turn  heist.Seat // made the last seismic roll
	due   heist.Seat // is to move
	scale uint8

	hazards  area // rubble where it covers a street, and fire where it covers a room
	gates    area // the exits that have a portcullis
	occupied area // the district's part of at, kept so that no walk has to build it

	// These are piles of the packs in the game's box.
	hands      [maxPlayers]uint64
	arcana     deck.Deck[uint64]
	missions   deck.Deck[uint32]
	faceUp     uint32
	sold, lost uint32
	loads      [firstMilitiaman]uint32 // by thief

	activation            activation
	inside, escaped, dead crowd
	stunned               crowd
	spent                 crowd // cannot be activated again this turn
	ducats                [maxPlayers]uint16
	chests                [maxRooms]optional // in the order of the map's rooms
	at                    [figures]Space
	gear                  [maxPlayers][picks]gear
	fight                 fight
	patrol                Figure // the militiaman who is moving or fighting
	points                uint8
	step                  uint8 // picks or tokens so far, in a round of them
	die                   uint8 // the militiaman's, or the Secret Chamber's first
	pot                   uint8
	fulfilled             bool
}

// put moves a figure, to NoSpace if it leaves the board.
func (s *State) put(f Figure, to Space) {
	s.occupied = s.occupied.AndNot(s.at[f].only())
	s.at[f] = to
	if to.inDistrict() {
		s.occupied = s.occupied.Or(to.only())
	}
}

// thiefAt returns the first thief on a space, or NoFigure.
func (s *State) thiefAt(at Space) Figure {
	for f := range s.inside.all() {
		if s.at[f] == at {
			return f
		}
	}
	return NoFigure
}

// carriedBy returns a pile that has each type of treasure that any of the thieves carries.
func (s *State) carriedBy(thieves crowd) uint32 {
	var types uint32
	for f := range thieves.all() {
		types |= s.loads[f]
	}
	return types
}

// maxDucats is beyond any game's reach, and keeps a made-up position from overflowing.
const maxDucats = 9999

func (s *State) earn(seat heist.Seat, n int) {
	s.ducats[seat] = uint16(min(int(s.ducats[seat])+n, maxDucats))
}

// pay takes n ducats, or by BASE-1 all that the seat has, and returns how many it took.
func (s *State) pay(seat heist.Seat, n int) int {
	n = min(n, int(s.ducats[seat]))
	s.ducats[seat] -= uint16(n)
	return n
}
