package heist_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
)

// quickPig has a Stepper of its own, which plays the rules of stepsAs.
type quickPig struct {
	pigGame
	stepsAs pigGame
}

func (g quickPig) Stepper() heist.Stepper[pig.State, pig.Move] {
	return struct {
		heist.Stepper[pig.State, pig.Move]
	}{heist.StepperOf(g.stepsAs)}
}

// overridden changes Apply, and inherits a Stepper that knows nothing of it.
type overridden struct{ quickPig }

func (overridden) Apply(s pig.State, _ heist.Seat, _ pig.Move, _ heist.Chance, _ *heist.Log[pig.Event]) (pig.State, error) {
	s.Pot = 99
	return s, nil
}

func TestAnEmbeddedGamesStepperIsNotUsed(t *testing.T) {
	plain := playPig(t).Game()
	var s pig.State
	require.NoError(t, heist.StepperOf(overridden{quickPig{plain, plain}}).Apply(&s, 0, pig.Hold, heist.Seeded(1)))
	assert.Equal(t, 99, s.Pot)
}

func TestAStepperThatDisagreesIsNoticed(t *testing.T) {
	g, err := pig.New(pig.Config{})
	require.NoError(t, err)
	assert.NoError(t, heist.CheckStepper(quickPig{g, g}))
	assert.ErrorContains(t, heist.CheckStepper(quickPig{g, corrected{g}}), `the Stepper and the Apply of pig disagree on the move "roll"`)
}
