package serve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"example.com/heist/heist/host"
	"example.com/heist/heist/host/store"
	"example.com/heist/heist/wire"
	"example.com/heist/heist/words"
	"example.com/heist/sim/internal/terminal"
)

const folderUsage, databaseUsage = "the `folder` that has the matches", "the postgres:// `URL` of the database that has the matches"

// Matches returns "heist matches", with its commands prune and copy.
func Matches(games wire.Games) *cobra.Command {
	var from place
	var table string
	var live bool
	cmd := &cobra.Command{
		Use:   "matches",
		Short: "List, prune or copy the matches that serve keeps",
		Long: `List the matches in a folder or a database, the last to change first. It can run
beside a server. A host link opens every seat of its match, so keep the list to yourself.`,
		Example: `  heist matches --data ./matches
  heist matches prune --data ./matches --keep-finished 90d
  heist matches copy --data ./matches --store postgres://heist@localhost/heist`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if u, err := url.Parse(table); err != nil || u.Host == "" {
				return fmt.Errorf("--url %.80q is not the table's address: write one such as https://example.com/games/", table)
			}
			s, err := from.read(cmd.Context(), logTo(cmd))
			if err != nil {
				return err
			}
			return errors.Join(list(cmd.Context(), cmd.OutOrStdout(), games, s.Store, strings.TrimSuffix(table, "/")+"/host/", live), s.Close())
		},
	}
	from.addFlags(cmd, folderUsage, databaseUsage)
	cmd.Flags().StringVar(&table, "url", "http://127.0.0.1:8080/", "the table's `address`, which begins each link")
	cmd.Flags().BoolVar(&live, "live", false, "list only the unfinished matches")
	cmd.AddCommand(pruneCommand(games), copyCommand())
	return cmd
}

func list(ctx context.Context, out io.Writer, games wire.Games, s store.Store, hostPage string, onlyLive bool) error {
	summaries, err := s.List(ctx, store.Filter{Live: onlyLive})
	if err != nil {
		return err
	}
	slices.SortFunc(summaries, func(a, b store.Summary) int { return cmp.Or(b.Updated.Compare(a.Updated), cmp.Compare(a.ID, b.ID)) })
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "ID\tSTATE\tCHANGED (UTC)\tHOST LINK\tPLAYERS")
	for _, summary := range summaries {
		head, state, err := describe(ctx, games, s, summary)
		if errors.Is(err, store.ErrNotFound) || onlyLive && state == finished {
			continue
		}
		if err != nil {
			return err
		}
		link, names := "", []string{}
		for _, p := range head.Players {
			link, names = hostPage+head.HostKey, append(names, p.Name)
		}
		fmt.Fprintf(columns, "%s\t%s\t%s\t%s\t%s\n", cell(summary.ID), state, summary.Updated.UTC().Format("2006-01-02 15:04"), cell(link), cell(strings.Join(names, ", ")))
	}
	return columns.Flush()
}

func cell(text string) string { return terminal.Safe(strings.Join(strings.Fields(text), " ")) }

// The states of a listed match.
const finished, unfinished, unreadable = "finished", "live", "unreadable"

// describe replays only a match that the store does not know to be finished.
func describe(ctx context.Context, games wire.Games, s store.Store, summary store.Summary) (head store.Head, state string, err error) {
	skip := 0
	if summary.Finished {
		skip = summary.Revision
	}
	stored, err := s.Load(ctx, summary.ID, skip)
	switch {
	case errors.Is(err, store.ErrDamaged), errors.Is(err, store.ErrNewer):
		return head, unreadable, nil
	case err != nil || summary.Finished:
		return stored.Head, finished, err
	}
	switch m, err := host.Replay(games, stored); {
	case err != nil:
		return stored.Head, unreadable, nil
	case m.Status().Over():
		return stored.Head, finished, nil
	}
	return stored.Head, unfinished, nil
}

func pruneCommand(games wire.Games) *cobra.Command {
	var from place
	var keepFinished, keepIdle time.Duration
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "prune",
		Short: "Delete old matches for good",
		Long: `Delete the finished matches that are older than --keep-finished, and the unfinished
ones that nobody has touched for --keep-idle. Serve takes the same two flags, and
must do the pruning itself while it has a folder open.`,
		Example: "  heist matches prune --data ./matches --keep-finished 90d --dry-run",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if keepFinished == 0 && keepIdle == 0 {
				return errors.New("say what to keep, with --keep-finished 90d, --keep-idle 365d, or both")
			}
			open := from.openExisting
			if dryRun {
				open = from.read
			}
			s, err := open(cmd.Context(), logTo(cmd))
			if errors.Is(err, store.ErrInUse) {
				return fmt.Errorf("%w; stop it first, or give it the same --keep flags", err)
			}
			if err != nil {
				return err
			}
			defer func() { err = errors.Join(err, s.Close()) }()
			expired, err := host.Expired(cmd.Context(), games, s.Store, keepFinished, keepIdle)
			if err != nil {
				return err
			}
			return prune(cmd.Context(), cmd.OutOrStdout(), s, expired, dryRun)
		},
	}
	from.addFlags(cmd, folderUsage, databaseUsage)
	addKeepFlags(cmd, &keepFinished, &keepIdle)
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "name the matches, and delete none")
	return cmd
}

func prune(ctx context.Context, out io.Writer, s store.Store, expired []store.Summary, dryRun bool) error {
	verb := "Deleted"
	if dryRun {
		verb = "Would delete"
	}
	for _, summary := range expired {
		if !dryRun {
			if err := s.Delete(ctx, summary.ID); err != nil && !errors.Is(err, store.ErrNotFound) {
				return err
			}
		}
		fmt.Fprintln(out, cell(summary.ID))
	}
	fmt.Fprintf(out, "%s %s.\n", verb, words.Count(len(expired), "match"))
	return nil
}

func copyCommand() *cobra.Command {
	var both place
	cmd := &cobra.Command{
		Use:   "copy",
		Short: "Copy a folder's matches into a database",
		Long: `Copy every match in --data into --store, with its links, and leave the folder as it is.
Run it again to bring over the moves that a server has made in the folder since.`,
		Example: "  heist matches copy --data ./matches --store postgres://heist@localhost/heist",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if both.folder == "" || both.database == "" {
				return errors.New("copy needs both --data FOLDER and --store postgres://…")
			}
			from, err := place{folder: both.folder}.read(cmd.Context(), logTo(cmd))
			if err != nil {
				return err
			}
			defer func() { err = errors.Join(err, from.Close()) }()
			to, err := openPostgres(cmd.Context(), both.database)
			if err != nil {
				return err
			}
			copied, err := store.Copy(cmd.Context(), to, from)
			fmt.Fprintf(cmd.OutOrStdout(), "Copied %s.\n", words.Count(copied, "match"))
			return errors.Join(err, to.Close())
		},
	}
	both.addFlags(cmd, "the `folder` to copy from", "the postgres:// `URL` of the database to copy into")
	return cmd
}
