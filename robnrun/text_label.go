package robnrun

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

// OutcomeName names a tool card by its face, a clue card by its number, and a
// safe by its needs and gold, as in "ram+ram+acid/1".
func (g *Game) OutcomeName(d heist.Draw, outcome int) string {
	switch {
	case strings.HasPrefix(d.What, drawTool) && outcome >= 0 && outcome < g.deck.cards.Len():
		return g.deck.faceOf[outcome].String()
	case d.What == drawSafe && g.box.safes.all.Has(outcome):
		name := ""
		for t := range g.box.safes.faces[outcome].Needs.All() {
			name += "+" + t.String()
		}
		return fmt.Sprintf("%s/%d", name[1:], g.box.safes.faces[outcome].Gold)
	}
	return strconv.Itoa(outcome)
}

// Label says what a legal move does.
func (g *Game) Label(v View, m Move) string {
	if m.form() == nil {
		return m.String()
	}
	switch m.Kind {
	case MoveRob, MoveRobExtra:
		if int(m.Number) > len(v.Buildings) {
			return m.String()
		}
		b := v.Buildings[m.Number-1]
		return fmt.Sprintf("Rob %s (%s%s)", b.Name, words.Count(b.Safes, "safe"), either(m.Kind == MoveRobExtra, ", and 1 from the stack", ""))
	case MoveShelve:
		return fmt.Sprintf("Shelve clue %d (%s)", m.Clue, m.Clue.Title())
	case MoveClue:
		return fmt.Sprintf("Clue %d: %s", m.Clue, clueLabel(&v, m))
	case MoveDone:
		return either(v.Phase == PhaseGetaway, fmt.Sprintf("Spend no more, and let the police move %d", v.Pursuit), "Give no more clues this round")
	case MoveShow:
		return fmt.Sprintf("Show %v", m.Tool)
	case MovePoint:
		return fmt.Sprintf("Point at the %v of %v", v.Pending.Shown[m.Seat], m.Seat)
	case MoveOrderExchange, MoveOrderKeep:
		return fmt.Sprintf("Order %v to %s that hand", v.Pending.Seat, either(m.Kind == MoveOrderKeep, "keep", "exchange"))
	case MoveAskNeeded, MoveAskAtLeast, MoveAskGroup, MoveAskMore:
		var n Note
		n.setQuestion(&m)
		return "Ask " + n.field("question").String()
	case MoveTurn:
		return fmt.Sprintf("Turn %v to face everyone", m.Tool)
	case MoveGivePlay, MoveGiveDontPlay:
		return fmt.Sprintf("Pass %v to %v, saying %q", m.Tool, g.receiverFrom(v.Boss, v.Seat), adviceText(m.Kind == MoveGivePlay))
	case MoveSay:
		return fmt.Sprintf("Say %q", m.Word.String())
	case MovePlay:
		return fmt.Sprintf("Play %v face down", m.Tool)
	case MovePlayTurned:
		return "Play your turned card"
	case MoveExchange:
		return "Exchange your whole hand"
	case MovePass:
		return "Pass"
	case MoveClearScale:
		return fmt.Sprintf("Pay a dealer %d gold to remove a cube from the %v scale", v.DealerPrice, m.Colour)
	case MoveClearRoute:
		return fmt.Sprintf("Pay a dealer %d gold to remove the cube on R%d", v.DealerPrice, m.Number)
	default:
		return fmt.Sprintf("Pay %d gold to drive one square", v.DrivePrice)
	}
}

// clueLabel says what a clue would tell, where the boss can know that already.
func clueLabel(v *View, m Move) string {
	row, n := m.Clue.row(), m.note(v.FaceUp, 0)
	if row.takesMoreMoves() || row.class == noClaim {
		return explain.Fill(cmp.Or(row.offer, row.title), n.field).String()
	}
	n.Cards = v.Alarm
	if row.class == tally {
		n.Number = v.needs().tally(&n)
	}
	return n.field("told").String()
}
