package sim

// In a grid, an option's own effect is its change averaged over all the values of
// the other options. It is taken seed by seed, like any change.

import (
	"errors"
	"maps"
	"slices"

	"example.com/heist/sim/internal/interval"
)

// Effect is what one value of one option does to a win rate, in a grid.
type Effect struct {
	// Level is the bot of [Plan.Levels] that played, if there are levels.
	Level string `json:"level,omitempty"`
	// Key is the axis. Value is compared with From, which is its first.
	Key   string `json:"key"`
	Value string `json:"value"`
	From  string `json:"from"`
	// Name is whose wins these are: "team", a seat or a role.
	Name string `json:"name"`
	Change
}

// effectCounts holds one effect's sums, by whose wins they are of.
type effectCounts map[string]differences

// differences adds up, for each seed, the wins with a value less the wins with
// the axis's first value.
type differences struct {
	Seeds   int   `json:"seeds"`
	Sum     int64 `json:"sum"`
	Squares int64 `json:"squares"`
}

// effectPlace is a value of an axis, past its first, at one level.
type effectPlace struct{ level, axis, value int }

// effectPlaces lists the effects of a plan, which has none unless it is a grid.
func (p Plan) effectPlaces() (places []effectPlace) {
	firstAxis := min(len(p.Levels), 1)
	if len(p.Vary)-firstAxis < 2 {
		return nil
	}
	for level := range max(len(p.Levels), 1) {
		for axis := firstAxis; axis < len(p.Vary); axis++ {
			for value := 1; value < len(p.Vary[axis].Values); value++ {
				places = append(places, effectPlace{level, axis, value})
			}
		}
	}
	return places
}

// effectCounter counts a run's effects. It holds what need not be worked out for each game.
type effectCounter struct {
	places []effectPlace
	grid   []gridPoint
}

// addEffects counts one seed, given its outcome in each setting.
func (rc *runCounts) addEffects(outcomes []outcome) {
	plan := rc.Run.Plan
	if len(plan.Vary) < 2 {
		return
	}
	if rc.effectCounter == nil {
		rc.effectCounter = &effectCounter{plan.effectPlaces(), plan.grid()}
	}
	size := plan.levelSize()
	for first := 0; first < len(outcomes); first += size {
		for name, won := range rc.winsInAll(outcomes, first, size) {
			for i, place := range rc.effectCounter.places {
				if place.level == first/size {
					rc.addDifference(i, name, place.difference(rc.effectCounter.grid[first:], won))
				}
			}
		}
	}
}

func (e effectPlace) difference(grid []gridPoint, won []bool) (d int64) {
	for i, yes := range won {
		switch value := grid[i][e.axis]; {
		case yes && value == e.value:
			d++
		case yes && value == 0:
			d--
		}
	}
	return d
}

func (rc *runCounts) addDifference(place int, name string, d int64) {
	rc.addDifferences(place, name, differences{1, d, d * d})
}

func (rc *runCounts) addDifferences(place int, name string, more differences) {
	for len(rc.Effects) <= place {
		rc.Effects = append(rc.Effects, effectCounts{})
	}
	sum := rc.Effects[place][name]
	rc.Effects[place][name] = differences{sum.Seeds + more.Seeds, sum.Sum + more.Sum, sum.Squares + more.Squares}
}

// winsInAll returns, for the team or for each seat and role that is in all of
// some settings, in which of them it won. It returns nothing if a game failed.
func (rc *runCounts) winsInAll(outcomes []outcome, first, size int) map[string][]bool {
	wins := map[string][]bool{}
	for i := first; i < first+size; i++ {
		out, setting := &outcomes[i], &rc.Run.Settings[i]
		if out.failure != nil {
			return nil
		}
		if setting.Cooperative {
			wins[teamSide] = append(wins[teamSide], out.winners != 0)
			continue
		}
		for _, names := range [][]string{seatNames[:setting.Seats], out.roles} {
			for _, name := range names {
				if name != "" && len(wins[name]) == i-first {
					wins[name] = append(wins[name], wonBy(name, names, out.winners).yes)
				}
			}
		}
	}
	maps.DeleteFunc(wins, func(_ string, won []bool) bool { return len(won) < size })
	return wins
}

func (rc *runCounts) mergeEffects(other *runCounts) {
	for place, counts := range other.Effects {
		for name, more := range counts {
			rc.addDifferences(place, name, more)
		}
	}
}

func (rc *runCounts) checkEffects() error {
	wrong := errors.New("its counts of effects do not add up")
	if len(rc.Effects) > len(rc.Run.Plan.effectPlaces()) {
		return wrong
	}
	for _, counts := range rc.Effects {
		if counts == nil {
			return wrong
		}
		for _, d := range counts {
			most := int64(d.Seeds) * MaxSettings
			if d.Seeds < 1 || d.Seeds > rc.Played || max(d.Sum, -d.Sum) > most || d.Squares < 0 || d.Squares > most*MaxSettings {
				return wrong
			}
		}
	}
	return nil
}

func (rc *runCounts) effects() (effects []Effect) {
	plan := rc.Run.Plan
	places := plan.effectPlaces()
	for i, counts := range rc.Effects {
		place := places[i]
		axis := plan.Vary[place.axis]
		labels := axis.shortLabels()
		for _, name := range slices.Sorted(maps.Keys(counts)) {
			d, averagedOver := counts[name], plan.levelSize()/len(axis.Values)
			effect := Effect{Key: axis.Key, Value: labels[place.value], From: labels[0], Name: name}
			effect.Change = Change{Estimate(interval.MeanDifference(d.Sum, d.Squares, d.Seeds, averagedOver)), d.Seeds}
			if len(plan.Levels) > 0 {
				effect.Level = plan.Levels[place.level]
			}
			effects = append(effects, effect)
		}
	}
	return effects
}
