package play

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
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
	s.say("Saved. To go on later: heist play --load %s%s", path, s.flagsToResume())
	return nil
}

// flagsToResume gives back what a record does not hold.
func (s *session) flagsToResume() string {
	flags := " --seats " + s.players[0]
	for _, name := range s.players[1:] {
		flags += "," + name
	}
	if s.table {
		flags += " --table"
	}
	return flags
}

// write replaces the file in one step, so that a crash leaves the last save whole.
func (s *session) write(path string) error {
	target, temp, err := createBeside(path)
	if err != nil {
		return err
	}
	_, err = temp.WriteString(s.match.Record().String())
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
