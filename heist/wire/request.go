package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/heist/heist"
)

// request holds the keys of every call. A pointer or slice is nil if its key
// is absent.
type request struct {
	id   json.RawMessage
	call call

	match, since             int
	seat, turn, timeout      *int
	seed                     *uint64
	draws                    []int
	game, move, bot, name    string
	config, position, record json.RawMessage
}

const maxID = 256

// parseRequest returns the request's id with an error too, if it can be read.
func parseRequest(data []byte) (r request, err error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	keys, err := parseObject(data)
	if err != nil {
		return r, err
	}
	if id := keys["id"]; id != nil {
		if len(id) > maxID || strings.ContainsRune("{[tf", rune(id[0])) {
			return r, fail(codeBadRequest, "id takes a number or a string of up to %d bytes", maxID)
		}
		r.id = id
	}
	if key, found := repeatedKey(data); found {
		return r, fail(codeBadRequest, "the key %.40q is given twice: keep one", key)
	}
	// A newer protocol may have calls and keys that this one lacks, so its
	// number comes first.
	if raw := keys["protocol"]; raw != nil {
		version, err := heist.DecodeJSON[int](raw)
		if err != nil || version < 1 {
			return r, fail(codeBadRequest, "protocol takes a whole number from 1")
		}
		if version > Protocol {
			return r, fail(codeNewerProtocol, "the request is in protocol %d, and this version speaks up to protocol %d: use a newer heist", version, Protocol)
		}
	}
	if r.call, err = findCall(keys["call"]); err != nil {
		return r, err
	}
	allowed := slices.Concat(r.call.needs, r.call.takes, []string{"call", "id", "protocol"})
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if !slices.Contains(allowed, key) {
			return r, fail(codeBadRequest, "%s: %v", r.call.name, unknown("key", key, allowed))
		}
		if err := r.set(key, keys[key]); err != nil {
			return r, err
		}
	}
	for _, key := range r.call.needs {
		if keys[key] == nil {
			return r, fail(codeBadRequest, "%s needs the key %q", r.call.name, key)
		}
	}
	return r, nil
}

// parseObject drops keys whose value is null, which is how many languages
// write an argument that was left out.
func parseObject(data []byte) (map[string]json.RawMessage, error) {
	if len(data) > maxRequest {
		return nil, fail(codeLimit, "the request is longer than the limit of %d bytes", maxRequest)
	}
	if !utf8.Valid(data) {
		return nil, fail(codeBadRequest, "the request is not UTF-8")
	}
	var keys map[string]json.RawMessage
	err := json.Unmarshal(data, &keys)
	if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
		return nil, fail(codeBadRequest, "the request is not one JSON object on one line: at byte %d, %v", syntax.Offset, err)
	}
	if err != nil || keys == nil {
		return nil, fail(codeBadRequest, `a request is a JSON object, such as {"call":"hello"}`)
	}
	maps.DeleteFunc(keys, func(_ string, raw json.RawMessage) bool { return string(raw) == "null" })
	return keys, nil
}

func findCall(raw json.RawMessage) (call, error) {
	var name string
	valid := json.Unmarshal(raw, &name) == nil
	var names []string
	for _, c := range calls {
		if c.name == name {
			return c, nil
		}
		names = append(names, c.name)
	}
	if !valid {
		return call{}, fail(codeBadRequest, `a request needs the key "call", with one of %s`, strings.Join(names, ", "))
	}
	return call{}, classify(codeUnknownCall, unknown("call", name, names))
}

func (r *request) set(key string, raw json.RawMessage) error {
	const number, text = "a whole number", "a string"
	switch key {
	case "match":
		return read(key, raw, &r.match, number)
	case "since":
		return read(key, raw, &r.since, number)
	case "seat":
		return read(key, raw, &r.seat, "a whole number: the first seat is 0")
	case "turn":
		return read(key, raw, &r.turn, number)
	case "timeout_ms":
		return read(key, raw, &r.timeout, number)
	case "seed":
		return r.setSeed(raw)
	case "draws":
		return read(key, raw, &r.draws, "a list of whole numbers")
	case "game":
		return read(key, raw, &r.game, text)
	case "bot":
		return read(key, raw, &r.bot, text)
	case "name":
		return read(key, raw, &r.name, text)
	case "move":
		if json.Unmarshal(raw, &r.move) != nil {
			r.move = string(raw)
		}
	case "config":
		r.config = raw
	case "position":
		r.position = raw
	case "record":
		r.record = raw
	}
	return nil
}

// setSeed takes digits in a string too, since JavaScript rounds a number over 2^53.
func (r *request) setSeed(raw json.RawMessage) error {
	var digits string
	if json.Unmarshal(raw, &digits) == nil {
		if seed, err := strconv.ParseUint(digits, 10, 64); err == nil {
			r.seed = &seed
			return nil
		}
	}
	return read("seed", raw, &r.seed, "a whole number from 0 to 2^64-1, or its digits in a string")
}

func read[T any](key string, raw json.RawMessage, into *T, want string) (err error) {
	if *into, err = heist.DecodeJSON[T](raw); err != nil {
		return fail(codeBadRequest, "%s takes %s", key, want)
	}
	return nil
}

// repeatedKey returns a key that a valid JSON object has twice.
func repeatedKey(object []byte) (key string, found bool) {
	dec := json.NewDecoder(bytes.NewReader(object))
	seen := map[json.Token]bool{}
	for _, err := dec.Token(); err == nil && dec.More(); err = dec.Decode(new(json.RawMessage)) {
		token, _ := dec.Token() // the object is valid
		if seen[token] {
			return fmt.Sprint(token), true
		}
		seen[token] = true
	}
	return "", false
}
