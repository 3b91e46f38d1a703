package rabbit_test

import (
	"testing"

	"example.com/heist/rabbit"
)

// lastTurn plays the last turn of a round.
func lastTurn(t *testing.T, c rabbit.Config, round int) table {
	t.Helper()
	p := position(p2, "E1 C3")
	p.Round = round
	return sit(t, c, p).play("roll", 1)
}

func TestEND_1_Survival(t *testing.T) {
	c := option(rabbit.OptionSurvival)
	c.SurvivalRounds = 7
	lastTurn(t, c, 6).asks(p1, "roll").play("roll", 2).asks(p2, "roll")
	lastTurn(t, c, 7).won(rabbit.EndingSurvived, p1)
	c.Option = rabbit.OptionVault
	lastTurn(t, c, 7).asks(p1, "roll")
}

func TestEND_1_Fortune(t *testing.T) {
	c := option(rabbit.OptionFortune, gain(30), gain(29))
	c.Fortune, c.StashDeck = 60, []card{gain(30)}
	sit(t, c, position(p1, "B1 A3")).play("roll", 1, 0).won(rabbit.EndingFortune, p1)
	sit(t, c, position(p1, "B1 A3")).play("roll", 1, 1).asks(p2, "roll")
	sit(t, c, position(p2, "A3 B1")).play("roll", 1, 0).asks(p1, "roll")
	sit(t, c, cracked(position(p1, "D3 A2"))).play("roll", 1).play("take").won(rabbit.EndingFortune, p1)
	p := position(p1, "E1 A3")
	p.stash = []int{0}
	sit(t, c, p).play("roll", 1, 0).won(rabbit.EndingFortune, p1)
	c.Option = rabbit.OptionVault
	sit(t, c, position(p1, "B1 A3")).play("roll", 1, 0).asks(p2, "roll")
}

func TestEND_1_AFreeRabbitWinsAfterAHundredRounds(t *testing.T) {
	for o := range rabbit.Option(3) {
		c := option(o)
		c.SurvivalRounds = 101
		lastTurn(t, c, 99).asks(p1, "roll")
		lastTurn(t, c, 100).won(rabbit.EndingTime, p1)
	}
}
