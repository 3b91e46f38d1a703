package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/heist/heist"
)

// Load hands each stored match to accept, and returns a sentence for each file
// that needs the owner's eye. A file that is damaged, or that accept refuses,
// is moved aside. One that cannot be read, or is [ErrNewer], is left in place.
func (s *Store) Load(accept func(Match) error) (notices []string, err error) {
	entries, err := os.ReadDir(filepath.Join(s.dir, matchesDir))
	if err != nil {
		return nil, err
	}
	notices = s.notices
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
		return s.setAside(path, fmt.Errorf("it is not a plain file of at most %d bytes", heist.MaxRecordBytes))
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
		notice = fmt.Sprintf("ends in half a line, as a crash in mid-write leaves it; the match goes on from turn %d", len(m.Record.Steps))
	}
	if err == nil {
		s.setEnd(id, int64(whole))
		err = accept(m)
	}
	switch {
	case errors.Is(err, ErrNewer):
		return fmt.Sprintf("is skipped: %v", err)
	case err != nil:
		return s.setAside(path, err)
	}
	return notice
}

func (s *Store) setAside(path string, cause error) (notice string) {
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
		return fmt.Sprintf("is damaged (%v), and could not be set aside: %v", cause, err)
	}
	return fmt.Sprintf("is damaged, and is set aside as %q: %v", to, cause)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
