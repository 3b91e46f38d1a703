package legocity_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
	"example.com/heist/legocity"
	"example.com/heist/legocity/legocitytest"
)

// The rule tests are played on the default map:
//
//	   A      B        C  D       E       F  G     H
//	1  bank   bank     .  S       .       .  post  lighthouse
//	2  bank   jeweller .  .       .       .  post  .
//	3  .      .        .  .       P       .  .     .
//	4  S      .        .  museum  museum  .  .     S
//	5  .      .        .  toy     toy     S  .     .
//	6  S      .        .  P       .       .  .     J
//	7  bakery coffee   .  .       .       .  fire  fire
//	8  bakery pizzeria .  .       S       .  fire  fire

// Rolls of the theft die.
const green, greenBlue, blue = 1, 3, 6

var (
	plain     = legocity.Config{}
	jailBreak = legocity.Config{JailBreak: true}
	raid      = legocity.Config{HelicopterRaid: true}
	train     = legocity.Config{RideTheTrain: true}
	money     = legocity.Config{MoneyOnBuildings: true}
	all       = legocity.Config{JailBreak: true, HelicopterRaid: true, RideTheTrain: true, MoneyOnBuildings: true}
)

func newGame(tb testing.TB, c legocity.Config) *legocity.Game {
	tb.Helper()
	g, err := legocity.New(c)
	require.NoError(tb, err)
	return g
}

func cell(text string) grid.Cell {
	c, err := grid.ParseCell(text)
	if err != nil {
		panic(err)
	}
	return c
}

func cells(text string) (set grid.Set) {
	for _, word := range strings.Fields(text) {
		set = set.With(cell(word))
	}
	return set
}

// scene is the start of a turn. Figures gives the four thieves, with - for one
// in jail, and then the two officers.
func scene(turn int, brick legocity.Brick, figures string) legocitytest.Scene {
	cells := strings.Fields(strings.ReplaceAll(figures, "-", legocitytest.Jail))
	return legocitytest.Scene{Turn: turn, Brick: brick, Thieves: cells[:4], Officers: cells[4:]}
}

// table is a game under test.
type table struct {
	t   *testing.T
	g   *legocity.Game
	s   legocity.State
	log heist.Log[legocity.Event] // of the last move
}

func sit(t *testing.T, c legocity.Config, sc legocitytest.Scene) *table {
	t.Helper()
	g := newGame(t, c)
	s, err := sc.State(g)
	require.NoError(t, err)
	return &table{t: t, g: g, s: s}
}

// script gives its outcomes, and after them the lowest brick.
type script struct{ *heist.Script }

func (s script) Draw(d heist.Draw) int {
	if s.Left() == 0 && d.What == "brick" {
		return d.From.First()
	}
	return s.Script.Draw(d)
}

// play makes a move for the side that is due, which must use all the draws.
func (tb *table) play(text string, draws ...int) *table {
	tb.t.Helper()
	m, err := tb.g.ParseMove(text)
	require.NoError(tb.t, err)
	require.Contains(tb.t, tb.g.Moves(tb.s, tb.due(), nil), m)
	tb.log.Truncate(0)
	c := script{heist.Scripted(draws...)}
	tb.s, err = tb.g.Apply(tb.s, tb.due(), m, c, &tb.log)
	require.NoError(tb.t, err)
	require.Zero(tb.t, c.Left(), "draws left over")
	return tb
}

func (tb *table) refuses(text string, code heist.Code, rule string) *table {
	tb.t.Helper()
	m, err := tb.g.ParseMove(text)
	require.NoError(tb.t, err)
	var refusal *heist.Refusal
	require.ErrorAs(tb.t, tb.g.Check(tb.s, tb.due(), m), &refusal, text)
	require.Equal(tb.t, string(code)+" "+rule, string(refusal.Code())+" "+refusal.Rule(), text)
	return tb
}

// asks checks the question, who must answer it, and whose turn it is.
func (tb *table) asks(phase legocity.Phase, due heist.Seat, turn int) *table {
	tb.t.Helper()
	require.Equal(tb.t, phase.String(), tb.view().Phase.String())
	require.Equal(tb.t, due, tb.due())
	require.Equal(tb.t, turn, tb.view().Turn)
	return tb
}

func (tb *table) won(side heist.Seat, ending string) {
	tb.t.Helper()
	require.Equal(tb.t, heist.Status{Winners: tb.g.Team(side), Ending: ending}, tb.g.Status(tb.s))
}

func (tb *table) due() heist.Seat     { return tb.g.Status(tb.s).Due.First() }
func (tb *table) view() legocity.View { return tb.g.View(tb.s, heist.Spectator) }

// moves returns the texts of the legal moves that start with a prefix.
func (tb *table) moves(prefix string) (texts []string) {
	for _, m := range tb.g.Moves(tb.s, tb.due(), nil) {
		texts = append(texts, tb.g.FormatMove(m))
	}
	return slices.DeleteFunc(texts, func(text string) bool { return !strings.HasPrefix(text, prefix) })
}

// figures is the inverse of scene's argument.
func (tb *table) figures() string {
	sc := legocitytest.SceneOf(tb.g, tb.s)
	return strings.ReplaceAll(strings.Join(append(sc.Thieves, sc.Officers...), " "), legocitytest.Jail, "-")
}

// story is the last move's events as text.
func (tb *table) story() string {
	var sentences []string
	for _, e := range tb.log.For(heist.Spectator) {
		sentences = append(sentences, e.String())
	}
	return strings.Join(sentences, " ")
}
