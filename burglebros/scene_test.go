package burglebros_test

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	bbtest "example.com/heist/burglebros/burglebrostest"
	"example.com/heist/heist"
)

// A scene is a position in a few words. Statements are split by ";". Each
// names a subject, and then sets its fields by their JSON keys:
//
//	config job=office players=3      the default is the Bank for two, with no walls
//	1B1 laser alarm wall_east        a room: its tile, or "plain" for one with no effect
//	P1 1A2 hawk tiara stealth=0      a burglar: his room, character and cards need no key
//	G1 1C3>1A3 die=3                 the guard of floor 1, and his destination
//	turn spent=3; table crow=1B2; loose tiara 1B2
//	safes open                       every floor's Safe, in B3
//	ready 2A1                        a Safe there with one die, which opens on a 1
//	patrol spent                     the deck of floor 1 is empty, and held 1A1, 1B1...
//	events spent lampshade           every event is discarded, but for any that is named
//
// The words become a burglebrostest.Scene, in which every guard's die is 2.

const readySafe = `2A1 safe dice=1; 2B1 laser digit=1; 2C1 thermo marked; 2D1 detector marked;
	2A2 thermo marked; 2A3 thermo marked; 2A4 detector marked`

func statements(text string) (all [][]string) {
	for statement := range strings.SplitSeq(text, ";") {
		if words := strings.Fields(statement); len(words) > 0 {
			all = append(all, words)
		}
	}
	return all
}

func room(text string) bb.Room {
	r, err := bb.ParseRoom(text)
	if err != nil {
		panic(err)
	}
	return r
}

func newGame(tb testing.TB, config bb.Config) *bb.Game {
	tb.Helper()
	g, err := bb.New(config)
	require.NoError(tb, err)
	return g
}

// field finds a field of a struct by its JSON key.
func field(of reflect.Value, key string) reflect.Value {
	for _, f := range reflect.VisibleFields(of.Type()) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name == key {
			return of.FieldByIndex(f.Index)
		}
	}
	panic(fmt.Sprintf("%v has no key %q", of.Type(), key))
}

func set(f reflect.Value, text string) {
	var err error
	switch target := f.Addr().Interface().(type) {
	case encoding.TextUnmarshaler:
		err = target.UnmarshalText([]byte(text))
	case *bb.Cards:
		var cards []bb.Card
		set(reflect.ValueOf(&cards).Elem(), text)
		*target = bb.CardsOf(cards...)
	case *heist.Seat:
		*target, err = heist.ParseSeat(text)
	case *heist.Seats:
		var seat heist.Seat
		seat, err = heist.ParseSeat(text)
		*target = seat.Only()
	case *bool:
		*target, err = strconv.ParseBool(text)
	case *int, *uint8:
		_, err = fmt.Sscan(text, target)
	default:
		for item := range strings.SplitSeq(text, ",") {
			f.Set(reflect.Append(f, reflect.Zero(f.Type().Elem())))
			set(f.Index(f.Len()-1), item)
		}
	}
	if err != nil {
		panic(err)
	}
}

// spell turns the short words of a subject into pairs of a key and a value.
func spell(subject reflect.Value, word string) [][2]string {
	if key, value, ok := strings.Cut(word, "="); ok {
		return [][2]string{{key, value}}
	}
	if from, to, ok := strings.Cut(word, ">"); ok {
		return [][2]string{{"guard", from}, {"destination", to}}
	}
	reads := func(into encoding.TextUnmarshaler) bool { return into.UnmarshalText([]byte(word)) == nil }
	switch subject.Interface().(type) {
	case bb.RoomState:
		if reads(new(bb.Tile)) {
			return [][2]string{{"tile", word}}
		}
	case bb.Burglar:
		for key, into := range map[string]encoding.TextUnmarshaler{"at": new(bb.Room), "character": new(bb.Character)} {
			if reads(into) {
				return [][2]string{{key, word}}
			}
		}
	case bb.Floor:
		if reads(new(bb.Room)) {
			return [][2]string{{"guard", word}}
		}
	}
	key, not := strings.CutPrefix(word, "!")
	return [][2]string{{key, strconv.FormatBool(!not)}}
}

func assign(subject reflect.Value, words []string) {
	for _, word := range words {
		var card bb.Card
		if b, ok := subject.Addr().Interface().(*bb.Burglar); ok && word != "none" && card.UnmarshalText([]byte(word)) == nil {
			b.Cards |= card.Only()
			continue
		}
		for _, pair := range spell(subject, word) {
			set(field(subject, pair[0]), pair[1])
		}
	}
}

// subjectOf finds the part of a table that a statement is about.
func subjectOf(t *bb.Table, name string) reflect.Value {
	switch {
	case name == "table":
		return reflect.ValueOf(t).Elem()
	case name == "turn":
		return reflect.ValueOf(&t.Turn).Elem()
	case name == "question":
		return reflect.ValueOf(&t.Question).Elem()
	case name == "walk":
		return reflect.ValueOf(&t.Walk).Elem()
	case name[0] == 'P':
		return reflect.ValueOf(&t.Burglars[name[1]-'1']).Elem()
	case name[0] == 'G':
		return reflect.ValueOf(&t.Floors[name[1]-'1']).Elem()
	}
	return reflect.ValueOf(roomIn(t, room(name))).Elem()
}

func roomIn(t *bb.Table, r bb.Room) *bb.RoomState {
	i := slices.IndexFunc(t.Rooms, func(state bb.RoomState) bool { return state.At == r })
	if i < 0 {
		i, t.Rooms = len(t.Rooms), append(t.Rooms, bb.RoomState{At: r})
	}
	return &t.Rooms[i]
}

// parse reads a scene's words into its game, and a table with only what they name.
func parse(tb testing.TB, text string) (g *bb.Game, t *bb.Table, plain []string) {
	tb.Helper()
	config := bb.Config{Job: bb.JobBank, Players: 2, RandomWalls: true}
	all := statements(text)
	for _, words := range all {
		if words[0] == "config" {
			assign(reflect.ValueOf(&config).Elem(), words[1:])
		}
	}
	g, t = newGame(tb, config), new(bb.Table)
	t.Turn.Actions, t.Floors = 4, slices.Repeat([]bb.Floor{{Die: 2}}, len(g.Board().Layers))
	t.Burglars = slices.Repeat([]bb.Burglar{{At: room("1D1"), Stealth: 3}}, config.Players)
	t.Burglars[0].At = room("1A1")
	for i := 0; i < len(all); i++ {
		switch words := all[i]; {
		case words[0] == "config":
		case words[0] == "safes":
			for f := range t.Floors {
				*roomIn(t, bb.RoomAt(f, 1, 2)) = bb.RoomState{At: bb.RoomAt(f, 1, 2), Tile: bb.TileSafe, Open: true}
			}
		case words[0] == "events":
			var left bb.Cards
			set(reflect.ValueOf(&left).Elem(), append(words, "none")[2])
			t.Discards |= bb.AllEvents &^ left
		case words[0] == "patrol":
			for i := range 16 - 3*(4-config.Players) {
				roomIn(t, bb.RoomAt(0, i%4, i/4)).Patrolled = true
			}
		case words[0] == "ready":
			all = slices.Insert(all, i+1, statements(readySafe)...)
		case words[0] == "loose":
			t.Loose = append(t.Loose, bb.LooseCard{At: room(words[2])})
			set(reflect.ValueOf(&t.Loose[len(t.Loose)-1].Card).Elem(), words[1])
		case words[1] == "plain":
			plain = append(plain, words[0])
			assign(subjectOf(t, words[0]), words[2:])
		default:
			assign(subjectOf(t, words[0]), words[1:])
		}
	}
	return g, t, plain
}

// build returns the game and the Scene that the words describe.
func build(tb testing.TB, text string) (*bb.Game, bbtest.Scene) {
	tb.Helper()
	g, t, plain := parse(tb, text)
	named := func(r bb.Room) string { return strings.TrimPrefix(r.String(), "none") }
	sc := bbtest.Scene{
		Rooms: map[string]bb.RoomState{}, Plain: plain, Turn: t.Turn, Entrance: named(t.Entrance), Crow: named(t.Crow), Phase: t.Phase, Walk: t.Walk,
		Loose: t.Loose, Cursed: t.Cursed, Discards: t.Discards, NextEvents: t.NextEvents, BuriedEvents: t.BuriedEvents,
	}
	sc.Turn.Actions = cmp.Or(t.Turn.Actions, bbtest.None)
	for _, r := range t.Rooms {
		sc.Rooms[r.At.String()] = r
	}
	for _, b := range t.Burglars {
		sc.Burglars = append(sc.Burglars, bbtest.Burglar{
			Character: b.Character, At: b.At.String(), Stealth: cmp.Or(b.Stealth, bbtest.None), Cards: b.Cards, Token: b.Token, Effects: b.Effects,
		})
	}
	for _, f := range t.Floors {
		sc.Guards = append(sc.Guards, bbtest.Guard{
			At: named(f.Guard), To: named(f.Destination), Die: f.Die, Donuts: f.Donuts, Lost: f.Lost, LostVisualSeen: f.LostVisualSeen,
			Steps: f.Steps, NextPatrol: f.NextPatrol, BuriedPatrol: f.BuriedPatrol,
		})
	}
	return g, sc
}

func stage(tb testing.TB, text string) (*bb.Game, bb.State) {
	tb.Helper()
	g, scene := build(tb, text)
	s, err := scene.State(g)
	require.NoError(tb, err)
	return g, s
}
