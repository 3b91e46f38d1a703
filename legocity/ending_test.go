package legocity_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/legocity"
)

func TestEND_1_END_3_ACaughtThiefStaysInJailAndTheMoneyStolen(t *testing.T) {
	p := scene(2, 1, "A3 D3 - - E3 D6")
	p.Stolen = 7
	tb := sit(t, plain, p).play("go o1 D3")
	assert.Equal(t, "Officer 1 walks from E3 to D3. Thief 2 is caught on D3 and goes to jail. The thieves turn up the 2.", tb.story())
	assert.True(t, tb.view().Thieves[1].Jailed)
	assert.Equal(t, 7, tb.view().Stolen)
	assert.Empty(t, tb.refuses("go t2 B3", heist.ErrBlocked, "END-1").moves("go t2"))
}

func TestEND_2_ThePoliceWinWithTheFourthThief(t *testing.T) {
	tb := sit(t, train, scene(2, 2, "- - - D1 D3 D6")).play("go o1 D1")
	tb.won(legocity.Police, legocity.EndingCaught)
	assert.Contains(t, tb.story(), "The police win: thieves caught.")
}

func TestEND_4_ThePoliceWinOnTime(t *testing.T) {
	tb := sit(t, plain, scene(199, 1, "B4 - - - E3 D6")).play("go t1 B5").asks(legocity.PhaseMove, legocity.Police, 200)
	tb.play("go o1 C3").won(legocity.Police, legocity.EndingTime)

	p := scene(5, 1, "C3 - - - E3 D6")
	p.Stolen = 9
	five := legocity.Config{MaxTurns: 5}
	sit(t, five, p).play("go t1 C2").play("steal jeweller", green).won(legocity.Thieves, legocity.EndingStolen)
	sit(t, five, p).play("go t1 C2").play("pass").won(legocity.Police, legocity.EndingTime)
}
