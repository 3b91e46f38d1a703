package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"go.temporal.io/api/enums/v1"

	"example.com/heist/sim"
	"example.com/heist/sim/cluster"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/simcmd"
)

type submission struct {
	plan simcmd.PlanFlags
	out  simcmd.Output
	opts cluster.Options
}

func submitCommand(s *server, games catalog.Catalog) *cobra.Command {
	var sub submission
	cmd := &cobra.Command{
		Use:   "submit GAME",
		Short: "Have the workers play a run or a sweep, and print its result",
		Long: `Have the workers play a run, and print the bytes that "heist sim" would. With
--vary it is a sweep. If this command is stopped the workers go on, and the
same command, without --again, collects what they have done.`,
		Example:           "  heist-cluster submit burglebros --games 1000000 --shards 100 --report run.html",
		ValidArgsFunction: games.CompleteGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return games.OneGame(cmd, args)
			}
			job, err := sub.prepare(cmd, games, args[0])
			if err != nil {
				return err
			}
			return sub.submit(cmd, s, job)
		},
	}
	sub.plan.Register(cmd, games, simcmd.Remote)
	sub.out.Register(cmd)
	sub.out.RegisterPerGame(cmd)
	cmd.Flags().IntVar(&sub.opts.Shards, "shards", cluster.DefaultShards, "how many parts to split the run into")
	cmd.Flags().DurationVar(&sub.opts.Timeout, "timeout", cluster.DefaultTimeout, "give a shard to another worker once its own is silent this long")
	cmd.Flags().BoolVar(&sub.opts.Again, "again", false, "play every shard, even if Temporal has it from an earlier submit")
	return cmd
}

// prepare finds every mistake that can be found without the server.
func (sub *submission) prepare(cmd *cobra.Command, games catalog.Catalog, game string) (*sim.Job, error) {
	entry, err := games.Find(game)
	if err != nil {
		return nil, err
	}
	job, err := sub.plan.Prepare(cmd, entry)
	if err != nil {
		return nil, err
	}
	return job, errors.Join(simcmd.RefuseZero(cmd, "shards", "timeout"), sub.opts.Check(), sub.out.Check(job.ID()))
}

func (sub *submission) submit(cmd *cobra.Command, s *server, job *sim.Job) error {
	ctx := cmd.Context()
	c, err := s.dial(ctx)
	if err != nil {
		return err
	}
	defer c.Close()
	if queue, err := c.DescribeTaskQueue(ctx, s.queue, enums.TASK_QUEUE_TYPE_ACTIVITY); err == nil && len(queue.Pollers) == 0 {
		cmd.PrintErrf("No worker is on the queue %q yet: start \"heist-cluster worker\".\n", s.queue)
	}
	bar := simcmd.NewProgress(cmd.ErrOrStderr(), "shards")
	sub.opts.Queue, sub.opts.Progress = s.queue, bar.Show
	sub.opts.CSV, sub.opts.Records = sub.out.PerGame(cmd, bar)
	result, err := cluster.Submit(ctx, c, job, sub.opts)
	bar.Clear()
	if errors.Is(err, context.Canceled) {
		command := "the same command"
		if sub.opts.Again {
			command += " without --again"
		}
		return fmt.Errorf("%w; the workers go on with run %s, and %s collects it", context.Canceled, job.ID(), command)
	}
	if err != nil {
		return err
	}
	return sub.out.Write(cmd, result)
}
