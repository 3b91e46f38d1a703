package rabbit

import (
	"fmt"
	"slices"

	"example.com/heist/heist"
)

const drawCode = "digit of the code"

// Sample returns a state that fits a view. Each digit that the seat does not
// know is drawn evenly from the values that the Rabbit has not missed with,
// and each vote from all the values.
func (g *Game) Sample(v View, c heist.Chance) (State, error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	p := v.position()
	for i := range p.Code {
		digit := &p.Code[i]
		if digit.Value != Unknown || digit.Matched || v.Phase == PhaseCode && i >= v.Question.Picked {
			continue
		}
		possible := g.digits.set().AndNot(digit.Missed)
		if possible.Empty() {
			return State{}, fmt.Errorf("not a Rabbit view: code[%d]: every value has missed", i)
		}
		digit.Value = c.Draw(heist.Draw{What: drawCode, From: possible, Seen: heist.Nobody})
	}
	p.Votes = slices.Clone(p.Votes)
	for i, vote := range p.Votes {
		if vote == Unknown {
			p.Votes[i] = c.Draw(heist.Draw{What: drawCode, From: g.digits.set(), Seen: heist.Nobody})
		}
	}
	if err := c.Err(); err != nil {
		return State{}, err
	}
	return g.loadWithOwnEnding(&p)
}

// loadWithOwnEnding loads the position of a view, in which a house rule may
// have put an ending that this game does not have.
func (g *Game) loadWithOwnEnding(p *Position) (s State, err error) {
	if p.Phase != PhaseOver {
		p.Ending = ""
	}
	if p.Phase != PhaseOver || slices.Contains(endings[:], p.Ending) {
		return g.load(p)
	}
	for _, p.Ending = range endings {
		s, err = g.load(p)
		if err == nil {
			break
		}
	}
	return s, err
}
