// Package schema describes a game's JSON, and the protocol's, as JSON Schema. It
// knows a game only through package wire, so the command and the web table share it.
package schema

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/heist/heist/wire"
)

// Part is one kind of JSON that a game reads or writes.
type Part struct {
	Name, about string
	goType      reflect.Type
	insight     bool
}

const (
	configPart   = "config"
	positionPart = "position"
	draft        = "https://json-schema.org/draft/2020-12/schema"
)

// PartsOf lists the game's config, move, view, event, position and insights, in that order.
func PartsOf(game *wire.Game) []Part {
	types := game.Types()
	parts := []Part{
		{configPart, "The game's options. A key that is left out takes its default.", types.Config, false},
		{"move", "One move.", types.Move, false},
		{"view", "What one seat knows.", types.View, false},
		{"event", "One thing that happened.", types.Event, false},
	}
	if types.Position != nil {
		parts = append(parts, Part{positionPart, "A match at one moment, with every secret. One written by hand may leave keys out.", types.Position, false})
	}
	for _, insight := range game.Insights() {
		parts = append(parts, Part{insight.Name, insight.About, insight.Type, true})
	}
	return parts
}

// Config returns the schema of the game's config, with its defaults.
func Config(game *wire.Game) (*jsonschema.Schema, error) { return Document(game, PartsOf(game)[:1]) }

// Document returns the schema of a lone part, or of an object that holds several.
func Document(game *wire.Game, parts []Part) (*jsonschema.Schema, error) {
	root, defs := object(), map[string]*jsonschema.Schema{}
	for _, p := range parts {
		s, err := builder{defs: defs}.part(game, p)
		if err != nil {
			return nil, err
		}
		addProperty(root, p.Name, s)
	}
	title := game.Info().Title
	if len(parts) == 1 {
		root, title = root.Properties[parts[0].Name], title+" "+parts[0].Name
	}
	root.Schema, root.Title, root.Defs = draft, title, defs
	return root, nil
}

func (b builder) part(game *wire.Game, p Part) (*jsonschema.Schema, error) {
	b.config, b.input = !p.insight && p.Name == configPart, !p.insight && p.Name == positionPart
	s, err := b.shape(p.goType)
	if err != nil {
		return nil, fmt.Errorf("the %s: %w", p.Name, err)
	}
	s.Description = p.about
	if b.config {
		addDefaults(s, game.Defaults())
	}
	return s, nil
}

func addDefaults(s *jsonschema.Schema, defaults json.RawMessage) {
	var values map[string]json.RawMessage
	if json.Unmarshal(defaults, &values) != nil {
		return
	}
	for key, property := range s.Properties {
		if string(values[key]) != "null" {
			property.Default = values[key]
			addDefaults(property, values[key])
		}
	}
}
