package rabbit

import "example.com/heist/heist"

type opaque = heist.Opaque

// State is one moment of a game, the code included. It is a plain value: copy
// it, compare it, or key a map with it. Read it with [Game.View], and save it
// with [Game.Position].
type State struct {
	opaque
	stamp uint32
	question
	thisTurn

	round  uint16 // from 1, and 0 while the code is picked
	rabbit heist.Seat
	turn   heist.Seat

	at     figures
	cash   [maxPlayers]int32
	keys   heist.Seats // the hunters who hold one
	waits  heist.Seats // the players who will lose their next turn
	tokens uint8       // the Rabbit's

	refillIn uint8 // the ends of rounds until the empty vault is refilled
	vault    int32

	ballot
	code    [codeLength]int8 // Unknown until picked
	matched [codeLength]bool
	missed  [codeLength]digitSet

	ally      [maxPlayers]heist.Seat // the partner of each hunter in allied, and 0 for the others
	allied    heist.Seats
	proposers heist.Seats // the member of each alliance who proposed it
	parted    heist.Seats // the hunters whose alliance ended in this round

	stash uint32 // the stash cards that are left, as package deck holds them
	piles [maxDecks]Pile
}

// question is what the game is asking. It is always set whole, so that no
// detail of an old question can make two equal states differ.
type question struct {
	phase  Phase
	due    heist.Seat
	other  heist.Seat // the buyer in PhaseSale, and the captor in PhaseOver
	then   Then       // in PhaseFork, PhaseGenerate and PhaseRetry
	ending ending     // in PhaseOver
	steps  uint8      // those left, in PhaseFork
	amount uint16     // the debt in PhaseDebt, and the price in PhaseVisit and PhaseSale
}

// thisTurn is what is forgotten when a turn ends.
type thisTurn struct {
	again       Again
	drawn       uint8 // the cards that count towards maxDrawn
	cornered    uint8 // the times that count towards maxCornered
	retried     bool
	newAlliance bool
	getaway     bool // the Rabbit wins if it ends this turn free
}

// ballot is the votes so far for the next digit of the code, in the order cast.
type ballot struct {
	votes [maxPlayers - 1]int8
	voted uint8
}

// ask puts a question with no details to the player in turn.
func (s *State) ask(phase Phase) { s.question = question{phase: phase, due: s.turn} }

// figures holds each seat's space.
type figures [maxPlayers]spot

// on returns the seats on a space, and perhaps some that are not at the table.
// Every landing asks, so it has no loop and no branch.
func (f *figures) on(at spot) heist.Seats {
	return bit(f[0] == at) | bit(f[1] == at)<<1 | bit(f[2] == at)<<2 | bit(f[3] == at)<<3 | bit(f[4] == at)<<4 | bit(f[5] == at)<<5
}

func bit(set bool) heist.Seats {
	if set {
		return 1
	}
	return 0
}

// digitSet is a set of the values 0 to 9.
type digitSet uint16

func (d digitSet) has(digit int) bool      { return d.set().Has(digit) }
func (d digitSet) with(digit int) digitSet { return d | 1<<uint(digit) }
func (d digitSet) set() heist.Set          { return heist.SetOfBits(uint64(d), 0) }
