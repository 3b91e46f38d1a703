// Package search is the expert bot's mind: a look ahead over moves, dice and
// bricks (expectimax), which ends in a learnt estimate of the thieves' chance.
// It plays each move by the game's own rules.
package search

import (
	"cmp"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot/internal/chart"
)

// Search looks ahead from one state at a time. It is not safe for use by several
// goroutines at once.
type Search struct {
	chart   *chart.Chart
	weights *Weights
	effort  effort
	stepper heist.Stepper[legocity.State, legocity.Move]
	viewer  heist.Viewer[legocity.State, legocity.View]
	dice    loadedDice
	// moves, state and pause are scratch space, which saves an allocation in each node.
	moves []legocity.Move
	state legocity.State
	pause Pause
}

// New returns a Search of g, whose chart is c.
func New(g *legocity.Game, c *chart.Chart, w *Weights) *Search {
	return &Search{chart: c, weights: w, effort: effortFor(c.Config), stepper: g.Stepper(), viewer: g.NewViewer()}
}

// MaxTurns is how many turns a search can look beyond the present one.
const MaxTurns = 2

// widths says how many of the moves that look best so far are searched one turn
// further ahead, and then two.
type widths [MaxTurns]int

// effort has the widths for the choice that is to be made, and for a later
// brick. Of any other later choice, only the best is searched further.
type effort struct{ root, brick widths }

// effortFor is narrower under the variants that give a turn more choices, so
// that a move takes about as long.
func effortFor(c legocity.Config) effort {
	if c.HelicopterRaid || c.RideTheTrain || c.MoneyOnBuildings {
		return effort{root: widths{12, 2}, brick: widths{2, 2}}
	}
	return effort{root: widths{20, 3}, brick: widths{4, 4}}
}

// node is a state in which somebody must choose.
type node struct {
	state legocity.State
	seat  heist.Seat
	turn  int
	next  legocity.Bricks // what the next turn's brick may be
}

func nodeOf(s legocity.State, v *legocity.View) node {
	return node{state: s, seat: v.Status.Due.First(), turn: v.Turn, next: cmp.Or(v.FaceDown, legocity.AllBricks)}
}

// Best returns the best of some legal moves, after looking so many turns beyond
// the present one, up to MaxTurns.
func (t *Search) Best(s legocity.State, moves []legocity.Move, turns int) legocity.Move {
	t.state = s
	v := t.viewer.View(&t.state, heist.Spectator)
	n := nodeOf(s, &v)
	return t.choose(&n, moves, turns, t.effort.root).move
}

// option is a move, with the thieves' chance after it.
type option struct {
	move   legocity.Move
	chance float32
}

// choose judges every move at a glance, and then ever fewer of them ever more deeply.
func (t *Search) choose(n *node, moves []legocity.Move, turns int, kept widths) option {
	order := func(a, b option) int { return cmp.Compare(a.chance, b.chance) }
	if legocity.SideOf(n.seat) == legocity.Thieves {
		order = func(a, b option) int { return cmp.Compare(b.chance, a.chance) }
	}
	options := make([]option, 0, 64)
	for _, m := range moves {
		options = append(options, option{m, t.afterMove(n, m, 0)})
	}
	for ahead := 1; ahead <= turns; ahead++ {
		slices.SortStableFunc(options, order)
		options = options[:min(kept[ahead-1], len(options))]
		if len(options) == 1 {
			ahead = turns // with nothing to compare, only the deepest look counts
		}
		for i := range options {
			options[i].chance = t.afterMove(n, options[i].move, ahead)
		}
	}
	return slices.MinFunc(options, order)
}

// afterMove is the thieves' chance after a move, over the rolls of its die.
func (t *Search) afterMove(n *node, m legocity.Move, turns int) float32 {
	if m.Kind != legocity.MoveSteal {
		t.play(n, m, noRoll, legocity.NoBrick)
		return t.afterRoll(n, m, noRoll, turns)
	}
	var sum, chance float32
	var last legocity.State
	for roll := 1; roll <= 6; roll++ {
		t.play(n, m, roll, legocity.NoBrick)
		if t.state != last { // rolls that show the same face are searched once
			last = t.state
			chance = t.afterRoll(n, m, roll, turns)
		}
		sum += chance
	}
	return sum / 6
}

// afterRoll is the thieves' chance after the move and roll that were just
// played, over the bricks that may follow.
func (t *Search) afterRoll(n *node, m legocity.Move, roll, turns int) float32 {
	v := t.viewer.View(&t.state, heist.Spectator)
	if turns == 0 && t.pause.Read(t.chart, &v, n.turn, n.next) {
		return t.weights.Chance(&t.pause)
	}
	if v.Status.Over() || v.Turn == n.turn {
		return t.bestPlay(&v, turns)
	}
	var sum float32
	for brick := range n.next.All() {
		t.play(n, m, roll, brick)
		v = t.viewer.View(&t.state, heist.Spectator)
		sum += t.bestPlay(&v, turns-1)
	}
	return sum / float32(n.next.Len())
}

// worthTrying drops, in place, the moves that need no look: all but the catches
// when there is one, and a second building to rob while the money is in one pile.
func (t *Search) worthTrying(v *legocity.View, moves []legocity.Move) []legocity.Move {
	misses := func(m legocity.Move) bool {
		return m.Figure.Side() != legocity.Police || !slices.Contains(v.Thieves[:], legocity.Thief{At: m.At})
	}
	switch {
	case v.Phase == legocity.PhaseSteal && !t.chart.Config.MoneyOnBuildings:
		return slices.CompactFunc(moves, func(a, b legocity.Move) bool { return a.Kind == legocity.MoveSteal && b.Kind == legocity.MoveSteal })
	case moves[0].Figure.Side() == legocity.Police && slices.ContainsFunc(moves, func(m legocity.Move) bool { return !misses(m) }):
		return slices.DeleteFunc(moves, misses)
	}
	return moves
}

// bestPlay is the thieves' chance in t.state, whose view is v.
func (t *Search) bestPlay(v *legocity.View, turns int) float32 {
	switch {
	case v.Status.Winners.Has(legocity.Thieves):
		return 1
	case v.Status.Over():
		return 0
	}
	n := nodeOf(t.state, v)
	first := len(t.moves)
	t.moves = t.stepper.Moves(&t.state, n.seat, t.moves)
	kept := widths{1, 1}
	if v.Phase == legocity.PhaseMove {
		kept = t.effort.brick
	}
	chance := t.choose(&n, t.worthTrying(v, t.moves[first:]), turns, kept).chance
	t.moves = t.moves[:first]
	return chance
}

// play leaves in t.state what a move leads to. With NoBrick, any brick follows.
func (t *Search) play(n *node, m legocity.Move, roll int, brick legocity.Brick) {
	t.state = n.state
	t.dice = loadedDice{roll: roll, brick: int(brick)}
	_ = t.stepper.Apply(&t.state, n.seat, m, &t.dice) // the move is legal, and the dice never fail
}

const noRoll = 0

// loadedDice gives its roll if it has one, and then its brick whenever it can.
type loadedDice struct{ roll, brick int }

func (d *loadedDice) Draw(draw heist.Draw) int {
	outcome := cmp.Or(d.roll, d.brick)
	d.roll = noRoll
	if !draw.From.Has(outcome) {
		return draw.From.First()
	}
	return outcome
}

func (d *loadedDice) Err() error { return nil }
