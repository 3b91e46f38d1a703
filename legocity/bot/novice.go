package bot

import (
	"example.com/heist/heist"
	"example.com/heist/legocity"
)

// Novice returns a beginner, for either side. It wants what [Smart] wants, but
// it does not count the bricks, and it overlooks some of the spaces that a brick
// can reach: the more, the longer the walk.
func Novice(g *legocity.Game) heist.Bot[legocity.Move, legocity.View] { return novice{Smart(g)} }

type novice struct {
	smart heist.Bot[legocity.Move, legocity.View]
}

// noticed is how many destinations in 100 a novice sees, by the brick.
var noticed = [legocity.Train + 1]int{1: 95, 2: 75, 3: 60, 4: 45, 5: 35, 6: 25, legocity.Train: 75}

// Choose returns the best of the moves that it notices.
func (b novice) Choose(v legocity.View, seat heist.Seat, moves []legocity.Move, r *heist.Rand) (legocity.Move, error) {
	seen := make([]legocity.Move, 0, len(moves))
	for _, m := range moves {
		if m.Kind != legocity.MoveGo || r.IntN(100) < noticed[min(v.Brick, legocity.Train)] {
			seen = append(seen, m)
		}
	}
	if len(seen) == 0 {
		seen = moves
	}
	v.FaceDown = legocity.AllBricks
	return b.smart.Choose(v, seat, seen, r)
}
