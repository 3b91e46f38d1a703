package burglebros

import "example.com/heist/heist"

// target is what a tool is used on.
type target uint8

const (
	noTarget  target = iota
	rolledDie        // a die of the roll just made for a Safe
	faceDownTile
	nearTile
	hungryGuard
	roomBeyondWall
	aboveOrBelow
	faceUpComputer
)

// targetRows has the targets that name a room: the end of the move's label,
// and what a player who names another room is told.
var targetRows = [...]struct{ label, advice string }{
	faceDownTile:   {"on {place}", "Name a face-down tile."},
	nearTile:       {"on {place}", "Name a face-up tile that is adjacent, or joined to yours by stairs."},
	hungryGuard:    {"on the guard in {room}", "Name the room of a guard who has no Donuts yet."},
	roomBeyondWall: {"on the wall toward {room}", "Name the room beyond one of your room's walls."},
	aboveOrBelow:   {"on {place}", "Name the room above or below yours, or the roof from the top floor."},
	faceUpComputer: {"on {place}", "Name a face-up Computer that has room for a token."},
}

func (t target) isRoom() bool { return targetRows[t].label != "" }

// toolTargets returns the rooms that a tool can be used on, or why it cannot be used at all.
func (s *State) toolTargets(g *Game, tool Card) (cells, *heist.Refusal) {
	b := s.active()
	switch {
	case !b.holds(tool):
		return 0, refusedNoCard
	case b.bustBarsTools():
		return 0, refusedBust
	}
	switch cardRows[tool].target {
	case rolledDie:
		return 0, refusedNoRoll
	case faceDownTile:
		return s.hidden, nil
	case nearTile:
		return s.near(g, b.at) &^ s.hidden, nil
	case hungryGuard:
		return s.guardsWithoutDonuts(), nil
	case roomBeyondWall:
		return s.neighbours(g, b.at) &^ s.adjacent(g, b.at), nil
	case aboveOrBelow:
		return g.above[b.at] | g.below[b.at], nil
	case faceUpComputer:
		return s.virusTargets(g), nil
	}
	return 0, nil
}

func (s *State) guardsWithoutDonuts() (rooms cells) {
	for _, gd := range s.guards {
		rooms |= gd.at.only().when(!gd.donuts)
	}
	return rooms
}
