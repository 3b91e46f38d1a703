// Package bot plays Run for Your Life! from a view alone.
//
// [Smart] puts a worth in ducats on each legal move and takes the highest.
// [Novice] is Smart with a beginner's mistakes, and [Expert] tries its moves out
// to the end of the turn. README.md in this folder has their figures.
package bot

import (
	"errors"
	"math"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

// Smart returns a bot that loots, sells and gets out in time.
func Smart(g *quake.Game) heist.Bot[quake.Move, quake.View] { return newSmart(g) }

func newSmart(g *quake.Game) *smart {
	b := &smart{config: g.Config()}
	b.survey(g.Board())
	for i := range b.skills {
		b.skills[i] = b.config.Skills[i%len(b.config.Skills)]
	}
	b.treasures = indexNames(b.config.Treasures, func(t quake.Treasure) string { return t.Name })
	b.pieces = indexNames(b.config.Equipment, func(piece quake.Equipment) string { return piece.Name })
	return b
}

type smart struct {
	atlas
	config            quake.Config
	skills            [4 * gangSize]quake.Skill
	treasures, pieces *nameIndex
}

var errView = errors.New("the view is not that of a seat in this game")

// fault says why there is no choice to make from a view, if there is none.
func (b *smart) fault(v *quake.View, seat heist.Seat, moves []quake.Move) error {
	switch n := b.config.Players; {
	case len(moves) == 0:
		return heist.ErrNoMoves
	case seat < 0 || int(seat) >= n || len(v.Gangs) != n || len(v.Standings) != n:
		return errView
	}
	return nil
}

// Choose returns the move of the highest worth, and breaks ties at random.
func (b *smart) Choose(v quake.View, seat heist.Seat, moves []quake.Move, r *heist.Rand) (quake.Move, error) {
	if len(moves) == 1 {
		return moves[0], nil
	}
	if err := b.fault(&v, seat, moves); err != nil {
		return quake.Move{}, err
	}
	o := outlook{smart: b, v: &v, seat: seat}
	o.read()
	return o.best(moves, r), nil
}

func (o *outlook) best(moves []quake.Move, r *heist.Rand) quake.Move {
	choice, best, ties := moves[0], math.Inf(-1), 0
	for _, m := range moves {
		worth := o.worth(m)
		if m.Kind == quake.MoveEquip && r != nil {
			worth += draftDoubt * float64(r.IntN(21)-10) / 10
		}
		switch {
		case worth > best:
			choice, best, ties = m, worth, 1
		case worth == best && r != nil:
			ties++
			if r.IntN(ties) == 0 {
				choice = m
			}
		}
	}
	return choice
}

// draftDoubt is how far the worth of a piece may be misjudged. The bot varies
// its picks by as much.
const draftDoubt = 0.7

// never is the worth of a move that is worse than passing or ending the turn,
// which are worth 0.
const never = -1

func (o *outlook) worth(m quake.Move) float64 {
	switch m.Kind {
	case quake.MoveEquip:
		return o.equipWorth(m)
	case quake.MoveDeploy:
		return o.deployWorth(m.At)
	case quake.MoveRubble, quake.MoveFire, quake.MovePortcullis:
		return o.hindrance(m.At)
	case quake.MoveDrop:
		return -o.hindrance(m.At) - when(o.v.Phase == quake.PhaseExcess, first*o.valueOf(m.Item), 0)
	case quake.MovePush:
		return o.pushWorth(m.At)
	case quake.MoveEmerge:
		return o.prospect(&o.thieves[o.active], m.At)
	case quake.MoveTake:
		return o.valueOf(m.Item)
	case quake.MoveRob:
		return o.robWorth()
	case quake.MoveReroll:
		return when(o.shouldReroll(), 1, never)
	case quake.MovePlay:
		return o.cardWorth(m)
	case quake.MovePass, quake.MoveEnd:
		return 0
	}
	switch o.v.Phase {
	case quake.PhaseMilitia, quake.PhasePatrol:
		return o.militiaWorth(m)
	case quake.PhaseGamble:
		// One more roll gains 2 ducats two times in three, so it pays below a pot of 4.
		return when(o.v.Pot < 4, 1, never)
	default:
		return o.actionWorth(m)
	}
}

func when(condition bool, yes, no float64) float64 {
	if condition {
		return yes
	}
	return no
}
