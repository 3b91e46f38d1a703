package rabbit_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
	"example.com/heist/heist/heisttest"
	"example.com/heist/rabbit"
	"example.com/heist/rabbit/rabbittest"
)

// The rule tests are played on this board. The loop runs clockwise, and the
// alley from D1 down to D3.
//
//	   A       B      C       D     E  F       G
//	1  park    .      shop    road  .  stash1  key
//	2  stash4                 .                qr
//	3  .       .      vault   .     stash3  .  stash2
const testMap = `
	park:H:> R:> shop:>  road:>v >        stash1:> key:v
	stash4:^ #   #       v       #        #        qr:v
	^        <   vault:< <       stash3:< <        stash2:<`

type card = rabbit.Card

func gain(n int) card { return card{Effect: rabbit.EffectGain, Amount: n} }
func pay(n int) card  { return card{Effect: rabbit.EffectPay, Amount: n} }

// config puts the given cards in both of the shop's decks, or else one that
// gains $1. Cards that only the Rabbit can have stay out of the hunters' deck.
// The blank deck's cards are numbered by the constants below.
func config(cards ...card) rabbit.Config {
	if len(cards) == 0 {
		cards = []card{gain(1)}
	}
	shop := rabbit.Location{Key: "shop", Name: "the Shop", RabbitDeck: cards, HunterDeck: cards}
	if e := cards[0].Effect; e == rabbit.EffectVisit || e == rabbit.EffectToken {
		shop.HunterDeck = []card{gain(1)}
	}
	return rabbit.Config{
		Map: testMap, Locations: []rabbit.Location{shop}, StashDeck: []card{gain(7), gain(8)}, HunterStashDeck: []card{gain(2)},
		BlankDeck: []card{{Effect: rabbit.EffectCaptured}, {Effect: rabbit.EffectSlip, Amount: 1}, {Effect: rabbit.EffectBribe, Amount: 10}},
	}
}

const captured, slip, bribe = 0, 1, 2

// The seats, by their names in moves. P1 is the Rabbit unless a test says otherwise.
const (
	p1 heist.Seat = iota
	p2
	p3
	p4
)

func newGame(tb testing.TB, c rabbit.Config) *rabbit.Game {
	tb.Helper()
	g, err := rabbit.New(c)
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

// scene is a Scene that names the stash cards that are left, and not those that are gone.
type scene struct {
	rabbittest.Scene
	stash []int
}

// position has a seat about to roll in round 5, with the players on the given
// spaces and $30 each. The code is 1 2 2 1, and the stash deck is empty.
func position(turn heist.Seat, spaces string) scene {
	p := scene{Scene: rabbittest.Scene{Round: 5, Turn: rabbit.Turn{Seat: turn}, Code: "1221", Seen: map[string][]int{}}}
	for _, word := range strings.Fields(spaces) {
		p.Players = append(p.Players, rabbittest.Player{At: word, Cash: new(30)})
	}
	return p
}

func cracked(p scene) scene {
	p.Matched = []int{1, 2, 3, 4}
	return p
}

// table is a game under test.
type table struct {
	t   *testing.T
	g   *rabbit.Game
	s   rabbit.State
	log *heist.Log[rabbit.Event] // of the last move
}

func sit(t *testing.T, c rabbit.Config, p scene) table {
	t.Helper()
	c.Players = len(p.Players)
	g := newGame(t, c)
	p.Seen["stash"] = nil
	for card := range g.Config().StashDeck {
		if !slices.Contains(p.stash, card) {
			p.Seen["stash"] = append(p.Seen["stash"], card)
		}
	}
	s, err := p.State(g)
	require.NoError(t, err)
	return table{t: t, g: g, s: s}
}

// play returns the table after a move by the seat that is due, which must use
// exactly the given draws.
func (tb table) play(text string, draws ...int) table {
	tb.t.Helper()
	m, err := tb.g.ParseMove(text)
	require.NoError(tb.t, err)
	require.Contains(tb.t, tb.g.Moves(tb.s, tb.due(), nil), m)
	c := heist.Scripted(draws...)
	tb.log = new(heist.Log[rabbit.Event])
	before, seat := tb.s, tb.due()
	unlogged, _ := tb.g.Apply(tb.s, tb.due(), m, heist.Scripted(draws...), nil)
	tb.s, err = tb.g.Apply(tb.s, tb.due(), m, c, tb.log)
	require.NoError(tb.t, err)
	require.Equal(tb.t, tb.s, unlogged, "with no log")
	step := rabbittest.Transition{Before: before, Seat: seat, Move: m, After: tb.s, Events: tb.log.Entries(), Draws: draws}
	require.NoError(tb.t, heisttest.Judge(step, rabbittest.Laws(tb.g)...))
	require.Zero(tb.t, c.Left(), "draws left over")
	return tb
}

func (tb table) refuses(text string, code heist.Code, rule string) table {
	tb.t.Helper()
	m, err := tb.g.ParseMove(text)
	require.NoError(tb.t, err)
	var refusal *heist.Refusal
	require.ErrorAs(tb.t, tb.g.Check(tb.s, tb.due(), m), &refusal, text)
	require.Equal(tb.t, string(code)+" "+rule, string(refusal.Code())+" "+refusal.Rule(), text)
	return tb
}

// asks checks who is due, and all of that seat's moves.
func (tb table) asks(due heist.Seat, moves ...string) table {
	tb.t.Helper()
	var texts []string
	for _, m := range tb.g.Moves(tb.s, tb.due(), nil) {
		texts = append(texts, tb.g.FormatMove(m))
	}
	require.Equal(tb.t, moves, texts)
	require.Equal(tb.t, due, tb.due())
	return tb
}

// at checks every player's space.
func (tb table) at(spaces string) table {
	tb.t.Helper()
	var words []string
	for _, player := range tb.view().Players {
		words = append(words, player.At.String())
	}
	require.Equal(tb.t, spaces, strings.Join(words, " "))
	return tb
}

// holds checks every player's cash, and then the vault's.
func (tb table) holds(cash ...int) table {
	tb.t.Helper()
	var got []int
	for _, player := range tb.view().Players {
		got = append(got, player.Cash)
	}
	require.Equal(tb.t, cash, append(got, tb.view().Vault))
	return tb
}

func (tb table) won(ending string, winners ...heist.Seat) table {
	tb.t.Helper()
	want := heist.Status{Ending: ending}
	for _, seat := range winners {
		want.Winners = want.Winners.With(seat)
	}
	require.Equal(tb.t, want, tb.g.Status(tb.s))
	return tb
}

func (tb table) due() heist.Seat   { return tb.g.Status(tb.s).Due.First() }
func (tb table) view() rabbit.View { return tb.g.View(tb.s, heist.Spectator) }

// story is the last move's events as a spectator reads them.
func (tb table) story() string {
	var sentences []string
	for _, e := range tb.log.For(heist.Spectator) {
		sentences = append(sentences, e.String())
	}
	return strings.Join(sentences, " ")
}
