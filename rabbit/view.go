package rabbit

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// View is the table as a seat sees it. Only Code differs from seat to seat.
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
	// Steps is how many are left in PhaseFork, and Then what follows them.
	Steps int  `json:"steps"`
	Then  Then `json:"then"`
	// Amount is the debt in PhaseDebt, and the price in PhaseSale.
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

// View returns what the seat knows.
func (g *Game) View(s State, seat heist.Seat) (v View) {
	g.view(&v, &s, seat, new(lists))
	return v
}

// NewViewer returns a maker of views that does not allocate. See [heist.ViewerOf].
func (g *Game) NewViewer() heist.Viewer[State, View] { return &viewer{g: g} }

type viewer struct {
	g    *Game
	room lists
}

func (w *viewer) View(s *State, seat heist.Seat) (v View) {
	w.g.view(&v, s, seat, &w.room)
	return v
}

// lists is the memory behind a view's three lists.
type lists struct {
	players   [maxPlayers]Player
	piles     [maxLocations]Piles
	alliances [maxPlayers / 2]Alliance
}

// view fills a zero view.
func (g *Game) view(v *View, s *State, seat heist.Seat, room *lists) {
	if v.Seat, v.Status = seat, g.status(s); seat < 0 || seat >= g.players {
		v.Seat = heist.Spectator
	}
	if v.Status.Ending == heist.NotStarted {
		return
	}
	v.Phase = s.phase
	s.details(&v.Question)
	v.Turn.Seat, v.Turn.Again, v.Turn.Drawn, v.Turn.Retried, v.Turn.Allied = s.turn, s.again, int(s.drawn), s.retried, s.newAlliance
	v.Option, v.LastRound, v.Map = g.config.Option, int(g.lastRound), g.config.Map
	v.Round, v.Rabbit, v.Safe = int(s.round), s.rabbit, g.safe(s)
	v.Tokens, v.Vault, v.RefillIn = int(s.tokens), int(s.vault), int(s.refill)
	if v.Option == OptionFortune {
		v.Fortune = g.config.Fortune
	}
	knowsCode := g.hunters(s).Has(seat)
	for i, house := range g.houses {
		digit := &v.Code[i]
		digit.Value, digit.Matched, digit.Missed = Unknown, s.matched>>i&1 != 0, heist.SetOfBits(uint64(s.missed[i]), 0)
		if knowsCode || digit.Matched {
			digit.Value = int(s.code[i])
		}
		v.Houses[i] = g.spaces[house].cell
	}
	g.viewLists(v, s, room)
}

func (g *Game) viewLists(v *View, s *State, room *lists) {
	v.Players = room.players[:g.players:g.players]
	for seat := range g.players {
		p := &v.Players[seat]
		p.At, p.Cash = g.spaces[s.at[seat]].cell, int(s.cash[seat])
		p.Key, p.Waits, p.Parted = s.keys.Has(seat), s.waits.Has(seat), s.parted.Has(seat)
	}
	if s.proposers != 0 {
		v.Alliances = room.alliances[:0]
	}
	for seat := range s.proposers.All() {
		v.Alliances = append(v.Alliances, Alliance{seat, s.ally[seat]})
	}
	locations := len(g.config.Locations)
	v.Decks.Locations, v.Decks.Stash = room.piles[:locations:locations], heist.SetOfBits(uint64(s.stash), 0)
	v.Decks.HunterStash, v.Decks.Blank = s.piles[hunterStashDeck], s.piles[blankDeck]
	for i := range locations {
		v.Decks.Locations[i] = Piles{s.piles[firstLocationDeck+2*i], s.piles[firstLocationDeck+2*i+1]}
	}
}

// details fills a zero Question.
func (s *State) details(q *Question) {
	switch s.phase {
	case PhaseCode:
		q.Picked = s.picked()
	case PhaseFork:
		q.Steps, q.Then = int(s.amount), s.then
	case PhaseDebt:
		q.Amount = int(s.amount)
	case PhaseAlliance:
		q.Asked = s.due
	case PhaseOffer:
		q.Buyer = s.due
	case PhaseSale:
		q.Asked, q.Buyer, q.Amount = s.due, s.other, int(s.amount)
	case PhaseOver:
		q.Captor = s.other
	}
}

const drawCode = "digit of the code"

// Sample returns a state that fits a view. Each digit that the seat does not
// know is drawn evenly from the values that the Rabbit has not missed with.
func (g *Game) Sample(v View, c heist.Chance) (State, error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	p := v.position()
	for i := range p.Code {
		digit := &p.Code[i]
		if digit.Value != Unknown || digit.Matched || v.Phase == PhaseCode && i >= v.Question.Picked {
			continue
		}
		possible := heist.SetOfBits(uint64(g.digits), 0).AndNot(digit.Missed)
		if possible.Empty() {
			return State{}, fmt.Errorf("not a Rabbit view: code[%d]: every value has missed", i)
		}
		digit.Value = c.Draw(heist.Draw{What: drawCode, From: possible, Seen: heist.Nobody})
	}
	if err := c.Err(); err != nil {
		return State{}, err
	}
	return g.load(&p)
}
