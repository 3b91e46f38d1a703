// Package terminal keeps text from a user's file from steering a terminal.
package terminal

import (
	"strconv"
	"strings"

	"example.com/heist/heist"
)

// Safe returns the text with each character that does not print written as an
// escape, such as \x1b. Line breaks and tabs stay.
func Safe(text string) string {
	var out strings.Builder
	for _, r := range text {
		if r == '\n' || r == '\t' || heist.Prints(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return out.String()
}
