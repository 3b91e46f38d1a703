// Heist-cluster plays simulator runs on many machines, through Temporal.
// sim/cluster/README.md is the manual.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"

	"github.com/spf13/cobra"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/contrib/envconfig"
	"go.temporal.io/sdk/log"

	"example.com/heist/sim"
	"example.com/heist/sim/cluster"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/settings"
	"example.com/heist/sim/internal/simcmd"
	"example.com/heist/sim/internal/terminal"
)

func main() { os.Exit(run(catalog.Standard())) }

func run(games catalog.Catalog) (exitCode int) {
	var s server
	root := &cobra.Command{Use: "heist-cluster", Short: "Play simulator runs on many machines, through Temporal", SilenceUsage: true, SilenceErrors: true}
	flags := root.PersistentFlags()
	flags.StringVar(&s.address, "address", "", "the Temporal server's `host:port` (default: $TEMPORAL_ADDRESS, or localhost:7233)")
	flags.StringVar(&s.namespace, "namespace", "", "the Temporal namespace (default: $TEMPORAL_NAMESPACE, or \"default\")")
	flags.StringVar(&s.queue, "queue", cluster.DefaultQueue, "the task queue that joins workers to runs")
	root.AddCommand(workerCommand(&s, games), submitCommand(&s, games))
	settings.UseDecimal(root)

	ctx, stop := simcmd.Interruptible(context.Background())
	defer stop()
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "heist-cluster:", terminal.Safe(err.Error()))
	if errors.Is(err, context.Canceled) {
		return 130 // as a shell gives for Ctrl-C
	}
	return 1
}

type server struct{ address, namespace, queue string }

// dial takes TLS and API keys from where the temporal command takes them.
func (s *server) dial(ctx context.Context) (client.Client, error) {
	opts, err := envconfig.LoadDefaultClientOptions()
	if err != nil {
		return nil, err
	}
	opts.HostPort, opts.Namespace = cmp.Or(s.address, opts.HostPort, client.DefaultHostPort), cmp.Or(s.namespace, opts.Namespace)
	opts.Logger = log.NewStructuredLogger(slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn})))
	c, err := client.DialContext(ctx, opts)
	if err != nil {
		return nil, fmt.Errorf("no Temporal server at %s (\"temporal server start-dev\" starts one): %w", opts.HostPort, err)
	}
	return c, nil
}

func workerCommand(s *server, games catalog.Catalog) *cobra.Command {
	w := cluster.Worker{Games: map[string]sim.Runner{}}
	cmd := &cobra.Command{
		Use: "worker", Short: "Play shards until stopped", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			for _, entry := range games {
				w.Games[entry.Name] = entry.Sim
			}
			c, err := s.dial(cmd.Context())
			if err != nil {
				return err
			}
			defer c.Close()
			w.Queue, w.Playing = s.queue, func(run string, shard sim.Shard) { cmd.PrintErrf("Playing shard %v of run %s.\n", shard, run) }
			cmd.PrintErrf("Waiting for shards on the queue %q.\n", s.queue)
			return w.Run(cmd.Context(), c)
		},
	}
	cmd.Flags().IntVar(&w.Workers, "workers", 0, "how many games to play at once (default: one for each core)")
	cmd.Flags().DurationVar(&w.Stall, "stall", sim.DefaultStall, "report a game as stalled if one move takes this long")
	return cmd
}
