package heisttest

import (
	"errors"
	"slices"

	"example.com/heist/heist"
)

// trial is one run of Start or Apply.
type trial[S comparable, E any] struct {
	state S
	log   heist.Log[E]
	draws *heist.Recorder
	err   error
}

func try[S comparable, E any](c heist.Chance, run func(heist.Chance, *heist.Log[E]) (S, error)) *trial[S, E] {
	t := &trial[S, E]{draws: heist.Recording(c)}
	t.state, t.err = run(t.draws, &t.log)
	return t
}

func (k *kit[S, M, V, E]) applying(s S, a Action[M]) func(heist.Chance, *heist.Log[E]) (S, error) {
	return func(c heist.Chance, log *heist.Log[E]) (S, error) { return k.g.Apply(s, a.Seat, a.Move, c, log) }
}

// checkDraws holds a Start or an Apply to be a function of its draws alone,
// and to give back before, with no events, when a draw is missing.
func (k *kit[S, M, V, E]) checkDraws(what string, before S, run func(heist.Chance, *heist.Log[E]) (S, error)) *trial[S, E] {
	first := try(k.r, run)
	outcomes := first.draws.Outcomes
	again := try(heist.Scripted(outcomes...), run)
	script := heist.Scripted(outcomes...)
	quiet, err := run(script, nil)
	switch {
	case slices.ContainsFunc(first.draws.Draws, func(d heist.Draw) bool { return d.From.Empty() || d.What == "" }):
		k.failf(checkChance, "%s makes a draw with no name, or from an empty set: %v", what, first.draws.Draws)
	case again.state != first.state || !slices.Equal(again.draws.Draws, first.draws.Draws) || !equal(again.log.Entries(), first.log.Entries()):
		k.failf(checkDeterminism, "%s with the draws %v gives another state, draws or events the second time", what, outcomes)
	case quiet != first.state || !sameError(err, first.err) || script.Left() > 0:
		k.failf(checkDeterminism, "%s with the draws %v gives another result without a log", what, outcomes)
	case len(outcomes) > 0:
		n := k.r.IntN(len(outcomes))
		short := try(heist.Scripted(outcomes[:n]...), run)
		var need *heist.NeedDraw
		if !errors.As(short.err, &need) || short.state != before || short.log.Len() > 0 {
			k.failf(checkChance, "%s with only the draws %v must return the source's error and the state that it was given (for Start, the zero state), and log nothing: it says %v, kept the state: %t, and logged %d events",
				what, outcomes[:n], short.err, short.state == before, short.log.Len())
		}
		if _, err := run(nil, nil); err == nil {
			k.failf(checkChance, "%s needs a draw, but succeeds with no source", what)
		}
	}
	return first
}

// checkStep checks a legal move's draws, and that the Stepper agrees.
func (k *kit[S, M, V, E]) checkStep(s S, a Action[M]) {
	pure := k.checkDraws(k.text.FormatMove(a.Move), s, k.applying(s, a))
	stepper, own := heist.StepperOf(k.g), s
	if stepper.Status(&own) != k.g.Status(s) || !slices.Equal(stepper.Moves(&own, a.Seat, nil), k.g.Moves(s, a.Seat, nil)) || own != s {
		k.failf(checkStepper, "the Stepper's Status or Moves differ from the game's, or change the state")
	}
	script := heist.Scripted(pure.draws.Outcomes...)
	if err := stepper.Apply(&own, a.Seat, a.Move, script); err != nil || own != pure.state || script.Left() > 0 {
		k.failf(checkStepper, "%s with the draws %v: the Stepper's result differs from Apply's (error: %v)", k.name(a), pure.draws.Outcomes, err)
	}
}
