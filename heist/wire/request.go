package wire

import (
	"bytes"
	"encoding/json"
	"errors"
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
	call *call

	match, seat, turn, revision *int
	since, timeout, limit       *int
	seed                        *uint64
	draws                       []int
	move                        *string
	game, bot, name, topic      string
	omit                        string
	explain                     bool
	config, position, record    json.RawMessage
	requests                    []json.RawMessage
}

const maxID = 256

// parse reads a request for one of the calls. Even after an error, it has the
// request's id if that can be read.
func (r *request) parse(data []byte, calls []call) error {
	members, err := parseObject(bytes.TrimPrefix(data, []byte("\ufeff")))
	if err != nil {
		return err
	}
	if id := members.value("id"); id != nil {
		if len(id) > maxID || strings.ContainsRune("{[tf", rune(id[0])) {
			return fail(codeBadRequest, "id takes a number or a string of up to %d bytes", maxID)
		}
		r.id = id
	}
	// A newer protocol may have calls and keys that this one lacks, so its
	// number comes first.
	if err := checkProtocol(members.value("protocol")); err != nil {
		return err
	}
	if r.call, err = findCall(members.value("call"), calls); err != nil {
		return err
	}
	for i, m := range members {
		if err := r.take(m, members[:i]); err != nil {
			return err
		}
	}
	for _, key := range r.call.needs {
		if members.value(key) == nil {
			return fail(codeBadRequest, "%s needs the key %q", r.call.name, key)
		}
	}
	return nil
}

var commonKeys = []string{"call", "id", "protocol"}

func (r *request) take(m member, earlier object) error {
	switch {
	case earlier.value(m.key) != nil:
		return fail(codeBadRequest, "the key %.40q is given twice: keep one", m.key)
	case slices.Contains(commonKeys, m.key):
		return nil
	case slices.Contains(r.call.needs, m.key), slices.Contains(r.call.takes, m.key):
		return r.set(m.key, m.value)
	}
	allowed := slices.Concat(r.call.needs, r.call.takes, commonKeys)
	return fail(codeBadRequest, "%s: %v", r.call.name, unknown("key", m.key, allowed))
}

func parseObject(data []byte) (object, error) {
	switch {
	case len(data) > maxRequest:
		return nil, fail(codeLimit, "the request is longer than the limit of %d bytes", maxRequest)
	case !utf8.Valid(data):
		return nil, fail(codeBadRequest, "the request is not UTF-8")
	case !json.Valid(data):
		syntax := new(json.SyntaxError)
		errors.As(json.Unmarshal(data, new(json.RawMessage)), &syntax)
		return nil, fail(codeBadRequest, "the request is not one JSON object on one line: at byte %d, %v", syntax.Offset, syntax)
	}
	members, ok := splitObject(data)
	if !ok {
		return nil, fail(codeBadRequest, `a request is a JSON object, such as {"call":"hello"}`)
	}
	return members, nil
}

func checkProtocol(raw json.RawMessage) error {
	if raw == nil {
		return nil
	}
	version, err := wholeNumber(raw)
	switch {
	case err != nil || version < 1:
		return fail(codeBadRequest, "protocol takes a whole number from 1")
	case version > Protocol:
		return fail(codeNewerProtocol, "the request is in protocol %d, and this version speaks up to protocol %d: use a newer heist", version, Protocol)
	}
	return nil
}

func findCall(raw json.RawMessage, calls []call) (*call, error) {
	name, isText := unquote(raw)
	for i := range calls {
		if calls[i].name == name {
			return &calls[i], nil
		}
	}
	var names []string
	for _, c := range calls {
		names = append(names, c.name)
	}
	if !isText {
		return nil, fail(codeBadRequest, `a request needs the key "call", with one of %s`, strings.Join(names, ", "))
	}
	return nil, classify(codeUnknownCall, unknown("call", name, names))
}

func (r *request) set(key string, raw json.RawMessage) error {
	const number = "a whole number"
	switch key {
	case "match":
		return readNumber(key, raw, &r.match, number)
	case "since":
		return readNumber(key, raw, &r.since, number)
	case "seat":
		return readNumber(key, raw, &r.seat, "a whole number: the first seat is 0")
	case "turn":
		return readNumber(key, raw, &r.turn, number)
	case "revision":
		return readNumber(key, raw, &r.revision, number)
	case "timeout_ms":
		return readNumber(key, raw, &r.timeout, number)
	case "limit":
		return readNumber(key, raw, &r.limit, number)
	case "seed":
		return r.setSeed(raw)
	case "draws":
		return read(key, raw, &r.draws, "a list of whole numbers")
	case "explain":
		return read(key, raw, &r.explain, "true or false")
	case "game":
		return readText(key, raw, &r.game)
	case "bot":
		return readText(key, raw, &r.bot)
	case "name":
		return readText(key, raw, &r.name)
	case "topic":
		return readText(key, raw, &r.topic)
	case "omit":
		return r.setOmit(raw)
	case "requests":
		return r.setRequests(raw)
	case "move":
		r.setMove(raw)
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
	digits, _ := unquote(raw)
	if seed, err := strconv.ParseUint(digits, 10, 64); err == nil {
		r.seed = &seed
		return nil
	}
	return read("seed", raw, &r.seed, "a whole number from 0 to 2^64-1, or its digits in a string")
}

func (r *request) setMove(raw json.RawMessage) {
	text, isText := unquote(raw)
	if !isText {
		text = string(raw)
	}
	r.move = &text
}

func (r *request) setOmit(raw json.RawMessage) error {
	r.omit, _ = unquote(raw)
	if r.omit != "text" && r.omit != "json" {
		return fail(codeBadRequest, `omit takes "text" or "json"`)
	}
	return nil
}

func (r *request) setRequests(raw json.RawMessage) error {
	if raw[0] != '[' {
		return fail(codeBadRequest, "requests takes a list of requests")
	}
	for item := range parts(raw) {
		if len(r.requests) == maxBatch {
			return fail(codeLimit, "the batch has more than the limit of %d requests", maxBatch)
		}
		r.requests = append(r.requests, item)
	}
	return nil
}

func read[T any](key string, raw json.RawMessage, into *T, want string) (err error) {
	if *into, err = heist.DecodeJSON[T](raw); err != nil {
		return fail(codeBadRequest, "%s takes %s", key, want)
	}
	return nil
}

func readText(key string, raw json.RawMessage, into *string) error {
	text, isText := unquote(raw)
	if !isText {
		return fail(codeBadRequest, "%s takes a string", key)
	}
	*into = text
	return nil
}

func readNumber(key string, raw json.RawMessage, into **int, want string) error {
	n, err := wholeNumber(raw)
	if err != nil {
		return fail(codeBadRequest, "%s takes %s", key, want)
	}
	*into = &n
	return nil
}

func wholeNumber(raw json.RawMessage) (int, error) {
	if n, err := strconv.Atoi(string(raw)); err == nil {
		return n, nil
	}
	return heist.DecodeJSON[int](raw) // such as 2.0
}
