// Package outlook judges who is likely to win from a view, with a small
// network that is learnt by self-play, and picks moves by that judgement.
package outlook

import "math"

const hiddenUnits = 24

// Chances is the outlook at the start of a roll.
type Chances struct {
	// Rabbit is the chance that the Rabbit wins, and Hunter that one given hunter does.
	Rabbit, Hunter float32
}

// Network has one hidden layer. Both outputs also see the features directly.
type Network struct {
	Hidden [hiddenUnits]Features `json:"hidden"`
	Rabbit Output                `json:"rabbit"`
	Hunter Output                `json:"hunter"`
}

// Output holds the weights of one of the chances.
type Output struct {
	Direct Features             `json:"direct"`
	Hidden [hiddenUnits]float32 `json:"hidden"`
}

// Judge returns the chances for some features.
func (n *Network) Judge(f *Features) Chances {
	units := n.units(f)
	return Chances{n.Rabbit.chance(f, &units), n.Hunter.chance(f, &units)}
}

func (n *Network) units(f *Features) (units [hiddenUnits]float32) {
	for i := range units {
		units[i] = max(n.Hidden[i].dot(f), 0)
	}
	return units
}

func (o *Output) chance(f *Features, units *[hiddenUnits]float32) float32 {
	sum := o.Direct.dot(f)
	for i, unit := range units {
		sum += o.Hidden[i] * unit
	}
	return float32(1 / (1 + math.Exp(float64(-sum))))
}

// Train takes one step of gradient descent on the cross-entropy, towards a
// target. It returns the chances from before the step.
func (n *Network) Train(f *Features, target Chances, rate float32) Chances {
	units := n.units(f)
	was := Chances{n.Rabbit.chance(f, &units), n.Hunter.chance(f, &units)}
	rabbitStep, hunterStep := rate*(target.Rabbit-was.Rabbit), rate*(target.Hunter-was.Hunter)
	for i, unit := range units {
		if unit > 0 {
			n.Hidden[i].add(f, rabbitStep*n.Rabbit.Hidden[i]+hunterStep*n.Hunter.Hidden[i])
			n.Rabbit.Hidden[i] += rabbitStep * unit
			n.Hunter.Hidden[i] += hunterStep * unit
		}
	}
	n.Rabbit.Direct.add(f, rabbitStep)
	n.Hunter.Direct.add(f, hunterStep)
	return was
}

// dot keeps two sums, so that each addition need not wait for the last.
func (w *Features) dot(f *Features) float32 {
	var even, odd float32
	for i := 0; i < len(w)-1; i += 2 {
		even += w[i] * f[i]
		odd += w[i+1] * f[i+1]
	}
	return even + odd
}

func (w *Features) add(f *Features, scale float32) {
	for i := range w {
		w[i] += scale * f[i]
	}
}
