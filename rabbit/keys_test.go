package rabbit_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
)

func (tb table) keys() (holders heist.Seats) {
	for seat, player := range tb.view().Players {
		if player.Key {
			holders = holders.With(heist.Seat(seat))
		}
	}
	return holders
}

func TestKEY_1_OneKeyAHunterAndNoneForTheRabbit(t *testing.T) {
	p := position(p2, "A3 F1")
	tb := sit(t, config(), p).play("roll", 1).asks(p2, "key", "pass")
	assert.Equal(t, p2.Only(), tb.play("key").asks(p1, "roll").keys())
	assert.Zero(t, tb.play("pass").asks(p1, "roll").keys())
	p.Players[p2].Key = true
	sit(t, config(), p).play("roll", 1).asks(p1, "roll")
	sit(t, config(), position(p1, "F1 A3")).refuses("key", heist.ErrNotHeld, "KEY-1").play("roll", 1).asks(p2, "roll")
}

// market has a hunter with $12 or more to roll, and no alliance on offer.
func market(turn heist.Seat, spaces string, holders ...heist.Seat) scene {
	p := position(turn, spaces)
	for seat := 1; seat < len(p.Players); seat++ {
		p.Players[seat].Cash, p.Players[seat].Parted = new(12), true
	}
	for _, seat := range holders {
		p.Players[seat].Key = true
	}
	return p
}

func TestKEY_2_BuyingAKey(t *testing.T) {
	tb := sit(t, config(), market(p2, "E1 C3 B3 A3", p3, p4)).play("roll", 1).asks(p2, "offer P3 5", "offer P3 10", "pass")
	tb.refuses("offer P3 15", heist.ErrCannotPay, "KEY-2").refuses("offer P3 7", heist.ErrBadTarget, "KEY-2")
	tb.refuses("offer P3 0", heist.ErrBadTarget, "KEY-2").refuses("offer P4 5", heist.ErrBadTarget, "KEY-2")
	offered := tb.play("offer P3 10").asks(p3, "accept", "refuse")
	sold := offered.play("accept").holds(30, 2, 22, 12, 100).asks(p3, "roll")
	assert.Equal(t, "P2 buys a key from P3 for $10.", sold.story())
	assert.Equal(t, p2.Only().With(p4), sold.keys())
	assert.Equal(t, p3.Only().With(p4), offered.play("refuse").holds(30, 12, 12, 12, 100).asks(p3, "roll").keys())
}

func TestKEY_2_WhereThereIsASale(t *testing.T) {
	sit(t, config(), market(p2, "E1 G1 G2", p3)).play("roll", 1).asks(p2, "offer P3 5", "offer P3 10", "pass")
	sit(t, config(), market(p2, "E1 A2 A1", p3)).play("roll", 1).asks(p3, "roll")
	sit(t, config(), market(p2, "E1 C3 B3", p2, p3)).play("roll", 1).asks(p3, "roll")
	sit(t, config(), market(p1, "C3 B3 B3", p3)).play("roll", 1, bribe).asks(p2, "roll")
	p := market(p2, "E1 C3 B3", p3)
	p.Players[p2].Cash = new(5)
	sit(t, config(), p).play("roll", 1).asks(p2, "offer P3 5", "pass").play("offer P3 5")
	p.Players[p2].Cash = new(4)
	sit(t, config(), p).play("roll", 1).asks(p3, "roll")
	p.Players[p2].Cash = new(2000)
	sit(t, config(), p).play("roll", 1).refuses("offer P3 1005", heist.ErrBadTarget, "KEY-2").play("offer P3 1000")
}

func TestKEY_3_EachHunterWithoutAKeyGetsItsChanceUntilOneOffers(t *testing.T) {
	offers := []string{"offer P3 5", "offer P3 10", "pass"}
	tb := sit(t, config(), market(p3, "E1 B3 C3 B3", p3)).play("roll", 1).asks(p4, offers...)
	tb.play("pass").asks(p2, offers...).play("pass").asks(p4, "roll")
	tb.play("offer P3 5").play("refuse").asks(p4, "roll")
	// A key that is got here can be sold at once.
	sit(t, config(), market(p3, "E1 G1 F1")).play("roll", 1).play("key").asks(p2, offers...)
}
