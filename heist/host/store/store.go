// Package store keeps hosted matches: in memory, in a folder, or in an SQL
// database. A match is a [Head], which never changes, and a list of [Entry]
// values, which only grows. A store knows no game and no rule.
package store

import (
	"context"
	"errors"
	"time"

	"example.com/heist/heist"
)

// Store keeps matches. It must be safe for many goroutines, and a write that
// returns nil must outlast the process. Package storetest checks the rest.
//
// A match's revision is the number of its entries.
type Store interface {
	// Create adds a match with any entries that it has, whole or not at all.
	// It returns ErrExists if the ID or one of the keys is taken.
	Create(ctx context.Context, m Match) error
	// Append adds an entry if the match is at the revision, and otherwise
	// returns ErrConflict. This one check keeps any number of writers in order.
	Append(ctx context.Context, id string, revision int, e Entry) error
	// Finish notes that the match is over, so that no host need open it to
	// find out. It is no harm to lose the note, or to make it twice.
	Finish(ctx context.Context, id string) error
	// Load returns a match without its first skip entries.
	Load(ctx context.Context, id string, skip int) (Match, error)
	// Find returns the ID of the match that has the key.
	Find(ctx context.Context, key string) (id string, err error)
	// List returns the matches that the filter lets through, in any order.
	List(ctx context.Context, f Filter) ([]Summary, error)
	// Delete removes a match and frees its keys.
	Delete(ctx context.Context, id string) error
}

// The errors of a Store, for errors.Is. Every call that names an ID or a key
// that is not there returns ErrNotFound.
var (
	ErrNotFound = errors.New("there is no such match")
	ErrExists   = errors.New("the match's ID, or one of its keys, belongs to another match")
	ErrConflict = errors.New("the match has changed since it was read")
	// ErrDamaged marks a match that will never be read, however often it is tried.
	ErrDamaged = errors.New("the match is damaged")
	// ErrNewer marks data that a later version wrote.
	ErrNewer = errors.New("use a newer heist")
)

// Format is the version of the stored forms: a folder's files, and a database's tables.
const Format = 2

// Match is a match as it is stored, with every secret.
type Match struct {
	Head
	Entries []Entry
}

// Updated returns the time of the last entry, or else of the match's creation.
func (m Match) Updated() time.Time {
	if n := len(m.Entries); n > 0 && !m.Entries[n-1].At.IsZero() {
		return m.Entries[n-1].At
	}
	return m.Created
}

// Head is the part of a match that never changes. A store may keep it as JSON.
type Head struct {
	// ID names the match. It is no secret.
	ID      string    `json:"id"`
	Created time.Time `json:"created"`
	// HostKey and SpectatorKey are the secrets in those two links.
	HostKey      string `json:"host_key"`
	SpectatorKey string `json:"spectator_key"`
	// Players has one entry for each seat.
	Players  []Player `json:"players"`
	Settings Settings `json:"settings,omitzero"`
	// Record holds the game, its config and its setup, and no steps.
	Record heist.Record `json:"record"`
}

// Keys returns the host's key, the spectators', and each person's.
func (h Head) Keys() []string {
	keys := []string{h.HostKey, h.SpectatorKey}
	for _, p := range h.Players {
		if p.Bot == "" {
			keys = append(keys, p.Key)
		}
	}
	return keys
}

// Player is who sits in a seat: a person with a Key, or a Bot.
type Player struct {
	Name string `json:"name"`
	Bot  string `json:"bot,omitempty"`
	Key  string `json:"key,omitempty"`
}

// Settings are a table's customs, which no game has a rule for.
type Settings struct {
	// Clock is how long a person may take over each move. Zero is for ever.
	Clock time.Duration `json:"clock_ns,omitempty"`
	// ClockBot hands the seat to a bot when its clock runs out. Otherwise the
	// game's default move is made, and the person plays on.
	ClockBot bool `json:"clock_bot,omitempty"`
	// TakeBack lets people take back a move.
	TakeBack bool `json:"take_back,omitempty"`
	// PlayForced plays a person's move for them when it is the only legal one.
	PlayForced bool `json:"play_forced,omitempty"`
}

// Kind says what an Entry is.
type Kind string

// The kinds of entry.
const (
	KindMove     Kind = ""          // the seat moved
	KindTakeBack Kind = "take-back" // the seat took back the last move that stood
	KindAway     Kind = "away"      // the seat's clock ran out, and a bot plays it
	KindRejoin   Kind = "rejoin"    // the person who was away plays again
	KindResign   Kind = "resign"    // the person left for good, and a bot plays the seat
	KindAbandon  Kind = "abandon"   // the person ended the match for everybody
	KindRematch  Kind = "rematch"   // the same people went on to another match
)

// Entry is one thing that happened to a match. A store may keep it as JSON.
type Entry struct {
	Kind Kind       `json:"kind,omitempty"`
	Seat heist.Seat `json:"seat"`
	// Move, Draws and Sum are those of a move's heist.Step.
	Move  string `json:"move,omitempty"`
	Draws []int  `json:"draws,omitempty"`
	Sum   string `json:"sum,omitempty"`
	// Auto marks a move that the host made: a bot's, a clock's or a forced one.
	Auto bool `json:"auto,omitempty"`
	// Waiting holds the other seats whose clocks run on through a move.
	Waiting heist.Seats `json:"waiting,omitempty"`
	// Next is the ID of a rematch.
	Next string `json:"next,omitempty"`
	// At is when it happened, to the millisecond. Format 1 has no times.
	At time.Time `json:"at,omitzero"`
}

// Summary is what a store can say of a match without reading it.
type Summary struct {
	ID       string
	Revision int
	// Updated is the match's [Match.Updated], to the millisecond.
	Updated  time.Time
	Finished bool
}

// Filter narrows a list. The zero Filter lets every match through.
type Filter struct {
	// Live leaves out the matches that are noted as finished.
	Live bool
	// IDs, unless it is empty, leaves out every match that it does not name.
	IDs []string
}
