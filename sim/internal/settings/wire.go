package settings

import (
	"reflect"

	"example.com/heist/heist/wire"
)

// OptionsOf is [Spec.Options] for a game that is known only through wire. A
// config that is no struct has none.
func OptionsOf(game *wire.Game) []Option {
	kind := game.Types().Config
	if kind.Kind() != reflect.Struct {
		return nil
	}
	return (&Spec{kind: kind, defaults: game.Defaults()}).Options()
}
