package serve

// This file opens the store that --data or --store names.

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/spf13/cobra"

	"example.com/heist/heist/host/store"
	"example.com/heist/sim/internal/terminal"
)

// place is a folder or a database.
type place struct{ folder, database string }

// opened is a store, and what closes it.
type opened struct {
	store.Store
	io.Closer
}

func (p *place) addFlags(cmd *cobra.Command, folderUsage, databaseUsage string) {
	cmd.Flags().StringVar(&p.folder, "data", "", folderUsage)
	cmd.Flags().StringVar(&p.database, "store", "", databaseUsage)
	_ = cmd.MarkFlagDirname("data") // the flag is there
}

func (p place) named() bool { return p != place{} }

func (p place) open(ctx context.Context, notices *log.Logger) (opened, error) {
	return p.openWith(ctx, notices, store.OpenFolder)
}

// openExisting is open for a caller that must not make a folder out of a slip.
func (p place) openExisting(ctx context.Context, notices *log.Logger) (opened, error) {
	return p.openWith(ctx, notices, func(dir string, notices *log.Logger) (*store.Folder, error) {
		if _, err := os.Stat(filepath.Join(dir, "matches")); err != nil {
			return nil, fmt.Errorf("the data folder %s: %w", dir, err)
		}
		return store.OpenFolder(dir, notices)
	})
}

// read is open for a caller that changes nothing, and can share a folder with a server.
func (p place) read(ctx context.Context, notices *log.Logger) (opened, error) {
	return p.openWith(ctx, notices, store.ReadFolder)
}

func (p place) openWith(ctx context.Context, notices *log.Logger, openFolder func(string, *log.Logger) (*store.Folder, error)) (opened, error) {
	switch {
	case !p.named():
		return opened{}, errors.New("say where the matches are, with --data FOLDER or --store postgres://…")
	case p.folder != "" && p.database != "":
		return opened{}, errors.New("--data and --store each say where the matches are: give one of them")
	case strings.Contains(p.folder, "://"):
		return opened{}, errors.New("--data takes a folder: give a database's URL to --store")
	case p.folder != "":
		folder, err := openFolder(p.folder, notices)
		return opened{folder, folder}, err
	}
	return openPostgres(ctx, p.database)
}

// The limits of a server's pool. PostgreSQL allows 100 connections unless told otherwise.
const (
	connections     = 10
	connectPatience = 10 * time.Second
)

// openPostgres quotes the URL in no error, since it may hold a password.
func openPostgres(ctx context.Context, address string) (opened, error) {
	if u, err := url.Parse(address); err != nil || u.Scheme != "postgres" && u.Scheme != "postgresql" {
		return opened{}, errors.New("--store takes a URL such as postgres://USER:PASSWORD@HOST:5432/DATABASE; for a folder, use --data")
	}
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return opened{}, fmt.Errorf("--store: %w", err) // pgx blanks the password
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	ctx, cancel := context.WithTimeout(ctx, connectPatience)
	defer cancel()
	s, err := store.OpenSQL(ctx, db)
	if err != nil {
		return opened{}, errors.Join(fmt.Errorf("--store: %w", err), db.Close())
	}
	return opened{s, db}, nil
}

// logTo returns a log on the command's standard error. Stored text cannot steer it.
func logTo(cmd *cobra.Command) *log.Logger {
	return log.New(safeWriter{cmd.ErrOrStderr()}, cmd.CommandPath()+": ", 0)
}

type safeWriter struct{ to io.Writer }

func (w safeWriter) Write(p []byte) (int, error) {
	_, err := io.WriteString(w.to, terminal.Safe(string(p)))
	return len(p), err
}
