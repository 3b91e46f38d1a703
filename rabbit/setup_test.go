package rabbit_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

func start(t *testing.T, c rabbit.Config, draws ...int) table {
	t.Helper()
	tb := table{t: t, g: newGame(t, c), log: new(heist.Log[rabbit.Event])}
	var err error
	tb.s, err = tb.g.Start(heist.Scripted(draws...), tb.log)
	require.NoError(t, err)
	return tb
}

func TestSET_1_SET_4_TheBankPaysOut(t *testing.T) {
	tb := start(t, rabbit.Config{}, 2).holds(80, 80, 50, 80, 100).at("A1 A1 F1 A1")
	assert.Equal(t, rabbit.OptionVault, tb.view().Option)
	assert.Equal(t, 12, tb.view().Decks.Stash.Len())

	nothing := 0
	tb = start(t, rabbit.Config{Players: 2, HunterCash: &nothing, VaultCash: 60}, 1).holds(0, 50, 60)
	assert.Equal(t, "P2 is the Rabbit. P1 starts at Eastside Park (A1) with $0. P2 starts at F1 with $50. The bank puts $60 in the vault.", tb.story())
}

func TestSET_2_TheRabbitIsDrawnEvenlyAndGoesFirst(t *testing.T) {
	g := newGame(t, rabbit.Config{Players: 5})
	odds := map[heist.Seat]string{}
	for o, err := range heist.Enumerate(10, func(c heist.Chance) (rabbit.State, error) { return g.Start(c, nil) }) {
		require.NoError(t, err)
		odds[g.View(o.Value, 0).Rabbit] = o.Odds.String()
	}
	assert.Equal(t, map[heist.Seat]string{0: "1/5", 1: "1/5", 2: "1/5", 3: "1/5", 4: "1/5"}, odds)

	c, seat := config(), p2
	c.Players, c.RabbitSeat = 3, &seat
	tb := start(t, c).votes("11 11 11 11").asks(p2, "roll")
	tb = tb.play("roll", 2).asks(p3, "roll").play("roll", 1).asks(p1, "roll")
	assert.Equal(t, 1, tb.view().Round)
	assert.Equal(t, 2, tb.play("roll", 2, 0).asks(p2, "roll").view().Round)
}

func values(v rabbit.View) [4]int {
	return [4]int{v.Code[0].Value, v.Code[1].Value, v.Code[2].Value, v.Code[3].Value}
}

func TestSET_3_InVersion1TheHuntersPickInTurn(t *testing.T) {
	tb := start(t, rabbit.Config{Rules: 1}, 2).asks(p4, "digit 1", "digit 2")
	tb.refuses("digit 0", heist.ErrBadTarget, "SET-3").refuses("digit 3", heist.ErrBadTarget, "SET-3").refuses("roll", heist.ErrNotNow, "SET-3")
	tb = tb.play("digit 2").asks(p1, "digit 1", "digit 2")
	assert.Equal(t, "P4 sets digit 1 of the code to 2.", tb.log.For(p2)[0].String())
	assert.Equal(t, "P4 sets digit 1 of the code in secret.", tb.story())
	assert.Equal(t, tb.log.For(heist.Spectator), tb.log.For(p3))

	tb = tb.play("digit 1").asks(p2, "digit 1", "digit 2").play("digit 1").asks(p4, "digit 1", "digit 2").play("digit 2").asks(p3, "roll")
	assert.Equal(t, [4]int{2, 1, 1, 2}, values(tb.g.View(tb.s, p1)))
	assert.Equal(t, [4]int{-1, -1, -1, -1}, values(tb.g.View(tb.s, p3)))
	assert.Equal(t, [4]int{-1, -1, -1, -1}, values(tb.view()))

	ten := start(t, rabbit.Config{Digits: 10}, 0)
	assert.Len(t, ten.g.Moves(ten.s, p2, nil), 10)
	ten.play("digit 0").play("digit 9")
	start(t, rabbit.Config{Digits: 9}, 0).refuses("digit 0", heist.ErrBadTarget, "SET-3").play("digit 9")
}

// votes plays each digit of the text as a move.
func (tb table) votes(digits string) table {
	tb.t.Helper()
	for _, digit := range strings.ReplaceAll(digits, " ", "") {
		tb = tb.play("digit " + string(digit))
	}
	return tb
}

func TestSET_3_EveryHunterVotesOnEveryDigit(t *testing.T) {
	tb := start(t, rabbit.Config{Digits: 3}, 0).asks(p2, "digit 1", "digit 2", "digit 3").votes("1")
	assert.Equal(t, "P2 votes for 1 as digit 1 of the code.", tb.log.For(p4)[0].String())
	assert.Equal(t, "P2 votes on digit 1 of the code in secret.", tb.story())
	assert.Equal(t, []int{1}, tb.g.View(tb.s, p3).Votes)
	assert.Equal(t, []int{rabbit.Unknown}, tb.g.View(tb.s, p1).Votes)

	// The most votes win, and of three ways the first. The next hunter opens the next vote.
	tb = tb.votes("22")
	assert.Equal(t, p3, tb.due())
	assert.Contains(t, tb.story(), "The hunters settle digit 1 of the code in secret.")
	tb = tb.votes("312 131 333").asks(p1, "roll")
	assert.Equal(t, [4]int{2, 3, 1, 3}, values(tb.g.View(tb.s, p2)))
}

func TestSET_3_TheFifthHunterHasASay(t *testing.T) {
	split := start(t, rabbit.Config{Players: 6}, 0).votes("1122").asks(5, "digit 1", "digit 2")
	for digit, text := range map[int]string{1: "1", 2: "2"} {
		tb := split.votes(text)
		assert.Equal(t, digit, values(tb.g.View(tb.s, p2))[0])
	}
	start(t, rabbit.Config{Players: 6, Rules: 1}, 0).votes("1122").asks(p1, "roll")
}
