package heist

import "fmt"

// Status is who may act in a state, or the result.
type Status struct {
	// Due holds the seats that may move now. It is empty once the game is over.
	Due Seats `json:"due"`
	// Winners holds the seats that won. It is empty while the game goes on,
	// and when all have lost.
	Winners Seats `json:"winners"`
	// Ending says in a few fixed words why the game ended, such as "escaped".
	Ending string `json:"ending,omitempty"`
}

// NotStarted is the Ending of a state that the game did not make: the zero
// state, or one from another config.
const NotStarted = "not started"

// Over reports whether nobody can move any more.
func (s Status) Over() bool { return s.Due == 0 }

// String says in a sentence who is to move, or how the game ended.
func (s Status) String() string {
	switch {
	case !s.Over():
		return fmt.Sprintf("The game goes on, with %v to move.", s.Due)
	case s.Ending == NotStarted:
		return "The game has not started."
	}
	return fmt.Sprintf("The game is over (%s), won by %v.", s.Ending, s.Winners)
}

// Admit returns nil if the seat may move, and otherwise says why not. It is
// the first step of a game's Check; seats is the number at the table. To return
// it as an error, write Admit(seat, seats).Err().
func (s Status) Admit(seat Seat, seats int) *Refusal {
	if s.Due.Has(seat) {
		return nil
	}
	return s.turnAway(seat, seats)
}

func (s Status) turnAway(seat Seat, seats int) *Refusal {
	switch {
	case s.Ending == NotStarted:
		return refusedNotStarted
	case seat < 0 || int(seat) >= seats:
		return refuseSeat(seat, seats)
	case s.Over():
		return refusedOver
	}
	return refusedTurn
}
