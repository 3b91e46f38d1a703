package burglebros

// trail is the rooms that the active burglar has left since anything changed
// but his place and his actions. It finds the loops of TURN-4 and CASE-8. Every
// rule that changes something else during his actions clears it.
type trail struct {
	len   uint8
	at    [maxTrail]cell
	spent [maxTrail]uint8
}

func (t *trail) clear() { *t = trail{} }

// add notes a room that he is about to leave, and the actions spent so far.
func (t *trail) add(c cell, spent uint8) {
	if t.len == maxTrail {
		copy(t.at[:], t.at[1:])
		copy(t.spent[:], t.spent[1:])
		t.len--
	}
	t.at[t.len], t.spent[t.len] = c, spent
	t.len++
}

// updateTrail notes what an act means for the loops of TURN-4.
func (s *State) updateTrail(g *Game, kind MoveKind) {
	switch row := &moveRows[kind]; {
	case row.walks:
		s.turn.trail.add(s.active().at, s.turn.spent)
	case row.idle && g.rules.idleActsExcuseNoPacing:
	default:
		s.turn.trail.clear()
	}
}

// uncountLoop takes back the spent actions of a loop that ends at c.
func (t *turn) uncountLoop(c cell) {
	for i := range t.trail.len {
		if t.trail.at[i] == c {
			t.spent = t.trail.spent[i]
			t.trail.len = i
			clear(t.trail.at[i:])
			clear(t.trail.spent[i:])
			return
		}
	}
}
