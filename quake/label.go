package quake

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist"
)

// Label says what a legal move does and what it costs. For any other move it
// returns the move's text.
func (g *Game) Label(v View, m Move) string {
	var s State
	if g.load(&v.Table, &s) != nil || g.loadOwnHand(&v, &s) != nil {
		return g.FormatMove(m)
	}
	cost, refusal := g.judge(&s, s.due, m)
	if refusal != nil {
		return g.FormatMove(m)
	}
	return g.describe(&s, m) + when(cost > 0, " ("+counted(cost, "point")+")")
}

var passLabels = [phaseCount]string{
	PhaseDraft: "Draft nothing", PhasePatrol: "Leave the militiaman where he is", PhaseGamble: "Stop and keep the pot",
	PhaseReroll: "Keep the roll", PhaseAttack: "Play no fight card", PhaseDefend: "Play no fight card",
}

var plainLabels = [moveKindCount]string{
	MoveRubble: "Put rubble on ", MoveFire: "Put fire in ", MovePortcullis: "Close the exit ", MoveEmerge: "Emerge at ",
	MoveEscape: "Escape from the district", MoveStand: "Stand up", MoveBash: "Bash the chest open",
	MoveStudy: "Draw an Arcana card", MoveSearch: "Search the Secret Chamber for a way out",
	MoveReroll: "Use the scroll to roll again", MoveEnd: "End the turn",
}

func (g *Game) describe(s *State, m Move) string {
	name, at := g.catalogOf(m.Kind).names[m.Item], m.At.phrase()
	_, loser := s.outcome()
	switch m.Kind {
	case MoveEquip:
		return fmt.Sprintf("Give %s to %v: %s, debt %d", name, m.Figure, g.pieceTexts[m.Item], g.config.Equipment[m.Item].Debt)
	case MoveDeploy:
		return fmt.Sprintf("Start %v (%s) on %s", m.Figure, g.skillOf(m.Figure).Name, at)
	case MoveDrop:
		return fmt.Sprintf("Drop the %s in %s", name, at)
	case MoveActivate:
		if m.Figure.isMilitiaman() {
			return fmt.Sprintf("Roll for %v at %s", m.Figure, s.at[m.Figure].phrase())
		}
		return fmt.Sprintf("Activate %v (%s) at %s", m.Figure, g.skillOf(m.Figure).Name, s.at[m.Figure].phrase())
	case MoveGo:
		return fmt.Sprintf("Move %v to %s", s.attacker(), at)
	case MoveAttack:
		return fmt.Sprintf("Attack %v at %s", s.thiefAt(m.At), at)
	case MovePick:
		return fmt.Sprintf("Pick the lock, on %d or less", min(6, baseMind+g.perksOf(s, s.activation.thief).of(EffectMind)))
	case MoveGamble:
		return "Gamble" + when(s.pot > 0, " again, and risk "+counted(int(s.pot), "ducat"))
	case MoveSell:
		count, ducats := g.price(s, int(m.Item))
		return fmt.Sprintf("Fulfil the %s mission: sell %d for %s", name, count, counted(ducats, "ducat"))
	case MovePlay:
		return fmt.Sprintf("Play %s: %s%s", name, g.cardTexts[m.Item], when(at != "", " from "+at))
	case MoveTake:
		return fmt.Sprintf("Take the %s from %v", name, loser)
	case MoveRob:
		return fmt.Sprintf("Take %s from %v", counted(min(spoilsDucats, int(s.ducats[loser.Seat()])), "ducat"), loser)
	case MovePush:
		return fmt.Sprintf("Push %v to %s", loser, at)
	case MovePass:
		return passLabels[s.phase]
	default:
		return plainLabels[m.Kind] + at
	}
}

// OutcomeName names a face of a die, or a treasure, mission or card that is drawn.
func (g *Game) OutcomeName(d heist.Draw, outcome int) string {
	switch {
	case strings.HasPrefix(d.What, g.treasures.what) && g.treasures.holds(outcome):
		return g.treasures.nameOf(outcome)
	case strings.HasPrefix(d.What, g.missions.what) && g.missions.holds(outcome):
		return g.missions.nameOf(outcome)
	case strings.HasPrefix(d.What, g.arcana.what) && g.arcana.holds(outcome):
		return g.arcana.nameOf(outcome)
	}
	return strconv.Itoa(outcome)
}
