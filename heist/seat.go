package heist

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// Seat is a place at the table. It counts from 0 in Go and in JSON. Text for
// people counts from 1, so seat 0 prints as P1.
type Seat int8

const (
	// Spectator is the seat of someone who only watches. It also stands for
	// "no seat" in views and events.
	Spectator Seat = -1
	// MaxSeats is the most seats that a game can have.
	MaxSeats = 15
)

// String returns "P1" for seat 0, and so on, or "spectator".
func (s Seat) String() string {
	if s < 0 {
		return "spectator"
	}
	return "P" + strconv.Itoa(int(s)+1)
}

// ParseSeat reads a seat as String prints it, from "P1" up, in either case.
func ParseSeat(text string) (Seat, error) {
	if digits, ok := strings.CutPrefix(strings.ToLower(text), "p"); ok {
		if n, err := strconv.ParseUint(digits, 10, 8); err == nil && n >= 1 && n <= MaxSeats {
			return Seat(n - 1), nil
		}
	}
	return 0, fmt.Errorf("%.40q is not a seat: write P1 to P%d", text, MaxSeats)
}

// Seats is a set of seats: bit n is seat n. In JSON it is a list.
type Seats uint16

// AllSeats returns the set of the first n seats.
func AllSeats(n int) Seats { return 1<<min(max(n, 0), MaxSeats) - 1 }

// Only returns the set that holds just this seat. It is empty for a Spectator.
func (s Seat) Only() Seats { return Seats(1) << uint8(s) & (1<<MaxSeats - 1) }

// Has reports whether the seat is in the set.
func (s Seats) Has(seat Seat) bool { return s&seat.Only() != 0 }

// With returns the set with the seat added.
func (s Seats) With(seat Seat) Seats { return s | seat.Only() }

// Without returns the set with the seat removed.
func (s Seats) Without(seat Seat) Seats { return s &^ seat.Only() }

// Len counts the seats in the set.
func (s Seats) Len() int { return bits.OnesCount16(uint16(s)) }

// First returns the lowest seat in the set, or Spectator if it is empty.
func (s Seats) First() Seat {
	if s == 0 {
		return Spectator
	}
	return Seat(bits.TrailingZeros16(uint16(s)))
}

// All yields the seats in rising order.
func (s Seats) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// String lists the seats, as in "P1, P3", or returns "nobody".
func (s Seats) String() string {
	if s == 0 {
		return "nobody"
	}
	var names []string
	for seat := range s.All() {
		names = append(names, seat.String())
	}
	return strings.Join(names, ", ")
}

// MarshalJSON writes the set as a list of seat numbers.
func (s Seats) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]Seat{}, s.All()))
}

// UnmarshalJSON reads a list of seat numbers.
func (s *Seats) UnmarshalJSON(data []byte) error {
	var list []Seat
	if err := json.Unmarshal(data, &list); err != nil {
		return fmt.Errorf("a set of seats is a list of numbers: %w", err)
	}
	var set Seats
	for _, seat := range list {
		if seat.Only() == 0 {
			return fmt.Errorf("seat %d is outside 0 to %d", seat, MaxSeats-1)
		}
		set = set.With(seat)
	}
	*s = set
	return nil
}

// Audience is who may see an event or a draw.
type Audience uint16

const (
	// Nobody sees a card that is set aside face down.
	Nobody Audience = 0
	// Public is every seat, and spectators.
	Public Audience = 1<<16 - 1
)

// To returns the audience of just these seats.
func To(seats Seats) Audience { return Audience(seats & AllSeats(MaxSeats)) }

// AllBut returns the audience of everyone else, spectators included. It gets
// the blanked twin of a private event: "P1 draws a card".
func AllBut(seats Seats) Audience { return ^To(seats) }

// Sees reports whether the seat is in the audience. Any seat outside 0 to
// MaxSeats-1 counts as a Spectator.
func (a Audience) Sees(seat Seat) bool { return a>>min(uint8(seat), MaxSeats)&1 != 0 }
