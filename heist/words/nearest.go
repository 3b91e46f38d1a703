package words

import (
	"fmt"
	"strings"
)

var separators = strings.NewReplacer("_", "", "-", "", " ", "", "\u00a0", "")

// Fold returns the form in which names are compared, so that jail_break,
// Jail-Break and "jail break" are one name.
func Fold(name string) string { return strings.ToLower(separators.Replace(name)) }

// Nearest returns the choice that is most like what was typed, or "" if there
// are none. It looks at the first 40 characters only.
func Nearest(typed string, choices []string) string {
	typed = Fold(fmt.Sprintf("%.40s", typed))
	nearest, best := "", -1.0
	for _, choice := range choices {
		if score := likeness(typed, Fold(choice)); score > best {
			nearest, best = choice, score
		}
	}
	return nearest
}

// Unknown returns the error for a name that is none of the choices. It names
// the nearest, and then all of them. The kind says what was wanted: "tile".
func Unknown(kind, typed string, choices []string) error {
	if len(choices) == 0 {
		return fmt.Errorf("unknown %s %.40q: there are none", kind, typed)
	}
	return fmt.Errorf("unknown %s %.40q: the nearest is %q; use one of %s", kind, typed, Nearest(typed, choices), strings.Join(choices, ", "))
}

// likeness is the share of their letters that two words have in the same
// order. Unlike an edit distance, it puts "jail" nearer "jailbreak" than "job".
func likeness(a, b string) float64 {
	shared := make([]int, len(b)+1)
	for i := range len(a) {
		diagonal := 0
		for j := range len(b) {
			best := max(shared[j], shared[j+1])
			if a[i] == b[j] {
				best = diagonal + 1
			}
			diagonal, shared[j+1] = shared[j+1], best
		}
	}
	return float64(2*shared[len(b)]) / float64(max(len(a)+len(b), 1))
}
