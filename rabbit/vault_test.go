package rabbit_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/rabbit"
)

func option(o rabbit.Option, cards ...card) rabbit.Config {
	c := config(cards...)
	c.Option = o
	return c
}

func TestVAULT_1_TheRabbitNeedsTheWholeCodeAndCashInside(t *testing.T) {
	c, p := option(rabbit.OptionSurvival), cracked(position(p1, "D3 E1"))
	p.stash = []int{0}
	tb := sit(t, c, p).play("roll", 1).asks(p1, "take", "pass")
	tb.play("pass").at("C3 E1").holds(30, 30, 100).asks(p2, "roll")
	// Three on is a Stash House, which gives its card.
	tb.play("take", 0).at("A2 E1").holds(137, 30, 0).asks(p2, "roll")

	for i := range p.Matched {
		short := p
		short.Matched = slices.Delete(slices.Clone(p.Matched), i, i+1)
		sit(t, c, short).play("roll", 1).asks(p2, "roll")
	}
	p.Vault, p.RefillIn = new(0), 2
	sit(t, c, p).play("roll", 1).asks(p2, "roll")
}

func TestVAULT_2_AHunterSpendsAKey(t *testing.T) {
	p := cracked(position(p2, "E1 D3"))
	sit(t, config(), p).play("roll", 1).asks(p1, "roll")
	p.Players[p2].Key = true
	tb := sit(t, config(), p).play("roll", 1).asks(p2, "take", "pass")
	assert.True(t, tb.play("pass").view().Players[p2].Key)
	assert.False(t, tb.play("take", 0).at("E1 A2").holds(30, 132, 0).asks(p1, "roll").view().Players[p2].Key)
}

func TestVAULT_2_VAULT_3_TheRefill(t *testing.T) {
	p := position(p2, "E1 D3")
	p.Players[p2].Key = true
	tb := sit(t, config(), p).play("roll", 1).play("take", 0)
	tb = tb.play("roll", 2).play("roll", 1).holds(30, 132, 0) // round 6
	tb = tb.play("roll", 1).play("roll", 1).holds(30, 132, 0) // round 7
	tb = tb.play("roll", 2).holds(30, 132, 0).play("roll", 2).holds(30, 132, 100)
	assert.Contains(t, tb.story(), "The bank puts $100 in the vault. Round 9 begins.")

	p = position(p2, "E1 B1")
	p.Vault, p.RefillIn = new(0), 1
	paid := sit(t, config(card{Effect: rabbit.EffectPayVault, Amount: 5}), p).play("roll", 1, 0).holds(30, 25, 5)
	assert.Zero(t, paid.view().RefillIn)

	// A Rabbit with no cash pays nothing, so the refill stands.
	p = position(p1, "B1 E1")
	p.Vault, p.RefillIn, p.Players[p1].Cash = new(0), 1, new(0)
	sit(t, config(card{Effect: rabbit.EffectPayVault, Amount: 5}), p).play("roll", 1, 0).play("roll", 3).holds(0, 30, 100)
}
