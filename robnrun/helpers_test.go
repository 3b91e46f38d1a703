package robnrun_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	. "example.com/heist/robnrun"
	"example.com/heist/robnrun/robnruntest"
)

const (
	p1 heist.Seat = iota
	p2
	p3
	p4
	p5
)

// tester is a *testing.T or a *rapid.T.
type tester interface {
	require.TestingT
	Helper()
}

func newGame(t tester, c Config) *Game {
	t.Helper()
	g, err := New(c)
	require.NoError(t, err)
	return g
}

// cards reads names with spaces between them.
func cards(names string) Tools {
	var heap Tools
	for name := range strings.FieldsSeq(names) {
		var t Tool
		if err := t.UnmarshalText([]byte(name)); err != nil {
			panic(err)
		}
		heap = heap.With(t)
	}
	return heap
}

// The safes that the rule tests use. plain puts them first, so these are their numbers.
const (
	easySafe   = 1 // dynamite, ram, acid: 1 gold
	doubleSafe = 2 // 2 ram, flashlight, id-card: 2 gold
	fineSafe   = 3 // 2 flashlight, 2 id-card, stethoscope: 3 gold
)

// plain returns a scenario with no cubes, whose six clues begin with those given.
func plain(players int, clues ...Clue) Config {
	for _, filler := range []Clue{1, 2, 3, 4, 5, 7} {
		if len(clues) < 6 && !slices.Contains(clues, filler) {
			clues = append(clues, filler)
		}
	}
	safes := DefaultConfig().Safes
	safes[easySafe-1] = Safe{Needs: cards("dynamite ram acid"), Gold: 1}
	safes[doubleSafe-1] = Safe{Needs: cards("ram ram flashlight id-card"), Gold: 2}
	safes[fineSafe-1] = Safe{Needs: cards("flashlight flashlight id-card id-card stethoscope"), Gold: 3}
	return Config{Players: players, Scenario: 7, Clues: clues, Station: &Cubes{}, RouteCubes: make([]Colour, 5), Safes: safes, Scales: plainScales[players]}
}

// plainScales keeps the rule tests apart from the tuning of the defaults.
var plainScales = map[int]Scales{
	2: {Green: []int{7, 6, 5, 4}, Red: []int{3, 2, 1, 0}},
	3: {Green: []int{6, 5, 4, 3}, Red: []int{1, 1, 0, 0}},
	4: {Green: []int{5, 4, 3, 2}, Red: []int{1, 1, 0, 0}},
	5: {Green: []int{5, 4, 3, 2}, Red: []int{1, 0, 0, 0}},
}

// driving lets gold buy squares.
func driving(c Config) Config {
	c.BuySquares = true
	return c
}

// lenient lets a robbery go on through a few wrong tools.
func lenient(c Config) Config {
	c.Scales.Red = []int{3, 3, 3, 3}
	return c
}

// table is a game under test, driven by the text of its moves.
type table struct {
	t tester
	g *Game
	s State
	c heist.Chance
	// log holds the events of the last call to do.
	log heist.Log[Event]
}

func start(t tester, c Config) *table {
	t.Helper()
	at := &table{t: t, g: newGame(t, c), c: heist.Seeded(1)}
	var err error
	at.s, err = at.g.Start(at.c, &at.log)
	require.NoError(t, err)
	return at
}

// robbing returns a table where P1 is about to give the first clue for these
// safes of B1, and the hands are those of P2 and on.
func robbing(t tester, c Config, safes []int, hands ...string) *table {
	t.Helper()
	return stage(t, c, robbery(safes, hands...))
}

func robbery(safes []int, hands ...string) (sc robnruntest.Scene) {
	for _, number := range safes {
		sc.Safes = append(sc.Safes, fmt.Sprint("#", number))
	}
	for _, hand := range hands {
		sc.Crew = append(sc.Crew, robnruntest.Member{Cards: hand})
	}
	return sc
}

// stage returns a table that is set for a scene.
func stage(t tester, c Config, sc robnruntest.Scene) *table {
	t.Helper()
	at := start(t, c)
	var err error
	at.s, err = sc.State(at.g)
	require.NoError(t, err)
	return at
}

func (at *table) edit(change func(p *Position)) *table {
	at.t.Helper()
	p := at.position()
	change(&p)
	var err error
	at.s, err = at.g.FromPosition(p)
	require.NoError(at.t, err)
	return at
}

func (at *table) position() Position { return at.g.Position(at.s) }

func (at *table) view(seat heist.Seat) View { return at.g.View(at.s, seat) }

func (at *table) due() heist.Seats { return at.g.Status(at.s).Due }

// parse reads "play ram" as a move of the first seat due, and "P3: play ram" as one of P3.
func (at *table) parse(text string) (heist.Seat, Move) {
	at.t.Helper()
	seat := at.due().First()
	if who, rest, ok := strings.Cut(text, ":"); ok {
		var err error
		seat, err = heist.ParseSeat(who)
		require.NoError(at.t, err)
		text = rest
	}
	m, err := at.g.ParseMove(text)
	require.NoError(at.t, err)
	return seat, m
}

func (at *table) do(moves ...string) *table {
	at.t.Helper()
	at.log.Truncate(0)
	for _, text := range moves {
		seat, m := at.parse(text)
		var err error
		at.s, err = at.g.Apply(at.s, seat, m, at.c, &at.log)
		require.NoError(at.t, err, text)
	}
	return at
}

func (at *table) refuses(text string, code heist.Code, rule string) {
	at.t.Helper()
	seat, m := at.parse(text)
	var refusal *heist.Refusal
	require.ErrorAs(at.t, at.g.Check(at.s, seat, m), &refusal, text)
	require.Equal(at.t, fmt.Sprint(code, " ", rule), fmt.Sprint(refusal.Code(), " ", refusal.Rule()), text)
	require.NotContains(at.t, at.g.Moves(at.s, seat, nil), m)
}

// moves returns the text of those moves of the first seat due that begin so.
func (at *table) moves(prefix string) []string {
	var texts []string
	for _, m := range at.g.Moves(at.s, at.due().First(), nil) {
		if strings.HasPrefix(m.String()+" ", prefix) {
			texts = append(texts, m.String())
		}
	}
	return texts
}

// told returns the sentences of the last events, as the seat hears them.
func (at *table) told(seat heist.Seat) []string {
	var lines []string
	for _, e := range at.log.For(seat) {
		lines = append(lines, e.String())
	}
	return lines
}

// lastNote returns the last clue, as everyone knows it.
func (at *table) lastNote() Note {
	at.t.Helper()
	notes := at.view(heist.Spectator).Notes
	require.NotEmpty(at.t, notes)
	return notes[len(notes)-1]
}

func short[T any](whole, brief T) T {
	if testing.Short() {
		return brief
	}
	return whole
}
