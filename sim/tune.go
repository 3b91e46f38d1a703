package sim

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	english "example.com/heist/heist/words"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/words"
)

const (
	mostFinalists = 4
	// The runoff and the confirmation play this many times the search's games.
	runoffTimes, confirmTimes = 2, 4
)

// Tuning is what [Tune] found.
type Tuning struct {
	Target Target `json:"target"`
	// Searched has each setting of the search, the nearest to the target first.
	Searched []Trial `json:"searched"`
	// Runoff has those that the search could not tell apart, on other seeds.
	Runoff []Trial `json:"runoff,omitempty"`
	// Best is the setting that was picked, on seeds that had no part in picking
	// it. So its figure is not flattered by the search.
	Best Trial `json:"best"`
	// Met is true if the interval of Best holds the target.
	Met bool `json:"met"`
	// Search and Confirmation are the whole results of the first and last steps.
	Search       *Result `json:"search"`
	Confirmation *Result `json:"confirmation"`
}

// Trial is the target's rate or mean in one setting.
type Trial struct {
	// Name is as in [Setting], and Setting indexes the search's.
	Name    string `json:"name"`
	Setting int    `json:"setting"`
	Seed    uint64 `json:"seed"`
	Games   int    `json:"games"`
	Estimate
}

// Tune looks among the settings of a sweep for the nearest to a target. It runs
// the sweep, plays the few best again with twice the games, and then confirms
// the winner with four times the games. Each step has seeds of its own.
//
// The options' files and writers are for the sweep. To spread that over many
// machines, run the plan as shards, and save their merge as the Checkpoint.
func Tune(ctx context.Context, game Runner, config json.RawMessage, plan Plan, target Target, opts Options) (*Tuning, error) {
	switch {
	case len(plan.Vary) == 0 || len(plan.Levels)+len(plan.Tournament) > 0:
		return nil, errors.New("tuning needs options to vary, and takes no levels and no tournament")
	case opts.Shard.Count > 1:
		return nil, errors.New("tuning needs the whole sweep: run its shards as a sweep, and merge them into the checkpoint")
	}
	job, err := game.Prepare(config, plan)
	if err != nil {
		return nil, err
	}
	t := &tuner{game: game, config: config, plan: job.Plan(), opts: Options{Workers: opts.Workers, Stall: opts.Stall, Progress: opts.Progress}}
	t.plan.AllowPrograms = plan.AllowPrograms
	t.Target, err = t.known(ctx, target)
	if err != nil {
		return nil, err
	}
	t.Search, err = job.Run(ctx, opts)
	if err != nil {
		return nil, err
	}
	if err := t.pick(ctx); err != nil {
		return nil, err
	}
	return &t.Tuning, nil
}

type tuner struct {
	Tuning
	game   Runner
	config json.RawMessage
	plan   Plan
	opts   Options
}

// known returns the target under the name that results use. It plays a few games
// to learn the names, so that a misspelt one does not cost a whole search.
func (t *tuner) known(ctx context.Context, target Target) (Target, error) {
	const probeGames = 64
	probe := t.plan
	probe.Games = min(probe.Games, max(probeGames/probe.settings(), 1))
	job, err := t.game.Prepare(t.config, probe)
	if err != nil {
		return target, err
	}
	result, err := job.Run(ctx, Options{Workers: t.opts.Workers, Stall: t.opts.Stall})
	if err != nil {
		return target, err
	}
	return target.knownIn(result)
}

func (t *tuner) pick(ctx context.Context) (err error) {
	for i := range t.Search.Settings {
		if trial, ok := t.trial(t.Search, i, i); ok {
			t.Searched = append(t.Searched, trial)
		}
	}
	if len(t.Searched) == 0 {
		return fmt.Errorf("no game of the search has %q", t.Target.Name)
	}
	t.sortNearestFirst(t.Searched)
	best := t.Searched[0]
	if finalists := t.finalists(); len(finalists) > 1 {
		for _, finalist := range finalists {
			trial, _, err := t.playAgain(ctx, finalist.Setting, runoffTimes)
			if err != nil {
				return err
			}
			t.Runoff = append(t.Runoff, trial)
		}
		t.sortNearestFirst(t.Runoff)
		best = t.Runoff[0]
	}
	t.Best, t.Confirmation, err = t.playAgain(ctx, best.Setting, confirmTimes)
	t.Met = t.Best.Low <= t.Target.Value && t.Target.Value <= t.Best.High
	return err
}

func (t *tuner) distance(trial Trial) float64 { return math.Abs(trial.Value - t.Target.Value) }

func (t *tuner) sortNearestFirst(trials []Trial) {
	slices.SortStableFunc(trials, func(a, b Trial) int { return cmp.Compare(t.distance(a), t.distance(b)) })
}

// finalists returns the settings whose intervals come as near as the best one did.
func (t *tuner) finalists() []Trial {
	near := slices.DeleteFunc(slices.Clone(t.Searched), func(trial Trial) bool {
		return t.distance(trial)-(trial.High-trial.Low)/2 > t.distance(t.Searched[0])
	})
	return near[:min(len(near), mostFinalists)]
}

func (t *tuner) trial(r *Result, setting, searched int) (Trial, bool) {
	estimate, games := t.Target.in(r.Settings[setting])
	return Trial{t.Search.Settings[searched].Name, searched, r.Plan.Seed, games, estimate}, games > 0
}

// playAgain runs one setting of the search alone, with more games and other seeds.
func (t *tuner) playAgain(ctx context.Context, setting, times int) (Trial, *Result, error) {
	plan := t.plan
	plan.Games = min(plan.Games, MaxGames/times) * times
	plan.Seed = uint64(heist.Seeded(t.plan.Seed, uint64(times)).IntN(1 << 30))
	plan.Vary = nil
	for i, value := range t.plan.pointOf(setting) {
		axis := t.plan.Vary[i]
		plan.Vary = append(plan.Vary, Axis{Key: axis.Key, Values: axis.Values[value : value+1], Names: axis.shortLabels()[value : value+1]})
	}
	job, err := t.game.Prepare(t.config, plan)
	if err != nil {
		return Trial{}, nil, err
	}
	result, err := job.Run(ctx, t.opts)
	if err != nil {
		return Trial{}, nil, err
	}
	trial, ok := t.trial(result, 0, setting)
	if !ok {
		err = fmt.Errorf("on other seeds, no game of %s has %q", trial.Name, t.Target.Name)
	}
	return trial, result, err
}

// Verdict says in a sentence what was picked, and whether it meets the target.
func (t *Tuning) Verdict() string {
	value, span := t.Target.unit().Format(t.Best.Value, t.Best.Low, t.Best.High, t.Best.Games)
	verdict := "misses the target of %v, but came nearest"
	if t.Met {
		verdict = "meets the target of %v"
	}
	return words.Plain(fmt.Sprintf("%s %s: it gave %s (%s) in %s on fresh seeds.",
		t.Best.Name, fmt.Sprintf(verdict, t.Target), value, span, english.Count(t.Best.Games, "game")))
}

// String returns the verdict, and each step as a table for a terminal.
func (t *Tuning) String() string {
	const mostListed = 20
	var out strings.Builder
	t.Search.writeHead(&out)
	fmt.Fprintf(&out, "\n%s\n", t.Verdict())
	t.writeTrials(&out, "Confirmation", []Trial{t.Best})
	t.writeTrials(&out, "Runoff", t.Runoff)
	t.writeTrials(&out, "Search, the nearest first", t.Searched[:min(len(t.Searched), mostListed)])
	return out.String()
}

func (t *Tuning) writeTrials(out *strings.Builder, title string, trials []Trial) {
	table := Table{Title: title, Heading: []string{t.Target.Name, "95% interval", "games", "seed"}}
	for _, trial := range trials {
		cells := estimateCells(t.Target.unit(), trial.Estimate, trial.Games)
		table.Rows = append(table.Rows, []string{trial.Name, cells[0], cells[1], fmt.Sprint(trial.Games), fmt.Sprint(trial.Seed)})
	}
	if len(trials) > 0 {
		table.write(out)
	}
}
