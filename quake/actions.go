package quake

import (
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

const actionCost = 1

var (
	chestActions = []MoveKind{MovePick, MoveBash}
	placeActions = [...][]MoveKind{Den - Inn: {MoveGamble}, Scriptorium - Inn: {MoveStudy}, SecretChamber - Inn: {MoveSearch}}
)

// actionsAt returns the actions that a space is for: ACT-2 in a room, DARK-2
// in the Den, DARK-3 in the Scriptorium and SECRET-2 in the Secret Chamber.
func (g *Game) actionsAt(at Space) []MoveKind {
	switch {
	case at.in(g.rooms):
		return chestActions
	case at >= Inn:
		return placeActions[at-Inn]
	}
	return nil
}

// actionRefusal judges the one action that ACT-1 gives a thief besides its move.
func (g *Game) actionRefusal(s *State, kind MoveKind) (cost int, refusal *heist.Refusal) {
	if refusal := s.activeRefusal(); refusal != nil {
		return 0, refusal
	}
	f, opensChest := s.activation.thief, kind == MovePick || kind == MoveBash
	switch {
	case s.activation.acted:
		return 0, refusedActed
	case !slices.Contains(g.actionsAt(s.at[f]), kind):
		return 0, refusedActionPlace[kind]
	case opensChest && *g.chestAt(s, s.at[f]) == nothing:
		return 0, refusedNoChest
	case opensChest && !g.mayCarryMore(s, f):
		return 0, refusedFullyLaden
	case kind == MoveStudy && !g.mayDraw(s):
		return 0, refusedNoDraw
	}
	cost = actionCost
	if kind == MoveBash {
		cost = g.perksOf(s, f).bashCost()
	}
	if int(s.points) < cost {
		return 0, refusedPoints
	}
	return cost, nil
}

// act takes the thief's action, which forfeits the rest of a move (DARK-4).
func (e *env) act(s *State, kind MoveKind) {
	f := s.activation.thief
	s.activation.acted = true
	s.activation.steps = 0
	switch kind {
	case MovePick:
		e.pickLock(s, f)
	case MoveBash:
		e.tellOf(s, f, EventBash)
		e.loot(s, f)
	case MoveGamble:
		e.gamble(s, f)
	case MoveStudy:
		e.study(s, f)
	case MoveSearch:
		e.search(s, f)
	}
}

// pickLock is ACT-2.
func (e *env) pickLock(s *State, f Figure) {
	opens := e.rollLock(s, f)
	if !opens && e.perksOf(s, f).rerollsLock() {
		opens = e.rollLock(s, f)
	}
	if opens {
		e.loot(s, f)
	}
}

func (e *env) rollLock(s *State, f Figure) (opens bool) {
	die := e.roll("lock die")
	opens = die <= e.perksOf(s, f).mind()
	if opens {
		e.tellRoll(s, f, EventPick, dice.Of(die))
	} else {
		e.tellRoll(s, f, EventFumble, dice.Of(die))
	}
	if die == breakingAt {
		e.breakFragileGear(s, f)
	}
	return opens
}
