package schema

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
	"example.com/heist/heist/grid"
)

type place struct {
	Cell grid.Cell `json:"cell"`
}

type tree struct {
	place
	Seats  heist.Seats `json:"seats"`
	Roll   dice.Roll   `json:"roll,omitzero"`
	Cells  grid.Set    `json:"cells,omitempty"`
	Pair   [2]uint8    `json:"pair,omitzero"`
	Way    []grid.Cell `json:"way,omitempty"`
	Parent *tree       `json:"parent,omitempty"`
	Cached int         `json:"-"`
}

func TestShapes(t *testing.T) {
	b := builder{defs: map[string]*jsonschema.Schema{}}
	s, err := b.shape(reflect.TypeFor[tree]())
	require.NoError(t, err)
	s.Defs = b.defs
	resolved, err := s.Resolve(nil)
	require.NoError(t, err)
	for rest, fits := range map[string]bool{
		`"seats":[]`: true,
		`"seats":[0,3],"roll":[6],"cells":["B2"],"pair":[0,255],"way":["A1"]`: true,
		`"seats":[],"parent":{"cell":"H8","seats":[],"parent":null}`:          true,

		`"roll":[6]`:                        false,
		`"seats":3`:                         false,
		`"seats":[15]`:                      false,
		`"seats":[],"cells":["Z9"]`:         false,
		`"seats":[],"pair":[1]`:             false,
		`"seats":[],"pair":[1,256]`:         false,
		`"seats":[],"Cached":1`:             false,
		`"seats":[],"parent":{"cell":"A1"}`: false,
	} {
		assert.Equal(t, fits, validate(t, resolved, json.RawMessage(`{"cell":"A1",`+rest+`}`)) == nil, rest)
	}
}

func TestATypeWithNoKnownShapeIsNamed(t *testing.T) {
	type loose struct {
		Extra map[string]int `json:"extra"`
	}
	b := builder{defs: map[string]*jsonschema.Schema{}}
	_, err := b.shape(reflect.TypeFor[loose]())
	require.ErrorContains(t, err, "extra: map[string]int has no fixed shape")
	_, err = b.shape(reflect.TypeFor[json.RawMessage]())
	require.ErrorContains(t, err, "needs a method All()")
}

func validate(t *testing.T, schema *jsonschema.Resolved, data json.RawMessage) error {
	t.Helper()
	var value any
	require.NoError(t, json.Unmarshal(data, &value))
	return schema.Validate(value)
}
