// Package stats turns whole-number counts into estimates with 95% intervals.
package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// upper is the quantile that leaves 95% between it and its mirror image.
const upper = 0.975

var z = distuv.UnitNormal.Quantile(upper)

// Estimate is a value and its 95% interval.
type Estimate struct{ Value, Low, High float64 }

func around(value, centre, half, least, most float64) Estimate {
	return Estimate{Round(value), Round(max(centre-half, least)), Round(min(centre+half, most))}
}

// Round keeps six decimals, and so drops the last bits, in which one kind of
// processor differs from another.
func Round(x float64) float64 {
	if x = math.Round(x*1e6) / 1e6; x != 0 {
		return x
	}
	return 0 // never -0
}

// Wilson estimates a rate. Unlike the usual normal interval, Wilson's stays
// honest for few games and for rates near 0 or 1.
func Wilson(yes, of int) Estimate {
	if of == 0 {
		return Estimate{High: 1}
	}
	k, n := float64(yes), float64(of)
	return around(k/n, (k+z*z/2)/(n+z*z), z*math.Sqrt(k*(n-k)/n+z*z/4)/(n+z*z), 0, 1)
}

// Paired estimates how a rate changes between two settings played on the same
// seeds, from the pairs that turned to yes and those that turned to no. It is
// the Bonett-Price interval, which adds one pair of each kind so that it does
// not shrink to nothing when no pair differs.
func Paired(gained, lost, pairs int) Estimate {
	n := float64(pairs + 2)
	up, down := float64(gained+1)/n, float64(lost+1)/n
	half := z * math.Sqrt((up+down-(up-down)*(up-down))/n)
	return around(float64(gained-lost)/float64(max(pairs, 1)), up-down, half, -1, 1)
}

// GamesFor returns the fewest games at which an interval is no wider than
// half either way, whatever the results: Paired's if paired, or else Wilson's.
func GamesFor(half float64, paired bool) float64 {
	if paired {
		return max(math.Ceil(z*z/(half*half)-2), 1)
	}
	return max(math.Ceil(z*z/(4*half*half)-z*z), 1)
}
