package rabbit

import (
	"encoding/binary"
	"math/bits"

	"example.com/heist/heist"
)

type opaque = heist.Opaque

// State is one moment of a game, the code included. It is a plain value: copy
// it, compare it, or key a map with it. Read it with [Game.View], and save it
// with [Game.Position].
type State struct {
	opaque
	stamp uint32
	stash uint32 // the stash cards that are left
	cash  [maxPlayers]int32
	vault int32
	at    [maxPlayers]uint8
	question

	round        uint16 // from 1, and 0 while the code is picked
	rabbit, turn heist.Seat
	tokens       uint8
	refill       uint8 // the ends of rounds until the empty vault is refilled
	keys, waits  heist.Seats

	code    [codeLength]int8 // Unknown until picked
	missed  [codeLength]uint16
	matched uint8

	piles piles

	// ally holds the partner of each hunter in allied, and 0 for the others.
	// An alliance ends with the next turn of its member in proposers.
	ally                      [maxPlayers]heist.Seat
	allied, proposers, parted heist.Seats // parted: those whose alliance ended in this round

	thisTurn
}

// question is what the game is asking. It is always set whole, so that no
// detail of an old question can make two equal states differ.
type question struct {
	phase Phase
	due   heist.Seat
	// other is the buyer in PhaseSale, and the captor after a capture.
	other heist.Seat
	then  Then
	// amount is the steps left in PhaseFork, the debt in PhaseDebt, the price
	// in PhaseSale, and an index of endings in PhaseOver.
	amount uint16
}

// thisTurn is what is forgotten when a turn ends.
type thisTurn struct {
	again       Again
	drawn       uint8 // cards, for CARD-6
	retried     bool
	newAlliance bool
}

func (s *State) ask(phase Phase) { s.question = question{phase: phase, due: s.turn} }

// hunters returns every seat but the Rabbit's.
func (g *Game) hunters(s *State) heist.Seats { return g.table &^ only(s.rabbit) }

// huntersWith returns the hunters on a player's space, itself among them.
func (g *Game) huntersWith(s *State, seat heist.Seat) heist.Seats {
	const gather = 0x0002040810204081 // takes the top bit of each byte to the top byte
	return heist.Seats(s.standing(s.at[seat])*gather>>56) & g.hunters(s)
}

// standing has the top bit of byte n set if seat n is on the space. It asks
// of all at once, since every landing does. A seat that is empty may count too.
func (s *State) standing(at uint8) uint64 {
	const ones, tops = 0x010101010101, 0x808080808080
	all := uint64(binary.LittleEndian.Uint32(s.at[:])) | uint64(binary.LittleEndian.Uint16(s.at[4:]))<<32
	return (tops - (all ^ uint64(at)*ones)) & tops
}

// only is Seat.Only for a seat that is known to be at the table.
func only(seat heist.Seat) heist.Seats { return 1 << (seat & 7) }

func one(yes bool) heist.Seats {
	if yes {
		return 1
	}
	return 0
}

// clockwise returns the first of some seats, going round from one seat on.
func clockwise(seats heist.Seats, from heist.Seat) heist.Seat {
	if later := seats >> uint8(from); later != 0 {
		return from + heist.Seat(bits.TrailingZeros16(uint16(later)))
	}
	return seats.First()
}

// left returns the next seat clockwise.
func (g *Game) left(seat heist.Seat) heist.Seat { return g.lefts[seat&7] }
