package burglebros

import (
	"strings"

	"example.com/heist/heist/enum"
	"example.com/heist/heist/explain"
)

// eventText is the name of a kind of event, and its sentence with blanks for the fields.
type eventText struct{ name, sentence string }

var eventTexts = [...]eventText{
	EventCharacter:  {"character", "{seat} is the {character}."},
	EventTurn:       {"turn", "{seat} starts a turn with {count action}."},
	EventEndTurn:    {"end-turn", "{seat} stops after {count action}."},
	EventSkip:       {"skip", "{seat} loses a turn."},
	EventExpire:     {"expire", "The round of {card} is over."},
	EventWin:        {"win", "The whole team is away with the loot."},
	EventPeek:       {"peek", "{seat} peeks at {room}."},
	EventReveal:     {"reveal", "Room {room} is revealed: {face}."},
	EventMove:       {"move", "{seat} moves from {from} to {room}."},
	EventPlace:      {"place", "{seat} is placed in {room}."},
	EventFall:       {"fall", "{seat} falls from the Walkway in {room}."},
	EventEscape:     {"escape", "{seat} escapes to the roof."},
	EventBlocked:    {"blocked", "{seat} does not get into {room}."},
	EventPay:        {"pay", "{seat} pays {count action} more for {room}."},
	EventKeypad:     {"keypad", "{seat} rolls {roll} at the Keypad in {room}."},
	EventAlarm:      {"alarm", "An alarm goes off in {room}."},
	EventSilence:    {"silence", "The alarm in {room} stops."},
	EventCancel:     {"cancel", "{seat} spends a hack token, and {room} stays quiet."},
	EventHacks:      {"hacks", "The Computer in {room} now has {count token}."},
	EventSeen:       {"seen", "{seat} is seen in {room}, and has {count} stealth left."},
	EventHide:       {"hide", "{seat} hides in {room}, which has {count token} left."},
	EventCaught:     {"caught", "{seat} is caught in {room}, and the job has failed."},
	EventStealth:    {"stealth", "{seat} now has {count} stealth."},
	EventTokens:     {"tokens", "Room {room} now has {count} stealth to hide with."},
	EventPatrol:     {"patrol", "The patrol card {room} is drawn."},
	EventShuffle:    {"shuffle", "The patrol deck of floor {floor} is reshuffled."},
	EventWake:       {"wake", "The guard of floor {floor} appears in {room}."},
	EventAim:        {"aim", "The guard of floor {floor} heads for {room}."},
	EventMarch:      {"march", "The guard of floor {floor} has {count move}."},
	EventStep:       {"step", "The guard goes from {from} to {room}."},
	EventDistracted: {"distracted", "The guard of floor {floor} stops for the crow, which flies home."},
	EventDonuts:     {"donuts", "The guard of floor {floor} stops for the Donuts."},
	EventFaster:     {"faster", "The die of the guard of floor {floor} rises to {count}."},
	EventAddDie:     {"add-die", "{seat} adds a die to the Safe in {room}, which now has {count}."},
	EventCrack:      {"crack", "{seat} rolls {roll} at the Safe in {room}."},
	EventTurnDie:    {"turn-die", "{seat} changes the roll to {roll}."},
	EventMark:       {"mark", "The {count} in {room} is marked."},
	EventOpen:       {"open", "{seat} opens the Safe in {room}."},
	EventCard:       {"card", "{seat} draws the event {card}: {does}."},
	EventDraw:       {"draw", "{seat} gets the {card}."},
	EventShow:       {"show", "{seat} looks at the card {shown}."},
	EventDiscard:    {"discard", "{seat} discards the {card}."},
	EventUse:        {"use", "{seat} uses the {card}{on room}."},
	EventLoose:      {"loose", "The {card} now lies in {room}."},
	EventPickUp:     {"pick-up", "{seat} picks up the {card}."},
	EventOffer:      {"offer", "{seat} offers the {card} to {other}."},
	EventRequest:    {"request", "{seat} asks {other} for the {card}."},
	EventGive:       {"give", "{seat} hands the {card} to {other}."},
	EventDecline:    {"decline", "{seat} says no."},
	EventPet:        {"pet", "{seat} rolls {roll} for the {card}."},
	EventArrange:    {"arrange", "{seat} makes {card} card {count} of the event deck."},
	EventBury:       {"bury", "{seat} puts the card {shown} under its deck."},
	EventStore:      {"store", "{seat} stores a hack token."},
	EventLift:       {"lift", "{seat} lifts the alarm from {room}."},
	EventCrow:       {"crow", "{seat} puts the crow in {room}."},
	EventOrder:      {"order", "{seat} asks {other} to move."},
	EventNoEffect:   {"no-effect", "{card} has no effect."},
	EventLost:       {"lost", "The guard of floor {floor} is lost from sight."},
	EventReturn:     {"return", "The guard of floor {floor} turns up in {room}."},
}

var eventNames = enum.Of[EventKind]("event", eventTexts[:], func(text eventText) string { return text.name })

// String tells the event as a sentence.
func (e Event) String() string { return e.sentence().String() }

func (e Event) sentence() explain.Sentence {
	switch {
	case !eventNames.Valid(e.Kind):
		return explain.Words("Something unknown happens: " + e.Kind.String() + ".")
	case e.jumps():
		return explain.Fill("{card} takes the guard from {from} straight to {room}.", e.blank)
	}
	return explain.Fill(eventTexts[e.Kind].sentence, e.blank)
}

// jumps reports whether the event puts a guard in a room that he has not walked to.
func (e Event) jumps() bool {
	return e.Kind == EventStep && (e.Card == CardSwitchSigns || e.Card == CardWhereIsHe)
}

// blank fills one blank of a sentence.
func (e Event) blank(field string) explain.Sentence {
	if unit, ok := strings.CutPrefix(field, "count "); ok {
		return explain.Count(e.Count, unit)
	}
	switch {
	case field == "seat":
		return explain.Seat(e.Seat)
	case field == "other":
		return explain.Seat(e.Other)
	case field == "room", field == "shown" && e.Card == NoCard:
		return e.At.words()
	case field == "on room" && e.At != NoRoom:
		return explain.Say(" on {}", e.At.words())
	case field == "from":
		return e.From.words()
	case field == "face" && e.Count == 0:
		return e.Tile.words()
	case field == "face":
		return explain.Say("{} {}", e.Tile.words(), explain.Number(e.Count))
	case field == "card", field == "shown":
		return e.Card.words()
	case field == "does" && eventCards.Has(e.Card):
		return explain.Words(cardRows[e.Card].does)
	case field == "character":
		return e.Character.words()
	case field == "floor":
		return explain.Number(e.Floor + 1)
	case field == "count":
		return explain.Number(e.Count)
	case field == "roll":
		return explain.Words(e.Roll.String())
	}
	return nil
}
