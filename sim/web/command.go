package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/heist/sim/internal/catalog"
)

const maxBotWait = time.Minute

// Command returns "heist serve".
func Command(games catalog.Catalog) *cobra.Command {
	var listen string
	var options Options
	for _, e := range games {
		options.Games = append(options.Games, Game{e.Wire, e.Settings.Options()})
	}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Play in a browser, with people and bots",
		Long: `Serve a web table for every game. Open the address that it prints, pick a game,
and send each person their secret seat link.

It listens on this machine alone unless --listen says otherwise. Matches last
until it stops, or with --data until they are deleted.`,
		Example: `  heist serve
  heist serve --data ./matches
  heist serve --listen 0.0.0.0:8080 --allow-host den.local`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := checkFlags(options); err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			options.Log = cmd.ErrOrStderr()
			return run(ctx, listen, options, cmd.OutOrStdout())
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&listen, "listen", "127.0.0.1:8080", "the `address` to listen on: HOST:PORT, or a port on loopback; port 0 picks a free one")
	flags.StringVar(&options.Data, "data", "", "keep the matches in this `folder`, so that they outlast a restart")
	flags.StringSliceVar(&options.Hosts, "allow-host", nil, "also answer to this host `name`; may be repeated")
	flags.IntVar(&options.MaxMatches, "max-matches", defaultMaxMatches, "the most matches held at once, finished ones included")
	flags.DurationVar(&options.BotTime, "bot-time", defaultBotTime, "the longest that a bot may think about one move")
	flags.DurationVar(&options.BotPause, "bot-pause", 400*time.Millisecond, "the wait before each bot move, so that people can follow")
	_ = cmd.MarkFlagDirname("data") // the flag is there
	return cmd
}

func checkFlags(o Options) error {
	switch {
	case o.MaxMatches < 1:
		return fmt.Errorf("--max-matches %d is out of range: use 1 or more", o.MaxMatches)
	case o.BotTime < time.Millisecond || o.BotTime > maxBotWait:
		return fmt.Errorf("--bot-time %v is out of range: use 1ms to 1m", o.BotTime)
	case o.BotPause < 0 || o.BotPause > maxBotWait:
		return fmt.Errorf("--bot-pause %v is out of range: use 0s to 1m", o.BotPause)
	}
	for _, host := range o.Hosts {
		if hostName(host) == "" || strings.ContainsAny(host, "/* ") {
			return fmt.Errorf("--allow-host %.80q is not a host name: write one such as games.example.com", host)
		}
	}
	return nil
}

// address reads --listen. Without a host it means loopback, unlike in most Go
// programs, so that nobody opens the table to a network by accident.
func address(listen string) (host, port string, err error) {
	if !strings.Contains(listen, ":") {
		listen = ":" + listen
	}
	if host, port, err = net.SplitHostPort(listen); err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return "", "", errors.New("--listen takes HOST:PORT, such as 0.0.0.0:8080, or a port from 0 to 65535")
	}
	if host == "" {
		host = "127.0.0.1"
	}
	return host, port, nil
}

func run(ctx context.Context, listen string, options Options, out io.Writer) error {
	host, port, err := address(listen)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return fmt.Errorf("%w; pick another address with --listen", err)
	}
	bound := *listener.Addr().(*net.TCPAddr)
	options.AnyAddress = !bound.IP.IsLoopback()
	options.Hosts = append(options.Hosts, host)
	table, err := New(options)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	if options.AnyAddress {
		table.log.Print("anyone who can reach this machine can start matches, and links travel unencrypted unless a proxy adds HTTPS")
	}
	if bound.IP.IsUnspecified() {
		bound.IP = net.IPv4(127, 0, 0, 1)
	}
	fmt.Fprintf(out, "The table is at http://%v/\n", &bound)
	if options.Data == "" {
		fmt.Fprintln(out, "Matches end with the server. To keep them, use --data.")
	}

	server := &http.Server{
		Handler: table, ErrorLog: table.log, MaxHeaderBytes: 64 << 10,
		ReadTimeout: patience, WriteTimeout: patience + 2*options.BotTime, IdleTimeout: 4 * patience,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	// Streams never end by themselves, so the table stops first. A move that is
	// being written gets a moment to send its answer.
	table.stop()
	grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		err = errors.Join(err, server.Close())
	}
	return errors.Join(err, table.Close())
}
