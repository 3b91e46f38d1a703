package basic

import (
	"fmt"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/position"
	"example.com/heist/heist/words"
)

// FormatMove returns the move as it prints.
func (g *Game[S, M, V, E]) FormatMove(m M) string { return fmt.Sprint(m) }

// ParseMove reads what FormatMove writes, in any letter case.
func (g *Game[S, M, V, E]) ParseMove(text string) (M, error) {
	m, ok := g.byText[foldMove(text)]
	if ok {
		return m, nil
	}
	var all []string
	for _, known := range g.rules.Moves {
		all = append(all, g.FormatMove(known))
	}
	reason := fmt.Sprintf("%.60q is not a move of this game: the nearest is %q.", text, words.Nearest(text, all))
	return m, heist.Refuse(heist.ErrUnknownMove, "", reason)
}

func foldMove(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), " ")) }

// FromPosition returns the state for one of the game's own, if it is Valid.
func (g *Game[S, M, V, E]) FromPosition(own S) (State[S], error) {
	if g.rules.Valid != nil && !g.rules.Valid(own) {
		return State[S]{}, errInvalid
	}
	return State[S]{stamp: g.stamp, own: own}, nil
}

// MarshalState writes the game's own state as JSON.
func (g *Game[S, M, V, E]) MarshalState(s State[S]) ([]byte, error) {
	return position.Marshal(s, g.Status, State[S].Position)
}

// UnmarshalState reads what MarshalState writes.
func (g *Game[S, M, V, E]) UnmarshalState(data []byte) (State[S], error) {
	own, err := heist.DecodeJSON[S](data)
	if err != nil {
		return State[S]{}, err
	}
	return g.FromPosition(own)
}

// Digest is the state's JSON, so its fields must not change once records are
// stored, unless the new ones are left out when they are zero.
func (g *Game[S, M, V, E]) Digest(s State[S]) string {
	data, _ := g.MarshalState(s) // a state that has not started has no digest
	return string(data)
}
