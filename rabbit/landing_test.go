package rabbit_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
	"example.com/heist/rabbit/rabbittest"
)

func TestCARD_1_EachRoleHasADeckThatKeepsItsOrder(t *testing.T) {
	c := config(gain(1), gain(2), gain(4))
	c.Locations[0].HunterDeck = []card{gain(100), gain(200)}
	p := position(p1, "B1 A3")
	visit := func(draws ...int) int {
		tb := sit(t, c, p).play("roll", append([]int{1}, draws...)...)
		p.Seen = rabbittest.SceneOf(tb.g, tb.s).Seen
		return tb.view().Players[p.Turn.Seat].Cash - 30
	}
	// From the second pass on, chance is not asked.
	assert.Equal(t, []int{4, 1, 2, 4, 1, 2, 4}, []int{visit(2), visit(0), visit(1), visit(), visit(), visit(), visit()})
	p.Turn.Seat, p.Players = p2, position(p2, "A3 B1").Players
	assert.Equal(t, []int{200, 100, 200}, []int{visit(1), visit(0), visit()})
	assert.Equal(t, [][]int{{0, 1, 2}, {0, 1}}, [][]int{p.Seen["shop-rabbit"], p.Seen["shop-hunter"]})
}

func TestCARD_2_BLANK_2_NothingHappensAloneOnTheParkTheVaultOrABlank(t *testing.T) {
	for _, from := range []string{"A2", "D3", "B3", "G1"} {
		sit(t, config(), position(p1, from+" E1")).play("roll", 1).holds(30, 30, 100).asks(p2, "roll")
		sit(t, config(), position(p2, "E1 "+from)).play("roll", 1).holds(30, 30, 100).asks(p1, "roll")
	}
}

func TestCARD_3_CARD_7_ACardsMoveTriggersOnlyCapture(t *testing.T) {
	send := func(to string, land bool) rabbit.Config {
		return config(card{Effect: rabbit.EffectGoTo, To: to, Land: land})
	}
	sit(t, send("park", false), position(p1, "B1 A3")).play("roll", 1, 0).at("A1 A3").asks(p2, "roll")
	sit(t, send("stash2", true), position(p1, "B1 A3")).play("roll", 1, 0).asks(p1, "generate", "pass")
	sit(t, send("vault", false), cracked(position(p1, "B1 A3"))).play("roll", 1, 0).asks(p2, "roll")
	sit(t, send("park", false), position(p1, "B1 A1")).play("roll", 1, 0, 6).won(rabbit.EndingCaptured, p2)
	// A hunter who is sent to the Rabbit and fails draws nothing there.
	sit(t, send("stash3", false), position(p2, "E3 B1")).play("roll", 1, 0, 5).at("C3 E3").holds(30, 30, 100).asks(p1, "roll")

	back := config(card{Effect: rabbit.EffectMove, Amount: -1})
	sit(t, back, position(p2, "B1 A1")).play("roll", 2, 0).at("B1 B1").asks(p1, "roll")
	sit(t, back, position(p2, "A3 A1 B1")).play("roll", 2, 0).at("A3 B1 B1").asks(p3, "roll")
}

func TestCARD_4_Debts(t *testing.T) {
	sit(t, config(pay(30)), position(p2, "A3 B1")).play("roll", 1, 0).holds(30, 0, 100).asks(p1, "roll")
	sit(t, config(pay(31)), position(p1, "B1 A3")).play("roll", 1, 0).holds(0, 30, 100).asks(p2, "roll")

	debt := sit(t, config(pay(31)), position(p2, "B1 A1")).play("roll", 2, 0).asks(p2, "back", "wait").refuses("pass", heist.ErrNotNow, "CARD-4")
	assert.Equal(t, 31, debt.view().Question.Amount)
	back := debt.play("back").at("B1 B1").holds(30, 30, 100).asks(p1, "roll")
	back.play("roll", 2).asks(p2, "roll")
	waited := debt.play("wait").at("B1 C1").holds(30, 30, 100).play("roll", 2).asks(p1, "roll")
	assert.Contains(t, waited.story(), "P2 sits this turn out. Round 7 begins.")
	waited.play("roll", 3).asks(p2, "roll")
}

func TestCARD_5_Effects(t *testing.T) {
	draw := func(c card) table { return sit(t, config(c), position(p1, "B1 A3")).play("roll", 1, 0) }
	draw(gain(15)).holds(45, 30, 100)
	draw(card{Effect: rabbit.EffectPayVault, Amount: 40}).holds(0, 30, 130)
	draw(card{Effect: rabbit.EffectMove, Amount: -2}).at("A1 A3")
	draw(card{Effect: rabbit.EffectLoseTurn}).play("roll", 2).asks(p2, "roll").play("roll", 1).asks(p1, "roll")
	assert.Equal(t, 1, draw(card{Effect: rabbit.EffectToken}).view().Tokens)
	assert.Equal(t, `P1 rolls a 1. P1 moves to the Shop (C1). P1 draws a Rabbit card at the Shop, "Lunch": pay the bank $10. P1 pays the bank $10.`,
		draw(card{Effect: rabbit.EffectPay, Amount: 10, Text: "Lunch"}).holds(20, 30, 100).story())
}

func TestCARD_5_RollAgainOnceATurn(t *testing.T) {
	again := card{Effect: rabbit.EffectRollAgain}
	c := config(again)
	c.HunterStashDeck = []card{again}
	tb := sit(t, c, position(p2, "A3 B1")).play("roll", 1, 0).asks(p2, "roll")
	tb = tb.play("roll", 3).play("straight", 0).at("A3 F1").asks(p1, "roll")
	tb.play("roll", 2).play("roll", 3).asks(p2, "roll")
}

func TestCARD_5_AVisit(t *testing.T) {
	c, p := config(card{Effect: rabbit.EffectVisit}), position(p1, "B1 A3")
	p.stash, p.Matched = []int{1}, []int{1}
	tb := sit(t, c, p).play("roll", 1, 0).asks(p1, "visit stash1", "visit stash2", "visit stash3", "visit stash4", "pass")
	tb.refuses("visit vault", heist.ErrBadTarget, "CARD-5").refuses("visit park", heist.ErrBadTarget, "CARD-5").refuses("visit B2", heist.ErrBadTarget, "CARD-5")
	tb.play("visit stash3", 1).at("E3 A3").holds(38, 30, 100).asks(p1, "generate", "pass")
	tb.play("pass").at("C1 A3").asks(p2, "roll")
	sit(t, c, cracked(p)).play("roll", 1, 0).play("visit vault").asks(p1, "take", "pass")
}

func TestCARD_6_AChainOfCardsEnds(t *testing.T) {
	tb := sit(t, config(card{Effect: rabbit.EffectGoTo, To: "shop", Land: true}), position(p1, "B1 A3")).play("roll", 1, 0).asks(p2, "roll")
	assert.Equal(t, 8, strings.Count(tb.story(), "draws a"))
	assert.Contains(t, tb.story(), "P1 draws nothing, as a turn has at most 8 cards.")
	assert.Zero(t, tb.view().Turn.Drawn)
}

func TestLAND_1_MeetingThenAllianceThenTheSpaceThenASale(t *testing.T) {
	p := position(p2, "G1 F1 G1")
	p.Players[p3].Key, p.Players[p2].Cash = true, new(0)
	tb := sit(t, config(), p).play("roll", 1, bribe).asks(p2, "ally P3", "pass").play("pass").asks(p2, "key", "pass")
	tb.play("pass").asks(p2, "offer P3 5", "offer P3 10", "pass").play("pass").asks(p3, "roll")
}

func TestCARD_8_ARide(t *testing.T) {
	c := config()
	c.Locations[0].HunterDeck = []card{{Effect: rabbit.EffectRide, Amount: 30}}
	p := position(p2, "A1 B1")
	p.Players[p2].Key = true
	tb := sit(t, c, p).play("roll", 1, 0)
	tb.asks(p2, "visit stash1", "visit stash2", "visit stash3", "visit stash4", "visit vault", "visit park", "pass")
	tb.refuses("visit shop", heist.ErrBadTarget, "CARD-8").refuses("visit B3", heist.ErrBadTarget, "CARD-8")
	tb.play("pass").holds(30, 30, 100).asks(p1, "roll")
	tb.play("visit park", 6).holds(30, 0, 100).won(rabbit.EndingCaptured, p2)
	tb.play("visit vault").asks(p2, "take", "pass")
	tb.play("visit stash2", 0).holds(30, 2, 100).asks(p1, "roll")

	p.Players[p2].Cash = new(29)
	poor := sit(t, c, p).play("roll", 1, 0).holds(30, 29, 100).asks(p1, "roll")
	assert.Contains(t, poor.story(), "The card has no effect: the hunter cannot pay the fare.")
}
