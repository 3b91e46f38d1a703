package robnrun

import (
	"fmt"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

// Prompt says what the view's seat is asked. Its ID is the name of the phase.
func (g *Game) Prompt(v View, _ []Move) explain.Prompt {
	if v.Phase >= PhaseOver {
		return explain.Prompt{ID: PhaseOver.String(), Text: explain.Words(v.next())}
	}
	row := phaseRows[v.Phase]
	prompt := explain.Prompt{ID: row.name, Rule: row.rule, Text: explain.Words(words.Capital(row.task))}
	clue, picked := v.Pending.Clue.thing(), explain.Seat(v.Pending.Seat)
	switch v.Phase {
	case PhaseLayout:
		allowed, faceUp := v.scale(Yellow).Value, 0
		for _, card := range v.Clues {
			faceUp += either(card.FaceUp, 1, 0)
		}
		prompt.Text = explain.Say("Shelve {}: the {} scale allows {}", explain.Count(faceUp-allowed, "more clue"), Yellow.thing(), explain.Number(allowed))
	case PhaseClues:
		prompt.Text = explain.Say("Give a clue, or let the crew play. The safes still need {}", v.Missing.things())
	case PhaseOrder:
		prompt.Text = explain.Say("Order {} to exchange or to keep {}", picked, v.Pending.Cards.things())
	case PhaseGive:
		prompt.Text = explain.Say("Pass a card to {} with your advice, for {}", explain.Seat(g.receiverFrom(v.Boss, v.Seat)), clue)
	case PhaseShow, PhasePoint, PhaseAsk, PhaseTurn, PhaseTalk:
		prompt.Text = explain.Say("{}, for {}", prompt.Text, clue)
	case PhasePlay:
		prompt.Text = explain.Say("Play a card, exchange your hand or pass. The alarm tolerates {}", explain.Count(v.tolerance(), "more wrong tool"))
	case PhaseGetaway:
		prompt.Text = explain.Say("The robbery {}. Spend some of the gang's {} gold, or let the police move {}",
			explain.Words(either(v.Succeeded, "succeeded", "failed")), explain.Number(v.Gold), explain.Count(v.Pursuit, "square"))
	}
	return prompt
}

// tolerance returns how many more wrong tools the robbery can stand.
func (v *View) tolerance() int { return v.scale(Red).Value - v.Wrong }

// harmless holds the moves that claim nothing and spend nothing.
var harmless = []Move{{Kind: MoveDone}, {Kind: MovePass}, {Kind: MoveOrderKeep}, {Kind: MoveSay, Word: WordNone}}

// Default returns the move of a player who has run out of time: to do nothing
// where that is allowed, and otherwise the first move.
func (g *Game) Default(_ View, moves []Move) Move {
	if len(moves) == 0 {
		return Move{}
	}
	return moves[max(slices.IndexFunc(moves, func(m Move) bool { return slices.Contains(harmless, m) }), 0)]
}

// Describe gives a legal move's picks, its cost in gold, and its warnings. Each
// warning is certain, and its harm is "wrong-tool", "alarm" or "lost".
func (g *Game) Describe(v View, m Move) explain.Move {
	if m.form() == nil || v.Phase >= PhaseOver {
		return explain.Move{Group: "Other", Picks: []explain.Pick{explain.Choice(m.String(), m.String())}}
	}
	d := explain.Move{Group: moveRows[m.Kind].group, Picks: g.picks(&v, m), Rule: phaseRows[v.Phase].rule}
	switch m.Kind {
	case MoveClue:
		d.Rule = m.Clue.row().rule
	case MoveClearScale, MoveClearRoute:
		d.Costs = goldCost(g.config.DealerPrice)
	case MoveDrive:
		d.Costs = goldCost(g.config.DrivePrice)
	}
	switch v.Phase {
	case PhasePlay:
		d.Warnings = g.playWarnings(&v, m)
	case PhaseGetaway:
		d.Warnings = g.getawayWarnings(v, m)
	}
	return d
}

func goldCost(amount int) []explain.Cost {
	return []explain.Cost{{Unit: entryGold, Amount: amount, Text: fmt.Sprintf("%d gold", amount)}}
}

func (g *Game) picks(v *View, m Move) []explain.Pick {
	last := explain.Choice(m.Kind.String(), g.Label(*v, m))
	switch m.Kind {
	case MoveRob, MoveRobExtra:
		building := explain.SpacePick(aBuilding.name(int(m.Number)))
		return either(v.SafeStack > 0, []explain.Pick{building, last}, []explain.Pick{building})
	case MoveShelve:
		return []explain.Pick{m.Clue.pick()}
	case MoveClue:
		return append([]explain.Pick{m.Clue.pick()}, m.blankPicks()...)
	case MoveShow, MoveTurn, MovePlay:
		return []explain.Pick{v.cardPick(m.Tool, !v.ownHand().Cards.Has(m.Tool))}
	case MovePlayTurned:
		return []explain.Pick{v.cardPick(v.ownHand().Turned, true)}
	case MoveGivePlay, MoveGiveDontPlay:
		last.Label = fmt.Sprintf("Say %q", adviceText(m.Kind == MoveGivePlay))
		return []explain.Pick{v.cardPick(m.Tool, false), last}
	case MoveAskNeeded, MoveAskAtLeast, MoveAskGroup:
		last.Label = questionLabels[m.Kind]
		return append([]explain.Pick{last}, m.blankPicks()...)
	case MovePoint, MoveSay, MoveClearRoute:
		return m.blankPicks()
	case MoveClearScale:
		return []explain.Pick{{Kind: explain.PickCard, ID: m.Colour.item(), Label: last.Label, Entry: m.Colour.String()}}
	}
	return []explain.Pick{last}
}

var questionLabels = map[MoveKind]string{
	MoveAskNeeded:  "Ask whether a tool is still needed",
	MoveAskAtLeast: "Ask whether the safes need at least so many of a tool",
	MoveAskGroup:   "Ask whether a tool of a group is still needed",
}

// blankPicks returns a pick for each thing that the move names.
func (m *Move) blankPicks() (picks []explain.Pick) {
	for _, b := range m.form().blanks {
		name := b.name(m.get(b))
		switch b {
		case aMember, aPlayer:
			picks = append(picks, explain.SeatPick(m.Seat))
		case aSquare:
			picks = append(picks, explain.SpacePick(name))
		case aTool:
			picks = append(picks, explain.Pick{Kind: explain.PickChoice, ID: name, Label: m.Tool.title(), Entry: name})
		default:
			picks = append(picks, explain.Pick{Kind: explain.PickChoice, ID: name, Label: words.Capital(name), Entry: either(b == aGroup, name, "")})
		}
	}
	return picks
}

func (c Clue) pick() explain.Pick {
	return explain.Pick{Kind: explain.PickCard, ID: c.entry(), Label: c.thing().Capital().String(), Entry: c.entry()}
}

// cardPick returns the pick of a card in the viewer's hand.
func (v *View) cardPick(t Tool, turned bool) explain.Pick {
	return explain.Pick{Kind: explain.PickCard, ID: cardItem(v.Seat, t, turned), Label: t.title() + either(turned, " (turned)", ""), Entry: t.String()}
}

// playWarnings tells of a wrong tool that the viewer can be sure of.
func (g *Game) playWarnings(v *View, m Move) []explain.Warning {
	var text explain.Sentence
	switch card := either(m.Kind == MovePlayTurned, v.ownHand().Turned, m.Tool); {
	case card == NoTool && v.roundIsLeftToViewer():
		text = explain.Words("Nobody has played a card, which counts as a wrong tool")
	case card != NoTool && card != Bag && !g.mayBeNeeded(v, card):
		text = explain.Say("No safes that fit the clues need any more {}, so it is a wrong tool", card.thing())
	default:
		return nil
	}
	warnings := []explain.Warning{explain.Warn("wrong-tool", 1, text)}
	if v.tolerance() <= 0 {
		warnings = append(warnings, explain.Warn("alarm", 1, explain.Words("The alarm will go off, and the robbery fails")))
	}
	return warnings
}

// roundIsLeftToViewer reports whether the rest of the crew have had their turns,
// and played nothing.
func (v *View) roundIsLeftToViewer() bool {
	for i, hand := range v.Hands {
		if seat := heist.Seat(i); seat != v.Boss && seat != v.Seat && hand.Act != ActPassed && hand.Act != ActExchanged {
			return false
		}
	}
	return true
}

func (g *Game) mayBeNeeded(v *View, t Tool) bool {
	var e evidence
	if e.gather(g, v) != nil {
		return true
	}
	for _, need := range e.each {
		if (needs{need, e.faceUp}).missing().Has(t) {
			return true
		}
	}
	return false
}

// getawayWarnings tries the move, since nothing is hidden between robberies.
func (g *Game) getawayWarnings(v View, m Move) []explain.Warning {
	chance := heist.Seeded(0) // it can only draw the next boss's clues
	s, err := g.Sample(v, chance)
	if err != nil || g.apply(&s, v.Boss, &m, chance, nil) != nil {
		return nil
	}
	switch g.status(&s).Ending {
	case EndingCaught:
		return []explain.Warning{explain.Warn("lost", 1, explain.Words("The police will catch the gang"))}
	case EndingNoSafes:
		return []explain.Warning{explain.Warn("lost", 1, explain.Words("No safe is left to rob, and the gang loses"))}
	}
	return nil
}
