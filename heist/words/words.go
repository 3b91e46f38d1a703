// Package words puts numbers and names into English, the same way in every
// game and front end.
package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count returns a number with its noun: "1 move", "3 moves", "2 thieves".
func Count(n int, noun string) string {
	if n != 1 {
		noun = Plural(noun)
	}
	return strconv.Itoa(n) + " " + noun
}

// Plural returns the plural of a noun, or of the last word of a phrase.
func Plural(noun string) string {
	switch {
	case noun == "die" || strings.HasSuffix(noun, " die"):
		return strings.TrimSuffix(noun, "die") + "dice"
	case strings.HasSuffix(noun, "thief"):
		return strings.TrimSuffix(noun, "f") + "ves"
	case endsWith(noun, "s", "x", "ch", "sh"):
		return noun + "es"
	case strings.HasSuffix(noun, "y") && !endsWith(noun, "ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(noun, "y") + "ies"
	}
	return noun + "s"
}

func endsWith(word string, endings ...string) bool {
	for _, ending := range endings {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return false
}

// Article returns "an" for a noun that starts with a vowel, and otherwise "a".
func Article(noun string) string {
	if strings.IndexAny(noun, "aeiouAEIOU") == 0 {
		return "an"
	}
	return "a"
}

// List joins items with commas and a last word: "a, b and c".
func List(items []string, last string) string {
	n := len(items)
	if n < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:n-1], ", ") + " " + last + " " + items[n-1]
}

// Capital returns the text with its first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if first == utf8.RuneError {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
