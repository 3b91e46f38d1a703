package burglebros

import (
	"fmt"
	"strconv"
	"strings"
)

// title turns a name into words for a sentence: "crystal-ball" is "Crystal Ball".
func title(name fmt.Stringer) string {
	if name.String() == "emp" {
		return "EMP"
	}
	text, advanced := strings.CutSuffix(name.String(), "-advanced")
	words := strings.Split(text, "-")
	for i, word := range words {
		if word != "of" && word != "the" {
			words[i] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	if advanced {
		return "advanced " + words[0]
	}
	return strings.Join(words, " ")
}

func plural(n int, unit string) string {
	if n != 1 {
		unit += "s"
	}
	return strconv.Itoa(n) + " " + unit
}
