package legocity_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/legocity"
)

func TestTEAM_1_SeatsGoToTheSidesInTurn(t *testing.T) {
	for players, teams := range map[int][2]string{
		2: {"P1", "P2"}, 3: {"P1, P3", "P2"}, 4: {"P1, P3", "P2, P4"}, 5: {"P1, P3, P5", "P2, P4"}, 6: {"P1, P3, P5", "P2, P4, P6"},
	} {
		tb := start(t, legocity.Config{Players: players})
		assert.Equal(t, players, tb.g.Info().Seats)
		assert.Equal(t, teams, [2]string{tb.g.Team(legocity.Thieves).String(), tb.g.Team(legocity.Police).String()})
		for seat := range tb.g.Team(legocity.Police).All() {
			assert.Equal(t, "police", tb.g.Role(tb.s, seat))
		}
		assert.Empty(t, tb.g.Role(tb.s, heist.Seat(players)))
	}
	assert.Equal(t, heist.Spectator, legocity.SideOf(heist.Spectator))
}

func TestTEAM_2_ASidesTurnsGoRoundItsPlayers(t *testing.T) {
	for rules := 1; rules <= 2; rules++ {
		tb := start(t, legocity.Config{Players: 5, HelicopterRaid: true, RideTheTrain: true, Rules: rules})
		tb.asks(legocity.PhasePlace, 0, 0).play("place D1").asks(legocity.PhasePlace, 2, 0).play("place A4")
		tb.asks(legocity.PhasePlace, 4, 0).play("place H4").asks(legocity.PhasePlace, 0, 0).play("place E8", 1)
		tb.asks(legocity.PhaseMove, 0, 1).play("go t1 C1").asks(legocity.PhaseSteal, 0, 1).play("steal bank", blue)
		tb.asks(legocity.PhaseAlarm, 1, 1).play("helicopter bakery", 2).asks(legocity.PhaseMove, 1, 2).play("go o1 G3", 3)

		move, _ := tb.g.ParseMove("go t1 C4")
		assert.ErrorIs(t, tb.g.Check(tb.s, 0, move), heist.ErrNotYourTurn, "a team mate may not move")
		tb.asks(legocity.PhaseMove, 2, 3).play("go t1 C4").play("steal museum", blue)
		tb.asks(legocity.PhaseAlarm, 3, 3).play("raid o1 A6").asks(legocity.PhaseRide, 3, 3).play("pass", 4)
		tb.asks(legocity.PhaseMove, 3, 4).play("go o2 F4", 5).asks(legocity.PhaseMove, 4, 5)
		assert.Equal(t, "P5 turns up the 5 for the thieves.", tb.g.Tell(tb.log.For(0)[1]).Text.String())
		tb.play("go t4 C5").play("pass", 6).asks(legocity.PhaseMove, 1, 6)
	}
}

func TestTEAM_3_TheWholeSideWins(t *testing.T) {
	p := scene(1, 1, "C3 - - - E3 D6")
	p.Stolen = 9
	tb := sit(t, legocity.Config{Players: 5}, p).play("go t1 C2").play("steal jeweller", green)
	assert.Equal(t, "P1, P3, P5", tb.g.Status(tb.s).Winners.String())
	tb = sit(t, legocity.Config{Players: 5}, scene(4, 1, "D3 - - - E3 D6")).play("go o1 D3")
	assert.Equal(t, "P2, P4", tb.g.Status(tb.s).Winners.String())
	assert.Contains(t, tb.story(), "The police win")
	assert.Equal(t, "The police (P2 and P4) win: every thief is in jail, with 10 stacks left to steal.", tb.g.Result(tb.view()).Text.String())
}
