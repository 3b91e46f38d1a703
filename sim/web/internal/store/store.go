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
	"sync"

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
	// notices holds what Open found, for Load to report.
	notices []string

	mu sync.Mutex
	// ends holds where each file's last whole line ends. Whatever a crash or a
	// failed write left beyond it is cut off before the next move.
	ends map[string]int64
}

// Open makes the folder if need be, and takes it for this process alone.
func Open(dir string) (*Store, error) {
	s := &Store{dir: dir, ends: map[string]int64{}}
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
	damaged := err == nil && unmarked != nil
	if damaged && !exists(filepath.Join(s.dir, matchesDir)) {
		return fmt.Errorf("it has another program's %s: use a folder of its own", formatFile)
	}
	if err := os.MkdirAll(filepath.Join(s.dir, matchesDir), 0o700); err != nil {
		return err
	}
	if s.lock, err = lock(filepath.Join(s.dir, lockFile)); err != nil {
		return err
	}
	if damaged { // each match file has its own number, so they can still be read
		s.notices = append(s.notices, fmt.Sprintf("%q %s", marker, s.setAside(marker, unmarked)))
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
	if err := writeWhole(s.path(m.ID), data); err != nil {
		return err
	}
	s.setEnd(m.ID, int64(len(data)))
	return nil
}

func (s *Store) setEnd(id string, end int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ends[id] = end
}

// Append adds a move to a match that was created or loaded. When it returns
// nil, the move is on the disk; otherwise the match is as it was.
func (s *Store) Append(id string, step heist.Step) error {
	s.mu.Lock()
	end, known := s.ends[id]
	s.mu.Unlock()
	f, err := os.OpenFile(s.path(id), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }() // Sync has reported any failure by then
	size, err := f.Seek(0, io.SeekEnd)
	switch {
	case err != nil:
	case !known || size < end:
		err = fmt.Errorf("%s was changed while the server ran", f.Name())
	case size > end:
		if err = f.Truncate(end); err == nil {
			_, err = f.Seek(end, io.SeekStart)
		}
	}
	if err != nil {
		return err
	}
	line := encodeStep(step)
	if err := writeSynced(f, line); err != nil {
		return errors.Join(err, f.Truncate(end))
	}
	s.setEnd(id, end+int64(len(line)))
	return nil
}

// Delete removes a match for good.
func (s *Store) Delete(id string) error {
	if err := os.Remove(s.path(id)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	s.mu.Lock()
	delete(s.ends, id)
	s.mu.Unlock()
	return syncDir(filepath.Join(s.dir, matchesDir))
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
