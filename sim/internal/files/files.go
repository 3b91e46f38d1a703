// Package files reads and writes the simulator's output files with care.
package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Read returns a file's bytes, up to limit. It refuses a folder, a pipe or a
// device, which could block a read and must never be replaced.
func Read(path string, limit int64) ([]byte, error) {
	if err := checkPlain(path); err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, limit))
	return data, errors.Join(err, file.Close())
}

func checkPlain(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file", path)
	}
	return nil
}

// Write replaces a file in one step. Whenever the process or the machine
// stops, the file holds all of its old bytes or all of the new.
func Write(path string, data []byte) error { return write(path, "heist-"+rand.Text(), data, true) }

// WriteFast is Write without the wait for the disk. It is safe against the
// end of the process, but not of the machine. Its temporary file has a fixed
// name, so that the next try clears away what a killed one left.
func WriteFast(path string, data []byte) error { return write(path, filepath.Base(path), data, false) }

func write(path, temporary string, data []byte, sync bool) error {
	file, target, err := begin(path, temporary)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil && sync {
		err = file.Sync()
	}
	err = errors.Join(err, file.Close())
	if err == nil {
		err = replace(file.Name(), target)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error is the one to tell
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// CheckWritable returns the error that Write would begin with, so that a long
// run can fail at its start instead of its end.
func CheckWritable(path string) error {
	file, _, err := begin(path, "heist-"+rand.Text())
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

// begin makes a temporary file beside the one that path leads to.
func begin(path, temporary string) (file *os.File, target string, err error) {
	if err := checkPlain(path); err != nil {
		return nil, "", err
	}
	target, err = filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	name := filepath.Join(filepath.Dir(target), "."+temporary+".tmp")
	_ = os.Remove(name) // it is seldom there
	file, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot write %s: %w", path, failed.Err) // the temporary name would only puzzle
	}
	return file, target, err
}
