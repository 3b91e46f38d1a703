package quake

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
	"example.com/heist/heist/words"
)

// Label says what a legal move does and what it costs. For any other move it
// returns the move's text.
func (g *Game) Label(v View, m Move) string {
	s, cost, legal := g.legalIn(&v, m)
	if !legal {
		return g.FormatMove(m)
	}
	return g.label(&s, m) + when(cost > 0, " ("+words.Count(cost, "point")+")")
}

var passLabels = [len(phaseRows)]string{
	PhaseDraft: "Draft nothing", PhasePatrol: "Leave the militiaman where he is", PhaseGamble: "Stop and keep the pot",
	PhaseReroll: "Keep the roll", PhaseAttack: "Play no fight card", PhaseDefend: "Play no fight card",
	PhaseGas: "Stay halted in the gas",
}

var plainLabels = [len(moveRows)]string{
	MoveRubble: "Put rubble on ", MoveFire: "Put fire in ", MovePortcullis: "Close the exit ", MoveEmerge: "Emerge at ",
	MoveEscape: "Escape from the district", MoveStand: "Stand up", MoveBash: "Bash the chest open",
	MoveStudy: "Draw an Arcana card", MoveSearch: "Search the Secret Chamber for a way out",
	MoveReroll: "Use the scroll to roll again", MoveEnd: "End the turn",
}

func (g *Game) label(s *State, m Move) string {
	name, at := g.catalogOf(m.Kind).names[m.Item], m.At.phrase()
	_, loser := s.outcome()
	switch m.Kind {
	case MoveEquip:
		return fmt.Sprintf("Give %s to %v: %s, debt %d", name, m.Figure, g.pieceTexts[m.Item], g.config.Equipment[m.Item].Debt)
	case MoveDeploy:
		return fmt.Sprintf("Start %v (%s) on %s", m.Figure, g.skills[m.Figure].Name, at)
	case MoveDrop:
		return fmt.Sprintf("Drop the %s in %s", name, at)
	case MoveActivate:
		if m.Figure.isMilitiaman() {
			return fmt.Sprintf("Roll for %v at %s", m.Figure, s.at[m.Figure].phrase())
		}
		return fmt.Sprintf("Activate %v (%s) at %s", m.Figure, g.skills[m.Figure].Name, s.at[m.Figure].phrase())
	case MoveGo:
		return fmt.Sprintf("Move %v to %s", s.mover(), at)
	case MoveAttack:
		return fmt.Sprintf("Attack %v at %s", s.thiefAt(m.At), at)
	case MovePick:
		return fmt.Sprintf("Pick the lock, on %d or less", min(6, g.perksOf(s, s.activation.thief).mind()))
	case MoveGamble:
		return "Gamble" + when(s.pot > 0, " again, and risk "+words.Count(int(s.pot), "ducat"))
	case MoveSell:
		count, ducats := g.price(s, m.Item)
		return fmt.Sprintf("Fulfil the %s mission: sell %d for %s", name, count, words.Count(ducats, "ducat"))
	case MovePlay:
		if s.phase == PhaseGas {
			return fmt.Sprintf("Play %s: roll again in the gas", name)
		}
		return fmt.Sprintf("Play %s: %s%s", name, g.cardTexts[m.Item], when(at != "", " from "+at))
	case MoveTake:
		return fmt.Sprintf("Take the %s from %v", name, loser)
	case MoveRob:
		return fmt.Sprintf("Take %s from %v", words.Count(min(spoilsDucats, int(s.ducats[loser.Seat()])), "ducat"), loser)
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
	case strings.HasPrefix(d.What, g.treasures.what):
		return g.treasures.outcomeName(outcome)
	case strings.HasPrefix(d.What, g.missions.what):
		return g.missions.outcomeName(outcome)
	case strings.HasPrefix(d.What, g.arcana.what):
		return g.arcana.outcomeName(outcome)
	}
	return strconv.Itoa(outcome)
}

func (p *pack[B]) outcomeName(card int) string {
	if card < 0 || card >= deck.Len(p.all) {
		return strconv.Itoa(card)
	}
	return p.slugs[p.kindOf[card]]
}
