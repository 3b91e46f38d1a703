// Package store keeps the web table's matches in a folder, one file each, so
// that a move which was acknowledged outlives the process.
package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/heist/heist"
)

// Format is the version of the folder's layout and of its files.
const Format = 1

const (
	formatFile = "format.json"
	lockFile   = "lock"
	matchesDir = "matches"
	damagedDir = "damaged"
	suffix     = ".jsonl"
	unfinished = ".tmp"
)

// Store is an open data folder. Calls for different matches may overlap; the
// caller keeps those for one match in order.
type Store struct {
	dir  string
	lock io.Closer
}

// Open makes the folder if need be, and takes it for this process alone.
func Open(dir string) (*Store, error) {
	s := &Store{dir: dir}
	if err := s.open(); err != nil {
		return nil, fmt.Errorf("the data folder %s: %w", dir, err)
	}
	return s, nil
}

func (s *Store) open() (err error) {
	// The version is read first, so that a newer folder is left as it was.
	marker := filepath.Join(s.dir, formatFile)
	data, err := os.ReadFile(marker)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	unmarked := checkFormat(data)
	if errors.Is(unmarked, ErrNewer) {
		return unmarked
	}
	if err == nil && unmarked != nil {
		return fmt.Errorf("%s is damaged, or another program's: %w; remove it if this folder is heist's", formatFile, unmarked)
	}
	if err := os.MkdirAll(filepath.Join(s.dir, matchesDir), 0o700); err != nil {
		return err
	}
	if s.lock, err = lock(filepath.Join(s.dir, lockFile)); err != nil {
		return err
	}
	if unmarked != nil {
		if err := writeWhole(marker, fmt.Appendf(nil, "{\"format\":%d}\n", Format)); err != nil {
			return errors.Join(err, s.Close())
		}
	}
	return nil
}

// Close lets another process open the folder.
func (s *Store) Close() error { return s.lock.Close() }

func (s *Store) path(id string) string { return filepath.Join(s.dir, matchesDir, id+suffix) }

// Create stores a new match. When it returns nil, the match is on the disk.
func (s *Store) Create(m Match) error {
	data, err := encode(m)
	if err != nil {
		return err
	}
	return writeWhole(s.path(m.ID), data)
}

// Append adds a move to a match. When it returns nil, the move is on the
// disk; otherwise the file is as it was.
func (s *Store) Append(id string, step heist.Step) error {
	f, err := os.OpenFile(s.path(id), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }() // Sync has reported any failure by then
	end, err := f.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	if err := writeSynced(f, encodeStep(step)); err != nil {
		return errors.Join(err, f.Truncate(end))
	}
	return nil
}

// Delete removes a match for good.
func (s *Store) Delete(id string) error {
	if err := os.Remove(s.path(id)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return syncDir(filepath.Join(s.dir, matchesDir))
}

// Load hands each stored match to accept, and returns a sentence for each file
// that needs the owner's eye. A file that is damaged, or that accept refuses,
// is moved aside. One that cannot be read, or is [ErrNewer], is left in place.
func (s *Store) Load(accept func(Match) error) (notices []string, err error) {
	entries, err := os.ReadDir(filepath.Join(s.dir, matchesDir))
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name(), suffix); ok {
			if notice := s.load(id, accept); notice != "" {
				notices = append(notices, fmt.Sprintf("%q %s", s.path(id), notice))
			}
		} else if strings.HasSuffix(entry.Name(), suffix+unfinished) {
			// A match whose links nobody was given. If it stays, it does no harm.
			_ = os.Remove(filepath.Join(s.dir, matchesDir, entry.Name()))
		}
	}
	return notices, nil
}

func (s *Store) load(id string, accept func(Match) error) (notice string) {
	path := s.path(id)
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > heist.MaxRecordBytes) {
		return s.setAside(id, fmt.Errorf("it is not a plain file of at most %d bytes", heist.MaxRecordBytes))
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return fmt.Sprintf("is skipped: %v", err)
	}
	m, whole, err := decode(data)
	if err == nil && m.ID != id {
		err = fmt.Errorf("it holds the match %.40q, which is not its name", m.ID)
	}
	if err == nil && whole < len(data) {
		if err := os.Truncate(path, int64(whole)); err != nil {
			return fmt.Sprintf("is skipped: %v", err)
		}
		notice = fmt.Sprintf("ended in half a line, as a crash in mid-write leaves it; the match goes on from turn %d", len(m.Record.Steps))
	}
	if err == nil {
		err = accept(m)
	}
	switch {
	case errors.Is(err, ErrNewer):
		return fmt.Sprintf("is skipped: %v", err)
	case err != nil:
		return s.setAside(id, err)
	}
	return notice
}

func (s *Store) setAside(id string, cause error) (notice string) {
	to := filepath.Join(s.dir, damagedDir, id+suffix)
	for n := 2; exists(to); n++ {
		to = filepath.Join(s.dir, damagedDir, fmt.Sprintf("%s.%d%s", id, n, suffix))
	}
	err := os.MkdirAll(filepath.Dir(to), 0o700)
	if err == nil {
		err = os.Rename(s.path(id), to)
	}
	if err != nil {
		return fmt.Sprintf("is damaged (%v), and could not be set aside: %v", cause, err)
	}
	return fmt.Sprintf("is damaged, and is set aside as %q: %v", to, cause)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// writeWhole makes a file that a crash leaves either complete or absent.
func writeWhole(path string, data []byte) error {
	f, err := os.OpenFile(path+unfinished, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err = errors.Join(writeSynced(f, data), f.Close()); err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(f.Name()))
	}
	return syncDir(filepath.Dir(path))
}

func writeSynced(f *os.File, data []byte) error {
	if _, err := f.Write(data); err != nil {
		return err
	}
	return f.Sync()
}

var errInUse = errors.New("another heist serve is using it")
