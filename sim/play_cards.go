package sim

// This file reads what came up in a finished game, for Plan.Cards.

import (
	"cmp"
	"encoding"
	"reflect"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/sim/internal/words"
)

// cardsInfo is what could come up in a setting. It is part of the shard format.
type cardsInfo struct {
	// Entries holds the guide's, without their text.
	Entries []entryInfo `json:"entries,omitempty"`
	// Kinds holds the names that an event's Kind field can have, if it is an enum.
	Kinds []string `json:"kinds,omitempty"`
	// Explained is true if the game says whose each event is.
	Explained bool `json:"explained,omitempty"`
}

type entryInfo struct {
	ID   string `json:"id"`
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// countCards makes the setting count what comes up in its games.
func (t *setup[S, M, V, E]) countCards() {
	t.Cards = &cardsInfo{Kinds: kindNames[E]()}
	_, t.Cards.Explained = heist.As[explain.Explainer[M, V, E]](t.game)
	t.entryKinds = map[string]string{}
	for _, entry := range t.explainer.Guide().Entries {
		t.Cards.Entries = append(t.Cards.Entries, entryInfo{entry.ID, entry.Kind, entry.Name})
		t.entryKinds[entry.ID] = entry.Kind
	}
}

// kindField returns the Kind of an event that is a struct with such an enum.
func kindField(event reflect.Value) (field reflect.Value, ok bool) {
	if event.Kind() != reflect.Struct {
		return field, false
	}
	field = event.FieldByName("Kind")
	return field, field.Kind() == reflect.Uint8 && field.Type().Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

func kindName(field reflect.Value) string {
	name, err := field.Interface().(encoding.TextMarshaler).MarshalText()
	if err != nil || string(name) == "none" {
		return ""
	}
	return string(name)
}

func kindNames[E any]() (names []string) {
	field, ok := kindField(reflect.New(reflect.TypeFor[E]()).Elem())
	for n := uint64(0); ok && n < 256; n++ {
		field.SetUint(n)
		if name := kindName(field); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// cardsOutcome is what came up in one game.
type cardsOutcome struct {
	sides []sideOutcome
	// kinds holds the Kind fields of its events, and entries all that they named.
	kinds, entries []string
}

// sideOutcome is one game as one side had it. A side that has several seats is
// followed through one of them, which changes from game to game: seats of one
// game win or lose together, so to count each would make the intervals too narrow.
type sideOutcome struct {
	name string
	won  bool
	// times counts what came up for the side.
	times map[cardKey]int
	// firsts holds what the first dealing of each sort gave. A sort is a kind of
	// event, a kind of entry and a deck.
	firsts map[string][]cardKey
	// lastSpace is the ID of the space on which the game ended for the side, if
	// that is known.
	lastSpace string
}

// toldEvent is an event, and the What of the last draw before it.
type toldEvent struct {
	explain.Event
	deck string
}

// notingDice notes what is drawn, and where in the log. Only cards of one deck
// can be compared, since which deck a player draws from is seldom luck.
type notingDice[E any] struct {
	*heist.Rand
	log *heist.Log[E]
	// last holds, for each of the log's first so many entries, the draw before it.
	last   []string
	latest string
}

func (d *notingDice[E]) Draw(draw heist.Draw) int {
	for len(d.last) < d.log.Len() {
		d.last = append(d.last, d.latest)
	}
	d.latest = draw.What
	return d.Rand.Draw(draw)
}

func (d *notingDice[E]) drawBefore(entry int) string {
	if entry < len(d.last) {
		return d.last[entry]
	}
	return d.latest
}

// The sides that are not roles.
const (
	teamSide   = "team"
	playerSide = "a player"
)

func (t *setup[S, M, V, E]) cardsOf(game int, dice *notingDice[E], out *outcome) *cardsOutcome {
	cards, entries := new(cardsOutcome), dice.log.Entries()
	var told []toldEvent
	for i := range entries {
		if field, ok := kindField(reflect.ValueOf(&entries[i].Event).Elem()); ok {
			cards.kinds = append(cards.kinds, kindName(field))
		}
		if isTwin(&entries[i]) {
			continue
		}
		event := t.explainer.Tell(entries[i].Event)
		cards.entries = append(cards.entries, event.Entry)
		for _, part := range event.Text {
			cards.entries = append(cards.entries, part.Entry)
		}
		if space, ok := t.visit(entries[i].Event); ok {
			event.Path = []string{space}
		}
		told = append(told, toldEvent{event, words.Plain(dice.drawBefore(i))})
	}
	for name, seats := range t.sidesOf(game, out.roles) {
		cards.sides = append(cards.sides, t.sideOutcome(name, seats, told, out.winners))
	}
	return cards
}

func (t *setup[S, M, V, E]) visit(event E) (spaceID string, ok bool) {
	if t.mapped == nil {
		return "", false
	}
	space, ok := t.mapped.Visit(event)
	if !ok {
		return "", false
	}
	return t.Board.Spaces[space].ID, true // measure has checked it
}

// lastSpace returns where the seat of the last event that has one last went.
// Failing that, it returns where anything last went.
func lastSpace(told []toldEvent) (space string) {
	seat := heist.Spectator
	for _, event := range slices.Backward(told) {
		if seat == heist.Spectator {
			seat = event.Seat
		}
		if len(event.Path) == 0 {
			continue
		}
		arrived := event.Path[len(event.Path)-1]
		if event.Seat == seat && seat != heist.Spectator {
			return arrived
		}
		space = cmp.Or(space, arrived)
	}
	return space
}

// sidesOf returns the seats through which each side is followed in a game.
func (t *setup[S, M, V, E]) sidesOf(game int, roles []string) map[string]heist.Seats {
	if t.Cooperative {
		return map[string]heist.Seats{teamSide: heist.AllSeats(t.Seats)}
	}
	sides := map[string]heist.Seats{seatNames[0]: heist.Seat(0).Only()}
	if t.Cards.Explained {
		sides = map[string]heist.Seats{playerSide: heist.Seat(game % t.Seats).Only()}
	}
	seatsOf := map[string][]heist.Seat{}
	for seat, role := range roles {
		seatsOf[role] = append(seatsOf[role], heist.Seat(seat))
	}
	for role, seats := range seatsOf {
		switch {
		case role == "" || len(seatsOf) > 2:
		case len(seats) == 1:
			sides[role] = seats[0].Only()
		default:
			sides["one "+role] = seats[game%len(seats)].Only()
		}
	}
	return sides
}

func (t *setup[S, M, V, E]) sideOutcome(name string, seats heist.Seats, told []toldEvent, winners heist.Seats) sideOutcome {
	side := sideOutcome{name: name, won: winners&seats != 0, times: map[cardKey]int{}, firsts: map[string][]cardKey{}}
	own := slices.DeleteFunc(slices.Clone(told), func(e toldEvent) bool { return e.Seat != heist.Spectator && !seats.Has(e.Seat) })
	for _, event := range own {
		t.countEvent(&side, event)
	}
	// A team or a role loses where the game ends. One of many players loses where it stood.
	side.lastSpace = lastSpace(told)
	if name == playerSide {
		side.lastSpace = lastSpace(own)
	}
	return side
}

func (t *setup[S, M, V, E]) countEvent(side *sideOutcome, event toldEvent) {
	kind := words.Plain(event.Kind)
	side.times[cardKey{Event: kind}]++
	var dealt []cardKey
	for _, entry := range entriesOf(event.Event) {
		key := cardKey{kind, words.Plain(entry), event.Dealt}
		side.times[key]++
		if key.Dealt && !slices.Contains(dealt, key) {
			dealt = append(dealt, key)
		}
	}
	if dealt == nil {
		return
	}
	sort := strings.Join([]string{kind, t.entryKinds[dealt[0].Entry], event.deck}, "\t")
	if side.firsts[sort] == nil {
		side.firsts[sort] = dealt
	}
}

// entriesOf returns what an event is about. One that deals several things at
// once has no Entry, and names them in its text.
func entriesOf(event explain.Event) (entries []string) {
	if event.Entry != "" {
		return []string{event.Entry}
	}
	for _, part := range event.Text {
		if event.Dealt && part.Entry != "" {
			entries = append(entries, part.Entry)
		}
	}
	return entries
}
