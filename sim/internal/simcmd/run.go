package simcmd

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"example.com/heist/heist/words"
	"example.com/heist/sim"
	"example.com/heist/sim/internal/catalog"
)

type run struct {
	plan   PlanFlags
	out    Output
	opts   sim.Options
	shard  string
	events string
}

func runCommand(games catalog.Catalog, kind Kind) *cobra.Command {
	var r run
	cmd := &cobra.Command{
		ValidArgsFunction: games.CompleteGame,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 && (r.out.csv || r.out.json) {
				return fmt.Errorf("--csv and --json print, and take no file: write \"> %.60s\" to keep the output", args[1])
			}
			if len(args) > 1 && len(r.plan.plan.Levels) > 0 {
				return fmt.Errorf("--levels takes its list after an equals sign: write --levels=%.60s", args[1])
			}
			if len(args) != 1 {
				return games.OneGame(cmd, args)
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			entry, err := games.Find(args[0])
			if err != nil {
				return err
			}
			if kind == Sweep && len(r.plan.vary) == 0 {
				return errors.New(`a sweep needs --vary key=a,b,c: "heist games" lists the keys`)
			}
			return r.run(cmd, entry)
		},
	}
	r.plan.Register(cmd, games, kind)
	r.out.Register(cmd)
	r.out.RegisterPerGame(cmd)
	flags := cmd.Flags()
	flags.Lookup("out").Usage = "keep the counts in this `file` as the run goes, to resume it or to merge it"
	flags.StringVar(&r.events, "events", "", "write every event of every game to this `file`, as lines of JSON")
	flags.StringVar(&r.shard, "shard", "", "play only part `i/n` of the games, with i from 1, for \"heist merge\"")
	registerWorkers(cmd, &r.opts)
	return cmd
}

func registerWorkers(cmd *cobra.Command, opts *sim.Options) {
	cmd.Flags().IntVar(&opts.Workers, "workers", 0, "how many games to play at once (default: one for each core)")
	cmd.Flags().DurationVar(&opts.Stall, "stall", sim.DefaultStall, "report a game as stalled if one move takes this long")
}

func (r *run) run(cmd *cobra.Command, entry *catalog.Entry) error {
	job, err := r.prepare(cmd, entry)
	if err != nil {
		return err
	}
	var events *eventFile
	if r.events != "" {
		events, err = createEventFile(r.events, job.ID(), r.out.force)
		if err != nil {
			return err
		}
		r.opts.Events = events
	}
	bar := NewProgress(cmd.ErrOrStderr(), "games")
	r.opts.CSV, r.opts.Records = r.out.PerGame(cmd, bar)
	r.opts.Checkpoint, r.opts.Overwrite, r.opts.Progress = r.out.file, r.out.force, bar.Show

	ctx, stop := Interruptible(cmd.Context())
	result, err := job.Run(ctx, r.opts)
	stop()
	bar.Clear()
	closing := events.close()
	if result == nil {
		return suggestForce(err)
	}
	if errors.Is(err, context.Canceled) {
		err = r.keepUnfinished(result)
	}
	return errors.Join(err, closing, r.out.show(cmd, result))
}

func (r *run) prepare(cmd *cobra.Command, entry *catalog.Entry) (*sim.Job, error) {
	job, err := r.plan.Prepare(cmd, entry)
	if err == nil {
		err = RefuseZero(cmd, "workers", "stall")
	}
	if err == nil && cmd.Flags().Changed("shard") {
		r.opts.Shard, err = sim.ParseShard(r.shard)
	}
	if err != nil {
		return nil, err
	}
	for _, other := range []string{r.out.file, r.out.report} {
		if sameFile(r.events, other) {
			return nil, fmt.Errorf("--events and another output are both %s: give each a file of its own", other)
		}
	}
	return job, r.out.check(job.ID(), r.opts.Shard)
}

// Interruptible returns a context that ends on Ctrl-C, or when the system asks
// the process to stop. A second signal ends the process as usual.
func Interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// interrupted is the error of a run that was told to stop.
type interrupted string

func (e interrupted) Error() string { return string(e) }

// ExitCode is what a shell gives a command that Ctrl-C has ended.
func (interrupted) ExitCode() int { return 130 }

// keepUnfinished saves a stopped run that has no --out, and says how to go on.
func (r *run) keepUnfinished(result *sim.Result) error {
	stopped := "stopped after " + words.Count(result.Played, "game")
	switch {
	case r.out.file != "":
		return interrupted(fmt.Sprintf("%s, which %s has; the same command goes on from there", stopped, r.out.file))
	case result.Played == 0:
		return interrupted(stopped)
	}
	path := fmt.Sprintf("%s-%s.json", result.Game, result.Run)
	if s := result.Shard; s.Count > 1 {
		path = fmt.Sprintf("%s-%s-%d-of-%d.json", result.Game, result.Run, s.Index, s.Count)
	}
	if err := result.Save(path, false); err != nil {
		return errors.Join(interrupted(stopped), err)
	}
	return interrupted(fmt.Sprintf("%s, which %s now has; add --out %[2]s to go on from there", stopped, path))
}
