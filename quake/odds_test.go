package quake_test

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

// outcomes lists every way that the dice can fall in a move. If the scroll's
// second roll is offered, it is taken on a first roll up to rerollUpTo.
func (sc *scene) outcomes(text string, rerollUpTo int) (list []heist.Outcome[*scene]) {
	for outcome, err := range heist.Enumerate(2000, func(c heist.Chance) (next *scene, err error) {
		next = &scene{t: sc.t, g: sc.g}
		next.s, err = sc.g.Apply(sc.s, sc.due(), must(sc.g.ParseMove(text)), loaded{c}, &next.log)
		if v := next.view(); err == nil && v.Phase == quake.PhaseReroll {
			m := quake.Move{Kind: quake.MovePass}
			if v.Die <= rerollUpTo {
				m.Kind = quake.MoveReroll
			}
			next.s, err = sc.g.Apply(next.s, next.due(), m, c, &next.log)
		}
		return next, err
	}) {
		require.NoError(sc.t, err)
		list = append(list, outcome)
	}
	return list
}

func odds(list []heist.Outcome[*scene], holds func(*scene) bool) string {
	sum := new(big.Rat)
	for _, outcome := range list {
		if holds(outcome.Value) {
			sum.Add(sum, outcome.Odds)
		}
	}
	return sum.String()
}

func TestSCALE_1_ExactLengths(t *testing.T) {
	// The engine gives each step of the chain: from a reading and a seat, the
	// next reading, the seat that rolled it and the level that it set off.
	type place struct {
		scale int
		seat  heist.Seat
	}
	type step struct {
		to    place
		level int
		odds  float64
	}
	steps := map[place][]step{}
	for at := range 98 * 4 {
		from := place{at / 4, heist.Seat(at % 4)}
		for _, outcome := range stage(t, scale(from.scale), turn(from.seat)).outcomes("end", 0) {
			v := outcome.Value.view()
			next := step{to: place{v.Scale, v.Turn}}
			next.odds, _ = outcome.Odds.Float64()
			for _, e := range outcome.Value.log.For(heist.Spectator) {
				if e.Kind == quake.EventLevel {
					next.level = e.Amount
				}
			}
			steps[from] = append(steps[from], next)
		}
	}
	mean, square, seats, lengths := map[int]float64{}, 0.0, make([]float64, 4), []int{}
	for rolls, now := 1, map[place]float64{{0, 3}: 1}; len(now) > 0; rolls++ {
		next := map[place]float64{}
		for from, p := range now {
			for _, s := range steps[from] {
				mean[s.level] += p * s.odds * float64(rolls)
				next[s.to] += p * s.odds
				switch s.level {
				case 18:
					seats[s.to.seat] += p * s.odds
				case 98:
					square += p * s.odds * float64(rolls*rolls)
					lengths = append(lengths, rolls)
				}
			}
		}
		now = next
	}
	for level, want := range map[int]float64{18: 5.619896, 28: 8.476198, 42: 12.476190, 56: 16.476190, 70: 20.476190, 80: 23.333333, 98: 28.476190} {
		assert.InDelta(t, want, mean[level], 1e-6, "level %d", level)
	}
	assert.InDelta(t, 6.780045, square-mean[98]*mean[98], 1e-6)
	assert.Equal(t, []int{17, 98}, []int{lengths[0], lengths[len(lengths)-1]})
	assert.InDeltaSlice(t, []float64{.352377, .296196, .149541, .201886}, seats, 1e-6)
}

func TestSECRET_2_SECRET_3_ExactOdds(t *testing.T) {
	for _, c := range []struct {
		carries       string
		rerollUpTo    int
		escape, death string
	}{{"gem", 6, "1/3", "1/6"}, {"scroll", 1, "7/18", "1/36"}, {"scroll", 4, "5/9", "1/9"}} {
		list := chamber(t, active("P1a", "secret", c.carries)).outcomes("search", c.rerollUpTo)
		assert.Equal(t, c.escape, odds(list, func(sc *scene) bool { return sc.thief("P1a").Fate == quake.FateEscaped }))
		assert.Equal(t, c.death, odds(list, func(sc *scene) bool { return sc.thief("P1a").Fate == quake.FateDead }))
	}
}

func TestFIGHT_1_FIGHT_2_ExactOdds(t *testing.T) {
	attackerWins := func(sc *scene) bool { return sc.view().Fight.Winner == quake.ThiefOf(0, 1) }
	assert.Equal(t, "791/1296", odds(duel(t, calm).outcomes("attack F2", 0), attackerWins))
	list := duel(t, havoc).outcomes("attack F2", 0)
	assert.Equal(t, "227/432", odds(list, attackerWins))
	for _, side := range []string{"P1b", "P2b"} {
		assert.Equal(t, big.NewRat(290, 1296).String(), odds(list, func(sc *scene) bool { return sc.thief(side).Stunned }))
	}
}

func TestDARK_1_ExactOdds(t *testing.T) {
	list := stage(t, active("P1a", "C5")).outcomes("go den", 0)
	assert.Equal(t, "5/12", odds(list, func(sc *scene) bool { return sc.view().Active.Steps == 0 }))
}
