package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

const (
	formatFile = "format.json"
	lockFile   = "lock"
	indexFile  = "finished.txt"
	matchesDir = "matches"
	damagedDir = "damaged"
	suffix     = ".jsonl"
	unfinished = ".tmp"
)

// Folder is a Store with one file for each match, for one process at a time.
// Get one from [OpenFolder] or [ReadFolder].
type Folder struct {
	dir     string
	log     *log.Logger
	lock    io.Closer     // nil if the folder is only read
	scanned chan struct{} // closed once matches is filled

	mu      sync.RWMutex
	matches catalog[onDisk]
	format  int // the number in formatFile
	indexed int // the lines in indexFile, stale ones too
	closed  bool
}

// onDisk is what a Folder remembers of a file. To change a card takes both its
// own lock and the folder's, so either will do to read it.
type onDisk struct {
	mu  sync.Mutex
	end int64 // as in file
}

// Close lets another process open the folder. Later writes fail.
func (s *Folder) Close() error {
	<-s.scanned
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.lock == nil || s.closed {
		return nil
	}
	s.closed = true
	return s.lock.Close()
}

func (s *Folder) path(id string) string { return filepath.Join(s.dir, matchesDir, id+suffix) }

func (s *Folder) awaitScan(ctx context.Context) error {
	select {
	case <-s.scanned:
		return nil
	default:
	}
	select {
	case <-s.scanned:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// with runs do on a match, with its file locked.
func (s *Folder) with(ctx context.Context, id string, do func(*card[onDisk]) error) error {
	if err := s.awaitScan(ctx); err != nil {
		return err
	}
	match := s.lookUp(id)
	if match == nil {
		return ErrNotFound
	}
	match.body.mu.Lock()
	defer match.body.mu.Unlock()
	if s.lookUp(id) != match { // it was deleted during the wait
		return ErrNotFound
	}
	return do(match)
}

func (s *Folder) lookUp(id string) *card[onDisk] {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.matches.all[id]
}

func (s *Folder) forget(match *card[onDisk]) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.matches.remove(match)
	s.tidyIndex()
}

// Create adds a match. If it fails, it leaves no file.
func (s *Folder) Create(ctx context.Context, m Match) error {
	if strings.ContainsAny(m.ID, "/\\: \n") || !filepath.IsLocal(m.ID) {
		return fmt.Errorf("the ID %.40q cannot name a file", m.ID)
	}
	data, err := encodeFile(m)
	if err != nil {
		return err
	}
	if err := errors.Join(s.awaitScan(ctx), s.beginWrite()); err != nil {
		return err
	}
	match := &card[onDisk]{
		Summary: Summary{ID: m.ID, Revision: len(m.Entries), Updated: m.Updated()},
		keys:    fingerprints(m.Head), body: onDisk{end: int64(len(data))},
	}
	match.body.mu.Lock()
	defer match.body.mu.Unlock()
	if err := s.add(match); err != nil {
		return err
	}
	if exists(s.path(m.ID)) { // one that the scan skipped
		s.forget(match)
		return ErrExists
	}
	if err := writeWhole(s.path(m.ID), data); err != nil {
		_ = os.Remove(s.path(m.ID)) // it is there only if the very last step failed
		s.forget(match)
		return err
	}
	return nil
}

func (s *Folder) add(match *card[onDisk]) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.matches.add(match)
}

// Append adds an entry if the match is at the revision, and syncs it to the disk.
func (s *Folder) Append(ctx context.Context, id string, revision int, e Entry) error {
	line, err := appendLines(nil, e)
	if err != nil {
		return err
	}
	return s.with(ctx, id, func(match *card[onDisk]) error {
		if match.Revision != revision {
			return ErrConflict
		}
		if err := s.beginWrite(); err != nil {
			return err
		}
		if err := writeAt(s.path(id), match.body.end, line); err != nil {
			return err
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		match.body.end += int64(len(line))
		match.Revision++
		match.Updated = e.At
		s.index(match)
		return nil
	})
}

// Finish notes that the match is over. Its file stays as it is.
func (s *Folder) Finish(ctx context.Context, id string) error {
	return s.with(ctx, id, func(match *card[onDisk]) error {
		s.mu.Lock()
		defer s.mu.Unlock()
		if !match.Finished {
			s.matches.finish(match)
			s.index(match)
		}
		return nil
	})
}

// Load returns a match without its first skip entries. A file that turns out
// to be damaged is set aside.
func (s *Folder) Load(ctx context.Context, id string, skip int) (m Match, err error) {
	err = s.with(ctx, id, func(match *card[onDisk]) error {
		f, err := readFile(s.path(id), id, decodeFirstLine)
		if err == nil {
			m.Head = f.head
			m.Entries, err = decodeLines(f.lines, skip)
		}
		switch {
		case errors.Is(err, ErrDamaged):
			s.setAside(s.path(id), err)
			s.forget(match)
		case errors.Is(err, fs.ErrNotExist) && exists(filepath.Join(s.dir, matchesDir)):
			s.forget(match)
			return ErrNotFound
		case err == nil: // the file is the truth, even if somebody has replaced it
			s.mu.Lock()
			defer s.mu.Unlock()
			match.Revision, match.Updated, match.body.end = f.revision, f.updated, f.end
		}
		return err
	})
	return m, err
}

// SetAside moves the file of a match that cannot be replayed to damaged/.
func (s *Folder) SetAside(ctx context.Context, id string, cause error) error {
	return s.with(ctx, id, func(match *card[onDisk]) error {
		s.setAside(s.path(id), cause)
		s.forget(match)
		return nil
	})
}

// Find returns the ID of the match that has the key.
func (s *Folder) Find(ctx context.Context, key string) (string, error) {
	if err := s.awaitScan(ctx); err != nil {
		return "", err
	}
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.matches.find(key)
}

// List returns the matches that the filter lets through. It reads no file.
func (s *Folder) List(ctx context.Context, f Filter) ([]Summary, error) {
	if err := s.awaitScan(ctx); err != nil {
		return nil, err
	}
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.matches.list(f), nil
}

// Delete removes a match's file for good.
func (s *Folder) Delete(ctx context.Context, id string) error {
	return s.with(ctx, id, func(match *card[onDisk]) error {
		if err := s.checkWritable(); err != nil {
			return err
		}
		if err := os.Remove(s.path(id)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err := syncFolder(filepath.Join(s.dir, matchesDir)); err != nil {
			return err
		}
		s.forget(match)
		return nil
	})
}

func (s *Folder) writable() bool { return s.lock != nil && !s.closed }

func (s *Folder) checkWritable() error {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if !s.writable() {
		return fmt.Errorf("the data folder %s is not open for writing", s.dir)
	}
	return nil
}

// beginWrite raises the folder's format before the first line in that format,
// so that an older version refuses the folder and does not take it for damage.
func (s *Folder) beginWrite() error {
	if err := s.checkWritable(); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.format == Format {
		return nil
	}
	if err := writeWhole(filepath.Join(s.dir, formatFile), fmt.Appendf(nil, "{\"format\":%d}\n", Format)); err != nil {
		return err
	}
	s.format = Format
	return nil
}
