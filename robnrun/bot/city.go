package bot

import "example.com/heist/robnrun"

// targetWorth takes lone safes first, since they fail least, and never adds one.
func (b smart) targetWorth(v *robnrun.View, m robnrun.Move) float64 {
	if m.Kind != robnrun.MoveRob || m.Number < 1 || int(m.Number) > len(v.Buildings) {
		return -1
	}
	building := v.Buildings[m.Number-1]
	dealer, work := false, false
	for _, d := range v.Dealers {
		dealer = dealer || d.Quarter == building.Quarter && !d.Used
	}
	for c := robnrun.Yellow; c <= robnrun.Blue; c++ {
		work = work || b.relief(v, c) > worthADealer
	}
	// Visit a dealer when there is work for one, and otherwise save that visit.
	return when(building.Safes == 1, 2) + when(dealer == work, 1)
}

// harm is how much one step down each scale hurts, found by simulation.
var harm = [...]float64{robnrun.Yellow: 1, robnrun.Green: 0.6, robnrun.Red: 3, robnrun.Blue: 0.6}

const (
	worthADealer = 0.55
	// soon is how far ahead a cube on the route counts as one on its scale.
	soon = 2
	// brimming is more gold than dealers will want. Rules version 1 loses any past 20.
	brimming = 16
)

// relief is the good of removing one cube of a colour. Where it takes several
// to change the scale's value, they share the good.
func (b smart) relief(v *robnrun.View, c robnrun.Colour) float64 {
	if c < robnrun.Yellow || c > robnrun.Blue {
		return 0
	}
	cubes, values := max(v.Scales[c-1].Cubes, 0), b.scales[c]
	for _, mark := range v.Route {
		if mark.Cube == c && mark.Square <= v.Car+soon {
			cubes++
		}
	}
	value := func(cubes int) int { return values[min(max(cubes, 0), len(values)-1)] }
	for removed := 1; removed <= len(v.Dealers); removed++ {
		if value(cubes-removed) != value(cubes) {
			return harm[c] / float64(removed)
		}
	}
	return 0
}

// spendingWorth drives as late as it can, since the car gathers cubes and the
// gold may yet be wanted for a dealer.
func (b smart) spendingWorth(v *robnrun.View, m robnrun.Move) float64 {
	switch m.Kind {
	case robnrun.MoveDrive:
		wins := v.Gold >= (v.Airport-v.Car)*v.DrivePrice
		return when(wins || v.Police+v.Pursuit >= v.Car || v.Gold >= brimming, 100)
	case robnrun.MoveClearScale:
		return b.relief(v, m.Colour)
	case robnrun.MoveClearRoute:
		for _, mark := range v.Route {
			if mark.Square == int(m.Number) && mark.Square <= v.Car+soon {
				return b.relief(v, mark.Cube)
			}
		}
		return 0
	default:
		return worthADealer
	}
}
