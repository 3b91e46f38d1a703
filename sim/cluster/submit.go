package cluster

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"

	"example.com/heist/heist"
	"example.com/heist/sim"
)

const (
	// DefaultShards is how many parts a run has, unless Options says.
	DefaultShards = 16
	// DefaultTimeout is how long a worker may be silent, unless Options says.
	DefaultTimeout = 30 * time.Second

	mostShards = 1000
)

// Options says how to spread a run. None of them changes a result.
type Options struct {
	// Queue is the workers' task queue. The default is DefaultQueue.
	Queue string
	// Shards is the number of parts, up to 1000. A lost worker loses one part.
	Shards int
	// Timeout is how long a worker may be silent before another gets its shard.
	Timeout time.Duration
	// Again plays shards that Temporal has from an earlier submit of this run.
	// It is needed after a change to a bot, which a run's id does not show.
	Again bool
	// Progress, if it is not nil, is told how many shards are collected.
	Progress func(done, total int)
}

// Check returns the error that Submit would give for these options.
func (o Options) Check() error {
	if o.Timeout != 0 && o.Timeout < time.Second {
		return fmt.Errorf("timeout: %v is too short: use 1s or more", o.Timeout)
	}
	return heist.CheckRange("shards", "", cmp.Or(o.Shards, DefaultShards), 1, mostShards)
}

// Submit has the workers play a job, and waits for its result. If ctx ends, the
// workers go on, and to submit the same job again collects what they have done.
func Submit(ctx context.Context, c client.Client, job *sim.Job, opts Options) (*sim.Result, error) {
	if err := opts.Check(); err != nil {
		return nil, err
	}
	if job == nil || job.ID() == "" {
		return nil, errors.New("the job is empty: get one from Prepare")
	}
	runs, err := start(ctx, c, job, opts)
	if err != nil {
		return nil, err
	}
	shards := make([]*sim.Result, len(runs))
	for i, run := range runs {
		if opts.Progress != nil {
			opts.Progress(i, len(runs))
		}
		if shards[i], err = collect(ctx, run); err != nil {
			return nil, fmt.Errorf("shard %d/%d: %w", i+1, len(runs), cmp.Or(ctx.Err(), err))
		}
	}
	return sim.Merge(shards...)
}

func start(ctx context.Context, c client.Client, job *sim.Job, opts Options) ([]client.WorkflowRun, error) {
	queue, count := cmp.Or(opts.Queue, DefaultQueue), cmp.Or(opts.Shards, DefaultShards)
	t := task{Game: job.Game(), Config: job.Config(), Plan: job.Plan(), Run: job.ID(), Timeout: cmp.Or(opts.Timeout, DefaultTimeout)}
	// Where Temporal refuses an id that it has, the client joins that workflow.
	options := client.StartWorkflowOptions{TaskQueue: queue, WorkflowIDReusePolicy: enums.WORKFLOW_ID_REUSE_POLICY_ALLOW_DUPLICATE_FAILED_ONLY}
	if opts.Again {
		options.WorkflowIDReusePolicy = enums.WORKFLOW_ID_REUSE_POLICY_ALLOW_DUPLICATE
		options.WorkflowIDConflictPolicy = enums.WORKFLOW_ID_CONFLICT_POLICY_TERMINATE_EXISTING
	}
	var runs []client.WorkflowRun
	for i := 1; i <= count; i++ {
		t.Shard, options.ID = sim.Shard{Index: i, Count: count}, fmt.Sprintf("%s-%s-%d-of-%d", queue, t.Run, i, count)
		run, err := c.ExecuteWorkflow(ctx, options, workflowName, t)
		if err != nil {
			return nil, fmt.Errorf("shard %v: %w", t.Shard, cmp.Or(ctx.Err(), err))
		}
		runs = append(runs, run)
	}
	return runs, nil
}

func collect(ctx context.Context, run client.WorkflowRun) (*sim.Result, error) {
	var packed []byte
	if err := run.Get(ctx, &packed); err != nil {
		if refused, ok := errors.AsType[*temporal.ApplicationError](err); ok {
			return nil, errors.New(refused.Message()) // without the ids of all that carried it
		}
		return nil, err
	}
	zip, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	shard, err := io.ReadAll(io.LimitReader(zip, sim.MaxShardBytes+1))
	if err != nil {
		return nil, err
	}
	return sim.Decode(shard)
}
