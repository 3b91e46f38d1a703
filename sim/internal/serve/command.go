// Package serve has the commands "heist serve" and "heist matches".
package serve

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

	"example.com/heist/heist"
	"example.com/heist/heist/host"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/web"
)

const (
	maxBotWait = time.Minute
	// patience is how long a client may take to send a request or to read its answer.
	patience = 30 * time.Second
)

// server is what the flags of "heist serve" ask for.
type server struct {
	listen string
	place  place
	host   host.Options
	web    web.Options
}

// Command returns "heist serve".
func Command(games wire.Games) *cobra.Command {
	var s server
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Play in a browser, with people and bots",
		Long: `Serve a web table for every game. Open the address that it prints, pick a game,
and send each person their secret seat link.

It listens on this machine alone unless --listen says otherwise. Matches last
until it stops, or with --data or --store until they are deleted.`,
		Example: `  heist serve
  heist serve --data ./matches --keep-finished 90d
  heist serve --listen 0.0.0.0:8080 --allow-host den.local`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := s.checkFlags(); err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			s.host.Log = logTo(cmd)
			s.web.Log = s.host.Log
			return s.run(ctx, games, cmd.OutOrStdout())
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&s.listen, "listen", "127.0.0.1:8080", "the `address` to listen on: HOST:PORT, or a port on loopback; port 0 picks a free one")
	s.place.addFlags(cmd, "keep the matches in this `folder`, so that they outlast a restart", "keep the matches in the database at this postgres:// `URL`, which servers can share")
	flags.StringVar(&s.web.BasePath, "base-path", "/", "serve the table under this `path`, such as /games/")
	flags.StringSliceVar(&s.web.Hosts, "allow-host", nil, "also answer to this host `name`; may be repeated")
	flags.StringSliceVar(&s.web.FrameAncestors, "allow-frame", nil, "let this `site`, such as https://example.com, show the table in a frame; may be repeated")
	flags.IntVar(&s.host.MaxMatches, "max-matches", host.DefaultMaxMatches, "the most unfinished matches")
	flags.DurationVar(&s.host.BotTime, "bot-time", host.DefaultBotTime, "the longest that a bot may think about one move")
	flags.DurationVar(&s.host.BotPause, "bot-pause", 400*time.Millisecond, "the wait before each bot move, so that people can follow")
	addKeepFlags(cmd, &s.host.KeepFinished, &s.host.KeepIdle)
	return cmd
}

func (s *server) checkFlags() error {
	switch o := s.host; {
	case o.MaxMatches < 1:
		return fmt.Errorf("--max-matches %d is out of range: use 1 or more", o.MaxMatches)
	case o.BotTime < time.Millisecond || o.BotTime > maxBotWait:
		return fmt.Errorf("--bot-time %v is out of range: use 1ms to 1m", o.BotTime)
	case o.BotPause < 0 || o.BotPause > maxBotWait:
		return fmt.Errorf("--bot-pause %v is out of range: use 0s to 1m", o.BotPause)
	}
	if fault, ok := errors.AsType[*heist.ConfigError](s.web.Check()); ok {
		flags := map[string]string{"BasePath": "--base-path", "Hosts": "--allow-host", "FrameAncestors": "--allow-frame"}
		return fmt.Errorf("%s %w", flags[fault.Field], fault.Err)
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

func (s *server) run(ctx context.Context, games wire.Games, out io.Writer) (err error) {
	name, port, err := address(s.listen)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(name, port))
	if err != nil {
		return fmt.Errorf("%w; pick another address with --listen", err)
	}
	defer func() { _ = listener.Close() }() // a server that ran has closed it
	bound := *listener.Addr().(*net.TCPAddr)
	s.web.AnyAddress = !bound.IP.IsLoopback()
	s.web.Hosts = append(s.web.Hosts, name)

	if s.place.named() {
		opened, failure := s.place.open(ctx, s.host.Log)
		if failure != nil {
			return failure
		}
		defer func() { err = errors.Join(err, opened.Close()) }()
		s.host.Store = opened.Store
	}
	matches := host.New(games, s.host)
	defer matches.Close()
	table, err := web.New(matches, s.web)
	if err != nil {
		return err
	}
	s.announce(out, bound, table.BasePath())
	return s.serve(ctx, listener, table, matches)
}

func (s *server) announce(out io.Writer, bound net.TCPAddr, basePath string) {
	if s.web.AnyAddress {
		s.web.Log.Print("anyone who can reach this machine can start matches, and links travel unencrypted unless a proxy adds HTTPS")
	}
	if bound.IP.IsUnspecified() {
		bound.IP = net.IPv4(127, 0, 0, 1)
	}
	fmt.Fprintf(out, "The table is at http://%v%s\n", &bound, basePath)
	if !s.place.named() {
		fmt.Fprintln(out, "Matches end with the server. To keep them, use --data.")
	}
}

func (s *server) serve(ctx context.Context, listener net.Listener, table http.Handler, matches *host.Host) (err error) {
	server := &http.Server{
		Handler: table, ErrorLog: s.web.Log, MaxHeaderBytes: 64 << 10,
		ReadTimeout: patience, WriteTimeout: patience, IdleTimeout: 4 * patience,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	// Streams never end by themselves, so the host stops first. A move that was
	// being written gets a moment to send its answer.
	matches.Close()
	grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		err = errors.Join(err, server.Close())
	}
	return err
}
