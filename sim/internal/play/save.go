package play

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"example.com/heist/heist"
)

func (s *session) save(path string) error {
	path = cmp.Or(path, s.file, s.rules.Info().Name+".json")
	if exists(path) && !sameFile(path, s.file) {
		if sure, err := s.confirm(path + " exists. Replace it?"); !sure {
			return err
		}
	}
	if err := s.write(path); err != nil {
		return fmt.Errorf("the game is not saved: %w", err)
	}
	s.say("Saved. To go on later: heist play --load %s", path)
	return nil
}

// record returns the match with its seating, which marks a file as a save.
func (s *session) record() heist.Record {
	record := s.match.Record()
	record.Seating = &heist.Seating{Players: s.players, Table: s.table}
	return record
}

// keep saves the game to its file, if every move is to be saved.
func (s *session) keep() {
	if !s.autosave {
		return
	}
	if err := s.write(s.file); err != nil {
		s.say("The game is not saved: %v. Type save and another file.", err)
	}
}

// write replaces the file in one step, so that a crash leaves the last save whole.
func (s *session) write(path string) error {
	target, temp, err := createBeside(path)
	if err != nil {
		return err
	}
	_, err = temp.WriteString(s.record().String())
	if err = cmp.Or(err, temp.Sync(), temp.Close()); err == nil {
		err = os.Rename(temp.Name(), target)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temp.Name()))
	}
	s.file, s.saved, s.savedAt = path, true, time.Now()
	return nil
}

// createBeside makes a file next to the one that path leads to. Only its owner
// can read it, which suits a record, since that holds every secret.
func createBeside(path string) (target string, temp *os.File, err error) {
	if target, err = filepath.EvalSymlinks(path); err != nil {
		target = path
	}
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		return "", nil, fmt.Errorf("%s is not a plain file", path)
	} else if err == nil && info.Mode().Perm()&0o222 == 0 {
		return "", nil, fmt.Errorf("%s is read-only", path)
	}
	temp, err = os.CreateTemp(filepath.Dir(target), ".heist-*")
	if failed := (*fs.PathError)(nil); errors.As(err, &failed) {
		err = fmt.Errorf("cannot write in the folder %s: %w", filepath.Dir(target), failed.Err)
	}
	return target, temp, err
}

// checkWritable finds a bad --save before anybody has typed in a whole setup.
func checkWritable(path string) error {
	_, temp, err := createBeside(path)
	if err != nil {
		return err
	}
	return errors.Join(temp.Close(), os.Remove(temp.Name()))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
