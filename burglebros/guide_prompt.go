package burglebros

import (
	"slices"

	"example.com/heist/heist/explain"
)

// Prompt says what the view's seat is asked, and why.
func (g *Game) Prompt(v View, _ []Move) explain.Prompt {
	s, err := g.stateOf(&v)
	if err != nil || s.over() {
		return explain.Prompt{ID: v.Phase.String(), Text: explain.Words("There is nothing to choose.")}
	}
	prompt := explain.Prompt{ID: v.Phase.String(), Text: s.askInWords(g), Rule: s.prompt().rule}
	switch s.phase {
	case PhaseEvent:
		prompt.ID = s.turn.event.String()
	case PhaseSpot:
		prompt.Rule = characterRows[s.active().character].rule
	}
	return prompt
}

func (s *State) askInWords(g *Game) explain.Sentence {
	q, active, general := s.publicQuestion(g), explain.Seat(s.turn.seat), explain.Words(s.prompt().text)
	card, room := q.Cards.First().words(), q.At.words()
	switch s.phase {
	case PhaseActions:
		return s.askForAction(g)
	case PhaseDeadbolt:
		return explain.Say("{} is an empty {}. Pay 2 more actions to enter, or stay where you are.", room, TileDeadbolt.words())
	case PhaseAlarm:
		return explain.Say("The {} in {} is about to ring. {}", s.tile(s.ask.room).words(), room, general)
	case PhaseAim:
		return explain.Say("Alarms are equally near the guard of floor {}. Choose which he heads for.", explain.Number(s.tiedFloor()+1))
	case PhaseKeep:
		other := (q.Cards &^ q.Cards.First().Only()).First()
		return explain.Say("Thanks to the Rigger you have drawn two tools. Keep the {} or the {}.", card, other.words())
	case PhaseStethoscope:
		return explain.Say("You rolled {} at the Safe in {}. Use the {} to turn one die, or keep the roll.",
			explain.Words(q.Roll.String()), room, CardStethoscope.words())
	case PhaseArrange:
		return explain.Say("Choose the event that will be card {} from the top of the deck.", explain.Number(q.Placed+1))
	case PhaseSpot:
		return explain.Say("The top card is {}. Put it under its deck, or leave it.", s.spottedCard(g))
	case PhaseTrade:
		if s.active().hand&q.Cards != 0 {
			return explain.Say("{} offers you the {}.", active, card)
		}
		return explain.Say("{} asks for your {}.", active, card)
	case PhaseOrder:
		return explain.Say("Choose where {} moves, on the Rook's order.", explain.Seat(q.Other))
	case PhaseKitty:
		return explain.Say("The {} jumps out of your arms. Choose which way it heads.", CardPersianKitty.words())
	case PhaseEvent:
		return explain.Say("The event is {}. {}", s.turn.event.words(), general)
	case PhaseHide:
		return explain.Say("A guard sees you in {}. Hide with a {} of the room, or spend your own stealth.", room, explain.Thing(entryRoomToken, "stealth token"))
	case PhaseVirus:
		return explain.Say("The {} has {} left. Choose the Computer that gets the next.", CardVirus.words(), explain.Count(virusTokens-q.Placed, "token"))
	case PhaseShift:
		return explain.Say("The event is {}. {}", CardShiftChange.words(), general)
	}
	return general
}

func (s *State) askForAction(g *Game) explain.Sentence {
	ask := explain.Say("You have {} left. Take one, or end your actions.", explain.Count(int(s.turn.actions), "action"))
	if s.turn.actions == 0 {
		ask = explain.Words("You have no action left. Make any free acts, and end your actions.")
	}
	if s.eventToCome(g) {
		return explain.Say("{} Ending now draws an event.", ask)
	}
	return ask
}

func (s *State) spottedCard(g *Game) explain.Sentence {
	if s.active().is(Spotter) {
		return g.roomOf[s.guards[s.activeFloor(g)].top].words()
	}
	return s.top[0].words()
}

// defaultKinds has the kinds of move that suit a player who has run out of time, best first.
var defaultKinds = []MoveKind{MoveEnd, MoveHide, MovePass, MoveCancel, MoveCancelStored, MovePay}

// Default returns the move for a player who has run out of time. It ends his
// actions, turns offers down, and avoids harm where an answer can.
func (g *Game) Default(_ View, moves []Move) Move {
	for _, kind := range defaultKinds {
		if m := (Move{Kind: kind}); slices.Contains(moves, m) {
			return m
		}
	}
	if len(moves) == 0 {
		return Move{}
	}
	return moves[0]
}
