package store

// This file has the writes that a crash cannot leave half done.

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// ErrInUse is why a folder that another process has open cannot be opened.
var ErrInUse = errors.New("another heist serve is using it")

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
	return syncFolder(filepath.Dir(path))
}

// syncFolder is a variable so that a test can make it fail, as no disk does on demand.
var syncFolder = syncDir

// writeAt adds a line at end, in place of whatever a crash or a failed write
// left beyond it.
func writeAt(path string, end int64, line []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }() // Sync has reported any failure by then
	size, err := f.Seek(0, io.SeekEnd)
	switch {
	case err != nil:
	case size < end:
		err = fmt.Errorf("%s was changed while the server ran", path)
	case size > end:
		if err = f.Truncate(end); err == nil {
			_, err = f.Seek(end, io.SeekStart)
		}
	}
	if err != nil {
		return err
	}
	if err := writeSynced(f, line); err != nil {
		return errors.Join(err, f.Truncate(end))
	}
	return nil
}

func writeSynced(f *os.File, data []byte) error {
	if _, err := f.Write(data); err != nil {
		return err
	}
	return f.Sync()
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
