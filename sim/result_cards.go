package sim

import (
	"cmp"
	"maps"
	"slices"

	"example.com/heist/sim/internal/interval"
)

// Cards is what came up in the games of a setting, and how it bore on winning.
// It comes from the game's [explain.Explainer]. Without one, it has the kinds of
// event alone.
type Cards struct {
	// Sides has the team of a co-operative game, or each of a game's two roles.
	// Any other game has one: "a player", or "P1" if its events name no seat.
	Sides []Side `json:"sides"`
	// NeverCameUp names the guide's entries that no event told of, although one
	// was about another of their kind. NeverHappened names such kinds of event.
	NeverCameUp   []string `json:"never_came_up"`
	NeverHappened []string `json:"never_happened"`
}

// Side is the games as one side had them: its own events, and those of no seat.
type Side struct {
	// Win has the side's name. A role with several seats is followed through one
	// of them in each game, and is called "one hunter".
	Win Rate `json:"win"`
	// Cards is in order of Source, Event and Name.
	Cards []Card `json:"cards"`
	// LostAt says on which space the side's lost games ended, the commonest
	// first. LostAfter says how many moves they took. It is nil if none was lost.
	LostAt    []Rate  `json:"lost_at,omitempty"`
	LostAfter *Figure `json:"lost_after,omitempty"`
}

// Source says how a [Card] came up.
type Source string

// The sources.
const (
	// Dealt is an entry that chance gave. Only this can show a cause.
	Dealt Source = "dealt"
	// Chosen is an entry that a bot picked or used, as it may do because it is
	// winning or losing already.
	Chosen Source = "chosen"
	// Happened is a kind of event, whatever its entry.
	Happened Source = "happened"
)

// Card is one card, clue, piece of equipment or kind of event.
type Card struct {
	Source Source `json:"source"`
	// Event is the kind of event. Entry and Name are from the game's guide. For
	// the Source Happened, Entry is empty and Name is the Event.
	Event string `json:"event"`
	Entry string `json:"entry,omitempty"`
	Name  string `json:"name"`
	// Seen is the share of games in which it came up, and PerGame how many
	// times it did in an average game.
	Seen    Rate    `json:"seen"`
	PerGame float64 `json:"per_game"`
	// With and Without are the side's win rates in those games and in the rest.
	With    Rate `json:"with"`
	Without Rate `json:"without"`
	// Difference is With less Without. It is nil if it came up in every game.
	// A long game sees more of everything, and that too shows here.
	Difference *Estimate `json:"difference,omitempty"`
	// AsFirst is the win rate when the first dealing from its deck gave it,
	// less the rate when it did not. That is luck alone, whatever the
	// game's length, so it measures a cause. It is nil unless both occurred.
	AsFirst *Estimate `json:"as_first,omitempty"`
}

func (c *cardCounts) summary(info *cardsInfo, roles int) *Cards {
	cards := &Cards{Sides: []Side{}, NeverCameUp: []string{}, NeverHappened: []string{}}
	entries, kindsSeen := map[string]entryInfo{}, map[string]bool{}
	for _, entry := range info.Entries {
		entries[entry.ID] = entry
	}
	for _, side := range c.Sides {
		for key := range side.Cards {
			kindsSeen[entries[key.Entry].Kind] = true
		}
	}
	for _, entry := range info.Entries {
		if kindsSeen[entry.Kind] && !c.Entries[entry.ID] {
			cards.NeverCameUp = append(cards.NeverCameUp, entry.Name)
		}
	}
	for _, kind := range info.Kinds {
		if !c.Kinds[kind] {
			cards.NeverHappened = append(cards.NeverHappened, kind)
		}
	}
	// Two roles are the game's sides. More are characters, who come and go.
	byRole := roles == 2 && len(c.Sides) == 3
	for _, name := range slices.Sorted(maps.Keys(c.Sides)) {
		if isRole := name != teamSide && name != playerSide && name != seatNames[0]; isRole == byRole {
			cards.Sides = append(cards.Sides, c.Sides[name].summary(name, entries))
		}
	}
	return cards
}

func (s *sideCounts) summary(name string, entries map[string]entryInfo) Side {
	side := Side{Win: s.Win.rate(name), Cards: []Card{}}
	for key, count := range s.Cards {
		card := Card{
			Source: key.source(), Event: key.Event, Entry: key.Entry, Name: cmp.Or(entries[key.Entry].Name, key.Entry, key.Event),
			Seen: counter{Yes: count.With.Of, Of: s.Win.Of}.rate("seen"), PerGame: interval.Round(float64(count.Times) / float64(max(s.Win.Of, 1))),
			With: count.With.rate("with"), Without: s.Win.less(count.With).rate("without"),
			Difference: count.With.against(s.Win), AsFirst: s.asFirst(count),
		}
		side.Cards = append(side.Cards, card)
	}
	order := []Source{Dealt, Chosen, Happened}
	slices.SortFunc(side.Cards, func(a, b Card) int {
		return cmp.Or(slices.Index(order, a.Source)-slices.Index(order, b.Source), cmp.Compare(a.Event, b.Event), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Entry, b.Entry))
	})
	s.summarizeLosses(&side)
	return side
}

// asFirst compares a card with the others of its sort. One that comes from several
// decks is judged in the deck that most often began with it.
func (s *sideCounts) asFirst(count cardCount) *Estimate {
	if len(count.First) == 0 {
		return nil
	}
	sort := slices.MaxFunc(slices.Sorted(maps.Keys(count.First)), func(a, b string) int { return count.First[a].Of - count.First[b].Of })
	return count.First[sort].against(s.Sorts[sort])
}

func (s *sideCounts) summarizeLosses(side *Side) {
	losses := s.LostAfter.Len()
	if losses > 0 {
		side.LostAfter = new(series{Values: s.LostAfter}.figure("moves"))
	}
	for _, space := range slices.Sorted(maps.Keys(s.LostAt)) {
		if space != "" {
			side.LostAt = append(side.LostAt, counter{Yes: s.LostAt[space], Of: losses}.rate(space))
		}
	}
	slices.SortStableFunc(side.LostAt, func(a, b Rate) int { return b.Count - a.Count })
}

func (k cardKey) source() Source {
	switch {
	case k.Entry == "":
		return Happened
	case k.Dealt:
		return Dealt
	}
	return Chosen
}

// less returns the games that are not in a part of them.
func (c counter) less(part counter) counter {
	return counter{Yes: c.Yes - part.Yes, Of: c.Of - part.Of}
}

// against compares these games with the rest of all, or returns nil if either has none.
func (c counter) against(all counter) *Estimate {
	rest := all.less(c)
	if c.Of == 0 || rest.Of <= 0 {
		return nil
	}
	return new(Estimate(interval.Difference(c.Yes, c.Of, rest.Yes, rest.Of)))
}
