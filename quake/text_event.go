package quake

import (
	"example.com/heist/heist/enum"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

// eventRow is a kind's name, and the template of its sentence.
type eventRow struct{ name, sentence string }

var eventRows = [...]eventRow{
	EventChest:      {"chest", "The chest in {at} holds {a} {treasure}."},
	EventMission:    {"mission", "A mission for {a} {treasure} is turned up."},
	EventDraw:       {"draw", "{seat} draws {card}."},
	EventShuffle:    {"shuffle", "The {name} discards are shuffled into a new deck."},
	EventEquip:      {"equip", "{seat} drafts {piece} for {figure}, and owes {ducats}."},
	EventDecline:    {"decline", "{seat} drafts nothing."},
	EventDeploy:     {"deploy", "{figure} starts on {at}."},
	EventSeismic:    {"seismic", "{seat} rolls {roll}, and the seismic scale rises to {amount}."},
	EventLevel:      {"level", "{Level}: {level}."},
	EventRubble:     {"rubble", "{seat} puts rubble on {at}."},
	EventFire:       {"fire", "{seat} puts fire in {at}."},
	EventSkip:       {"skip", "{seat} has no place for {name}."},
	EventPortcullis: {"portcullis", "{seat} closes the exit {at}."},
	EventTremor:     {"tremor", "The ground shakes under {figure}, who rolls {roll}."},
	EventBurn:       {"burn", "{figure} rolls {roll} in the fire in {at}."},
	EventStun:       {"stun", "{figure} is stunned."},
	EventDeath:      {"death", "{figure} dies at {at}."},
	EventDrop:       {"drop", "The {treasure} that {figure} carried goes to {at}."},
	EventLose:       {"lose", "The {treasure} that {figure} carried is lost."},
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
	EventBreak:      {"break", "The {piece} of {figure} breaks."},
	EventBash:       {"bash", "{figure} bashes the chest open."},
	EventLoot:       {"loot", "{figure} takes the {treasure} from {at}."},
	EventSell:       {"sell", "{seat} fulfils the {treasure} mission, and sells {count} for {ducats}."},
	EventPlay:       {"play", "{seat} plays {card}."},
	EventCollect:    {"collect", "{seat} collects {ducats} from its rivals."},
	EventClear:      {"clear", "{seat} clears the rubble on {at}."},
	EventAttack:     {"attack", "{figure} attacks {other} at {at}."},
	EventNoCard:     {"no-card", "{seat} plays no fight card."},
	EventFightRoll:  {"fight-roll", "{figure} rolls {roll}."},
	EventWin:        {"win", "{figure} beats {other}."},
	EventTake:       {"take", "{figure} takes {a} {treasure} from {other}."},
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
	EventNoRun:      {"no-run", "{seat} plays no Run card, so {figure} stays in the gas."},
}

var eventKinds = enum.Of[EventKind]("event", eventRows[:], func(row eventRow) string { return row.name })

// String tells the event as a sentence.
func (e Event) String() string { return explain.Fill(e.template(), e.field).String() }

func (e Event) template() string {
	switch {
	case !eventKinds.Valid(e.Kind):
		return "Something unknown happens: " + e.Kind.String() + "."
	case e.Kind == EventDraw && e.Name == "":
		return "{seat} draws a card."
	case e.Kind == EventPlay && e.At != NoSpace:
		return "{seat} plays {card} to roll again in the gas."
	case e.Kind == EventCollect && e.Amount == 0:
		return "{seat} collects nothing, since its rivals have no ducats."
	case e.Kind == EventLeaveDen && e.Amount == 0:
		return "{figure} loses, and is sent to the Inn."
	case (e.Kind == EventRob || e.Kind == EventFine) && e.Amount == 0:
		return "The loser's gang has no ducats to pay."
	case e.Kind == EventGameOver && e.Count > 1:
		return "The game is over ({name}), and {seat} shares the win."
	}
	return eventRows[e.Kind].sentence
}

func (e Event) field(name string) explain.Sentence {
	switch name {
	case "seat":
		return explain.Seat(e.Seat)
	case "figure":
		return explain.Words(e.Figure.String())
	case "other":
		return explain.Words(e.Other.String())
	case "from":
		return e.From.named()
	case "at":
		return e.At.named()
	case "treasure", "card", "piece":
		return explain.Thing(entryID(name, e.Name), e.Name)
	case "a":
		return explain.Words(words.Article(e.Name))
	case "roll":
		return explain.Words(e.Roll.String())
	case "amount":
		return explain.Number(e.Amount)
	case "count":
		return explain.Number(e.Count)
	case "ducats":
		return explain.Count(e.Amount, "ducat")
	case "Level":
		return levelName(e.Amount).Capital()
	case "level":
		return explain.Words(levels[levelIndex(e.Amount)].text)
	}
	return explain.Words(e.Name)
}

func (s Space) named() explain.Sentence { return explain.Space(s.String(), s.phrase()) }

// entryID is the guide's ID for a thing of the config: "card-low-blow".
func entryID(kind, name string) string { return kind + "-" + slug(name) }
