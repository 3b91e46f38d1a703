package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/heist/sim/internal/stats"
)

// mostCardKeys bounds the cards and events that a side counts, and so its memory.
const mostCardKeys = 5000

// cardKey is a kind of event, or an entry of the guide in one kind of event.
type cardKey struct {
	Event, Entry string
	Dealt        bool
}

// MarshalText joins the parts with tabs, which words.Plain has kept out of them.
func (k cardKey) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%s\t%s\t%v", k.Event, k.Entry, k.Dealt), nil
}

// UnmarshalText reads what MarshalText writes.
func (k *cardKey) UnmarshalText(text []byte) error {
	parts := strings.Split(string(text), "\t")
	if len(parts) != 3 {
		return fmt.Errorf("%.40q is not the key of a card", text)
	}
	k.Event, k.Entry = parts[0], parts[1]
	return json.Unmarshal([]byte(parts[2]), &k.Dealt)
}

// cardCounts is what came up in the games of one setting.
type cardCounts struct {
	Sides map[string]*sideCounts `json:"sides"`
	// Kinds and Entries hold all that any event had, for listing the rest.
	Kinds   map[string]bool `json:"kinds"`
	Entries map[string]bool `json:"entries"`
}

type sideCounts struct {
	Win   counter               `json:"win"`
	Cards map[cardKey]cardCount `json:"cards"`
	// Sorts counts wins among the games in which each sort of thing was dealt.
	Sorts winsBySort `json:"sorts"`
	// LostAt counts the lost games by their last space, and LostAfter by their length.
	LostAt    map[string]int  `json:"lost_at"`
	LostAfter stats.Histogram `json:"lost_after"`
}

type cardCount struct {
	Times int `json:"times"`
	// With counts wins among the games in which it came up. First does so, by
	// sort, among those in which the first dealing gave it.
	With  counter    `json:"with"`
	First winsBySort `json:"first,omitempty"`
}

type winsBySort map[string]counter

func (w *winsBySort) add(sort string, more counter) {
	if *w == nil {
		*w = winsBySort{}
	}
	more.merge((*w)[sort])
	(*w)[sort] = more
}

func newCardCounts() *cardCounts {
	return &cardCounts{map[string]*sideCounts{}, map[string]bool{}, map[string]bool{}}
}

func (c *cardCounts) side(name string) *sideCounts {
	if c.Sides[name] == nil {
		c.Sides[name] = &sideCounts{Cards: map[cardKey]cardCount{}, Sorts: winsBySort{}, LostAt: map[string]int{}}
	}
	return c.Sides[name]
}

func (c *cardCounts) add(cards *cardsOutcome, moves int) error {
	for _, kind := range cards.kinds {
		c.Kinds[kind] = true
	}
	for _, entry := range cards.entries {
		c.Entries[entry] = true
	}
	for _, outcome := range cards.sides {
		side := c.side(outcome.name)
		side.add(outcome)
		if !outcome.won {
			side.LostAfter.Add(int64(moves))
			side.LostAt[outcome.lastSpace]++
		}
		if max(len(side.Cards), len(side.LostAt), len(c.Entries)) > mostCardKeys {
			return fmt.Errorf("the game has more than %d different cards and events: an event's kind and entry must each be a few fixed words", mostCardKeys)
		}
	}
	return nil
}

func (s *sideCounts) add(outcome sideOutcome) {
	won := observation{true, outcome.won}
	s.Win.add(won, observation{})
	for key, times := range outcome.times {
		count := s.Cards[key]
		count.Times += times
		count.With.add(won, observation{})
		s.Cards[key] = count
	}
	var game counter
	game.add(won, observation{})
	for sort, keys := range outcome.firsts {
		s.Sorts.add(sort, game)
		for _, key := range keys {
			count := s.Cards[key]
			count.First.add(sort, game)
			s.Cards[key] = count
		}
	}
}

func (c *cardCounts) merge(other *cardCounts) {
	for kind := range other.Kinds {
		c.Kinds[kind] = true
	}
	for entry := range other.Entries {
		c.Entries[entry] = true
	}
	for name, theirs := range other.Sides {
		side := c.side(name)
		side.Win.merge(theirs.Win)
		side.LostAfter.Merge(theirs.LostAfter)
		for sort, more := range theirs.Sorts {
			side.Sorts.add(sort, more)
		}
		for space, games := range theirs.LostAt {
			side.LostAt[space] += games
		}
		for key, more := range theirs.Cards {
			count := side.Cards[key]
			count.Times += more.Times
			count.With.merge(more.With)
			for sort, first := range more.First {
				count.First.add(sort, first)
			}
			side.Cards[key] = count
		}
	}
}

var errCardCounts = errors.New("its counts of cards do not add up")

// check refuses counts that no run of so many games could have made.
func (c *cardCounts) check(games int) error {
	if c.Sides == nil || c.Kinds == nil || c.Entries == nil {
		return errCardCounts
	}
	for _, side := range c.Sides {
		if side == nil || !side.isPossible(games) {
			return errCardCounts
		}
	}
	return nil
}

func (s *sideCounts) isPossible(games int) bool {
	losses := s.Win.Of - s.Win.Yes
	if s.Cards == nil || s.LostAt == nil || !s.Win.isPossible(games) || s.LostAfter.Len() != losses {
		return false
	}
	for _, lost := range s.LostAt {
		if lost < 0 || lost > losses {
			return false
		}
	}
	for _, count := range s.Cards {
		without := counter{Yes: s.Win.Yes - count.With.Yes, Of: s.Win.Of - count.With.Of}
		if count.Times < 0 || !count.With.isPossible(s.Win.Of) || !without.isPossible(games) {
			return false
		}
		for sort, first := range count.First {
			if !first.isPossible(count.With.Of) || !s.Sorts[sort].less(first).isPossible(games) {
				return false
			}
		}
	}
	return true
}
