package settings

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Plain returns a text file's content as UTF-8 with \n line endings, however
// an editor saved it.
func Plain(data []byte) []byte {
	begins := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	var from encoding.Encoding
	switch {
	case begins("\xff\xfe\x00\x00") || begins("\x00\x00\xfe\xff"):
		from = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case begins("\xff\xfe") || begins("\xfe\xff") || len(data) > 1 && data[1] == 0:
		from = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case begins("\x00"):
		from = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		from = charmap.Windows1252
	}
	if from != nil {
		data, _ = from.NewDecoder().Bytes(data) // these decoders replace what they cannot read
	}
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(string(data))
	return []byte(strings.TrimRight(text, "\x00\x1a"))
}

// trimmedLines splits text into lines, with no white space at their ends.
func trimmedLines(text string) []string {
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\u00a0")
	}
	return lines
}
