package serve

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

const day = 24 * time.Hour

// age is a flag for a time.Duration that may be written in days, as 90d.
type age time.Duration

func addKeepFlags(cmd *cobra.Command, finished, idle *time.Duration) {
	cmd.Flags().Var((*age)(finished), "keep-finished", "delete a finished match this long after its end, such as 90d or 12h")
	cmd.Flags().Var((*age)(idle), "keep-idle", "delete an unfinished match this long after its last move")
}

func (a *age) Type() string { return "age" }

func (a *age) String() string {
	if *a == 0 {
		return ""
	}
	return time.Duration(*a).String()
}

// Set takes no minutes, since somebody who means six months would write 6m.
func (a *age) Set(text string) error {
	text = strings.ToLower(strings.TrimSpace(text))
	for suffix, unit := range map[string]time.Duration{"d": day, "h": time.Hour, "s": time.Second} {
		digits, ok := strings.CutSuffix(text, suffix)
		if n, err := strconv.ParseUint(strings.TrimSpace(digits), 10, 16); ok && err == nil && n > 0 {
			*a = age(time.Duration(n) * unit)
			return nil
		}
	}
	return errors.New("write 1 to 65535 days, hours or seconds, such as 90d, 12h or 30s")
}
