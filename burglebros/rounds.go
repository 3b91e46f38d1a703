package burglebros

import "example.com/heist/heist"

// The effects that last a round (TURN-5).
const (
	effectEMP = iota
	effectGymnastics
	effectTimeLock
	effectVideoLoop
)

var effectCards = [...]Card{CardEMP, CardGymnastics, CardTimeLock, CardVideoLoop}

// effects holds the owner of each effect plus 1, or 0 while it is not in force.
type effects [len(effectCards)]heist.Seat

func (s *State) under(effect int) bool { return s.effects[effect] != 0 }

func (s *State) startEffect(effect int) { s.effects[effect] = s.turn.seat + 1 }

func (s *State) endEffects(e *env, owner heist.Seat) {
	for effect, card := range effectCards {
		if s.effects[effect] == owner+1 {
			s.effects[effect] = 0
			e.tellCard(EventExpire, owner, card, nowhere)
		}
	}
}
