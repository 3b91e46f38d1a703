package sim

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"example.com/heist/heist"
)

// Simulator runs one game under any config. C is the config and G the game.
// Add its bots and measures first; after that, goroutines can share it.
type Simulator[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any] struct {
	newGame  func(C) (G, error)
	bots     map[string]addedBot[G, M, V]
	measures []heist.Measure[S, E]
}

// Runner is a Simulator without its types, for a program that has many games.
type Runner interface {
	// Prepare checks a config and a plan, and returns the work that they ask
	// for. An empty config means the defaults.
	Prepare(config json.RawMessage, plan Plan) (*Job, error)
}

// New returns the simulator for a game's New function. The config must survive
// JSON, since results carry it. Roles, scores, measures and the heat map come
// from [heist.Roles], [heist.Scored], [heist.Measured] and [heist.Mapped], if
// the game has them.
func New[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](newGame func(C) (G, error)) *Simulator[C, G, S, M, V, E] {
	return &Simulator[C, G, S, M, V, E]{newGame: newGame}
}

// AddMeasure adds a figure to take from each finished game, after the game's
// own, and returns s. See [heist.Measure].
func (s *Simulator[C, G, S, M, V, E]) AddMeasure(name string, of func(final S, events []heist.Entry[E]) int) *Simulator[C, G, S, M, V, E] {
	s.measures = append(s.measures, heist.Measure[S, E]{Name: name, Of: of})
	return s
}

// Run is Prepare for a typed config, and then [Job.Run].
func (s *Simulator[C, G, S, M, V, E]) Run(ctx context.Context, config C, plan Plan, opts Options) (*Result, error) {
	data, err := encodeConfig(config)
	if err != nil {
		return nil, err
	}
	job, err := s.Prepare(data, plan)
	if err != nil {
		return nil, err
	}
	return job.Run(ctx, opts)
}

// Prepare checks a config and a plan, and returns the work that they ask for.
// An empty config means the defaults.
func (s *Simulator[C, G, S, M, V, E]) Prepare(config json.RawMessage, plan Plan) (job *Job, err error) {
	if s == nil || s.newGame == nil {
		return nil, errors.New("the simulator has no game: make it with sim.New")
	}
	defer func() {
		if value := recover(); value != nil {
			job, err = nil, fmt.Errorf("making the game or its bots panicked: %s", describePanic(value))
		}
	}()
	plan, err = s.settled(config, plan)
	if err != nil {
		return nil, err
	}
	versions := botVersions{}
	setups, err := s.setups(config, plan, versions)
	if err != nil {
		return nil, err
	}
	info := setups[0].game.Info()
	head := header{Game: info.Name, Title: info.Title, Rules: info.Rules, Plan: plan, BotVersions: versions, Config: s.shortestConfig(config, plan, setups)}
	for _, t := range setups {
		head.Settings = append(head.Settings, t.settingInfo)
	}
	head, err = head.withID()
	if err != nil {
		return nil, err
	}
	newPlayer := func(opts Options) player {
		return &typedPlayer[S, M, V, E]{setups: setups, plan: plan, opts: opts, run: head.id}
	}
	return &Job{head, newPlayer}, nil
}

// settled returns the plan with its line-ups and its defaults.
func (s *Simulator[C, G, S, M, V, E]) settled(config json.RawMessage, plan Plan) (Plan, error) {
	var info heist.Info
	if len(plan.Tournament) > 0 {
		g, _, err := s.gameAt(config, Plan{}, nil)
		if err != nil {
			return plan, err
		}
		info = g.Info()
	}
	plan, err := plan.withLineups(info)
	if err != nil {
		return plan, err
	}
	return plan.withDefaults(s.defaultBot())
}

// setups sets up the game and its bots for each setting of the plan.
func (s *Simulator[C, G, S, M, V, E]) setups(config json.RawMessage, plan Plan, versions botVersions) ([]*setup[S, M, V, E], error) {
	if _, err := decodeConfig[C](config); err != nil {
		return nil, err
	}
	var setups []*setup[S, M, V, E]
	for setting, at := range plan.grid() {
		t, err := s.setup(config, plan, at, versions)
		if err != nil && len(plan.Vary) > 0 {
			err = fmt.Errorf("%s: %w", plan.settingName(plan.Labels()[setting], 0), err)
		}
		if err != nil {
			return nil, err
		}
		setups = append(setups, t)
	}
	return setups, nil
}

func (s *Simulator[C, G, S, M, V, E]) setup(base json.RawMessage, plan Plan, at gridPoint, versions botVersions) (*setup[S, M, V, E], error) {
	g, config, err := s.gameAt(base, plan, at)
	if err != nil {
		return nil, err
	}
	t, err := newSetup[S, M, V, E](g, s.measures)
	if err != nil {
		return nil, err
	}
	t.Config = config
	for i, axis := range plan.Vary {
		t.Values = append(t.Values, axis.label(at[i]))
	}
	if plan.Cards {
		t.countCards()
	}
	t.Bots, err = plan.botsAt(at, t.Seats)
	if err != nil {
		return nil, err
	}
	for _, name := range t.Bots {
		b, err := s.bot(g, name, plan.AllowPrograms, versions)
		if err != nil {
			return nil, err
		}
		t.addBot(b)
	}
	return t, nil
}
