// Package gems is a game with a grid and hidden hands, on package basic. Two
// thieves hold two cards each. A card moves a thief so many rooms in a line,
// and the first to stop on three of the five gems wins.
package gems

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/basic"
	"example.com/heist/heist/grid"
)

const side, handSize, goal = 4, 2, 3

// Config has no options.
type Config struct{}

// Table is the state. It is also a view, in which an unseen card is 0.
type Table struct {
	Turn   heist.Seat
	Thief  [2]grid.Cell
	Hand   [2][handSize]int
	Stolen [2]int
	Gems   grid.Set
}

// Move plays the card with a number. A thief that leaves by one edge comes in by the other.
type Move struct {
	Card int
	Way  string
}

// String returns the move as it is typed: "east 2".
func (m Move) String() string { return fmt.Sprint(m.Way, " ", m.Card) }

// Game is the rules with their plumbing. An event is just its sentence.
type Game = basic.Game[Table, Move, Table, string]

var refusedCard = heist.Refuse(heist.ErrNotHeld, "", "You do not hold that card.")

// New returns the game.
func New(config Config) (*Game, error) {
	var moves []Move
	for card := 1; card < side; card++ {
		moves = append(moves, Move{card, "east"}, Move{card, "south"})
	}
	return basic.New(config, basic.Rules[Table, Move, Table, string]{
		Info: heist.Info{Name: "gems", Title: "Gems", Seats: 2}, Moves: moves,
		Start: start, Status: status, Check: check, Apply: apply, View: view, Sample: sample, Valid: valid,
	})
}

func start(t *Table, c heist.Chance, _ *heist.Log[string]) {
	t.Thief = [2]grid.Cell{grid.At(0, 0), grid.At(3, 3)}
	t.Gems = grid.SetOf(grid.At(1, 1), grid.At(2, 2), grid.At(3, 0), grid.At(0, 3), grid.At(2, 1))
	*t = sample(*t, c)
}

func status(t Table) heist.Status {
	if last := 1 - t.Turn; t.Stolen[last] >= goal {
		return heist.Status{Winners: last.Only(), Ending: "three gems"}
	}
	return heist.Status{Due: t.Turn.Only()}
}

func check(t Table, seat heist.Seat, m Move) *heist.Refusal {
	if t.Hand[seat][0] != m.Card && t.Hand[seat][1] != m.Card {
		return refusedCard
	}
	return nil
}

func apply(t *Table, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[string]) {
	at := grid.At((t.Thief[seat].Col()+m.Card)%side, t.Thief[seat].Row())
	if m.Way == "south" {
		at = grid.At(t.Thief[seat].Col(), (t.Thief[seat].Row()+m.Card)%side)
	}
	t.Thief[seat] = at
	log.Reveal(heist.Public, fmt.Sprintf("%v plays a %d, and goes to %v.", seat, m.Card, at))
	if t.Gems.Has(at) {
		t.Gems = t.Gems.Without(at)
		t.Stolen[seat]++
		log.Add(heist.Public, fmt.Sprintf("%v takes a gem.", seat))
	}
	kept, drawn := t.Hand[seat][0]+t.Hand[seat][1]-m.Card, draw(c, seat)
	t.Hand[seat] = [handSize]int{kept, drawn}
	log.AddSecret(seat.Only(), fmt.Sprintf("%v draws a %d.", seat, drawn), fmt.Sprintf("%v draws a card.", seat))
	t.Turn = 1 - seat
}

func draw(c heist.Chance, seat heist.Seat) int {
	return c.Draw(heist.Draw{What: "card", From: heist.SetOf(1, 2, 3), Seen: heist.To(seat.Only())})
}

func view(t Table, seat heist.Seat) Table {
	for other := range heist.AllSeats(2).Without(seat).All() {
		t.Hand[other] = [handSize]int{}
	}
	return t
}

// sample draws each card that the view does not show.
func sample(t Table, c heist.Chance) Table {
	for seat := range heist.AllSeats(2).All() {
		if t.Hand[seat] == [handSize]int{} {
			t.Hand[seat] = [handSize]int{draw(c, seat), draw(c, seat)}
		}
	}
	return t
}

func valid(t Table) bool {
	lowest := min(t.Hand[0][0], t.Hand[0][1], t.Hand[1][0], t.Hand[1][1])
	highest := max(t.Hand[0][0], t.Hand[0][1], t.Hand[1][0], t.Hand[1][1])
	return (t.Turn == 0 || t.Turn == 1) && lowest >= 1 && highest < side
}
