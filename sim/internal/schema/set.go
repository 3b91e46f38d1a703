package schema

import (
	"fmt"
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/heist/heist/wire"
)

// anyGame begins the name of a part of whichever game is being played: "any.move".
const anyGame = "any."

const insightPart = "insight"

// Set is the named schemas of one document whose types hold the JSON of several
// games. A game's part is named as "rabbit.move", and a Go type as "wire.Move".
type Set struct {
	b builder
	// games has a property for each game, and in that one for each part.
	games *jsonschema.Schema
	names []any
	err   error
}

// NewSet begins a set with the games' own parts. Prefix is where the document
// will keep it, such as "#/$defs/".
func NewSet(games wire.Games, prefix string) *Set {
	s := &Set{b: builder{defs: map[string]*jsonschema.Schema{}, prefix: prefix}, games: object()}
	for _, part := range []string{configPart, "move", "view", "event", positionPart, insightPart} {
		s.b.defs[anyGame+part] = &jsonschema.Schema{Description: "The " + part + " of the game that is played."}
	}
	for _, game := range games {
		s.addGame(game)
	}
	return s
}

func (s *Set) addGame(game *wire.Game) {
	name, parts, insights := game.Info().Name, object(), object()
	for _, p := range PartsOf(game) {
		owner, group := parts, p.Name
		if p.insight {
			owner, group = insights, insightPart
		}
		part, err := s.b.part(game, p)
		if err != nil { // one loose game must not cost the others their schemas
			part = &jsonschema.Schema{Description: fmt.Sprintf("This may be any JSON, since there is no schema for %v.", err)}
		}
		key := name + "." + p.Name
		addRequired(owner, p.Name, s.define(key, part))
		s.b.defs[anyGame+group].AnyOf = append(s.b.defs[anyGame+group].AnyOf, s.b.ref(key))
	}
	addRequired(parts, "insights", insights)
	addRequired(s.games, name, parts)
	s.names = append(s.names, name)
}

func addRequired(s *jsonschema.Schema, key string, property *jsonschema.Schema) {
	addProperty(s, key, property)
	s.Required = append(s.Required, key)
}

// define gives a schema a name, and returns a reference to it.
func (s *Set) define(name string, schema *jsonschema.Schema) *jsonschema.Schema {
	s.b.defs[name] = schema
	return s.b.ref(name)
}

func (s *Set) keep(schema *jsonschema.Schema, err error) *jsonschema.Schema {
	if err != nil {
		s.err = err
		return object()
	}
	return schema
}

func (s *Set) envelope() builder {
	b := s.b
	b.envelope = true
	return b
}

// Output returns the schema of a type that is written. In it, a field's tag
// "game" says which part of a game a json.RawMessage holds.
func (s *Set) Output(t reflect.Type) *jsonschema.Schema { return s.keep(s.envelope().use(t)) }

// Input returns the schema of a struct that is read, and needs only some keys.
func (s *Set) Input(t reflect.Type, needs ...string) *jsonschema.Schema {
	b := s.envelope()
	b.input = true
	schema := s.keep(b.use(t))
	schema.Required = needs
	return schema
}

// ChosenMove returns the schema of a move as a client sends it.
func (s *Set) ChosenMove() *jsonschema.Schema {
	return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{{Type: "string"}, s.b.ref(anyGame + "move")}}
}

// GameName returns the schema of the name of one of the games.
func (s *Set) GameName() *jsonschema.Schema { return &jsonschema.Schema{Type: "string", Enum: s.names} }

// Named returns all that the schemas so far refer to. Its error is that of a
// type which Input or Output could not describe.
func (s *Set) Named() (map[string]*jsonschema.Schema, error) {
	for name, schema := range s.b.defs {
		if schema == nil { // a type in a part that has no schema
			s.b.defs[name] = &jsonschema.Schema{}
		}
	}
	return s.b.defs, s.err
}
