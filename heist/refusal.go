package heist

import "fmt"

// Code is the kind of a refusal. Test for one with [errors.Is]. A game may
// add codes of its own.
type Code string

// Error returns the code's name.
func (c Code) Error() string { return string(c) }

// The codes that all games share.
const (
	ErrNotStarted  Code = "not-started"   // the state is zero, or from another config
	ErrGameOver    Code = "game-over"     // the game has ended
	ErrNoSuchSeat  Code = "no-such-seat"  // the seat is not at the table
	ErrNotYourTurn Code = "not-your-turn" // another seat is due
	ErrUnknownMove Code = "unknown-move"  // no state of this game has such a move
	ErrNotNow      Code = "not-now"       // the game is asking for something else
	ErrCannotPay   Code = "cannot-pay"    // too few actions, points or coins
	ErrUnreachable Code = "unreachable"   // the place is too far, or not joined
	ErrBlocked     Code = "blocked"       // a figure, token or card forbids it
	ErrNotHeld     Code = "not-held"      // the seat lacks the card, piece or skill
	ErrBadTarget   Code = "bad-target"    // the move cannot apply to what it names
	ErrUsedUp      Code = "used-up"       // a limit on its use has been reached
	ErrStale       Code = "stale"         // the match has moved on since the move was chosen
	ErrCannotUndo  Code = "cannot-undo"   // there is no move, or it revealed something
)

// Refusal is why a move is not legal. It tells nothing that the seat's view
// does not. It is immutable, so a game can make each one once and return it
// without allocating.
type Refusal struct {
	code   Code
	rule   string
	reason string
}

// Refuse makes a refusal. The rule is an id on the game's rules page, such as
// "MOVE-2", and the reason is a plain sentence for the player.
func Refuse(code Code, rule, reason string) *Refusal {
	return &Refusal{code: code, rule: rule, reason: reason}
}

// Code returns the kind of the refusal.
func (r *Refusal) Code() Code { return r.code }

// Rule returns the id of the rule that forbids the move. It is empty where no
// rule of the game is at stake, as for a move out of turn or a made-up move.
func (r *Refusal) Rule() string { return r.rule }

// Reason returns a plain sentence for the player.
func (r *Refusal) Reason() string { return r.reason }

// Error returns the reason, and then the rule's id in brackets.
func (r *Refusal) Error() string {
	if r.rule == "" {
		return r.reason
	}
	return r.reason + " (" + r.rule + ")"
}

// Err returns the refusal as an error, which is nil if r is. A nil *Refusal
// that is returned as an error itself is not a nil error.
func (r *Refusal) Err() error {
	if r == nil {
		return nil
	}
	return r
}

// Unwrap returns the code, for [errors.Is].
func (r *Refusal) Unwrap() error { return r.code }

var (
	refusedNotStarted = Refuse(ErrNotStarted, "", "This state was not made by this game: get one from Start.")
	refusedOver       = Refuse(ErrGameOver, "", "The game is over.")
	refusedTurn       = Refuse(ErrNotYourTurn, "", "It is not your turn.")
)

func refuseSeat(seat Seat, seats int) *Refusal {
	return Refuse(ErrNoSuchSeat, "", fmt.Sprintf("There is no seat %d: the seats are 0 to %d (P1 to P%d).", seat, seats-1, seats))
}
