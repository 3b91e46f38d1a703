package wire

import (
	"context"
	"encoding/json"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// Match is a [heist.Match] of any game. It is an immutable value: Play returns
// a new Match, and the old one stays as it was. The zero Match has not started,
// and refuses every move.
//
// Record and Step hold every secret. Each method that takes a seat tells only
// what that seat may know, and the rest are public knowledge.
type Match struct {
	rules *Rules
	typed match
}

// Move is a legal move in each of its forms.
type Move struct {
	// Text is what a person types, and what Play takes: "peek 1B2".
	Text string `json:"text"`
	// Label says what the move does, for a button or a menu.
	Label string `json:"label"`
	// JSON is the game's own move value. Play takes that too.
	JSON json.RawMessage `json:"json" game:"move"`
	// Explained has its picks, costs and warnings. Only ExplainedMoves and
	// ExplainedMove set it.
	Explained *explain.Move `json:"explained,omitempty"`
}

// Event is one thing that happened, as one seat saw it.
type Event struct {
	// Turn is the move that caused it, from 1, or 0 for the setup.
	Turn int `json:"turn"`
	// Text is a sentence.
	Text string `json:"text"`
	// JSON is the game's own event value.
	JSON json.RawMessage `json:"json" game:"event"`
	// Explained has its sentence in parts, and what to animate. Only
	// ExplainedEvents sets it.
	Explained *explain.Event `json:"explained,omitempty"`
}

func (m Match) inner() match {
	if m.typed == nil {
		return unstarted{}
	}
	return m.typed
}

// Rules returns the rules that the match is played by, or nil for the zero Match.
func (m Match) Rules() *Rules { return m.rules }

// Turn counts the moves made so far, by all seats.
func (m Match) Turn() int { return m.inner().Turn() }

// Status says who may act, or how the game ended.
func (m Match) Status() heist.Status { return m.inner().Status() }

// Roles returns each seat's side or character, which is empty while it is not
// settled. It returns nil for a game whose seats are all alike.
func (m Match) Roles() []string { return m.inner().roles() }

// Scores returns each seat's final score. It returns nil for a game without
// points, and until the game is over, since a running score can rest on secrets.
func (m Match) Scores() []int { return m.inner().scores() }

// View returns what the seat knows, as JSON. Any seat that is not at the table
// gets the view of a heist.Spectator.
func (m Match) View(seat heist.Seat) (json.RawMessage, error) { return m.inner().view(seat) }

// ViewText returns the seat's view as a text board.
func (m Match) ViewText(seat heist.Seat) string { return m.inner().viewText(seat) }

// Moves returns the seat's legal moves, in the game's own order.
func (m Match) Moves(seat heist.Seat) ([]Move, error) { return m.inner().moves(seat, usualForms) }

// Check returns nil for a legal move, and otherwise a *heist.Refusal. The move
// is a Move's Text or its JSON.
func (m Match) Check(seat heist.Seat, move string) error { return m.inner().check(seat, move) }

// Play returns the match after a move, which is a Move's Text or its JSON. On
// an error it returns m. Turn is the Turn at which the player chose the move;
// see [heist.Match.Play] for when that makes it stale. If c is a spent
// *heist.Script, the error is a *[NeedDraw].
func (m Match) Play(turn int, seat heist.Seat, move string, c heist.Chance) (Match, error) {
	return m.inner().play(turn, seat, move, c)
}

// Events returns, in order, the events that the seat may see from turn first
// on. Turn 0 is the setup, so those of the last move are Events(seat, m.Turn()).
func (m Match) Events(seat heist.Seat, first int) ([]Event, error) {
	return m.inner().events(seat, first, usualForms)
}

// Undo takes back the last move, whoever made it. It refuses with
// heist.ErrCannotUndo if that move made a draw or showed a secret.
func (m Match) Undo() (Match, error) { return m.inner().undo() }

// At returns the match as it stood at a turn, to step through a game. Unlike
// Undo it passes over what was revealed.
func (m Match) At(turn int) (Match, error) { return m.inner().at(turn) }

// Record returns the match as data, secrets and all. [Game.Load] turns it back.
func (m Match) Record() heist.Record { return m.inner().Record() }

// Snapshot returns a short Record of the match as it stands, which [Game.Load]
// opens in a time that does not grow with the game. See [heist.Match.Snapshot].
func (m Match) Snapshot() (heist.Record, error) { return m.inner().Snapshot() }

// FirstTurn is the earliest turn that the match has. It is 0 unless the match
// came from a Snapshot.
func (m Match) FirstTurn() int { return m.inner().FirstTurn() }

// Step returns the last step of the Record, at a cost that does not grow with
// the match. Before the first move it has the setup's draws and sum.
func (m Match) Step() heist.Step { return m.inner().Step() }

// Suggest returns the move that a bot would make for the seat, from that
// seat's view alone. The same seed gives the same move. A seat that is not due
// gets a *heist.Refusal.
//
// At ctx's deadline a [heist.SlowBot] gives its best move so far. Otherwise,
// once ctx ends, Suggest returns ctx's error; a bot that cannot be stopped runs
// on unheard.
func (m Match) Suggest(ctx context.Context, bot string, seat heist.Seat, seed uint64) (Move, error) {
	return m.inner().suggest(ctx, bot, seat, seed)
}

// Insight works out one of [Game.Insights] from the seat's view.
func (m Match) Insight(name string, seat heist.Seat) (Insight, error) {
	return m.inner().insight(name, seat)
}
