package store

// This file opens a Folder, and finds what is in it.

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// OpenFolder makes the folder if need be, and takes it for this process alone.
// It returns before it has looked at the files, and the first call waits for that.
//
// Each file that needs the owner's eye is named in notices, or if that is nil
// in the standard log. A damaged one is moved aside. One that cannot be read, or
// that a later version wrote, is left in place.
func OpenFolder(dir string, notices *log.Logger) (*Folder, error) {
	s := newFolder(dir, notices)
	return s.open(s.take)
}

// ReadFolder opens a folder that a server may be using, and changes nothing in
// it. It lists the matches as they were when it was opened.
func ReadFolder(dir string, notices *log.Logger) (*Folder, error) {
	s := newFolder(dir, notices)
	return s.open(func() error {
		if err := s.readFormat(); !errors.Is(err, ErrDamaged) {
			return err
		}
		return nil
	})
}

func newFolder(dir string, notices *log.Logger) *Folder {
	return &Folder{dir: dir, log: cmp.Or(notices, log.Default()), scanned: make(chan struct{}), matches: newCatalog[onDisk]()}
}

func (s *Folder) open(prepare func() error) (*Folder, error) {
	var names []string
	err := prepare()
	if err == nil {
		names, err = namesIn(filepath.Join(s.dir, matchesDir))
	}
	if err != nil {
		close(s.scanned)
		return nil, errors.Join(fmt.Errorf("the data folder %s: %w", s.dir, err), s.Close())
	}
	go func() {
		defer close(s.scanned)
		s.scan(names)
	}()
	return s, nil
}

func (s *Folder) readFormat() error {
	data, err := os.ReadFile(filepath.Join(s.dir, formatFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		s.format, err = formatOf(data)
	}
	return err
}

func (s *Folder) take() (err error) {
	// The version is read first, so that a newer folder is left as it was.
	unreadable := s.readFormat()
	if unreadable != nil && !errors.Is(unreadable, ErrDamaged) {
		return unreadable
	}
	if unreadable != nil && !exists(filepath.Join(s.dir, matchesDir)) {
		return fmt.Errorf("it has another program's %s: use a folder of its own", formatFile)
	}
	if err := os.MkdirAll(filepath.Join(s.dir, matchesDir), 0o700); err != nil {
		return err
	}
	held, err := lock(filepath.Join(s.dir, lockFile))
	if err != nil {
		return err
	}
	s.lock = held
	if unreadable != nil { // each match file has its own number, so they can still be read
		s.setAside(filepath.Join(s.dir, formatFile), unreadable)
	}
	if s.format == 0 {
		return s.beginWrite()
	}
	return nil
}

func namesIn(path string) ([]string, error) {
	dir, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	names, err := dir.Readdirnames(0)
	slices.Sort(names)
	return names, errors.Join(err, dir.Close())
}

func (s *Folder) scan(names []string) {
	finished, lines := readIndex(filepath.Join(s.dir, indexFile))
	for _, name := range names {
		if id, ok := strings.CutSuffix(name, suffix); ok {
			s.scanFile(id, finished[id])
		} else if strings.HasSuffix(name, suffix+unfinished) && s.lock != nil {
			// A match whose links nobody was given. If it stays, it does no harm.
			_ = os.Remove(filepath.Join(s.dir, matchesDir, name))
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.indexed = lines
	s.tidyIndex()
}

// scanFile takes the index's word for a file that still has the same size.
func (s *Folder) scanFile(id string, match *card[onDisk]) {
	path := s.path(id)
	var err error
	if match == nil || !hasSize(path, match.body.end) {
		match, err = s.readCard(id)
	}
	if err == nil {
		err = s.add(match)
	}
	switch {
	case errors.Is(err, ErrDamaged), errors.Is(err, ErrExists):
		s.setAside(path, err)
	case err != nil:
		s.log.Printf("%q is skipped: %v", path, err)
	}
}

func hasSize(path string, size int64) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() == size
}

func (s *Folder) readCard(id string) (*card[onDisk], error) {
	f, err := readFile(s.path(id), id, skimFirstLine)
	if err != nil {
		return nil, err
	}
	if f.torn && s.lock != nil {
		s.log.Printf("%q ends in half a line, as a crash in mid-write leaves it; the match goes on from line %d", s.path(id), f.revision+1)
	}
	return &card[onDisk]{
		Summary: Summary{ID: id, Revision: f.revision, Updated: f.updated},
		keys:    fingerprints(f.head), body: onDisk{end: f.end},
	}, nil
}

func (s *Folder) setAside(path string, cause error) {
	if s.checkWritable() != nil {
		s.log.Printf("%q is damaged: %v", path, cause)
		return
	}
	first, ext := filepath.Join(s.dir, damagedDir, filepath.Base(path)), filepath.Ext(path)
	to := first
	for n := 2; exists(to); n++ {
		to = fmt.Sprintf("%s.%d%s", strings.TrimSuffix(first, ext), n, ext)
	}
	err := os.MkdirAll(filepath.Dir(to), 0o700)
	if err == nil {
		err = os.Rename(path, to)
	}
	if err != nil {
		s.log.Printf("%q is damaged (%v), and could not be set aside: %v", path, cause, err)
		return
	}
	s.log.Printf("%q is damaged, and is set aside as %q: %v", path, to, cause)
}
