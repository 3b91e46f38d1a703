package rabbit

import (
	"encoding/json"
	"fmt"

	"example.com/heist/heist"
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
	Code      [4]Digit   `json:"code"`
	Decks     Decks      `json:"decks"`
}

func (v *View) position() Position {
	return Position{
		Format: positionFormat, Phase: v.Phase, Question: v.Question, Ending: v.Status.Ending, Round: v.Round, Rabbit: v.Rabbit,
		Turn: v.Turn, Players: v.Players, Alliances: v.Alliances, Tokens: v.Tokens, Vault: v.Vault, RefillIn: v.RefillIn,
		Code: v.Code, Decks: v.Decks,
	}
}

// Position returns a state as plain data. For a state that the game did not
// make, its Phase is PhaseNotStarted.
func (g *Game) Position(s State) Position {
	v := g.View(s, g.left(s.rabbit)) // a hunter sees everything
	return v.position()
}

// FromPosition returns the state for a position, or says what is wrong with it.
func (g *Game) FromPosition(p Position) (State, error) { return g.load(&p) }

// MarshalState writes a state's Position as JSON.
func (g *Game) MarshalState(s State) ([]byte, error) {
	if status := g.status(&s); status.Ending == heist.NotStarted {
		return nil, status.Admit(0, int(g.players))
	}
	return json.Marshal(g.Position(s))
}

// UnmarshalState reads a Position from JSON, and refuses one that is not valid.
func (g *Game) UnmarshalState(data []byte) (State, error) {
	p, err := heist.DecodePosition[Position](data, positionFormat)
	if err != nil {
		return State{}, err
	}
	return g.load(&p)
}

// Digest returns the frozen text that a record's checksums cover. It holds the code.
func (g *Game) Digest(s State) string {
	p := g.Position(s)
	q, t := p.Question, p.Turn
	flag := func(letter string, set bool) string {
		if set {
			return letter
		}
		return ""
	}
	text := fmt.Appendf(nil, "1 %v %d,%d,%v,%d,%d,%d,%d,%s r%d R%d t%d,%v,%d%s%s", p.Phase, q.Picked, q.Steps, q.Then, q.Amount,
		q.Asked, q.Buyer, q.Captor, p.Ending, p.Round, p.Rabbit, t.Seat, t.Again, t.Drawn, flag("r", t.Retried), flag("a", t.Allied))
	for _, player := range p.Players {
		text = fmt.Appendf(text, " %v$%d%s%s%s", player.At, player.Cash, flag("k", player.Key), flag("w", player.Waits), flag("p", player.Parted))
	}
	for _, a := range p.Alliances {
		text = fmt.Appendf(text, " %d+%d", a.Proposer, a.Partner)
	}
	text = fmt.Appendf(text, " T%d V%d,%d", p.Tokens, p.Vault, p.RefillIn)
	for _, digit := range p.Code {
		missed, _ := digit.Missed.Bits()
		text = fmt.Appendf(text, " %d%s/%x", digit.Value, flag("m", digit.Matched), missed)
	}
	stash, _ := p.Decks.Stash.Bits()
	text = fmt.Appendf(text, " S%x ", stash)
	piles := []Pile{p.Decks.Blank, p.Decks.HunterStash}
	for _, l := range p.Decks.Locations {
		piles = append(piles, l.Rabbit, l.Hunter)
	}
	for _, pile := range piles {
		for card := range pile.All() {
			text = append(text, byte('a'+card))
		}
		text = append(text, '.')
	}
	return string(text)
}
