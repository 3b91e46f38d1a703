package wire

// This file cuts JSON that is known to be valid into its parts, without
// decoding or copying them.

import (
	"bytes"
	"encoding/json"
	"iter"
)

// object holds the members of a JSON object, in order.
type object []member

type member struct {
	key   string
	value json.RawMessage
}

// maxMembers is more than any call has keys. The rest need not be looked at,
// since one of these must be unknown or repeated.
const maxMembers = 64

func (o object) value(key string) json.RawMessage {
	for _, m := range o {
		if m.key == key {
			return m.value
		}
	}
	return nil
}

// splitObject returns false if the JSON is no object. It drops the keys whose
// value is null, which is how many languages write an argument that was left out.
func splitObject(valid []byte) (object, bool) {
	valid = bytes.TrimSpace(valid)
	if valid[0] != '{' {
		return nil, false
	}
	members := make(object, 0, 8)
	var quotedKey json.RawMessage
	for part := range parts(valid) {
		if quotedKey == nil {
			quotedKey = part
			continue
		}
		if string(part) != "null" && len(members) < maxMembers {
			key, _ := unquote(quotedKey)
			members = append(members, member{key, part})
		}
		quotedKey = nil
	}
	return members, true
}

// parts yields the items of a list, or the keys and values of an object in turn.
func parts(valid []byte) iter.Seq[json.RawMessage] {
	return func(yield func(json.RawMessage) bool) {
		depth, start := 0, 1
		for i := 0; i < len(valid); i++ {
			endsPart := false
			switch valid[i] {
			case '"':
				i = closingQuote(valid, i)
			case '{', '[':
				depth++
			case '}', ']':
				depth--
				endsPart = depth == 0
			case ',', ':':
				endsPart = depth == 1
			}
			if !endsPart {
				continue
			}
			if part := bytes.TrimSpace(valid[start:i]); len(part) > 0 && !yield(part) {
				return
			}
			start = i + 1
		}
	}
}

func closingQuote(valid []byte, opening int) int {
	i := opening + 1
	for valid[i] != '"' {
		if valid[i] == '\\' {
			i++
		}
		i++
	}
	return i
}

// unquote returns the text of a JSON string, or false for any other value.
func unquote(raw json.RawMessage) (string, bool) {
	switch {
	case len(raw) == 0 || raw[0] != '"':
		return "", false
	case !bytes.Contains(raw, []byte(`\`)):
		return string(raw[1 : len(raw)-1]), true
	}
	var text string
	err := json.Unmarshal(raw, &text)
	return text, err == nil
}
