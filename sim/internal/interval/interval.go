// Package interval turns whole-number counts into estimates with 95% intervals.
// It links only the standard library.
package interval

import "math"

// Z is how many standard errors either side of a normal mean hold 95%.
const Z = 1.959963984540054

// Estimate is a value and its 95% interval.
type Estimate struct{ Value, Low, High float64 }

// Around returns a value with the interval centre ± half, cut to least and most.
func Around(value, centre, half, least, most float64) Estimate {
	return Estimate{Round(value), Round(max(centre-half, least)), Round(min(centre+half, most))}
}

// Round keeps six decimals, and so drops the last bits, in which one kind of
// processor differs from another.
func Round(x float64) float64 {
	x = math.Round(x*1e6) / 1e6
	if x != 0 {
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
	return Around(k/n, (k+Z*Z/2)/(n+Z*Z), Z*math.Sqrt(k*(n-k)/n+Z*Z/4)/(n+Z*Z), 0, 1)
}

// Paired estimates how a rate changes between two settings played on the same
// seeds, from the pairs that turned to yes and those that turned to no. It is
// the Bonett-Price interval, which adds one pair of each kind so that it does
// not shrink to nothing when no pair differs.
func Paired(gained, lost, pairs int) Estimate {
	return MeanDifference(int64(gained-lost), int64(gained+lost), pairs, 1)
}

// GamesFor returns the fewest games at which an interval is no wider than
// half either way, whatever the results: Paired's if paired, or else Wilson's.
func GamesFor(half float64, paired bool) float64 {
	if paired {
		return max(math.Ceil(Z*Z/(half*half)-2), 1)
	}
	return max(math.Ceil(Z*Z/(4*half*half)-Z*Z), 1)
}

// Normal returns the interval of a value with a normal error.
func Normal(value, standardError float64) Estimate {
	return Around(value, value, Z*standardError, math.Inf(-1), math.Inf(1))
}

// Difference estimates how far the first of two rates is above the second, when
// they come from different games. It is Newcombe's interval, made of their Wilsons.
func Difference(yes, of, otherYes, otherOf int) Estimate {
	a, b := Wilson(yes, of), Wilson(otherYes, otherOf)
	d := a.Value - b.Value
	return Estimate{Round(d), Round(d - math.Hypot(a.Value-a.Low, b.High-b.Value)), Round(d + math.Hypot(a.High-a.Value, b.Value-b.Low))}
}

// MeanDifference is Paired for seeds that each compare several pairs of games. It
// is given the sum over the seeds of their gains less their losses, and the sum
// of the squares of that.
func MeanDifference(sum, squares int64, seeds, pairsInASeed int) Estimate {
	n, m := float64(seeds+2), float64(pairsInASeed)
	mean, meanSquare := float64(sum)/m/n, (float64(squares)/(m*m)+2)/n
	half := Z * math.Sqrt(max(meanSquare-mean*mean, 0)/n)
	return Around(float64(sum)/m/float64(max(seeds, 1)), mean, half, -1, 1)
}
