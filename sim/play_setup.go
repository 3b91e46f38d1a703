package sim

import (
	"fmt"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/sim/bot"
)

// setup is one setting, ready to play: the game, its bots, and all that the
// game offers to measure. It is immutable, and the workers share it.
type setup[S, M comparable, V, E any] struct {
	settingInfo
	game     heist.Game[S, M, V, E]
	stepper  heist.Stepper[S, M]
	bots     []seatedBot[M, V]
	roles    heist.Roles[S]
	scored   heist.Scored[S]
	mapped   heist.Mapped[E]
	measures []heist.Measure[S, E]
}

// seatedBot is a bot, with the optional interfaces that it has.
type seatedBot[M comparable, V any] struct {
	heist.Bot[M, V]
	blind bot.Blind[M]
	slow  heist.SlowBot[M, V]
}

func newSetup[S, M comparable, V, E any](g heist.Game[S, M, V, E], added []heist.Measure[S, E]) (*setup[S, M, V, E], error) {
	info := g.Info()
	if err := heist.CheckRange("the game's seats", "", info.Seats, 1, heist.MaxSeats); err != nil {
		return nil, err
	}
	t := &setup[S, M, V, E]{game: g, stepper: heist.StepperOf(g)}
	t.Seats, t.Cooperative = info.Seats, info.Cooperative
	t.roles, t.Roles = g.(heist.Roles[S])
	t.scored, t.Scored = g.(heist.Scored[S])
	if mapped, ok := g.(heist.Mapped[E]); ok {
		t.mapped, t.Board = mapped, new(mapped.Board())
	}
	if measured, ok := g.(heist.Measured[S, E]); ok {
		t.measures = measured.Measures()
	}
	t.measures = slices.Concat(t.measures, added)
	for _, m := range t.measures {
		if err := heist.CheckName("a measure", m.Name); err != nil {
			return nil, err
		}
		if m.Of == nil {
			return nil, fmt.Errorf("the measure %q has no function", m.Name)
		}
		if slices.Contains(t.Measures, m.Name) {
			return nil, fmt.Errorf("two measures are named %q", m.Name)
		}
		t.Measures = append(t.Measures, m.Name)
	}
	return t, nil
}

func (t *setup[S, M, V, E]) addBot(b heist.Bot[M, V]) {
	s := seatedBot[M, V]{Bot: b}
	s.blind, _ = b.(bot.Blind[M])
	s.slow, _ = b.(heist.SlowBot[M, V])
	t.bots = append(t.bots, s)
}

// needsEvents reports whether games must be played with a log, which is slower.
func (t *setup[S, M, V, E]) needsEvents() bool { return t.mapped != nil || len(t.measures) > 0 }
