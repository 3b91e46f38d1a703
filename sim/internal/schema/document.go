package schema

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/heist/heist/wire"
)

// part is one kind of JSON that a game reads or writes.
type part struct {
	name, about string
	goType      reflect.Type
}

const configPart = "config"

func partsOf(game *wire.Game) []part {
	types := game.Types()
	parts := []part{
		{configPart, "The game's options. A key that is left out takes its default.", types.Config},
		{"move", "One move.", types.Move},
		{"view", "What one seat knows.", types.View},
		{"event", "One thing that happened.", types.Event},
	}
	for _, insight := range game.Insights() {
		parts = append(parts, part{insight.Name, insight.About, insight.Type})
	}
	return parts
}

// document returns the schema of a lone part, or of an object that holds several.
func document(game *wire.Game, parts []part) (*jsonschema.Schema, error) {
	root, defs := object(), map[string]*jsonschema.Schema{}
	for _, p := range parts {
		b := builder{defs: defs, config: p.name == configPart}
		s, err := b.shape(p.goType)
		if err != nil {
			return nil, fmt.Errorf("the %s: %w", p.name, err)
		}
		s.Description = p.about
		if b.config {
			addDefaults(s, game.Defaults())
		}
		addProperty(root, p.name, s)
	}
	title := game.Info().Title
	if len(parts) == 1 {
		root, title = root.Properties[parts[0].name], title+" "+parts[0].name
	}
	root.Schema, root.Title, root.Defs = "https://json-schema.org/draft/2020-12/schema", title, defs
	return root, nil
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
