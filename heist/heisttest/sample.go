package heisttest

import (
	"slices"

	"example.com/heist/heist"
)

func (k *kit[S, M, V, E]) checkSample(s S, seat heist.Seat) {
	v := k.g.View(s, seat)
	c := heist.Recording(k.r)
	sample, err := k.g.Sample(v, c)
	if err != nil {
		k.failf(checkSample, "Sample refuses the view of %v: %v", seat, err)
		return
	}
	if path := difference(v, k.g.View(sample, seat)); path != "" {
		k.failf(checkSample, "a sample gives %v another view: %s differs", seat, path)
	}
	if k.g.Status(sample) != k.g.Status(s) || !slices.Equal(k.g.Moves(sample, seat, nil), k.g.Moves(s, seat, nil)) {
		k.failf(checkSample, "a sample gives %v another status or other moves", seat)
	}
	if again, _ := k.g.Sample(v, heist.Scripted(c.Outcomes...)); again != sample {
		k.failf(checkDeterminism, "the same draws give another sample for %v", seat)
	}
	if _, err := k.g.Sample(v, heist.Scripted()); len(c.Outcomes) > 0 && err == nil {
		k.failf(checkChance, "Sample for %v succeeds although its source failed", seat)
	}
	k.checkInvariant(sample, "a sample for "+seat.String())
	if sample != s && k.r.IntN(k.seats) == 0 {
		if err := k.reloads(sample); err != nil {
			k.failf(checkSample, "a sample for %v is not a valid position: %v", seat, err)
		}
	}
	if k.opts.Disguise == nil || k.opts.Disguise(s, seat, k.r) == s {
		return
	}
	const tries = 200
	for range tries {
		if other, _ := k.g.Sample(v, k.r); other != sample {
			return
		}
	}
	k.failf(checkSample, "there is a secret from %v, but %d samples are all the same", seat, tries)
}
