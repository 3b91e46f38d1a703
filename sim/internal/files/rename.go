package files

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"
)

// ErrNotReplaced is the error of a write whose last step, the rename, was
// refused. The old file is as it was, and a later try may succeed.
var ErrNotReplaced = errors.New("another program may have it open")

// Rename is os.Rename. Tests put one that fails in its place.
var Rename = os.Rename

// longestPause ends the tries, after about a second in all.
const longestPause = 512 * time.Millisecond

// replace renames a file over another, and tries again if that is refused:
// Windows refuses while a viewer or a virus scanner reads the old file.
func replace(from, to string) error {
	for pause := time.Millisecond; ; pause *= 2 {
		err := Rename(from, to)
		switch {
		case err == nil || errors.Is(err, fs.ErrNotExist):
			return err
		case pause > longestPause:
			return fmt.Errorf("%w; %w", err, ErrNotReplaced)
		}
		time.Sleep(pause)
	}
}
