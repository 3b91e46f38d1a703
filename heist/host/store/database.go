package store

// This file has an SQL store's tables, and its ways of talking to a database.
// Every statement is one that SQLite and PostgreSQL both take.

import (
	"context"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"
)

var tables = []string{
	`CREATE TABLE IF NOT EXISTS heist_matches (
		id TEXT PRIMARY KEY, revision BIGINT NOT NULL, updated BIGINT NOT NULL, finished INTEGER NOT NULL, head TEXT NOT NULL)`,
	`CREATE INDEX IF NOT EXISTS heist_matches_live ON heist_matches (id) WHERE finished = 0`,
	`CREATE TABLE IF NOT EXISTS heist_entries (
		id TEXT NOT NULL, revision BIGINT NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (id, revision))`,
	`CREATE TABLE IF NOT EXISTS heist_keys (fingerprint BIGINT PRIMARY KEY, id TEXT NOT NULL)`,
	`CREATE INDEX IF NOT EXISTS heist_keys_id ON heist_keys (id)`,
	`CREATE TABLE IF NOT EXISTS heist_format (format INTEGER PRIMARY KEY)`,
	fmt.Sprintf(`INSERT INTO heist_format (format) VALUES (%d) ON CONFLICT DO NOTHING`, Format),
}

// OpenSQL returns a store in db, and makes its tables if they are missing. Their
// names begin with heist_. The caller imports the driver, and closes db.
func OpenSQL(ctx context.Context, db *sql.DB) (*SQL, error) {
	if err := whenUnlocked(ctx, func() error { return db.PingContext(ctx) }); err != nil {
		return nil, err
	}
	s := &SQL{db}
	format, err := s.format(ctx)
	if err != nil {
		// PostgreSQL fails one of two servers that make the tables at once, so
		// this error counts only if they are still not there.
		notMade := s.makeTables(ctx)
		if format, err = s.format(ctx); err != nil && notMade != nil {
			err = notMade
		}
	}
	if err == nil && format > Format {
		err = newerFormat(format)
	}
	if err != nil {
		return nil, fmt.Errorf("the database's heist_ tables: %w", err)
	}
	return s, nil
}

func (s *SQL) format(ctx context.Context) (int, error) {
	formats, err := query(ctx, s.db, scanOne[int], `SELECT max(format) FROM heist_format`)
	if err != nil {
		return 0, err
	}
	return formats[0], nil
}

func (s *SQL) makeTables(ctx context.Context) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		for _, statement := range tables {
			if _, err := tx.ExecContext(ctx, statement); err != nil {
				return err
			}
		}
		return nil
	})
}

// transact commits what do writes, or else none of it.
func (s *SQL) transact(ctx context.Context, do func(*sql.Tx) error) error {
	return whenUnlocked(ctx, func() error {
		tx, err := s.db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }() // which does nothing after a commit
		if err := do(tx); err != nil {
			return err
		}
		return tx.Commit()
	})
}

// changeOne runs a statement, and returns otherwise if it changed no row.
func changeOne(ctx context.Context, tx *sql.Tx, otherwise error, statement string, args ...any) error {
	result, err := tx.ExecContext(ctx, statement, args...)
	if err != nil {
		return err
	}
	changed, err := result.RowsAffected()
	if err == nil && changed == 0 {
		return otherwise
	}
	return err
}

func query[T any](ctx context.Context, db *sql.DB, scan func(*sql.Rows) (T, error), statement string, args ...any) (list []T, err error) {
	err = whenUnlocked(ctx, func() error {
		rows, err := db.QueryContext(ctx, statement, args...)
		if err != nil {
			return err
		}
		defer func() { _ = rows.Close() }() // Err reports any failure
		list = nil
		for rows.Next() {
			value, err := scan(rows)
			if err != nil {
				return err
			}
			list = append(list, value)
		}
		return rows.Err()
	})
	return list, err
}

func scanOne[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// whenUnlocked tries again while another connection has an SQLite file locked,
// so that an app need not set a busy timeout. Drivers share no error value for
// that, but they do share SQLite's own words.
func whenUnlocked(ctx context.Context, try func() error) error {
	const patience, longestPause = 30 * time.Second, 20 * time.Millisecond
	for began := time.Now(); ; {
		err := try()
		if err == nil || !strings.Contains(err.Error(), "database is locked") || time.Since(began) > patience {
			return err
		}
		select {
		case <-time.After(rand.N(longestPause)):
		case <-ctx.Done():
			return err
		}
	}
}
