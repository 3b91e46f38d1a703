package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"example.com/heist/sim"
)

// Worker plays shards, one at a time.
type Worker struct {
	// Games holds the simulators, by the name in each game's Info.
	Games map[string]sim.Runner
	// Queue is the task queue to serve. The default is DefaultQueue.
	Queue string
	// Workers and Stall are those of [sim.Options].
	Workers int
	Stall   time.Duration
	// Playing, if it is not nil, is told of each shard as it begins.
	Playing func(run string, shard sim.Shard)
}

// Run serves the queue until ctx ends. A shard that is under way then goes to
// another worker.
func (w Worker) Run(ctx context.Context, c client.Client) error {
	if len(w.Games) == 0 {
		return errors.New("the worker has no games")
	}
	if err := w.options(sim.Shard{}).Check(); err != nil {
		return err
	}
	tw := worker.New(c, cmp.Or(w.Queue, DefaultQueue), worker.Options{
		MaxConcurrentActivityExecutionSize: 1,           // one shard already uses every core
		MaxHeartbeatThrottleInterval:       time.Second, // the default leaves a busy machine little slack
		WorkerStopTimeout:                  5 * time.Second,
	})
	tw.RegisterWorkflowWithOptions(playShard, workflow.RegisterOptions{Name: workflowName})
	tw.RegisterActivityWithOptions(func(playing context.Context, t task) ([]byte, error) {
		playing, stop := context.WithCancel(playing)
		defer stop()
		defer context.AfterFunc(ctx, stop)()
		shard, err := w.play(playing, t)
		if err != nil && playing.Err() == nil && !temporal.IsApplicationError(err) {
			// The games are the same on any worker, so another try would end the same.
			return nil, temporal.NewNonRetryableApplicationError(err.Error(), "", nil)
		}
		return shard, err
	}, activity.RegisterOptions{Name: activityName})

	stop := make(chan any)
	defer context.AfterFunc(ctx, func() { close(stop) })()
	return tw.Run(stop)
}

func (w Worker) options(shard sim.Shard) sim.Options {
	return sim.Options{Workers: w.Workers, Stall: w.Stall, Shard: shard}
}

func (w Worker) play(ctx context.Context, t task) ([]byte, error) {
	game := w.Games[t.Game]
	if game == nil {
		return nil, fmt.Errorf("the worker has no game %.40q: it has %s", t.Game, strings.Join(slices.Sorted(maps.Keys(w.Games)), ", "))
	}
	job, err := game.Prepare(t.Config, t.Plan)
	if err != nil {
		return nil, err
	}
	if job.ID() != t.Run {
		return nil, fmt.Errorf("the worker has another version of %s: build it and the submitter from the same code", t.Game)
	}
	if w.Playing != nil {
		w.Playing(t.Run, t.Shard)
	}
	opts := w.options(t.Shard)
	opts.Progress = func(done, _ int) { activity.RecordHeartbeat(ctx, done) }
	played, err := playParcel(ctx, job, opts, t)
	if err != nil {
		return nil, err
	}
	packed, err := played.pack(t)
	if err == nil && played.result.TimedOut > 0 {
		// The clock decided this result, so Temporal must not keep it as the shard's.
		return nil, temporal.NewNonRetryableApplicationError("some games ran out of time", timedOut, nil, packed)
	}
	return packed, err
}
