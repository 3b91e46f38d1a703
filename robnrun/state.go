package robnrun

import "example.com/heist/heist"

type opaque = heist.Opaque

// State is a game at one moment, with every secret. Copying it clones it, and
// == compares it. Read it through [Game.View], and save it through
// [Game.Position].
type State struct {
	opaque
	job
	usedSafes heist.Set // bit n is safe number n
	stamp     uint32
	due       heist.Seats
	clues     Clues // the six of this robbery
	// stocked has bit n set if building n has a safe, and double if it has two.
	stocked, double uint16
	phase           Phase
	boss            heist.Seat
	robbery         uint8 // counts from 1
	car, police     uint8
	gold            uint8
	safeStack       uint8
	dealers         uint8 // a bit for each one that is not used up
	cubes           [colours]uint8
	route           [len(marks)]Colour
}

// job is the part of a state that lasts for one robbery. The safes in the city
// and the cards in the stack have no order: each is drawn when it is first seen.
type job struct {
	// stack is a set of card numbers. It holds the lowest numbers of each
	// face, so that equal stacks are equal words.
	stack   uint64
	need    Tools // of all the safes together
	faceUp  Tools
	alarm   Tools
	exposed Tools // the part of the alarm stack that everyone has seen
	bin     Tools
	// cards is each hand without its turned card, and known the part of that
	// which everyone knows of. duds are a seat's own cards that it knows to
	// have gone on the alarm stack.
	cards, known, duds [MaxPlayers]Tools
	// memos holds the clues given. In the middle of a clue, the next is that one.
	memos [cluesDealt]memo
	open  Clues // face up and not spent
	// gift is a card of a hand, beyond known, that the member who passed it
	// knows to be still there.
	turned, played, gift [MaxPlayers]Tool
	acts                 [MaxPlayers]Act
	safes                [maxSafesAtJob]uint8 // their numbers, and then zeros
	given                uint8                // counts the finished memos
	round, idle          uint8
	building             uint8
	succeeded            bool
}

func (j *job) missing() Tools { return j.need - j.faceUp&anyTools }

func (j *job) wrong() int { return j.alarm.Len() + int(j.idle) }

func (j *job) pending() *memo { return &j.memos[j.given] }

func (j *job) safeNumbers() []uint8 {
	n := 0
	for n < len(j.safes) && j.safes[n] != 0 {
		n++
	}
	return j.safes[:n]
}

// spent returns the clues that have been given or begun.
func (j *job) spent() Clues {
	var set Clues
	for i := range j.memos {
		set |= j.memos[i].clue.only()
	}
	return set
}

func (s *State) await(phase Phase, due heist.Seats) { s.phase, s.due = phase, due }

func (s *State) safesIn(building int) int { return int(s.stocked>>building&1 + s.double>>building&1) }

func (s *State) stock(building, safes int) {
	bit := uint16(1) << building
	s.stocked = s.stocked&^bit | either(safes > 0, bit, 0)
	s.double = s.double&^bit | either(safes > 1, bit, 0)
}

// scale returns the value that an alarm scale has now.
func (g *Game) scale(s *State, c Colour) int {
	return int(g.scales[c][min(s.cubes[c-1], scaleSteps-1)])
}

func (g *Game) crew(s *State) heist.Seats { return g.table.Without(s.boss) }

// left returns the next seat clockwise.
func (g *Game) left(seat heist.Seat) heist.Seat { return either(seat+1 == g.players, 0, seat+1) }

// nextInCrew returns the next seat clockwise that is not the boss.
func (g *Game) nextInCrew(boss, seat heist.Seat) heist.Seat {
	if seat = g.left(seat); seat == boss {
		return g.left(seat)
	}
	return seat
}

// giverTo returns the crew member who passes a card to the seat for clue 14,
// or Spectator if the seat is not in the crew.
func (g *Game) giverTo(boss, seat heist.Seat) heist.Seat {
	for giver := range g.table.Without(boss).All() {
		if g.nextInCrew(boss, giver) == seat {
			return giver
		}
	}
	return heist.Spectator
}
