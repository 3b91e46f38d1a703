package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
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

var jsonEscape = regexp.MustCompile(`(?i)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|\\.`)

// stray finds what comes along with text that is copied from a page or from code.
var stray = regexp.MustCompile("(?m)^[ \t]*(```|//)")

// parse reads one YAML or JSON document. It returns nil for an empty one.
func parse(data []byte) (*yaml.Node, error) {
	data = bytes.ReplaceAll(data, []byte(":\u00a0"), []byte(": "))
	if at := stray.FindSubmatchIndex(data); at != nil {
		line := 1 + bytes.Count(data[:at[0]], []byte("\n"))
		return nil, fmt.Errorf("line %d: %s has no meaning in a config: remove the line, or begin it with #", line, data[at[2]:at[3]])
	}
	if json.Valid(data) {
		// YAML reads all of JSON, and keeps line numbers, but for tabs and two escapes.
		data = jsonEscape.ReplaceAllFunc(bytes.ReplaceAll(data, []byte("\t"), []byte(" ")), func(escape []byte) []byte {
			var plain string
			if (len(escape) > 2 || escape[1] == '/') && json.Unmarshal(fmt.Appendf(nil, `"%s"`, escape), &plain) == nil {
				return []byte(plain)
			}
			return escape
		})
	}
	dec := yaml.NewDecoder(bytes.NewReader(data))
	var found *yaml.Node
	for {
		var doc yaml.Node
		switch err := dec.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return found, nil
		case err != nil:
			return nil, fmt.Errorf("this is not YAML or JSON: %s", strings.TrimPrefix(err.Error(), "yaml: "))
		case len(doc.Content) == 0 || doc.Content[0].Tag == "!!null":
		case found != nil:
			return nil, fmt.Errorf("line %d: a second document begins here, and a config is just one", doc.Line)
		default:
			found = doc.Content[0]
		}
	}
}
