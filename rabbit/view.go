package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// View is the table as a seat sees it. Only Code and Votes differ from seat to seat.
// [Game.Board] gives the map as data, and [Game.Config] the cards.
type View struct {
	// Seat is who is looking.
	Seat   heist.Seat   `json:"seat"`
	Status heist.Status `json:"status"`
	Phase  Phase        `json:"phase"`
	// Question holds the details of the phase.
	Question Question `json:"question"`
	Option   Option   `json:"option"`
	// Fortune is the cash that wins under OptionFortune, and otherwise 0.
	Fortune int `json:"fortune"`
	// Round counts from 1, and is 0 while the code is picked. A Rabbit that is
	// free when LastRound ends wins.
	Round     int        `json:"round"`
	LastRound int        `json:"last_round"`
	Rabbit    heist.Seat `json:"rabbit"`
	Turn      Turn       `json:"turn"`
	// Safe is true while no move can lead to a capture, early in round 1.
	Safe bool `json:"safe"`
	// Players is indexed by seat.
	Players   []Player   `json:"players"`
	Alliances []Alliance `json:"alliances,omitempty"`
	// Tokens is how many captures the Rabbit can cancel.
	Tokens int `json:"tokens"`
	Vault  int `json:"vault"`
	// RefillIn counts the ends of rounds until the bank refills the vault. It
	// is 0 unless the vault is empty.
	RefillIn int `json:"refill_in"`
	// Votes holds those cast so far for the next digit, in PhaseCode. Each is
	// Unknown to all but the hunters.
	Votes []int `json:"votes,omitempty"`
	// Code holds the four digits, and Houses the Stash House of each.
	Code   [4]Digit     `json:"code"`
	Houses [4]grid.Cell `json:"houses"`
	Decks  Decks        `json:"decks"`
	// Map is the config's text art.
	Map string `json:"map"`
}

// Question holds the details of a phase. A field means nothing outside the
// phases that it names: the game writes zero there, and reads nothing.
type Question struct {
	// Picked counts the digits chosen so far, in PhaseCode.
	Picked int `json:"picked"`
	// Steps is how many are left in PhaseFork, and Then what follows them. In
	// PhaseGenerate and PhaseRetry, Then is ThenResume if a hunter's landing waits.
	Steps int  `json:"steps"`
	Then  Then `json:"then"`
	// Amount is the debt in PhaseDebt, the price in PhaseSale, and a hunter's
	// fare in PhaseVisit.
	Amount int `json:"amount"`
	// Asked is the hunter who must answer, in PhaseAlliance and PhaseSale.
	Asked heist.Seat `json:"asked"`
	// Buyer is the hunter who wants a key, in PhaseOffer and PhaseSale.
	Buyer heist.Seat `json:"buyer"`
	// Captor is the hunter who made the capture, in PhaseOver.
	Captor heist.Seat `json:"captor"`
}

// Turn is whose turn it is, and what it has used up. Another seat may be due.
type Turn struct {
	Seat  heist.Seat `json:"seat"`
	Again Again      `json:"again"`
	// Drawn counts the turn's cards, other than stash and Blank Space cards.
	Drawn int `json:"drawn"`
	// Retried is true once the Rabbit has paid to generate again.
	Retried bool `json:"retried"`
	// Allied is true if Seat has made an alliance in this very turn.
	Allied bool `json:"allied"`
	// Cornered counts the rounds of tries at capture under CATCH-5.
	Cornered int `json:"cornered,omitempty"`
	// Getaway is true if the Rabbit has emptied the vault, and wins by ending this turn free.
	Getaway bool `json:"getaway,omitempty"`
}

// Player is one seat's figure and belongings.
type Player struct {
	Cash int       `json:"cash"`
	At   grid.Cell `json:"at"`
	Key  bool      `json:"key"`
	// Waits is true if the player will lose its next turn.
	Waits bool `json:"waits"`
	// Parted is true if its alliance ended in this round, which bars another.
	Parted bool `json:"parted"`
}

// Alliance is two hunters who share a win. It ends with Proposer's next turn.
type Alliance struct {
	Proposer heist.Seat `json:"proposer"`
	Partner  heist.Seat `json:"partner"`
}

// Digit is one digit of the code.
type Digit struct {
	// Value is Unknown until it is picked. The Rabbit and spectators see it
	// only once it is matched.
	Value int `json:"value"`
	// Matched is true if its Stash House has a red marker.
	Matched bool `json:"matched"`
	// Missed holds the values that the Rabbit has generated there in vain.
	Missed heist.Set `json:"missed"`
}

// Decks is what everyone knows of the cards. A card is its index in its list
// in the config.
type Decks struct {
	// Locations is in the order of Config.Locations. In a Position it may be
	// empty, which means that no card has been seen.
	Locations   []Piles `json:"locations"`
	HunterStash Pile    `json:"hunter_stash"`
	Blank       Pile    `json:"blank"`
	// Stash holds the Rabbit's stash cards that have not been drawn.
	Stash heist.Set `json:"stash"`
}

// Piles is the seen cards of one location's two decks.
type Piles struct {
	Rabbit Pile `json:"rabbit"`
	Hunter Pile `json:"hunter"`
}

// player returns a seat's figure and belongings, or nothing for a seat that is not at the table.
func (v *View) player(seat heist.Seat) Player {
	if seat < 0 || int(seat) >= len(v.Players) {
		return Player{}
	}
	return v.Players[seat]
}
