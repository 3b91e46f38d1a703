package simcmd

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/report"
)

type tuning struct {
	plan   PlanFlags
	out    Output
	opts   sim.Options
	target string
}

func tuneCommand(games catalog.Catalog) *cobra.Command {
	var t tuning
	cmd := &cobra.Command{
		Use:   "tune GAME --target name=50% --vary key=a,b,c",
		Short: "Search a game's options for a target, and confirm the best on fresh seeds",
		Long: `Sweep the options, play the few nearest to the target again, and confirm the best
on seeds that had no part in picking it. --out and --report are of the sweep.
To spread that over machines, run "heist sweep" with the same flags in shards,
and merge them into the file of --out.`,
		Example: `  heist tune legocity --target thieves=50% --vary jail_break=false,true
  heist tune burglebros --target team=60% --vary stealth=1..4 --vary players=2..4`,
		Args:              games.OneGame,
		ValidArgsFunction: games.CompleteGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			entry, err := games.Find(args[0])
			if err != nil {
				return err
			}
			return t.run(cmd, entry)
		},
	}
	cmd.Flags().StringVar(&t.target, "target", "", "what to aim for, as `name=value`: a win rate such as team=50%, or a mean such as moves=40")
	t.plan.Register(cmd, games, Tuning)
	t.out.Register(cmd)
	cmd.Flags().Lookup("out").Usage = "keep the sweep's counts in this `file` as it goes, to resume it"
	registerWorkers(cmd, &t.opts)
	return cmd
}

func (t *tuning) run(cmd *cobra.Command, entry *catalog.Entry) error {
	if t.target == "" || len(t.plan.vary) == 0 {
		return errors.New("tuning needs a --target such as team=50%, and --vary key=a,b,c for each option to search")
	}
	target, err := sim.ParseTarget(t.target)
	if err != nil {
		return fmt.Errorf("--target: %w", err)
	}
	config, plan, err := t.plan.resolve(cmd, entry)
	if err != nil {
		return err
	}
	job, err := entry.Sim.Prepare(config, plan)
	if err != nil {
		return err
	}
	if err := errors.Join(RefuseZero(cmd, "workers", "stall"), t.out.check(job.ID(), sim.Shard{})); err != nil {
		return err
	}

	bar := NewProgress(cmd.ErrOrStderr(), "games")
	t.opts.Checkpoint, t.opts.Overwrite, t.opts.Progress = t.out.file, t.out.force, bar.Show
	ctx, stop := Interruptible(cmd.Context())
	tuned, err := sim.Tune(ctx, entry.Sim, config, plan, target, t.opts)
	stop()
	bar.Clear()
	switch {
	case errors.Is(err, context.Canceled) && t.out.file != "":
		return interrupted(fmt.Sprintf("stopped; %s has the sweep so far, and the same command goes on from there", t.out.file))
	case errors.Is(err, context.Canceled):
		return interrupted("stopped; with --out, a search can go on later")
	case err != nil:
		return suggestForce(err)
	}
	return t.show(cmd, tuned)
}

func (t *tuning) show(cmd *cobra.Command, tuned *sim.Tuning) (err error) {
	if t.out.json {
		err = WriteJSON(cmd.OutOrStdout(), tuned)
	} else {
		_, err = io.WriteString(cmd.OutOrStdout(), tuned.String())
	}
	if t.out.report != "" {
		page := *tuned.Search
		page.Findings = append([]sim.Finding{{Text: tuned.Verdict()}}, page.Findings...)
		err = errors.Join(err, suggestForce(report.Save(t.out.report, &page, t.out.force)))
	}
	return errors.Join(err, t.out.tellFailures(tuned.Search), t.out.tellFailures(tuned.Confirmation))
}
