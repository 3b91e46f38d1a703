package heist

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxName = 60

// CheckName returns a *ConfigError unless name is 1 to 60 characters that
// print, by [Prints], and at least one of them shows. A name that passes cannot
// steer a terminal.
func CheckName(field, name string) error {
	err := CheckStoredName(field, name)
	if err == nil && !shows(name) {
		err = &ConfigError{Field: field, Err: blankError(name)}
	}
	return err
}

// CheckStoredName is [CheckName] for a game's New, which must open every
// stored record. It lets by a name of blank letters, such as a Hangul filler.
// [DecodeConfig] refuses those in new input.
func CheckStoredName(field, name string) error {
	var err error
	switch {
	case strings.TrimSpace(name) == "":
		err = errors.New("the name is empty")
	case utf8.RuneCountInString(name) > maxName:
		err = fmt.Errorf("the name is longer than %d characters", maxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, func(r rune) bool { return !Prints(r) }):
		err = fmt.Errorf("the name %q has a character that does not print", name)
	case !shows(name) && strings.ContainsFunc(name, joins):
		err = blankError(name)
	default:
		return nil
	}
	return &ConfigError{Field: field, Err: err}
}

func blankError(name string) error {
	return fmt.Errorf("%+.20q shows nothing: use at least one character that can be seen", name)
}

// Prints reports whether a character is safe to show as it is. That is every
// graphic character, those that join or shape their neighbours in emoji and in
// scripts such as Persian, and emoji and letters newer than Go's tables.
// Controls, line breaks and the marks that turn text round do not print.
func Prints(r rune) bool { return unicode.IsGraphic(r) || joins(r) || isNewer(r) }

func joins(r rune) bool {
	const nonJoiner, joiner, mongolianVowelSeparator = 0x200C, 0x200D, 0x180E
	const firstTag, lastTag = 0xE0020, 0xE007F // these spell the flags of Wales and the like
	return r == nonJoiner || r == joiner || r == mongolianVowelSeparator || r >= firstTag && r <= lastTag
}

// isNewer reports whether r is a free place in the planes where Unicode puts
// new emoji, scripts and ideographs.
func isNewer(r rune) bool {
	return r >= 0x10000 && r <= 0x3FFFF && unicode.Is(unicode.Cn, r) && !unicode.Is(unicode.Noncharacter_Code_Point, r)
}

// shows reports whether any of the text leaves a mark.
func shows(text string) bool {
	const blankBraille, blankNotehead = 0x2800, 0x1D159
	return strings.ContainsFunc(text, func(r rune) bool {
		return r != blankBraille && r != blankNotehead &&
			!unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
	})
}
