package burglebros

import (
	"fmt"

	"example.com/heist/heist"
)

// stateOf returns the state that a view shows, with a floor's lone Safe or Stairs as its own.
func (g *Game) stateOf(v *View) (State, error) {
	s, err := g.load(&v.Table, nil)
	if err != nil {
		return s, fmt.Errorf("the view is not valid: %w", err)
	}
	return s, nil
}

// Sample returns a state that fits the view. The only secret is whether a
// floor's lone Safe or Stairs is a spare one, as Fort Knox has.
func (g *Game) Sample(v View, c heist.Chance) (State, error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	s, err := g.stateOf(&v)
	if err != nil {
		return State{}, err
	}
	e := &env{g, c, nil}
	for known := s.owed; c.Err() == nil && !(s.guessSpare(e, slotSafe) && s.guessSpare(e, slotStairs)); {
		s.owed = known
	}
	if err := c.Err(); err != nil {
		return State{}, err
	}
	return s, nil
}

// guessSpare draws which floor, if any, shows the spare tile of a kind and
// still hides its own. Against none, the odds of a floor are its share of the
// pool's places, so a guess is kept with just that chance. It returns false if
// the guess is not kept, and all must be drawn again.
func (s *State) guessSpare(e *env, slot int) bool {
	shows := func(f int) bool { return !s.owed[f].has(slot) }
	places, anyShows := 0, false
	for f := range e.floors {
		places += s.poolPlaces(e.Game, f)
		anyShows = anyShows || shows(f)
	}
	if !anyShows || s.spares(e.Game, slot) == 0 {
		return true
	}
	draw := func(n int) int { return e.chance.Draw(heist.Draw{What: drawSpare, From: heist.Below(n)}) }
	f := draw(e.floors + 1)
	if f == e.floors {
		return true
	}
	if !shows(f) || places == 0 || draw(places) >= s.poolPlaces(e.Game, f) {
		return false
	}
	s.owed[f].add(slot)
	return true
}
