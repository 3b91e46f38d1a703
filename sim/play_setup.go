package sim

import (
	"fmt"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// setup is one setting, ready to play: the game, its bots, and all that the
// game offers to measure. It is immutable, and the workers share it.
type setup[S, M comparable, V, E any] struct {
	settingInfo
	game     heist.Game[S, M, V, E]
	stepper  heist.Stepper[S, M]
	bots     []seatedBot[M, V, E]
	roles    heist.Roles[S]
	scored   heist.Scored[S]
	mapped   heist.Mapped[E]
	measures []heist.Measure[S, E]
	// remembers is true if any of the bots keeps a memory.
	remembers bool
	explainer explain.Explainer[M, V, E]
	// entryKinds holds the kind of each of the guide's entries, if cards are counted.
	entryKinds map[string]string
}

func newSetup[S, M comparable, V, E any](g heist.Game[S, M, V, E], added []heist.Measure[S, E]) (*setup[S, M, V, E], error) {
	info := g.Info()
	if err := heist.CheckRange("the game's seats", "", info.Seats, 1, heist.MaxSeats); err != nil {
		return nil, err
	}
	if err := heist.CheckStepper(g); err != nil {
		return nil, err
	}
	t := &setup[S, M, V, E]{game: g, stepper: heist.StepperOf(g), explainer: explain.Of(g)}
	t.Seats, t.Cooperative = info.Seats, info.Cooperative
	t.roles, t.Roles = heist.As[heist.Roles[S]](g)
	t.scored, t.Scored = heist.As[heist.Scored[S]](g)
	if mapped, ok := heist.As[heist.Mapped[E]](g); ok {
		t.mapped, t.Board = mapped, new(mapped.Board())
	}
	if measured, ok := heist.As[heist.Measured[S, E]](g); ok {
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

// needsEvents reports whether games must be played with a log, which is slower.
func (t *setup[S, M, V, E]) needsEvents() bool {
	return t.mapped != nil || len(t.measures) > 0 || t.remembers || t.Cards != nil
}
