package burglebros

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

// moveGroups has the heading of each action that is not an ability.
var moveGroups = map[MoveKind]string{
	MoveGo: "Move", MovePeek: "Peek", MoveHack: "Hack", MoveAddDie: "Safe", MoveCrack: "Safe",
	MoveUse: "Tool", MovePickUp: "Cards", MoveGive: "Cards", MoveTake: "Cards", MoveEnd: "End",
}

// moveVerbs has the buttons that are clicked before a move's room or seat is.
var moveVerbs = map[MoveKind]string{
	MoveUse: "Use it", MoveGive: "Offer it", MoveClimb: "Climb", MoveScout: "Peek for free", MoveAlarm: "Set off an alarm",
	MoveCrow: "Move the crow", MoveOrder: "Order a Move, for 1 action", MoveSwap: "Swap rooms",
}

// Describe gives the structure of a legal move. Its warnings come from playing
// the move in every way, as far as the next action or the next turn.
func (g *Game) Describe(v View, m Move) explain.Move {
	button := explain.Choice(m.Kind.String(), g.Label(v, m))
	s, err := g.stateOf(&v)
	if err != nil || g.refusal(&s, s.ask.seat, &m) != nil {
		return explain.Move{Group: "Other", Picks: []explain.Pick{explain.Choice(m.String(), button.Label)}}
	}
	described := explain.Move{Group: "Answer", Rule: s.prompt().rule, Costs: s.costs(g, &m), Warnings: s.warnings(g, m)}
	if s.phase == PhaseActions {
		described.Group, described.Rule = cmp.Or(moveGroups[m.Kind], "Ability"), cmp.Or(m.row().rule, s.ruleOfAct(&m))
		described.Picks = s.actPicks(g, &m, button)
	} else {
		described.Picks = s.answerPicks(&m, button)
	}
	return described
}

func (s *State) ruleOfAct(m *Move) string {
	if m.Kind == MoveUse {
		return cardRows[m.Card].rule
	}
	return characterRows[s.active().character].rule
}

// actPicks returns the clicks of an action or free act. The button says what the whole move does.
func (s *State) actPicks(g *Game, m *Move, button explain.Pick) []explain.Pick {
	own, here := cardPick(heldID(s.turn.seat, m.Card), m.Card), g.roomOf[s.active().at]
	verb := explain.Choice(button.ID, moveVerbs[m.Kind])
	switch m.Kind {
	case MoveGo, MovePeek, MoveAddDie, MoveCrack:
		if m.At == Roof {
			return []explain.Pick{explain.Choice("escape", button.Label)}
		}
		button.Entry = m.Kind.String()
		return []explain.Pick{roomPick(m.At), button}
	case MoveUse:
		if m.namesRoom() {
			return []explain.Pick{own, verb, roomPick(m.At)}
		}
		return []explain.Pick{own, button}
	case MovePickUp:
		return []explain.Pick{cardPick(looseID(here, m.Card), m.Card), button}
	case MoveGive:
		return []explain.Pick{own, verb, explain.SeatPick(m.Seat)}
	case MoveTake:
		return []explain.Pick{cardPick(heldID(m.Seat, m.Card), m.Card), button}
	}
	switch {
	case m.namesRoom():
		return []explain.Pick{verb, roomPick(m.At)}
	case m.row().seat:
		return []explain.Pick{verb, explain.SeatPick(m.Seat)}
	}
	return []explain.Pick{button}
}

// answerPicks returns the clicks of an answer, which is nearly always one.
func (s *State) answerPicks(m *Move, button explain.Pick) []explain.Pick {
	switch {
	case m.namesFaces():
		from, to := strconv.Itoa(int(m.From)), strconv.Itoa(int(m.To))
		return []explain.Pick{explain.Choice("from-"+from, "Turn a "+from), explain.Choice("to-"+to, "Into a "+to)}
	case m.namesRoom():
		return []explain.Pick{roomPick(m.At)}
	case m.row().seat:
		return []explain.Pick{explain.SeatPick(m.Seat)}
	case m.Kind == MoveKeep:
		return []explain.Pick{cardPick(drawnID(m.Card), m.Card)}
	case m.Kind == MoveTop:
		place := int(s.ask.placed) + slices.Index(s.top[s.ask.placed:], m.Card)
		return []explain.Pick{cardPick(nextEventID(place), m.Card)}
	}
	return []explain.Pick{button}
}

func roomPick(r Room) explain.Pick {
	if r == Roof {
		return explain.Choice(r.String(), "The roof")
	}
	return explain.SpacePick(r.String())
}

func cardPick(id string, card Card) explain.Pick {
	return explain.Pick{Kind: explain.PickCard, ID: id, Label: cardRows[card].name, Entry: card.String()}
}

// costs returns what a move takes for certain.
func (s *State) costs(g *Game, m *Move) []explain.Cost {
	switch actions := int(s.certainActions(g, m)); {
	case actions > 0:
		return []explain.Cost{{Unit: entryAction, Amount: actions, Text: words.Count(actions, "action")}}
	case m.Kind == MoveRig, m.Kind == MovePass && s.phase == PhaseHide:
		return []explain.Cost{{Unit: entryStealth, Amount: 1, Text: "1 stealth"}}
	case m.Kind == MoveHide:
		return []explain.Cost{{Unit: entryRoomToken, Amount: 1, Text: "1 stealth token of the room"}}
	case m.Kind == MoveCancel, m.Kind == MoveCancelStored:
		return []explain.Cost{{Unit: entryHackToken, Amount: 1, Text: "1 hack token"}}
	}
	return nil
}

// certainActions returns the actions that a move takes however its dice fall.
func (s *State) certainActions(g *Game, m *Move) uint8 {
	to := g.cellOf[m.At]
	switch {
	case m.Kind == MovePay && s.phase == PhaseDeadbolt:
		return deadboltToll
	case m.Kind == MovePay:
		return laserToll
	case s.phase == PhaseEvent:
		return 0
	case m.Kind != MoveGo:
		return m.row().cost
	case s.phase == PhaseOrder:
		return orderActions
	case s.locked(to) && !s.walkwayDown(g, s.active().at).has(to):
		return s.ownAction(to) // any more hangs on the roll
	}
	return s.movePrice(g, to)
}

// mishapWarnings has the harm, and the words, for each of the mishaps.
var mishapWarnings = [len(mishaps)]struct{ harm, text string }{
	{"alarm", "An alarm goes off"},
	{"blocked", "A barrier stops the Move"},
	{"fall", "A Walkway drops the burglar to the floor below"},
}

func (s *State) warnings(g *Game, m Move) (warnings []explain.Warning) {
	risks, _ := newForecaster(g, s, forecastPlan{warnOf: m}).count(*s) // sampling keeps it far below the limit
	warn := func(harm string, chance float64, text explain.Sentence) {
		const rounding = 1e-12
		if chance > 1-rounding {
			chance = 1
		}
		if chance > 0 {
			warnings = append(warnings, explain.Warn(harm, chance, text))
		}
	}
	warn("lost", risks.caught, explain.Words("A guard catches a burglar, and the team loses"))
	for seat := range g.players {
		warn("seen", risks.seen[seat], explain.Say("A guard sees {}", explain.Seat(seat)))
	}
	for i, mishap := range mishapWarnings {
		warn(mishap.harm, risks.mishaps[i], explain.Words(mishap.text))
	}
	return warnings
}
