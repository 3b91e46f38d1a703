package quake

import (
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
	"example.com/heist/heist/enum"
)

// Event is one thing that happened. Its Kind says which fields it fills.
type Event struct {
	Kind EventKind `json:"kind"`
	// Seat is the player who chose or whose thief it befell, or heist.Spectator.
	Seat   heist.Seat `json:"seat"`
	Figure Figure     `json:"figure,omitempty"`
	// Other is the figure on the other side of a fight.
	Other Figure `json:"other,omitempty"`
	From  Space  `json:"from,omitempty"`
	At    Space  `json:"at,omitempty"`
	// Name is a treasure, card or piece, as the config spells it.
	Name   string    `json:"name,omitempty"`
	Roll   dice.Roll `json:"roll,omitempty"`
	Amount int       `json:"amount"`
	Count  int       `json:"count,omitempty"`
}

// EventKind is what an event tells.
type EventKind uint8

// The kinds of event. All are public but the Name of an EventDraw.
const (
	EventChest      EventKind = iota + 1 // the room At starts with the treasure Name
	EventMission                         // a mission for Name is turned up
	EventDraw                            // Seat draws the card Name, which is empty for the others
	EventShuffle                         // the discards of the deck Name become its stock
	EventEquip                           // Figure gets the piece Name, for a debt of Amount
	EventDecline                         // Seat drafts nothing
	EventDeploy                          // Figure starts on At
	EventSeismic                         // Seat begins a turn with Roll, which brings the scale to Amount
	EventLevel                           // the scale has reached the level Amount
	EventRubble                          // Seat puts rubble on At
	EventFire                            // Seat puts fire in At
	EventSkip                            // Seat has no place for the token Name
	EventPortcullis                      // Seat closes the exit At
	EventTremor                          // Figure makes its Roll at level 18 or 80
	EventBurn                            // Figure makes its Roll in a burning room
	EventStun                            // Figure is stunned
	EventDeath                           // Figure dies on At
	EventDrop                            // the treasure Name of the dead Figure goes to At
	EventLose                            // the treasure Name of the dead Figure leaves the game
	EventPatrol                          // Seat makes the Roll of the militiaman Figure
	EventStay                            // Figure stays on At
	EventActivate                        // Figure starts to act
	EventMove                            // Figure walks From one space to At, for Amount points
	EventGas                             // Figure gets through gas with Roll
	EventHalt                            // gas halts Figure on Roll
	EventEscape                          // Figure, last on At, leaves the district alive
	EventStand                           // Figure stands up
	EventPick                            // Figure opens a lock with Roll
	EventFumble                          // Figure fails at a lock with Roll
	EventBreak                           // Figure's piece Name breaks
	EventBash                            // Figure bashes a chest
	EventLoot                            // Figure takes the treasure Name from the room At
	EventSell                            // Seat sells Count of Name for Amount ducats
	EventPlay                            // Seat plays the card Name
	EventCollect                         // Seat's card takes Amount ducats from its rivals
	EventClear                           // Seat's card removes the rubble on At
	EventAttack                          // Figure attacks Other on At
	EventNoCard                          // Seat plays no fight card
	EventFightRoll                       // Figure makes its Roll in a fight
	EventWin                             // Figure beats Other, its highest die Amount ahead
	EventTake                            // Figure takes the treasure Name from Other
	EventRob                             // Figure takes Amount ducats from Other
	EventFine                            // Figure pays Amount ducats to the militiaman Other
	EventFlee                            // Seat makes the loser Figure flee From the fight to At
	EventRetreat                         // the attacker Figure goes back From the fight to At
	EventGamble                          // Figure makes a Roll in the Den
	EventLeaveDen                        // Figure goes to the Inn with Amount ducats
	EventStudy                           // Figure studies in the Scriptorium
	EventSearch                          // Figure makes a Roll in the Secret Chamber
	EventPrize                           // Figure finds Amount ducats there
	EventEmerge                          // Figure comes out of it on At
	EventEndTurn                         // Seat's turn ends
	EventScore                           // Seat ends the game with Amount points
	EventGameOver                        // Seat is one of Count winners, and Name is the ending
)

// eventTexts holds each kind's name and sentence.
var eventTexts = [...][2]string{
	EventChest:      {"chest", "The chest in {at} holds {a name}."},
	EventMission:    {"mission", "A mission for {a name} is turned up."},
	EventDraw:       {"draw", "{seat} draws {name}."},
	EventShuffle:    {"shuffle", "The {name} discards are shuffled into a new deck."},
	EventEquip:      {"equip", "{seat} drafts {name} for {figure}, and owes {ducats}."},
	EventDecline:    {"decline", "{seat} drafts nothing."},
	EventDeploy:     {"deploy", "{figure} starts on {at}."},
	EventSeismic:    {"seismic", "{seat} rolls {roll}, and the seismic scale rises to {amount}."},
	EventLevel:      {"level", "Level {amount}: {level}."},
	EventRubble:     {"rubble", "{seat} puts rubble on {at}."},
	EventFire:       {"fire", "{seat} puts fire in {at}."},
	EventSkip:       {"skip", "{seat} has no place for {name}."},
	EventPortcullis: {"portcullis", "{seat} closes the exit {at}."},
	EventTremor:     {"tremor", "The ground shakes under {figure}, who rolls {roll}."},
	EventBurn:       {"burn", "{figure} rolls {roll} in the fire in {at}."},
	EventStun:       {"stun", "{figure} is stunned."},
	EventDeath:      {"death", "{figure} dies at {at}."},
	EventDrop:       {"drop", "The {name} that {figure} carried goes to {at}."},
	EventLose:       {"lose", "The {name} that {figure} carried is lost."},
	EventPatrol:     {"patrol", "{seat} rolls {roll} for {figure}."},
	EventStay:       {"stay", "{figure} stays at {at}."},
	EventActivate:   {"activate", "{seat} activates {figure}."},
	EventMove:       {"move", "{figure} goes from {from} to {at}."},
	EventGas:        {"gas", "{figure} rolls {roll} and gets through the gas."},
	EventHalt:       {"halt", "{figure} rolls {roll} and is halted by the gas."},
	EventEscape:     {"escape", "{figure} escapes."},
	EventStand:      {"stand", "{figure} stands up."},
	EventPick:       {"pick", "{figure} rolls {roll} and picks the lock."},
	EventFumble:     {"fumble", "{figure} rolls {roll}, and the lock holds."},
	EventBreak:      {"break", "{figure}'s {name} breaks."},
	EventBash:       {"bash", "{figure} bashes the chest open."},
	EventLoot:       {"loot", "{figure} takes the {name} from {at}."},
	EventSell:       {"sell", "{seat} fulfils the {name} mission, and sells {count} for {ducats}."},
	EventPlay:       {"play", "{seat} plays {name}."},
	EventCollect:    {"collect", "{seat} collects {ducats} from its rivals."},
	EventClear:      {"clear", "{seat} clears the rubble on {at}."},
	EventAttack:     {"attack", "{figure} attacks {other} at {at}."},
	EventNoCard:     {"no-card", "{seat} plays no fight card."},
	EventFightRoll:  {"fight-roll", "{figure} rolls {roll}."},
	EventWin:        {"win", "{figure} beats {other}."},
	EventTake:       {"take", "{figure} takes {a name} from {other}."},
	EventRob:        {"rob", "{figure} takes {ducats} from {other}."},
	EventFine:       {"fine", "{figure} pays {ducats} to {other}."},
	EventFlee:       {"flee", "{figure} flees to {at}."},
	EventRetreat:    {"retreat", "There is no room to flee, so {figure} steps back to {at}."},
	EventGamble:     {"gamble", "{figure} gambles, and rolls {roll}."},
	EventLeaveDen:   {"leave-den", "{figure} wins {ducats} and is sent to the Inn."},
	EventStudy:      {"study", "{figure} studies in the Scriptorium."},
	EventSearch:     {"search", "{figure} rolls {roll} in the Secret Chamber."},
	EventPrize:      {"prize", "{figure} finds {ducats}."},
	EventEmerge:     {"emerge", "{figure} emerges at {at}."},
	EventEndTurn:    {"end-turn", "{seat}'s turn ends."},
	EventScore:      {"score", "{seat} scores {amount}."},
	EventGameOver:   {"game-over", "The game is over ({name}), and {seat} wins."},
}

var eventKinds = func() enum.Names[EventKind] {
	var names []string
	for _, texts := range eventTexts {
		names = append(names, texts[0])
	}
	return enum.New[EventKind]("event", names...)
}()

// String returns the kind's name, such as "fight-roll".
func (k EventKind) String() string { return eventKinds.String(k) }

// MarshalText writes the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return eventKinds.Marshal(k) }

// UnmarshalText reads a kind's name.
func (k *EventKind) UnmarshalText(text []byte) error { return eventKinds.Unmarshal(k, text) }

// String tells the event as a sentence.
func (e Event) String() string {
	if !eventKinds.Valid(e.Kind) {
		return "Something unknown happens: " + e.Kind.String() + "."
	}
	rest := eventTexts[e.Kind][1]
	switch {
	case e.Kind == EventDraw && e.Name == "":
		rest = "{seat} draws a card."
	case e.Kind == EventGameOver && e.Count > 1:
		rest = "The game is over ({name}), and {seat} shares the win."
	}
	var out strings.Builder
	for rest != "" {
		var text, field string
		text, rest, _ = strings.Cut(rest, "{")
		field, rest, _ = strings.Cut(rest, "}")
		out.WriteString(text + e.field(field))
	}
	return out.String()
}

func (e Event) field(name string) string {
	switch name {
	case "seat":
		return e.Seat.String()
	case "figure":
		return e.Figure.String()
	case "other":
		return e.Other.String()
	case "from":
		return e.From.phrase()
	case "at":
		return e.At.phrase()
	case "name":
		return e.Name
	case "a name":
		if strings.IndexAny(e.Name, "aeiouAEIOU") == 0 {
			return "an " + e.Name
		}
		return "a " + e.Name
	case "roll":
		return e.Roll.String()
	case "amount":
		return strconv.Itoa(e.Amount)
	case "count":
		return strconv.Itoa(e.Count)
	case "ducats":
		return counted(e.Amount, "ducat")
	case "level":
		return levelText(e.Amount)
	}
	return ""
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
