// Package bot plays Burgle Bros by reasoning from the view. README.md says how
// it thinks, and how often it wins.
package bot

import (
	"slices"

	"example.com/heist/heist"

	bb "example.com/heist/burglebros"
)

// Smart returns a bot for any seat of any job. At each choice it plans the rest
// of the turn, and weighs the work that a plan gets done against the stealth
// that the guards can be expected to take from the crew.
func Smart(g *bb.Game) heist.Bot[bb.Move, bb.View] { return smart{newBuilding(g, smartWeights)} }

type smart struct{ building *building }

// Choose returns the first move of the best plan. With a view that it cannot
// read, it returns the last move, which in the actions is to end them.
func (s smart) Choose(v bb.View, _ heist.Seat, moves []bb.Move, r *heist.Rand) (bb.Move, error) {
	if len(moves) == 0 {
		return bb.Move{}, heist.ErrNoMoves
	}
	if len(moves) > 1 {
		if m := s.decide(&v, moves, r); slices.Contains(moves, m) {
			return m, nil
		}
	}
	return moves[len(moves)-1], nil
}

func (s smart) decide(v *bb.View, moves []bb.Move, r *heist.Rand) bb.Move {
	var p planner
	p.building, p.view = s.building, v // set here, so that the view stays on the stack
	switch {
	case !p.read():
		return bb.Move{}
	case v.Phase == bb.PhaseEntrance:
		return p.entrance(moves)
	}
	p.prepare()
	p.drawShyness(r)
	if v.Phase != bb.PhaseActions {
		return p.answer(moves)
	}
	return p.act(moves)
}

// act picks the active burglar's next action or free act.
func (p *planner) act(moves []bb.Move) bb.Move {
	n := p.root()
	if m, ok := p.handle(moves); ok {
		return m
	}
	if m, ok := p.plainTool(n.tools); ok {
		return m
	}
	if m, ok := p.scout(moves, false); ok {
		return m
	}
	best := p.search(&n)
	p.skill(&n, moves, &best)
	p.blast(&n, &best)
	if m, ok := p.scout(moves, true); ok && best.move.Kind == bb.MoveEnd {
		return m
	}
	return best.move
}
