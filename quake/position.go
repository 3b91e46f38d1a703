package quake

const positionFormat = 1

// Position is a whole state in plain fields, to save it or to set up a test or
// a puzzle. The cards and missions that it does not mention are in their decks.
// The map, with its walls, is the config's.
type Position struct {
	// Format is 1.
	Format int `json:"format"`
	Table
	// Hands holds the Arcana cards of each seat. If it is empty, so are they.
	Hands [][]string `json:"hands"`
}

// Position returns a state's position, or the zero Position for a state that
// this game did not make.
func (g *Game) Position(s State) (p Position) {
	if s.stamp != g.stamp {
		return p
	}
	p.Format, p.Hands = positionFormat, make([][]string, g.players)
	g.writeTable(&s, &p.Table, new(viewMemory))
	for seat := range p.Hands {
		p.Hands[seat] = g.arcana.appendNames([]string{}, s.hands[seat])
	}
	return p
}

// FromPosition returns the state of a position. It refuses one that breaks a
// rule or that play could not go on from, and names each field at fault.
func (g *Game) FromPosition(p Position) (State, error) {
	l := loader{Game: g}
	if l.Format(p.Format, positionFormat) {
		l.loadTable(&p.Table)
		l.loadHands(p.Hands)
	}
	return l.loaded()
}
