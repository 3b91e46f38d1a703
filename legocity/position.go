package legocity

import (
	"example.com/heist/heist"
	"example.com/heist/heist/grid"
	"example.com/heist/heist/position"
)

const positionFormat = 1

// Position is a state as plain data, for saving a game or setting one up. Its
// fields mean what those of [View] do.
type Position struct {
	// Format is 1.
	Format     int          `json:"format"`
	Phase      Phase        `json:"phase"`
	Turn       int          `json:"turn"`
	Brick      Brick        `json:"brick"`
	FaceDown   Bricks       `json:"face_down"`
	Thieves    [4]Thief     `json:"thieves"`
	Officers   [2]grid.Cell `json:"officers"`
	Actor      Figure       `json:"actor"`
	Stolen     int          `json:"stolen"`
	Money      grid.Set     `json:"money"`
	Helicopter string       `json:"helicopter"`
	Freed      bool         `json:"freed,omitempty"`
}

// Position returns a state as plain data. For a state that the game did not
// make, its Phase is PhaseNotStarted.
func (g *Game) Position(s State) Position {
	v := g.View(s, heist.Spectator)
	return v.position()
}

// MarshalState writes a state's Position as JSON.
func (g *Game) MarshalState(s State) ([]byte, error) {
	return position.Marshal(s, g.Status, g.Position)
}

// UnmarshalState reads a Position from JSON, and refuses one that is not valid.
func (g *Game) UnmarshalState(data []byte) (State, error) {
	return position.Unmarshal(data, positionFormat, g.FromPosition)
}
