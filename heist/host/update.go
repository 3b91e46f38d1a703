package host

import (
	"encoding/json"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/wire"
)

// Update is all that one seat may know of a match at one moment. None of its
// lists is nil.
type Update struct {
	Turn     int    `json:"turn"`
	Revision int    `json:"revision"`
	Cursor   Cursor `json:"cursor"`

	Status heist.Status `json:"status"`
	Roles  []string     `json:"roles"`
	// Scores is empty until the end.
	Scores []int           `json:"scores"`
	Seats  []SeatState     `json:"seats"`
	View   json.RawMessage `json:"view" game:"view"`
	Items  []explain.Item  `json:"items"`
	// Result is there once the game has reached its own end.
	Result *explain.Result `json:"result,omitempty"`

	// Prompt and Moves are there while the seat's person is due.
	Prompt      *explain.Prompt `json:"prompt,omitempty"`
	Moves       []wire.Move     `json:"moves"`
	CanTakeBack bool            `json:"can_take_back"`

	// Events holds those of the turns from Since to Turn. They replace any that
	// the reader has of those turns or later ones, which were taken back.
	Since  int          `json:"since"`
	Events []wire.Event `json:"events"`
}

// SeatState is what everybody may know of who is playing a seat.
type SeatState struct {
	Absence Absence `json:"absence,omitempty"`
	// MillisLeft is what the seat's clock showed when the update was made, if it is running.
	MillisLeft *int64 `json:"ms_left,omitempty"`
}

// Move returns a move of this update, for [Host.Play].
func (u Update) Move(text string) Move { return Move{Text: text, Turn: u.Turn, Cursor: u.Cursor} }

// Update returns what the seat may know, with the events from turn since on.
// Any seat that is not at the table is a heist.Spectator.
func (m Match) Update(seat heist.Seat, since int) (Update, error) {
	return m.update(seat, since, m.Game.Moves, m.Game.Events)
}

// ExplainedUpdate is Update, with each move's and event's Explained filled in.
func (m Match) ExplainedUpdate(seat heist.Seat, since int) (Update, error) {
	return m.update(seat, since, m.Game.ExplainedMoves, m.Game.ExplainedEvents)
}

func (m Match) update(
	seat heist.Seat, since int, moves func(heist.Seat) ([]wire.Move, error), events func(heist.Seat, int) ([]wire.Event, error),
) (u Update, err error) {
	u = Update{
		Turn: m.Game.Turn(), Revision: m.Revision(), Cursor: m.Cursor(), Status: m.Status(),
		Roles: orEmpty(m.Game.Roles()), Scores: orEmpty(m.Game.Scores()), Seats: m.Seats(),
		Moves: []wire.Move{}, Since: min(max(since, 0), m.Game.Turn()+1),
	}
	if u.View, err = m.Game.View(seat); err != nil {
		return Update{}, err
	}
	if u.Events, err = events(seat, u.Since); err != nil {
		return Update{}, err
	}
	u.Items = orEmpty(m.Game.Items(seat))
	if result, over := m.Game.Result(seat); over {
		u.Result = &result
	}
	if m.Settings.TakeBack {
		_, refusal := m.takenBack(seat)
		u.CanTakeBack = refusal == nil
	}
	if !u.Status.Due.Has(seat) || m.botPlays(seat) {
		return u, nil
	}
	if prompt, due := m.Game.Prompt(seat); due {
		u.Prompt = &prompt
	}
	u.Moves, err = moves(seat)
	return u, err
}

// Seats returns the state of each seat.
func (m Match) Seats() []SeatState {
	seats := make([]SeatState, len(m.absences))
	for seat, absence := range m.absences {
		seats[seat].Absence = absence
		if deadline, running := m.Deadline(heist.Seat(seat)); running {
			seats[seat].MillisLeft = new(max(time.Until(deadline).Milliseconds(), 0))
		}
	}
	return seats
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
