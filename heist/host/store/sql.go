package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// SQL is a Store in an SQLite or PostgreSQL database, which any number of
// processes may share. Get one from [OpenSQL].
type SQL struct{ db *sql.DB }

// Create adds a match, in one transaction.
func (s *SQL) Create(ctx context.Context, m Match) error {
	head, err := json.Marshal(m.Head)
	if err != nil {
		return err
	}
	return s.transact(ctx, func(tx *sql.Tx) error {
		err := changeOne(ctx, tx, ErrExists,
			`INSERT INTO heist_matches (id, revision, updated, finished, head) VALUES ($1, $2, $3, 0, $4) ON CONFLICT DO NOTHING`,
			m.ID, len(m.Entries), m.Updated().UnixMilli(), string(head))
		if err != nil {
			return err
		}
		for _, key := range slices.Compact(slices.Sorted(slices.Values(fingerprints(m.Head)))) {
			err := changeOne(ctx, tx, ErrExists, `INSERT INTO heist_keys (fingerprint, id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, int64(key), m.ID)
			if err != nil {
				return err
			}
		}
		for i, e := range m.Entries {
			if err := insertEntry(ctx, tx, m.ID, i+1, e); err != nil {
				return err
			}
		}
		return nil
	})
}

func insertEntry(ctx context.Context, tx *sql.Tx, id string, revision int, e Entry) error {
	entry, err := json.Marshal(e)
	if err == nil {
		_, err = tx.ExecContext(ctx, `INSERT INTO heist_entries (id, revision, entry) VALUES ($1, $2, $3)`, id, revision, string(entry))
	}
	return err
}

// Append adds an entry if the match is at the revision.
func (s *SQL) Append(ctx context.Context, id string, revision int, e Entry) error {
	err := s.transact(ctx, func(tx *sql.Tx) error {
		err := changeOne(ctx, tx, ErrConflict,
			`UPDATE heist_matches SET revision = revision + 1, updated = $1 WHERE id = $2 AND revision = $3`, e.At.UnixMilli(), id, revision)
		if err != nil {
			return err
		}
		return insertEntry(ctx, tx, id, revision+1, e)
	})
	if errors.Is(err, ErrConflict) {
		if found, err := s.List(ctx, Filter{IDs: []string{id}}); err == nil && len(found) == 0 {
			return ErrNotFound
		}
	}
	return err
}

// Finish notes that the match is over.
func (s *SQL) Finish(ctx context.Context, id string) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		return changeOne(ctx, tx, ErrNotFound, `UPDATE heist_matches SET finished = 1 WHERE id = $1`, id)
	})
}

// Delete removes a match, in one transaction.
func (s *SQL) Delete(ctx context.Context, id string) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := changeOne(ctx, tx, ErrNotFound, `DELETE FROM heist_matches WHERE id = $1`, id); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE FROM heist_keys WHERE id = $1`, id); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM heist_entries WHERE id = $1`, id)
		return err
	})
}

// Load returns a match without its first skip entries.
func (s *SQL) Load(ctx context.Context, id string, skip int) (m Match, err error) {
	// One statement sees the head and the entries as they stood at one moment.
	texts, err := query(ctx, s.db, func(rows *sql.Rows) (text []byte, err error) {
		err = rows.Scan(new(int64), &text)
		return text, err
	}, `SELECT 0 AS revision, head FROM heist_matches WHERE id = $1
		UNION ALL SELECT revision, entry FROM heist_entries WHERE id = $2 AND revision > $3 ORDER BY revision`, id, id, skip)
	if err != nil {
		return Match{}, err
	}
	if len(texts) == 0 {
		return Match{}, ErrNotFound
	}
	if m.Head, err = decodeHead(texts[0]); err != nil {
		return Match{}, err
	}
	for i, text := range texts[1:] {
		e, err := decodeStrict[Entry](text)
		if err != nil {
			return Match{}, damaged("entry %d cannot be read: %w", skip+i+1, err)
		}
		m.Entries = append(m.Entries, e)
	}
	return m, nil
}

// Find returns the ID of the match that has the key.
func (s *SQL) Find(ctx context.Context, key string) (string, error) {
	ids, err := query(ctx, s.db, scanOne[string], `SELECT id FROM heist_keys WHERE fingerprint = $1`, int64(fingerprintOf(key)))
	if err != nil {
		return "", err
	}
	if len(ids) == 0 {
		return "", ErrNotFound
	}
	return ids[0], nil
}

// List returns the matches that the filter lets through.
func (s *SQL) List(ctx context.Context, f Filter) ([]Summary, error) {
	statement := `SELECT id, revision, updated, finished FROM heist_matches WHERE 1 = 1`
	if f.Live {
		statement += ` AND finished = 0`
	}
	if len(f.IDs) == 0 {
		return query(ctx, s.db, scanSummary, statement)
	}
	const mostParameters = 500
	var list []Summary
	for ids := range slices.Chunk(distinct(f.IDs), mostParameters) {
		marks, args := make([]string, len(ids)), make([]any, len(ids))
		for i, id := range ids {
			marks[i], args[i] = fmt.Sprintf("$%d", i+1), id
		}
		part, err := query(ctx, s.db, scanSummary, statement+` AND id IN (`+strings.Join(marks, ", ")+`)`, args...)
		if err != nil {
			return nil, err
		}
		list = append(list, part...)
	}
	return list, nil
}

func scanSummary(rows *sql.Rows) (Summary, error) {
	var s Summary
	var updated int64
	err := rows.Scan(&s.ID, &s.Revision, &updated, &s.Finished)
	s.Updated = time.UnixMilli(updated).UTC()
	return s, err
}
