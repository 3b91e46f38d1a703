package burglebros

import (
	"encoding/json"
	"errors"
	"fmt"

	"example.com/heist/heist"
)

const positionFormat = 1

// Position is a whole state in plain fields, to save a game or to set one up.
// Face-down tiles and the order of the decks are not in it, since they are
// drawn only when they are seen.
type Position struct {
	// Format is 1.
	Format int `json:"format"`
	Table
	// Spares is the one secret, and only Fort Knox has it. It lists a floor's
	// only face-up Safe or Stairs if that is the third, shuffled-in copy, so
	// that the floor still hides its own.
	Spares []Room `json:"spares,omitempty"`
}

// Position returns the state in plain fields. It is zero for a state that the game did not make.
func (g *Game) Position(s State) Position {
	if s.stamp != g.blank.stamp {
		return Position{}
	}
	p := Position{Format: positionFormat}
	s.fill(g, &p.Table, new(store))
	for f := range g.floors {
		for slot, tile := range slotTiles {
			if s.owed[f]>>slot&1 != 0 {
				for c := range (s.find(g, 1<<tile) & g.floor[f]).all() {
					p.Spares = append(p.Spares, g.roomOf[c])
				}
			}
		}
	}
	return p
}

// FromPosition returns the state of a position, or says what is wrong with it.
func (g *Game) FromPosition(p Position) (State, error) {
	if err := heist.CheckFormat(p.Format, positionFormat); err != nil {
		return State{}, err
	}
	var l loader
	if err := l.load(g, &p.Table, p.Spares); err != nil {
		return State{}, fmt.Errorf("the position is not valid: %w", err)
	}
	return l.State, nil
}

// MarshalState returns the state's Position as JSON.
func (g *Game) MarshalState(s State) ([]byte, error) {
	if s.stamp != g.blank.stamp {
		return nil, errors.New("this state was not made by this game: get one from Start")
	}
	return json.Marshal(g.Position(s))
}

// UnmarshalState reads a Position from JSON, and validates it.
func (g *Game) UnmarshalState(data []byte) (State, error) {
	p, err := heist.DecodePosition[Position](data, positionFormat)
	if err != nil {
		return State{}, err
	}
	return g.FromPosition(p)
}

// Sample returns a state that fits the view. Only Fort Knox has a secret to draw.
func (g *Game) Sample(v View, c heist.Chance) (State, error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	var l loader
	if err := l.load(g, &v.Table, nil); err != nil {
		return State{}, fmt.Errorf("the view is not valid: %w", err)
	}
	if g.config.Job == JobFortKnox {
		l.guessSpares(&env{g, c, nil})
	}
	if err := c.Err(); err != nil {
		return State{}, err
	}
	return l.State, nil
}

// guessSpares draws whether a floor's lone Safe or Stairs is the spare one.
// Against its being the floor's own, the odds of that are the floor's share of
// the pool's places, so each guess is kept with just that chance.
func (s *State) guessSpares(e *env) {
	var lone [maxFloors]slots
	for slot := range slotWalkway {
		for f := range e.floors {
			if s.owed[f]>>slot&1 == 0 && s.spares(slot) > 0 {
				lone[f] |= 1 << slot
			}
		}
	}
	draw := func(n int) int { return e.chance.Draw(heist.Draw{What: drawSpare, From: heist.Below(n)}) }
	guess := func(slot int) bool {
		if (lone[0]|lone[1])>>slot&1 == 0 {
			return true
		}
		f, places := draw(e.floors+1), s.poolPlaces(e.Game, 0)+s.poolPlaces(e.Game, 1)
		if f == e.floors {
			return true
		}
		if lone[f]>>slot&1 == 0 || places == 0 || draw(places) >= s.poolPlaces(e.Game, f) {
			return false
		}
		s.owed[f] |= 1 << slot
		return true
	}
	for own := s.owed; e.chance.Err() == nil && !(guess(slotSafe) && guess(slotStairs)); {
		s.owed = own
	}
}
