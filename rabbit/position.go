package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/position"
)

const positionFormat = 1

// Position is a state as plain data, the code included, for saving a game or
// setting one up. Its fields mean what those of [View] do.
type Position struct {
	// Format is 1.
	Format   int      `json:"format"`
	Phase    Phase    `json:"phase"`
	Question Question `json:"question"`
	// Ending is that of the Status, in PhaseOver.
	Ending    string     `json:"ending,omitempty"`
	Round     int        `json:"round"`
	Rabbit    heist.Seat `json:"rabbit"`
	Turn      Turn       `json:"turn"`
	Players   []Player   `json:"players"`
	Alliances []Alliance `json:"alliances,omitempty"`
	Tokens    int        `json:"tokens"`
	Vault     int        `json:"vault"`
	RefillIn  int        `json:"refill_in"`
	Votes     []int      `json:"votes,omitempty"`
	Code      [4]Digit   `json:"code"`
	Decks     Decks      `json:"decks"`
}

func (v *View) position() Position {
	return Position{
		Format: positionFormat, Phase: v.Phase, Question: v.Question, Ending: v.Status.Ending, Round: v.Round, Rabbit: v.Rabbit,
		Turn: v.Turn, Players: v.Players, Alliances: v.Alliances, Tokens: v.Tokens, Vault: v.Vault, RefillIn: v.RefillIn,
		Votes: v.Votes, Code: v.Code, Decks: v.Decks,
	}
}

// Position returns a state as plain data. For a state that the game did not
// make, its Phase is PhaseNotStarted.
func (g *Game) Position(s State) Position {
	v := g.View(s, g.leftOf(s.rabbit)) // a hunter sees everything
	return v.position()
}

// FromPosition returns the state for a position, or says what is wrong with it.
func (g *Game) FromPosition(p Position) (State, error) { return g.load(&p) }

// MarshalState writes a state's Position as JSON.
func (g *Game) MarshalState(s State) ([]byte, error) {
	return position.Marshal(s, g.Status, g.Position)
}

// UnmarshalState reads a Position from JSON, and refuses one that is not valid.
func (g *Game) UnmarshalState(data []byte) (State, error) {
	return position.Unmarshal(data, positionFormat, g.FromPosition)
}
