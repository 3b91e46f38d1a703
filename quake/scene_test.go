package quake_test

import (
	"cmp"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
	"example.com/heist/quake/quaketest"
)

// The rule tests use the default map, which the rules page shows. In each gang
// thief a attacks with 3 dice, b has Move 5, c has Mind 5 and d passes through figures.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func space(text string) quake.Space { return must(quake.ParseSpace(text)) }

func spaces(text string) []quake.Space {
	list := []quake.Space{}
	for _, word := range strings.Fields(text) {
		list = append(list, space(word))
	}
	return list
}

var standard, version1 = must(quake.New(quake.Config{})), must(quake.New(quake.Config{Rules: 1}))

// setting changes a scene.
type setting = func(sc *quaketest.Scene)

func put(name, at string, carries ...string) setting {
	return func(sc *quaketest.Scene) { sc.Thieves[name] = quaketest.Thief{At: at, Carries: carries} }
}

// active puts a thief of P1 somewhere, and activates it.
func active(name, at string, carries ...string) setting {
	return func(sc *quaketest.Scene) {
		put(name, at, carries...)(sc)
		sc.Active = name
	}
}

func stunned(name string) setting {
	return func(sc *quaketest.Scene) {
		thief := sc.Thieves[name]
		thief.Stunned = true
		sc.Thieves[name] = thief
	}
}

func gone(name string, fate quake.Fate, carries ...string) setting {
	return put(name, fate.String(), carries...)
}

// everyone gives a fate to all thieves that no other setting names.
func everyone(fate quake.Fate) setting {
	return func(sc *quaketest.Scene) { sc.Others = fate.String() }
}

func gear(holder, name string) setting {
	return func(sc *quaketest.Scene) { sc.Gear = append(sc.Gear, quaketest.Gear{Holder: holder, Name: name}) }
}

func chest(at, name string) setting { return func(sc *quaketest.Scene) { sc.Chests[at] = name } }
func scale(n int) setting           { return func(sc *quaketest.Scene) { sc.Scale = n } }
func points(n int) setting {
	return func(sc *quaketest.Scene) { sc.Points = cmp.Or(n, quaketest.NoPoints) }
}
func turn(seat heist.Seat) setting       { return func(sc *quaketest.Scene) { sc.Turn = seat } }
func ducats(seat, n int) setting         { return func(sc *quaketest.Scene) { sc.Ducats[seat] = n } }
func hand(seat int, c ...string) setting { return func(sc *quaketest.Scene) { sc.Hands[seat] = c } }
func rubble(at string) setting           { return func(sc *quaketest.Scene) { sc.Rubble = strings.Fields(at) } }
func fire(at string) setting             { return func(sc *quaketest.Scene) { sc.Fire = strings.Fields(at) } }
func gates(at string) setting {
	return func(sc *quaketest.Scene) { sc.Portcullises = strings.Fields(at) }
}
func militia(at string) setting    { return func(sc *quaketest.Scene) { sc.Militia = strings.Fields(at) } }
func phase(ph quake.Phase) setting { return func(sc *quaketest.Scene) { sc.Phase = ph } }

// stateOf is P1's turn with 7 points on a bare board: no chest, militiaman or
// card, and every thief out of the way in the Inn.
func stateOf(g *quake.Game, settings ...setting) (quake.State, error) {
	n := g.Info().Seats
	sc := quaketest.Scene{
		Bare: true, Scale: 1, Points: 7, Missions: []string{"purse", "gem", "casket"},
		Thieves: map[string]quaketest.Thief{}, Chests: map[string]string{}, Ducats: make([]int, n), Hands: make([][]string, n),
	}
	for _, set := range settings {
		set(&sc)
	}
	return sc.State(g)
}

// scene is a game under test. Its log holds the events of the last move.
type scene struct {
	t   *testing.T
	g   *quake.Game
	s   quake.State
	log heist.Log[quake.Event]
}

func stage(t *testing.T, settings ...setting) *scene { return stageIn(t, standard, settings...) }

func stageWith(t *testing.T, c quake.Config, settings ...setting) *scene {
	return stageIn(t, must(quake.New(c)), settings...)
}

func stageIn(t *testing.T, g *quake.Game, settings ...setting) *scene {
	t.Helper()
	s, err := stateOf(g, settings...)
	require.NoError(t, err)
	return &scene{t: t, g: g, s: s}
}

func begin(t *testing.T, c quake.Config) *scene {
	g := must(quake.New(c))
	return &scene{t: t, g: g, s: must(g.Start(heist.Seeded(1), nil))}
}

// loaded takes dice from a source, and always draws the first card of a deck.
type loaded struct{ heist.Chance }

func (l loaded) Draw(d heist.Draw) int {
	if strings.Contains(d.What, " die") {
		return l.Chance.Draw(d)
	}
	return d.From.First()
}

func (sc *scene) due() heist.Seat { return sc.g.Status(sc.s).Due.First() }

// play makes a move for the seat that is due. It must use exactly these dice.
func (sc *scene) play(text string, dice ...int) *scene {
	sc.t.Helper()
	m, script := must(sc.g.ParseMove(text)), heist.Scripted(dice...)
	require.Contains(sc.t, sc.g.Moves(sc.s, sc.due(), nil), m, "%s is not listed: %v", text, sc.g.Check(sc.s, sc.due(), m))
	sc.log.Truncate(0)
	next, err := sc.g.Apply(sc.s, sc.due(), m, loaded{script}, &sc.log)
	require.NoError(sc.t, err, text)
	require.Zero(sc.t, script.Left(), "dice left over after %s", text)
	sc.s = next
	return sc
}

// asks requires the phase, and the seat that it asks.
func (sc *scene) asks(seat heist.Seat, phase quake.Phase) *scene {
	sc.t.Helper()
	require.Equal(sc.t, phase.String()+" "+seat.String(), sc.view().Phase.String()+" "+sc.due().String())
	return sc
}

func (sc *scene) refuses(text string, code heist.Code, rule string) *scene {
	sc.t.Helper()
	m := must(sc.g.ParseMove(text))
	refusal, ok := errors.AsType[*heist.Refusal](sc.g.Check(sc.s, sc.due(), m))
	require.True(sc.t, ok, "%s is not refused", text)
	require.Equal(sc.t, string(code)+" "+rule, string(refusal.Code())+" "+refusal.Rule(), text)
	require.NotContains(sc.t, sc.g.Moves(sc.s, sc.due(), nil), m)
	return sc
}

// targets returns the spaces of the legal moves of a kind.
func (sc *scene) targets(kind quake.MoveKind) []quake.Space {
	list := []quake.Space{}
	for _, m := range sc.g.Moves(sc.s, sc.due(), nil) {
		if m.Kind == kind {
			list = append(list, m.At)
		}
	}
	return list
}

func (sc *scene) view() quake.View { return sc.g.View(sc.s, sc.due()) }

func (sc *scene) thief(name string) quake.Thief {
	f := must(quake.ParseFigure(name))
	return sc.view().Gangs[f.Seat()].Thieves[f.Index()]
}

func (sc *scene) purses() (list []int) {
	for _, gang := range sc.view().Gangs {
		list = append(list, gang.Ducats)
	}
	return list
}

func (sc *scene) told(kind quake.EventKind) (sentences []string) {
	for _, e := range sc.log.For(heist.Spectator) {
		if e.Kind == kind {
			sentences = append(sentences, e.String())
		}
	}
	return sentences
}

// but returns the board's spaces of some kinds, less those named.
func but(except string, kinds ...string) string {
	var ids []string
	for _, s := range standard.Board().Spaces {
		if strings.Contains(strings.Join(kinds, " "), s.Kind) && !strings.Contains(except, s.ID) {
			ids = append(ids, s.ID)
		}
	}
	return strings.Join(ids, " ")
}
