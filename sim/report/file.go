package report

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/files"
)

// stampWithin is how far into a page its stamp is.
const stampWithin = 1024

var stampPattern = regexp.MustCompile(`<meta name="heist-run" content="([^"]*)">`)

// stamp says which run a page is of.
func stamp(run string, shard sim.Shard) string { return fmt.Sprintf("%s %v", run, shard) }

// Save writes the page to a file, in one step. A file that is not a report of
// the same run is a [sim.ErrOtherRun], unless overwrite is true.
func Save(path string, r *sim.Result, overwrite bool) error {
	var page bytes.Buffer
	if err := Write(&page, r); err != nil {
		return err
	}
	if !overwrite {
		if err := CheckFree(path, r.Run, r.Shard); err != nil {
			return err
		}
	}
	return files.Write(path, page.Bytes())
}

// CheckFree returns the error that Save would give for what is at a path now,
// so that a long run can find out first. Run is a [sim.Job]'s ID.
func CheckFree(path, run string, shard sim.Shard) error {
	start, err := files.Read(path, stampWithin)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(start) == 0 {
		return nil
	}
	if err != nil {
		return err
	}
	switch found := stampPattern.FindSubmatch(start); {
	case found == nil:
		return fmt.Errorf("%s is in the way, and is not a report; %w", path, sim.ErrOtherRun)
	case string(found[1]) != stamp(run, cmp.Or(shard, sim.Shard{Index: 1, Count: 1})):
		return fmt.Errorf("%s is the report of another run; %w", path, sim.ErrOtherRun)
	}
	return nil
}
