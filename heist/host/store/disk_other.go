//go:build !unix || aix || solaris

package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
)

// lock leans on Windows, which will not remove a file that a live process has
// open, and so tells a held lock from one that a crash left behind.
func lock(path string) (io.Closer, error) {
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, ErrInUse
	}
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil, ErrInUse
	}
	return f, err
}

// syncDir does nothing, since Windows cannot sync a folder.
func syncDir(string) error { return nil }
