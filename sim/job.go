package sim

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"time"

	"example.com/heist/heist"
)

const (
	// DefaultStall is how long one move may take, unless Options.Stall says.
	DefaultStall = time.Minute

	mostWorkers = 1024
	leastStall  = 10 * time.Millisecond
)

// Options says how to run a plan, and where to put what it makes. The zero
// Options plays every game, on every core, and writes nothing.
type Options struct {
	// Workers is how many games are played at once. It changes no result.
	Workers int
	// Shard is the part of the run to play. The zero Shard is all of it.
	Shard Shard
	// Checkpoint is a shard file that gets the counts about once a second, and
	// at the end. If it holds this run already, the run goes on from there.
	Checkpoint string
	// Overwrite lets the run replace a Checkpoint that holds something else.
	Overwrite bool
	// Records is a folder that gets a [heist.Record] of each game.
	Records string
	// CSV gets a heading, and then a row for each game, in order. With a
	// Checkpoint, a copy is kept beside it, under its name plus ".rows", for
	// a resumed run and for [MergeCSV].
	CSV io.Writer
	// Events gets every event of every finished game, secret ones too, as lines
	// of JSON, in order. A resumed run plays its games again to write them all.
	Events io.Writer
	// Stall is how long one move may take before its game is given up as a
	// Failure. Go cannot end the goroutine that is stuck, so a run stops with
	// an error once it has lost 8.
	Stall time.Duration
	// Progress is told how many games are done in every setting: at the start,
	// some ten times a second, and at the end. It is called by Run's goroutine.
	Progress func(done, total int)
}

// Job is a run that has been checked and is ready to play. It is immutable.
type Job struct {
	head      header
	newPlayer func(Options) player
}

// ID is the Run of the job's results: a fingerprint of its game, rules
// version, config, plan and bot versions.
func (j *Job) ID() string { return j.head.id }

// Game is the name of the job's game.
func (j *Job) Game() string { return j.head.Game }

// Config holds the options that are not at their defaults. With Plan, it
// prepares the same job on another machine.
func (j *Job) Config() json.RawMessage { return slices.Clone(j.head.Config) }

// Plan returns the job's plan with its defaults filled in, and with Precision
// turned into Games.
func (j *Job) Plan() Plan { return j.head.copy().Plan }

// Run plays the games. Those that fail are listed in the result, and are not
// an error. If ctx ends, or an error stops a run that has begun, Run returns
// both the error and the result so far, which the Checkpoint has too.
func (j *Job) Run(ctx context.Context, opts Options) (*Result, error) {
	if j == nil || j.newPlayer == nil {
		return nil, errors.New("the job is empty: get one from Prepare")
	}
	opts, err := opts.withDefaults()
	if err != nil {
		return nil, err
	}
	out, err := openOutputs(j.head, opts)
	if err != nil {
		return nil, err
	}
	err = newPool(j, opts, out).run(ctx)
	if closing := out.close(); err == nil {
		err = closing
	} else if closing != nil && closing.Error() != err.Error() {
		err = errors.Join(err, closing)
	}
	return out.counts.result(), err
}

// Check returns the error that a run would give for an option that is out of range.
func (o Options) Check() error {
	_, err := o.withDefaults()
	return err
}

func (o Options) withDefaults() (Options, error) {
	o.Workers = cmp.Or(o.Workers, min(runtime.GOMAXPROCS(0), mostWorkers))
	o.Shard, o.Stall = cmp.Or(o.Shard, wholeRun), cmp.Or(o.Stall, DefaultStall)
	if o.Progress == nil {
		o.Progress = func(int, int) {}
	}
	if o.Stall < leastStall {
		return o, fmt.Errorf("stall: %v is too short: use %v or more", o.Stall, leastStall)
	}
	return o, cmp.Or(heist.CheckRange("workers", "", o.Workers, 1, mostWorkers), o.Shard.check())
}
