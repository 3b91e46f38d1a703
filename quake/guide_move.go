package quake

import (
	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

// moveGroups holds each kind's heading, and the rule that allows it. Where
// there is no rule, it is that of the phase.
var moveGroups = [len(moveRows)]struct{ heading, rule string }{
	MoveEquip: {"Draft", "INN-2"}, MoveDeploy: {"Deploy", ""},
	MoveRubble: {"Rubble", ""}, MoveFire: {"Fire", ""}, MovePortcullis: {"Portcullis", ""}, MoveDrop: {"Drop", ""},
	MoveActivate: {"Activate", ""}, MoveGo: {"Move", "ACT-1"}, MoveAttack: {"Attack", "ACT-3"}, MoveEscape: {"Escape", "GATE-1"},
	MoveStand: {"Action", "STUN-1"}, MovePick: {"Action", "ACT-2"}, MoveBash: {"Action", "ACT-2"},
	MoveGamble: {"Action", "DARK-2"}, MoveStudy: {"Action", "DARK-3"}, MoveSearch: {"Action", "SECRET-2"},
	MoveReroll: {"Action", ""}, MoveEmerge: {"Emerge", ""}, MoveSell: {"Mission", "ACT-4"}, MovePlay: {"Card", ""},
	MoveTake: {"Spoils", ""}, MoveRob: {"Spoils", ""}, MovePush: {"Flight", ""},
	MovePass: {"Pass", ""}, MoveEnd: {"End", ""},
}

// Describe gives a legal move's group, picks, costs and warnings. Any other
// move is one button with its text.
func (g *Game) Describe(v View, m Move) explain.Move {
	s, cost, legal := g.legalIn(&v, m)
	if !legal {
		return explain.Move{Group: "Moves", Picks: []explain.Pick{explain.Choice(g.FormatMove(m), g.FormatMove(m))}}
	}
	move := explain.Move{Group: moveGroups[m.Kind].heading, Rule: g.ruleOf(&s, m), Picks: g.picksOf(&s, m), Warnings: g.warnings(&s, m)}
	if cost > 0 {
		move.Costs = []explain.Cost{{Unit: "point", Amount: cost, Text: words.Count(cost, "point")}}
	}
	if m.Kind == MoveEquip && g.config.Equipment[m.Item].Debt > 0 {
		debt := g.config.Equipment[m.Item].Debt
		move.Costs = []explain.Cost{{Unit: "debt", Amount: debt, Text: "a debt of " + words.Count(debt, "ducat")}}
	}
	return move
}

// legalIn returns a view's state, and whether a move is legal there and at what cost.
func (g *Game) legalIn(v *View, m Move) (s State, cost int, legal bool) {
	s, ok := g.stateOf(v)
	if !ok {
		return s, 0, false
	}
	cost, refusal := g.refusal(&s, s.due, m)
	return s, cost, refusal == nil
}

func (g *Game) ruleOf(s *State, m Move) string {
	switch {
	case m.Kind == MovePlay && s.phase == PhaseAct:
		return timings[g.cardRow(m.Item).class].rule
	case moveGroups[m.Kind].rule == "" || s.phase == PhasePatrol:
		return prompts[s.phase].rule
	}
	return moveGroups[m.Kind].rule
}

// picksOf returns the move's item, figure and space, or else one button.
func (g *Game) picksOf(s *State, m Move) (picks []explain.Pick) {
	if m.Kind == MoveAttack {
		return []explain.Pick{g.figurePick(s.thiefAt(m.At))}
	}
	if moveRows[m.Kind].item {
		picks = append(picks, g.itemPick(s, m))
	}
	if m.Figure != NoFigure {
		picks = append(picks, g.figurePick(m.Figure))
	}
	if m.At != NoSpace {
		picks = append(picks, explain.Pick{Kind: explain.PickSpace, ID: m.At.String(), Label: words.Capital(m.At.phrase())})
	}
	if picks == nil {
		picks = append(picks, explain.Choice(m.Kind.String(), g.label(s, m)))
	}
	return picks
}

func (g *Game) figurePick(f Figure) explain.Pick {
	item := g.figureItem(f, NoSpace)
	return explain.Pick{Kind: explain.PickPiece, ID: item.ID, Label: item.Name, Entry: item.Entry}
}

func (g *Game) itemPick(s *State, m Move) explain.Pick {
	name := g.catalogOf(m.Kind).names[m.Item]
	var item explain.Item
	switch _, loser := s.outcome(); {
	case m.Kind == MoveEquip:
		item = heldItem("offer", "piece", name)
	case m.Kind == MovePlay:
		item = heldItem("hand", "card", name)
	case m.Kind == MoveSell:
		item = missionItem(name)
	case m.Kind == MoveTake:
		item = heldItem(loser.String(), "treasure", name)
	case s.phase == PhaseExcess:
		item = heldItem(s.taker().String(), "treasure", name)
	default:
		item = heldItem(g.spilledBy(s, m.Item).String(), "treasure", name)
	}
	return explain.Pick{Kind: explain.PickCard, ID: item.ID, Label: item.Name, Entry: item.Entry}
}
