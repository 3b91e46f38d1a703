package schema

import (
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/heist/heist/wire"
)

// Protocol returns the schema of a line that an engine with these games reads
// or writes. Its $defs have "request", "response" and "error", and the indexes
// "calls" and "games", which lead to each call's and each game's own schemas.
func Protocol(games wire.Games) (*jsonschema.Schema, error) {
	s := NewSet(games, "#/$defs/")
	calls := object()
	request := &jsonschema.Schema{Description: "One request."}
	result := &jsonschema.Schema{}
	for _, call := range wire.Calls() {
		both := object()
		both.Description = call.About
		addRequired(both, "request", s.define(call.Name+".request", s.request(call)))
		addRequired(both, "result", s.define(call.Name+".result", s.result(call)))
		addRequired(calls, call.Name, both)
		request.OneOf = append(request.OneOf, s.b.ref(call.Name+".request"))
		result.AnyOf = append(result.AnyOf, s.b.ref(call.Name+".result"))
	}
	calls.Description = "The request and the result of each call."
	s.games.Description = "The parts of each game."
	s.define("calls", calls)
	s.define("games", s.games)
	response := &jsonschema.Schema{
		Description: "One response.",
		OneOf:       []*jsonschema.Schema{responseWith("result", result), responseWith("error", s.define("error", s.failure()))},
	}
	root := &jsonschema.Schema{
		Schema: draft, Title: "The protocol of heist engine", Description: "A request or a response.",
		OneOf: []*jsonschema.Schema{s.define("request", request), s.define("response", response)},
	}
	var err error
	root.Defs, err = s.Named()
	return root, err
}

func (s *Set) request(call wire.Call) *jsonschema.Schema {
	request := object()
	request.Description = call.About
	addRequired(request, "call", &jsonschema.Schema{Type: "string", Const: new(any(call.Name))})
	for _, key := range call.Needs {
		value := s.value(key)
		value.Description = key.About
		addRequired(request, key.Name, value)
	}
	for _, key := range slices.Concat(call.Takes, wire.CommonKeys()) {
		valueOrNull := []*jsonschema.Schema{s.value(key), {Type: "null"}}
		addProperty(request, key.Name, &jsonschema.Schema{Description: key.About, AnyOf: valueOrNull})
	}
	return request
}

// value describes a key's value, more closely than its Go type where it can.
func (s *Set) value(key wire.Key) *jsonschema.Schema {
	switch key.Name {
	case "id":
		return id()
	case "game":
		return s.GameName()
	case configPart, positionPart:
		return s.b.ref(anyGame + key.Name)
	case "move":
		return s.ChosenMove()
	case "seed":
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{s.Output(key.Type), {Type: "string", Pattern: "^[0-9]+$"}}}
	case "omit":
		return &jsonschema.Schema{Type: "string", Enum: anys("text", "json")}
	case "requests":
		return &jsonschema.Schema{Type: "array", Items: s.b.ref("request")}
	}
	return s.Output(key.Type)
}

func id() *jsonschema.Schema { return &jsonschema.Schema{Types: []string{"number", "string"}} }

func (s *Set) result(call wire.Call) *jsonschema.Schema {
	result := s.keep(s.envelope().shape(call.Result))
	if responses := result.Properties["responses"]; responses != nil {
		responses.Items = s.b.ref("response")
	}
	return result
}

// failure gives the codes as examples, since a game may have others.
func (s *Set) failure() *jsonschema.Schema {
	failure := s.keep(s.envelope().shape(wire.ErrorType()))
	failure.Description = "Why a request was refused. It has changed nothing."
	if code := failure.Properties["code"]; code != nil {
		code.Examples = anys(wire.ErrorCodes()...)
	}
	return failure
}

func responseWith(key string, value *jsonschema.Schema) *jsonschema.Schema {
	response := object()
	addProperty(response, "id", id())
	addRequired(response, key, value)
	return response
}
