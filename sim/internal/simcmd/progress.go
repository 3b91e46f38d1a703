package simcmd

import (
	"fmt"
	"io"
	"os"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// Progress draws a bar on a terminal, and nothing anywhere else.
type Progress struct {
	to     io.Writer
	unit   string
	hidden bool
	bar    *progressbar.ProgressBar
	before int // done when the bar began, which must not count in its speed
	shown  int
}

// NewProgress returns a bar that counts in a unit, such as "games".
func NewProgress(to io.Writer, unit string) *Progress {
	return &Progress{to: to, unit: unit, hidden: !isTerminal(to)}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Show moves the bar. A first call with some done already tells of a resumed run,
// and a later one with none done begins the next run.
func (p *Progress) Show(done, total int) {
	if p.bar == nil || done == 0 && p.shown > 0 {
		p.before = done
		if done > 0 {
			fmt.Fprintf(p.to, "Resuming: %d of %d %s are done.\n", done, total, p.unit)
		}
		p.bar = progressbar.NewOptions(max(total-done, 1),
			progressbar.OptionSetWriter(p.to), progressbar.OptionSetVisibility(!p.hidden && done < total),
			progressbar.OptionShowCount(), progressbar.OptionShowIts(), progressbar.OptionSetItsString(p.unit),
			progressbar.OptionSetWidth(20), progressbar.OptionClearOnFinish())
	}
	p.shown = done
	_ = p.bar.Set(done - p.before) // a bar that cannot be drawn is no reason to stop
}

// Clear takes the bar off the screen.
func (p *Progress) Clear() {
	if p.bar != nil && !p.hidden {
		fmt.Fprint(p.to, "\r\x1b[K") // the whole line, with any ^C that the terminal has echoed
	}
}
