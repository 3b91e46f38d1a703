package bot

import (
	"example.com/heist/heist"
	"example.com/heist/quake"
)

const (
	spaces = heist.MaxSet
	far    = 99
)

// atlas is the board without its figures and tokens.
type atlas struct {
	steps    [spaces][spaces]uint8
	exits    []quake.Space
	streets  heist.Set
	pentacle quake.Space // either one
}

func (a *atlas) survey(board heist.Board) {
	var next [spaces][]quake.Space
	for _, space := range board.Spaces {
		at, _ := quake.ParseSpace(space.ID) // a Board's ids always parse
		for _, id := range space.Next {
			to, _ := quake.ParseSpace(id)
			next[at] = append(next[at], to)
		}
		if space.Kind == "exit" {
			a.exits = append(a.exits, at)
		}
		if space.Kind == "pentacle" {
			a.pentacle = at
		}
		if space.Layer == 0 && space.Kind != "room" {
			a.streets = a.streets.With(int(at))
		}
	}
	for from := range a.steps {
		steps := &a.steps[from]
		for to := range steps {
			steps[to] = far
		}
		steps[from] = 0
		for queue := []quake.Space{quake.Space(from)}; len(queue) > 0; queue = queue[1:] {
			for _, to := range next[queue[0]] {
				if steps[to] == far && steps[queue[0]] < far-1 {
					steps[to], queue = steps[queue[0]]+1, append(queue, to)
				}
			}
		}
	}
}

func (a *atlas) distance(from, to quake.Space) int { return int(a.steps[from%spaces][to%spaces]) }
