package settings

import (
	"encoding/json"
	"reflect"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// SpecOf is [For] for a game that is known only through wire. A config that is
// no struct has none.
func SpecOf(game *wire.Game) (*Spec, bool) {
	kind := game.Types().Config
	build := func(config json.RawMessage) (heist.Info, error) {
		rules, err := game.New(config)
		if err != nil {
			return heist.Info{}, err
		}
		return rules.Info(), nil
	}
	return &Spec{kind: kind, defaults: game.Defaults(), info: game.Info(), build: build}, kind.Kind() == reflect.Struct
}

// OptionsOf is [Spec.Options] for a game that is known only through wire.
func OptionsOf(game *wire.Game) []Option {
	if spec, ok := SpecOf(game); ok {
		return spec.Options()
	}
	return nil
}
