package host

import (
	"slices"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/host/store"
	"example.com/heist/heist/wire"
)

// Match is a hosted match at one moment. It is a value that never changes, so
// do not write to its slices. It holds every key and secret: give a player only
// the [Match.Update] of that player's seat.
type Match struct {
	// Head has the ID, the keys, the players and the settings.
	store.Head
	// Game is the match under its game's rules.
	Game wire.Match
	// Rematch is the ID of the match that followed this one, if there is one.
	Rematch string

	last     *change
	standing *standingMove
	absences []Absence   // for each seat
	clocks   []time.Time // when each seat's clock last started; nil without clocks
}

// Absence says why a person is not playing their seat.
type Absence string

// The absences.
const (
	Present   Absence = ""
	Away      Absence = "away"      // the clock ran out, and a bot plays until the person rejoins
	Resigned  Absence = "resigned"  // a bot plays for good
	Abandoned Absence = "abandoned" // the person ended the match. It is also the match's Ending
)

// standingMove is a move that has not been taken back, with what that would take.
type standingMove struct {
	before *standingMove
	seat   heist.Seat
	auto   bool
	clocks []time.Time // as they were before the move
}

func newMatch(head store.Head, game wire.Match) Match {
	m := Match{Head: head, Game: game, last: &change{at: head.Created.UnixMilli()}, absences: make([]Absence, len(head.Players))}
	if head.Settings.Clock > 0 {
		m.clocks = slices.Repeat([]time.Time{head.Created}, len(head.Players))
	}
	return m
}

// noting returns the match with an entry noted in everything but Game.
func (m Match) noting(e store.Entry) Match {
	turn := m.last.turn
	switch e.Kind {
	case store.KindMove:
		turn++
		m.standing = &standingMove{before: m.standing, seat: e.Seat, auto: e.Auto, clocks: m.clocks}
		m.clocks = restarted(m.clocks, ^e.Waiting, e.At)
	case store.KindTakeBack: // the clocks go back too, so that it wins nobody any time
		turn--
		m.clocks, m.standing = m.standing.clocks, m.standing.before
	case store.KindAway:
		m.absences = with(m.absences, e.Seat, Away)
	case store.KindRejoin:
		m.absences = with(m.absences, e.Seat, Present)
		m.clocks = restarted(m.clocks, e.Seat.Only(), e.At)
	case store.KindResign:
		m.absences = with(m.absences, e.Seat, Resigned)
	case store.KindAbandon:
		m.absences = with(m.absences, e.Seat, Abandoned)
	case store.KindRematch:
		m.Rematch = e.Next
	}
	m.last = m.last.then(turn, e.At)
	return m
}

func with(absences []Absence, seat heist.Seat, absence Absence) []Absence {
	absences = slices.Clone(absences)
	absences[seat] = absence
	return absences
}

func restarted(clocks []time.Time, seats heist.Seats, at time.Time) []time.Time {
	clocks = slices.Clone(clocks)
	for seat := range clocks {
		if seats.Has(heist.Seat(seat)) {
			clocks[seat] = at
		}
	}
	return clocks
}

// Status is the game's own, unless the match is abandoned.
func (m Match) Status() heist.Status {
	if slices.Contains(m.absences, Abandoned) {
		return heist.Status{Ending: string(Abandoned)}
	}
	return m.Game.Status()
}

// At returns the match as it stood at an earlier turn, for viewing. It has no
// clocks and nothing to take back.
func (m Match) At(turn int) (Match, error) {
	game, err := m.Game.At(turn)
	if err != nil || turn == m.Game.Turn() {
		return m, err
	}
	m.Game, m.standing, m.clocks, m.absences = game, nil, nil, make([]Absence, len(m.Players))
	return m, nil
}

func (m Match) hasSeat(seat heist.Seat) bool { return seat >= 0 && int(seat) < len(m.Players) }

// botPlays reports whether the host makes the seat's moves.
func (m Match) botPlays(seat heist.Seat) bool {
	return m.hasSeat(seat) && (m.Players[seat].Bot != "" || m.absences[seat] == Away || m.absences[seat] == Resigned)
}

// bot names the bot for a seat. In a person's seat that is the game's usual one.
func (m Match) bot(seat heist.Seat) string {
	if own := m.Players[seat].Bot; own != "" {
		return own
	}
	return m.usualBot()
}

// usualBot is empty for a game with no bots.
func (m Match) usualBot() string {
	if bots := m.Game.Rules().Game().Bots(); len(bots) > 0 {
		return bots[0]
	}
	return ""
}

// Deadline returns when the seat's clock runs out, or false if it is not running.
func (m Match) Deadline(seat heist.Seat) (time.Time, bool) {
	if m.clocks == nil || !m.Status().Due.Has(seat) || m.botPlays(seat) {
		return time.Time{}, false
	}
	return m.clocks[seat].Add(m.Settings.Clock), true
}
