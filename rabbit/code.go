package rabbit

import (
	"slices"

	"example.com/heist/heist"
)

const codeLength = 4

// Unknown is the value of a digit that has not been picked, or that the seat
// may not see.
const Unknown = -1

// digitsOf returns the n values that a digit can have: from 1, or all ten from 0.
func digitsOf(n int) (values digitSet) {
	for digit := 1; digit <= n; digit++ {
		values = values.with(digit % 10)
	}
	return values
}

// picked counts the digits of the code so far.
func (s *State) picked() int {
	if place := slices.Index(s.code[:], Unknown); place >= 0 {
		return place
	}
	return codeLength
}

// voters is how many hunters vote on each digit.
func (g *Game) voters() int {
	if g.rules.everyHunterVotes {
		return int(g.players) - 1
	}
	return 1
}

// nextVoter returns the hunter who is due. Each digit's vote opens one hunter
// further on than the last did.
func (g *Game) nextVoter(s *State) heist.Seat {
	hunters := g.players - 1
	nth := heist.Seat(s.picked()+int(s.voted)) % hunters
	return (s.rabbit + 1 + nth) % g.players
}

// vote is SET-3. A lone voter simply picks the digit.
func (s *State) vote(e *env, digit int) {
	s.votes[s.voted] = int8(digit)
	s.voted++
	picker := s.due
	if e.voters() > 1 {
		e.tellHunters(s, Event{Kind: EventVote, Seat: s.due, House: s.picked() + 1, Digit: digit})
		picker = heist.Spectator
	}
	if int(s.voted) == e.voters() {
		s.settleDigit(e, picker)
	}
	if s.picked() < codeLength {
		s.due = e.nextVoter(s)
		return
	}
	s.beginRound(e)
	s.ask(PhaseRoll)
}

// settleDigit picks the value with the most votes, and of those the first that was named.
func (s *State) settleDigit(e *env, picker heist.Seat) {
	var tally [10]int
	for _, digit := range s.votes[:s.voted] {
		tally[digit]++
	}
	winner := s.votes[0]
	for _, digit := range s.votes[:s.voted] {
		if tally[digit] > tally[winner] {
			winner = digit
		}
	}
	place := s.picked()
	s.code[place] = winner
	s.ballot = ballot{}
	e.tellHunters(s, Event{Kind: EventDigit, Seat: picker, House: place + 1, Digit: int(winner)})
}
