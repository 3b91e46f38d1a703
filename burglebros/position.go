package burglebros

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/position"
)

const positionFormat = 1

// Position is a whole state in plain fields, to save a game or to set one up.
// Face-down tiles and the order of the decks are not in it, since they are
// drawn only when they are seen.
//
// Its rooms carry their walls: a position that lists no walls has none, whatever
// the config's. To start from the real board, use the package burglebrostest.
type Position struct {
	// Format is 1.
	Format int `json:"format"`
	Table
	// Spares is the one secret, and only a game with more Safes or Stairs than
	// floors has it, as Fort Knox does. It lists a floor's only face-up Safe or
	// Stairs if that is the shuffled-in copy, so that the floor still hides its own.
	Spares []Room `json:"spares,omitempty"`
}

// Position returns the state in plain fields. It is zero for a state that the game did not make.
func (g *Game) Position(s State) Position {
	if !g.made(&s) {
		return Position{}
	}
	p := Position{Format: positionFormat, Spares: s.appendSpares(g, nil)}
	s.fill(g, &p.Table, new(store))
	return p
}

func (s *State) appendSpares(g *Game, rooms []Room) []Room {
	for f := range g.floors {
		for slot, tile := range slotTiles {
			if s.owed[f].has(slot) && g.copiesOf[tile].len() > g.floors {
				for c := range s.among(g.floor[f], tile.only()).all() {
					rooms = append(rooms, g.roomOf[c])
				}
			}
		}
	}
	return rooms
}

// FromPosition returns the state of a position, or says what is wrong with it.
func (g *Game) FromPosition(p Position) (State, error) {
	if err := heist.CheckFormat(p.Format, positionFormat); err != nil {
		return State{}, err
	}
	s, err := g.load(&p.Table, p.Spares)
	if err != nil {
		return State{}, fmt.Errorf("the position is not valid: %w", err)
	}
	return s, nil
}

// MarshalState returns the state's Position as JSON.
func (g *Game) MarshalState(s State) ([]byte, error) {
	return position.Marshal(s, g.Status, g.Position)
}

// UnmarshalState reads a Position from JSON, and validates it.
func (g *Game) UnmarshalState(data []byte) (State, error) {
	return position.Unmarshal(data, positionFormat, g.FromPosition)
}
