package simcmd

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/files"
)

// eventFile is the file of --events.
type eventFile struct {
	*bufio.Writer
	file *os.File
}

// createEventFile replaces a file only if it holds this run's events, or with force.
func createEventFile(path, run string, force bool) (*eventFile, error) {
	own := fmt.Appendf(nil, `{"run":%q`, run)
	start, err := files.Read(path, int64(len(own)))
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return nil, err
	case !force && !bytes.HasPrefix(own, start):
		return nil, suggestForce(fmt.Errorf("%s is in the way, and does not hold this run's events; %w", path, sim.ErrOtherRun))
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	return &eventFile{bufio.NewWriterSize(file, 1<<16), file}, nil
}

// close does nothing for a nil file.
func (e *eventFile) close() error {
	if e == nil {
		return nil
	}
	return errors.Join(e.Flush(), e.file.Close())
}
