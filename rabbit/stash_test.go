package rabbit_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

func TestSTASH_1_STASH_4_AStashCardComesFirstAndLeavesTheGame(t *testing.T) {
	p := position(p1, "E1 A3")
	p.stash = []int{0, 1}
	tb := sit(t, config(), p).play("roll", 1, 1).holds(38, 30, 100).asks(p1, "generate", "pass")
	assert.Equal(t, heist.SetOf(0), tb.view().Decks.Stash)
	sit(t, config(), position(p1, "E1 A3")).play("roll", 1).holds(30, 30, 100).asks(p1, "generate", "pass")

	p.Turn.Seat = p2
	tb = sit(t, config(), p).refuses("generate", heist.ErrNotHeld, "STASH-2").play("roll", 1, 0).holds(30, 32, 100).asks(p1, "roll")
	assert.Equal(t, heist.SetOf(0, 1), tb.view().Decks.Stash, "a hunter draws from another deck")
}

func TestSTASH_2_AMatchClosesTheHouse(t *testing.T) {
	for house, from := range []string{"E1", "G2", "F3", "A3"} {
		p := position(p1, from+" B1")
		open := sit(t, config(), p).play("roll", 1)
		open.play("pass").asks(p2, "roll")
		want := [4]int{-1, -1, -1, -1}
		want[house] = []int{1, 2, 2, 1}[house]
		tb := open.play("generate", want[house]).asks(p2, "roll")
		assert.Equal(t, want, values(tb.g.View(tb.s, p1)))

		p.Matched = []int{house + 1}
		sit(t, config(), p).play("roll", 1).asks(p2, "roll")
	}
}

func TestSTASH_3_OnePaidRetryATurn(t *testing.T) {
	p := position(p1, "E1 B1")
	missed := sit(t, config(), p).play("roll", 1).play("generate", 2).asks(p1, "retry", "pass")
	assert.Equal(t, rabbit.Digit{Value: rabbit.Unknown, Missed: heist.SetOf(2)}, missed.g.View(missed.s, p1).Code[0])
	missed.refuses("generate", heist.ErrNotNow, "STASH-3").play("pass").holds(30, 30, 100).asks(p2, "roll")
	assert.True(t, missed.play("retry", 1).holds(25, 30, 100).view().Code[0].Matched)
	next := missed.play("retry", 2).asks(p2, "roll").play("roll", 2)
	next.play("roll", 3).play("generate", 1).asks(p1, "retry", "pass")

	p.Players[p1].Cash = new(5)
	sit(t, config(), p).play("roll", 1).play("generate", 2).play("retry", 1).holds(0, 30, 100)
	p.Players[p1].Cash = new(4)
	sit(t, config(), p).play("roll", 1).play("generate", 2).asks(p2, "roll")

	// An extra roll reaches a second house, where the retry is spent.
	c := config()
	c.StashDeck, p.stash, p.Players[p1].Cash = []card{{Effect: rabbit.EffectRollAgain}}, []int{0}, new(30)
	sit(t, c, p).play("roll", 1, 0).play("generate", 2).play("retry", 2).asks(p1, "roll").play("roll", 3).play("generate", 1).asks(p2, "roll")
}

func TestASampleKeepsToTheRabbitsMisses(t *testing.T) {
	c, p := config(), position(p1, "B1 A1")
	c.Digits = 3
	p.Matched, p.Missed = []int{1}, map[int][]int{2: {1, 3}, 3: {3}}
	tb := sit(t, c, p)
	odds := map[[4]int]string{}
	for o, err := range heist.Enumerate(100, func(c heist.Chance) (rabbit.State, error) { return tb.g.Sample(tb.g.View(tb.s, p1), c) }) {
		require.NoError(t, err)
		odds[values(tb.g.View(o.Value, p2))] = o.Odds.String()
	}
	assert.Equal(t, map[[4]int]string{
		{1, 2, 1, 1}: "1/6", {1, 2, 1, 2}: "1/6", {1, 2, 1, 3}: "1/6", {1, 2, 2, 1}: "1/6", {1, 2, 2, 2}: "1/6", {1, 2, 2, 3}: "1/6",
	}, odds)

	v := tb.g.View(tb.s, p1)
	v.Code[3].Missed = heist.SetOf(1, 2, 3)
	_, err := tb.g.Sample(v, heist.Seeded(1))
	assert.ErrorContains(t, err, "every value has missed")
}

func TestASampleIgnoresAHouseRulesEnding(t *testing.T) {
	live := sit(t, config(), position(p2, "A1 A2"))
	for _, tb := range []table{live, live.play("roll", 1, 6)} {
		v := tb.g.View(tb.s, p2)
		v.Status = heist.Status{Ending: "curfew", Winners: p1.Only()}
		s, err := tb.g.Sample(v, heist.Scripted())
		require.NoError(t, err)
		assert.Equal(t, tb.s, s)
	}
}
