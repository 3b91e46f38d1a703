package settings

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// UseDecimal makes every whole-number flag of a command, and of all commands
// under it, read 010 as ten. Package pflag takes a leading zero for octal.
// Call it once all the commands have been added.
func UseDecimal(cmd *cobra.Command) {
	for _, flags := range []*pflag.FlagSet{cmd.Flags(), cmd.PersistentFlags()} {
		flags.VisitAll(func(f *pflag.Flag) {
			if _, done := f.Value.(decimal); !done && wholeFlag.MatchString(f.Value.Type()) {
				f.Value = decimal{f.Value}
			}
		})
	}
	for _, sub := range cmd.Commands() {
		UseDecimal(sub)
	}
}

var (
	wholeFlag    = regexp.MustCompile(`^(u?int[0-9]*(Slice)?|count)$`)
	leadingZeros = regexp.MustCompile(`(^|,)([+-]?)0[0_]*([0-9])`)
)

// decimal is a flag's value that drops leading zeros. It keeps the value's type name.
type decimal struct{ pflag.Value }

func (d decimal) Set(text string) error {
	err := d.Value.Set(leadingZeros.ReplaceAllString(strings.TrimSpace(text), "$1$2$3"))
	switch {
	case errors.Is(err, strconv.ErrRange):
		return errors.New("the number is too large")
	case errors.Is(err, strconv.ErrSyntax) && strings.HasPrefix(d.Type(), "uint"):
		return errors.New("write a whole number from 0, in digits only")
	case errors.Is(err, strconv.ErrSyntax):
		return errors.New("write a whole number, in digits only")
	}
	return err
}
