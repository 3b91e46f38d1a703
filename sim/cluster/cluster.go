// Package cluster plays the shards of a simulator run on Temporal workers, and
// merges them into the bytes that one machine would have given. It is a module
// of its own, so that users of the library never depend on Temporal.
//
// Each shard is one workflow with one activity. Temporal keeps the finished
// shards, and gives that of a lost worker to another.
package cluster

import (
	"encoding/json"
	"fmt"
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"example.com/heist/sim"
)

// DefaultQueue is the task queue of workers and runs that name none.
const DefaultQueue = "heist"

// Workflows that are under way refer to these names, so they must not change.
const (
	workflowName = "heist.shard"
	activityName = "heist.play"
)

const (
	// mostAttempts stops a shard that crashes its worker from doing so for ever.
	mostAttempts = 20
	longestShard = 30 * 24 * time.Hour
)

// The types of the errors that fail a shard's workflow. The next submit plays a
// failed shard again.
const (
	// timedOut carries the shard, in which some games passed the worker's Stall.
	timedOut = "timed-out"
	// tooLarge says that the shard's rows and records need more than one payload.
	tooLarge = "too-large"
)

// task is one shard to play.
type task struct {
	Game   string          `json:"game"`
	Config json.RawMessage `json:"config,omitempty"`
	Plan   sim.Plan        `json:"plan"`
	Shard  sim.Shard       `json:"shard"`
	// Run is the id that the submitter worked out, which the worker must match.
	Run     string        `json:"run"`
	Timeout time.Duration `json:"timeout"`
	// CSV and Records ask for more than the counts. Such a shard comes back as
	// a parcel.
	CSV     bool `json:"csv,omitempty"`
	Records bool `json:"records,omitempty"`
}

// playShard is the workflow. It returns what pack makes.
func playShard(ctx workflow.Context, t task) (shard []byte, err error) {
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		StartToCloseTimeout: longestShard,
		HeartbeatTimeout:    t.Timeout,
		RetryPolicy:         &temporal.RetryPolicy{MaximumAttempts: mostAttempts, MaximumInterval: 10 * time.Second},
	})
	err = workflow.ExecuteActivity(ctx, activityName, t).Get(ctx, &shard)
	return shard, err
}

// workflowID differs between tasks that give back different things.
func (t task) workflowID(queue string) string {
	id := fmt.Sprintf("%s-%s-%d-of-%d", queue, t.Run, t.Shard.Index, t.Shard.Count)
	if t.CSV {
		id += "-csv"
	}
	if t.Records {
		id += "-records"
	}
	return id
}
