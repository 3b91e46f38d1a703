// Package explain lets a game say what its pieces are, what it is asking, what
// a move will cost and what has happened, as data that any front end can show.
//
// A game that is an [Explainer] works all of it out from a view and its config,
// so it can leak no secret, and adds nothing to the cost of a step. [Of] gives
// a plain Explainer for any other game. Words for people may change between
// releases. IDs do not.
package explain

import "example.com/heist/heist"

// Explainer is a game that explains itself. M is a move, V a view and E an
// event. Every method returns a new value, which the caller may keep or change.
type Explainer[M comparable, V, E any] interface {
	// Guide returns the rules and the parts of the game, under its config and
	// rules version.
	Guide() Guide
	// Prompt says what the view's seat is asked. Moves holds its legal moves,
	// and is not empty.
	Prompt(v V, moves []M) Prompt
	// Describe gives the structure of one legal move.
	Describe(v V, m M) Move
	// Default returns the one of moves to make for a player who has run out
	// of time. A game in which every seat takes it comes to an end.
	Default(v V, moves []M) M
	// Tell says what happened in an event.
	Tell(e E) Event
	// Items lists what the view shows: pieces, tiles, cards, tokens and counts.
	Items(v V) []Item
	// Summary draws the view as text of under [MaxSummary] characters.
	Summary(v V) string
	// Result adds up a finished game. Before the end it is the zero Result.
	Result(v V) Result
}

// MaxSummary is the length of a message in common chat apps.
const MaxSummary = 2000

// Prompt says what a seat is asked, and why.
type Prompt struct {
	// ID names the kind of question: "place-rubble".
	ID   string   `json:"id"`
	Text Sentence `json:"text"`
	// Rule is the ID of the rule that asks it.
	Rule string `json:"rule,omitempty"`
}

// Event is what happened, for showing and for counting.
type Event struct {
	// Kind names the kind of event: "draw", "guard-step".
	Kind string `json:"kind"`
	// Text tells it. The cards and tiles in it point to their entries.
	Text Sentence `json:"text"`
	// Seat is whose event it is, or heist.Spectator.
	Seat heist.Seat `json:"seat"`
	// Entry is the ID of the entry for the card or other thing that the event
	// is about, if there is one.
	Entry string `json:"entry,omitempty"`
	// Dealt is true if chance gave the Entry, as when a card is drawn, and
	// false if a player chose it.
	Dealt bool `json:"dealt,omitempty"`
	// Piece is the ID of the Item that moved.
	Piece string `json:"piece,omitempty"`
	// Path holds the IDs of the spaces that it walked, from where it began to
	// where it stopped. It has only the last if the piece was placed there.
	Path []string `json:"path,omitempty"`
	// Dice holds the faces that were rolled.
	Dice []string `json:"dice,omitempty"`
}

// Item is one thing that a view shows.
type Item struct {
	// ID is unique among a view's items. A Pick of a piece or a card has the
	// ID of its Item.
	ID   string   `json:"id"`
	Kind ItemKind `json:"kind"`
	Name string   `json:"name"`
	// Entry is the ID of its entry in the guide, if it has one.
	Entry string `json:"entry,omitempty"`
	// Seat is whose it is, or heist.Spectator.
	Seat heist.Seat `json:"seat"`
	// Space is the ID of the space that it is on, if it is on the board.
	Space string `json:"space,omitempty"`
	// Count is a counter's value. For the rest it is how many there are, and
	// 0 means one.
	Count int `json:"count"`
	// Note is a few words on its condition: "stunned".
	Note string `json:"note,omitempty"`
}

// ItemKind says what sort of thing an Item is.
type ItemKind string

// The kinds of Item.
const (
	ItemPiece   ItemKind = "piece"   // a figure that moves
	ItemTile    ItemKind = "tile"    // what a space has turned out to be
	ItemCard    ItemKind = "card"    // a card, a skill or anything else that is held
	ItemToken   ItemKind = "token"   // a marker on a space
	ItemCounter ItemKind = "counter" // actions left, money, a track
)

// Result is how a game came out.
type Result struct {
	// Text says who won, and why.
	Text Sentence `json:"text"`
	// Scores is empty in a game without points.
	Scores []Score `json:"scores,omitempty"`
	// TieBreak says what decided between equal scores, if anything had to.
	TieBreak Sentence `json:"tie_break,omitempty"`
}

// Score is one seat's points. Its parts add up to its Total.
type Score struct {
	// Seat is heist.Spectator for the score of a whole team.
	Seat  heist.Seat  `json:"seat"`
	Total int         `json:"total"`
	Parts []ScorePart `json:"parts"`
}

// ScorePart is one line of a Score.
type ScorePart struct {
	Label  string `json:"label"`
	Points int    `json:"points"`
	// Rule is the ID of the rule that gives the points.
	Rule string `json:"rule,omitempty"`
}
