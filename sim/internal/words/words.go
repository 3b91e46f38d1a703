// Package words puts the simulator's names and numbers into text, the same
// way in the table and in the report.
package words

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/heist/heist"
)

// Plain escapes all that does not print, so that a name cannot steer a
// terminal or break a line.
func Plain(text string) string {
	odd := func(r rune) bool { return r < ' ' || r > '~' && (r == utf8.RuneError || !heist.Prints(r)) }
	if !strings.ContainsFunc(text, odd) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if odd(r) {
			quoted := strconv.QuoteRuneToASCII(r)
			out.WriteString(quoted[1 : len(quoted)-1])
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Shorten cuts text to at most so many characters, and marks the cut.
func Shorten(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return fmt.Sprintf("%.*s...", most-3, text)
}

// Unit is how an estimate is written.
type Unit struct {
	scale        float64
	sign, suffix string
}

// The units of rates and means, and of changes in them.
var (
	Percent    = Unit{100, "", "%"}
	Points     = Unit{100, "+", ""}
	Number     = Unit{1, "", ""}
	Difference = Unit{1, "+", ""}
)

// Format returns a value and its interval. Rates from the same number of games
// get the same decimals, and a mean gets enough to tell its ends apart.
func (u Unit) Format(value, low, high float64, games int) (middle, interval string) {
	width := high - low
	if u.scale != 1 {
		width = 2 * u.scale / math.Sqrt(float64(max(games, 1)))
	}
	decimals := 1
	if width > 0 {
		decimals = min(max(int(math.Ceil(-math.Log10(width/3))), 1), 4)
	}
	text := func(x float64) string {
		if math.Abs(x*u.scale) < math.Pow10(-decimals)/2 {
			return fmt.Sprintf("%.*f%s", decimals, 0.0, u.suffix) // with no sign
		}
		return fmt.Sprintf("%"+u.sign+".*f%s", decimals, x*u.scale, u.suffix)
	}
	switch last := math.Pow10(-decimals) / u.scale; {
	case low == high && games < 2:
		return text(value), "-"
	case low < high && text(low) == text(high): // rounding must not make it look certain
		low, high = math.Floor(low/last)*last, math.Ceil(high/last)*last
	}
	return text(value), text(low) + " to " + text(high)
}
