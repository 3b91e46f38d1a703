package quake

import (
	"encoding/json"
	"errors"
	"fmt"

	"example.com/heist/heist"
)

const positionFormat = 1

// Position is a whole state in plain fields, to save it or to set up a test or
// a puzzle. The cards and missions that it does not mention are in their decks.
type Position struct {
	// Format is 1.
	Format int `json:"format"`
	Table
	// Hands holds the Arcana cards of each seat. If it is empty, so are they.
	Hands [][]string `json:"hands"`
}

var errForeign = errors.New("the state was not made by this game: get one from Start")

// Position returns a state's position, or the zero Position for a state that
// this game did not make.
func (g *Game) Position(s State) (p Position) {
	if s.stamp != g.stamp {
		return p
	}
	p.Format, p.Hands = positionFormat, make([][]string, g.players)
	g.lay(&s, &p.Table, new(shelf))
	for seat := range p.Hands {
		p.Hands[seat] = g.arcana.appendNames([]string{}, s.hands[seat])
	}
	return p
}

// FromPosition returns the state of a position. It refuses one that breaks a
// rule or that play could not go on from, and names the field at fault.
func (g *Game) FromPosition(p Position) (State, error) {
	var s State
	if err := heist.CheckFormat(p.Format, positionFormat); err != nil {
		return State{}, err
	}
	if err := g.load(&p.Table, &s); err != nil {
		return State{}, err
	}
	if len(p.Hands) != 0 && len(p.Hands) != int(g.players) {
		return State{}, fmt.Errorf("hands: there are %d, and the game has %d players", len(p.Hands), g.players)
	}
	for seat, names := range p.Hands {
		var err error
		if s.hands[seat], err = g.arcana.gather(&s.arcana.Stock, names); len(names) > g.config.HandLimit {
			err = fmt.Errorf("there are %d cards, and the limit is %d", len(names), g.config.HandLimit)
		}
		if err != nil {
			return State{}, fmt.Errorf("hands[%d]: %w", seat, err)
		}
	}
	return s, nil
}

// MarshalState writes the state's position as JSON.
func (g *Game) MarshalState(s State) ([]byte, error) {
	if s.stamp != g.stamp {
		return nil, errForeign
	}
	return json.Marshal(g.Position(s))
}

// UnmarshalState reads what MarshalState writes, and validates it.
func (g *Game) UnmarshalState(data []byte) (State, error) {
	p, err := heist.DecodePosition[Position](data, positionFormat)
	if err != nil {
		return State{}, err
	}
	return g.FromPosition(p)
}
