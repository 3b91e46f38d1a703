// Package position is for writers of games. It saves and loads a game's
// positions, and checks them field by field, so that every game reports a bad
// position in the same way.
package position

import (
	"encoding/json"

	"example.com/heist/heist"
)

// Marshal is the body of a game's MarshalState, given the game's Status and
// Position methods. It refuses a state that the game did not make with
// heist.ErrNotStarted.
func Marshal[S, P any](s S, status func(S) heist.Status, position func(S) P) ([]byte, error) {
	if status := status(s); status.Ending == heist.NotStarted {
		return nil, status.Admit(heist.Spectator, 0)
	}
	return json.Marshal(position(s))
}

// Unmarshal is the body of a game's UnmarshalState, given the newest position
// format and the game's FromPosition method.
func Unmarshal[S, P any](data []byte, format int, fromPosition func(P) (S, error)) (s S, err error) {
	p, err := heist.DecodePosition[P](data, format)
	if err != nil {
		return s, err
	}
	return fromPosition(p)
}
