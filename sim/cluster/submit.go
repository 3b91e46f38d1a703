package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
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
	// A part is planned to have at most so many rows or records. One that is
	// still too large is halved.
	rowsInAShard, recordsInAShard = 50_000, 250
	// startTime bounds the starting of shards that goes on after Submit is stopped.
	startTime = time.Minute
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
	// It is needed after a change to a bot whose version was not raised.
	Again bool
	// Progress, if it is not nil, is told how many shards are collected.
	Progress func(done, total int)
	// CSV and Records are those of [sim.Options]. Since Temporal carries 2 MB
	// at a time, they can make the run take more parts than Shards.
	CSV     io.Writer
	Records string
}

// Check returns the error that Submit would give for these options.
func (o Options) Check() error {
	if o.Timeout != 0 && o.Timeout < time.Second {
		return fmt.Errorf("timeout: %v is too short: use 1s or more", o.Timeout)
	}
	return heist.CheckRange("shards", "", cmp.Or(o.Shards, DefaultShards), 1, mostShards)
}

// Submit has the workers play a job, and waits for its result. It merges the
// shards as they come. If ctx ends, the workers go on, and to submit the same
// job again, without Again, collects what they have done.
func Submit(ctx context.Context, c client.Client, job *sim.Job, opts Options) (*sim.Result, error) {
	if err := opts.Check(); err != nil {
		return nil, err
	}
	if job == nil || job.ID() == "" {
		return nil, errors.New("the job is empty: get one from Prepare")
	}
	if opts.Records != "" {
		if err := os.MkdirAll(opts.Records, 0o777); err != nil {
			return nil, err
		}
	}
	s := &submission{client: c, job: job, opts: opts}
	count := s.shardCount()
	// No more than mostShards are with the server and not yet collected.
	for first := 1; first <= count; first += mostShards {
		runs, err := s.start(ctx, first, min(first+mostShards-1, count), count)
		if err != nil {
			return nil, err
		}
		for i, run := range runs {
			if opts.Progress != nil {
				opts.Progress(first+i-1, count)
			}
			if err := s.collect(ctx, sim.Shard{Index: first + i, Count: count}, run); err != nil {
				return nil, err
			}
		}
	}
	return s.joined.Result()
}

// submission is one call of Submit.
type submission struct {
	client client.Client
	job    *sim.Job
	opts   Options
	joined sim.Joiner
}

func (s *submission) shardCount() int {
	plan, count := s.job.Plan(), cmp.Or(s.opts.Shards, DefaultShards)
	all := plan.Games
	for _, axis := range plan.Vary {
		all *= len(axis.Values)
	}
	switch {
	case s.opts.Records != "":
		return max(count, min(all/recordsInAShard, plan.Games))
	case s.opts.CSV != nil:
		return max(count, min(all/rowsInAShard, plan.Games))
	}
	return count
}

func (s *submission) task(shard sim.Shard) task {
	return task{
		Game: s.job.Game(), Config: s.job.Config(), Plan: s.job.Plan(), Run: s.job.ID(), Shard: shard,
		Timeout: cmp.Or(s.opts.Timeout, DefaultTimeout), CSV: s.opts.CSV != nil, Records: s.opts.Records != "",
	}
}

// start begins the workflows of shards first to last, or joins those that Temporal has.
func (s *submission) start(ctx context.Context, first, last, count int) ([]client.WorkflowRun, error) {
	queue := cmp.Or(s.opts.Queue, DefaultQueue)
	// Where Temporal refuses an id that it has, the client joins that workflow.
	options := client.StartWorkflowOptions{TaskQueue: queue, WorkflowIDReusePolicy: enums.WORKFLOW_ID_REUSE_POLICY_ALLOW_DUPLICATE_FAILED_ONLY}
	if s.opts.Again {
		options.WorkflowIDReusePolicy = enums.WORKFLOW_ID_REUSE_POLICY_ALLOW_DUPLICATE
		options.WorkflowIDConflictPolicy = enums.WORKFLOW_ID_CONFLICT_POLICY_TERMINATE_EXISTING
	}
	if s.opts.Again && ctx.Err() == nil {
		// To stop midway would leave old shards among the new, for the next submit to collect.
		unstoppable, cancel := context.WithTimeout(context.WithoutCancel(ctx), startTime)
		defer cancel()
		ctx = unstoppable
	}
	var runs []client.WorkflowRun
	for i := first; i <= last; i++ {
		t := s.task(sim.Shard{Index: i, Count: count})
		options.ID = t.workflowID(queue)
		run, err := s.client.ExecuteWorkflow(ctx, options, workflowName, t)
		if err != nil {
			return nil, fmt.Errorf("shard %v: %w", t.Shard, cmp.Or(ctx.Err(), err))
		}
		runs = append(runs, run)
	}
	return runs, nil
}

// collect waits for a shard, and adds it to the result, the CSV and the records.
func (s *submission) collect(ctx context.Context, shard sim.Shard, run client.WorkflowRun) error {
	var packed []byte
	err := run.Get(ctx, &packed)
	if failed, ok := errors.AsType[*temporal.ApplicationError](err); ok {
		switch failed.Type() {
		case tooLarge:
			return s.collectHalves(ctx, shard)
		case timedOut:
			err = failed.Details(&packed)
		default:
			err = errors.New(failed.Message()) // without the ids of all that carried it
		}
	}
	if err == nil {
		err = s.add(packed, s.task(shard))
	}
	if err != nil {
		return fmt.Errorf("shard %v: %w", shard, cmp.Or(ctx.Err(), err))
	}
	return nil
}

// collectHalves plays a shard as two, which together have just its games.
func (s *submission) collectHalves(ctx context.Context, shard sim.Shard) error {
	first, count := 2*shard.Index-1, 2*shard.Count
	runs, err := s.start(ctx, first, first+1, count)
	for i := 0; err == nil && i < len(runs); i++ {
		err = s.collect(ctx, sim.Shard{Index: first + i, Count: count}, runs[i])
	}
	return err
}

func (s *submission) add(packed []byte, t task) error {
	p, err := unpack(packed, t)
	if err != nil {
		return err
	}
	if err := s.joined.Add(p.result); err != nil {
		return err
	}
	if s.opts.CSV != nil {
		if err := p.result.CopyCSV(s.opts.CSV, strings.NewReader(p.CSV)); err != nil {
			return err
		}
	}
	return p.writeRecords(s.opts.Records)
}
