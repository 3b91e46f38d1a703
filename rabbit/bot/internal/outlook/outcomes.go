package outlook

import "example.com/heist/heist"

// Below this chance, a path takes one outcome of each draw at random, and no longer branches.
const rarest = 0.005

// outcomes is a Chance that takes a move down each of its paths in turn. It is
// heist.Outcomes without the exact fractions, which cost more than the moves.
type outcomes struct {
	reach       float32 // the chance of the move being made at all
	captureRoll int
	r           *heist.Rand

	chance float32 // of this path so far
	depth  int
	path   []branch
}

// branch is one draw on a path: the outcome that is being tried, of so many.
type branch struct{ taken, of int }

func (o *outcomes) begin() { o.chance, o.depth = 1, 0 }

// next turns to the next path, and reports whether there is one.
func (o *outcomes) next() bool {
	for len(o.path) > 0 {
		last := &o.path[len(o.path)-1]
		last.taken++
		if last.taken < last.of {
			return true
		}
		o.path = o.path[:len(o.path)-1]
	}
	return false
}

func (o *outcomes) take(ways int) int {
	if o.depth == len(o.path) {
		o.path = append(o.path, branch{of: ways})
	}
	o.depth++
	return o.path[o.depth-1].taken
}

// Draw gives this path's outcome. Of a try at capture, only success and failure differ.
func (o *outcomes) Draw(d heist.Draw) int {
	if o.reach*o.chance < rarest {
		return o.r.Draw(d)
	}
	if d.What == "capture die" && o.captureRoll > 1 {
		hit := float32(7-o.captureRoll) / 6
		if o.take(2) == 0 {
			o.chance *= hit
			return 6
		}
		o.chance *= 1 - hit
		return 1
	}
	o.chance /= float32(d.From.Len())
	left := d.From
	for range o.take(left.Len()) {
		left = left.Without(left.First())
	}
	return left.First()
}

// Err is always nil.
func (o *outcomes) Err() error { return nil }
