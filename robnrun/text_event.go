package robnrun

import (
	"strconv"
	"strings"

	"example.com/heist/heist/explain"
)

// eventRow is one kind of event, with templates for its sentence and for that of
// its blanked twin. In a template, {#noun} is the event's Count with that noun.
type eventRow struct{ name, told, blanked string }

var eventRows = [...]eventRow{
	EventBoss:       {name: "boss", told: "{seat} is the boss of robbery {count}."},
	EventCluesDrawn: {name: "clues-drawn", told: "{seat} draws clues {clues}."},
	EventRob:        {name: "rob", told: "{seat} leads the gang into {building}, to open {#safe}."},
	EventPeek:       {"peek", "{seat} sees that safe {safe} holds {gold} gold and needs {tools}.", "{seat} looks at a safe."},
	EventShelve:     {name: "shelve", told: "{seat} shelves {clue}."},
	EventDraw:       {"draw", "{seat} draws {tools}.", "{seat} draws {#card}."},
	EventReshuffle:  {name: "reshuffle", told: "The bin is shuffled into a new stack of {#card}."},
	EventRound:      {name: "round", told: "Round {count} begins."},
	EventClueBegun:  {name: "clue-begun", told: "{seat} begins {clue}."},
	EventChoose:     {"choose", "{seat} chooses {tool}.", "{seat} chooses a card."},
	EventShow:       {name: "show", told: "{seat} shows {tool}."},
	EventHand:       {name: "hand", told: "{seat} shows a hand of {tools}."},
	EventTurn:       {name: "turn", told: "{seat} turns {tool} to face everyone."},
	EventReceive:    {"receive", "{seat} is passed {tool}.", "{seat} is passed a card."},
	EventSay:        {name: "say", told: `{seat} says "{word}".`},
	EventClue:       {name: "clue", told: "{note}"},
	EventPlay:       {"play", "{seat} plays {tool} face down.", "{seat} plays a card face down."},
	EventPlayTurned: {name: "play-turned", told: "{seat} plays the turned {tool}."},
	EventExchange:   {"exchange", "{seat} exchanges {tools}.", "{seat} exchanges {#card}."},
	EventPass:       {name: "pass", told: "{seat} passes."},
	EventFaceUp:     {name: "face-up", told: "{seat} lays {tools} face up."},
	EventWrong:      {"wrong", "{seat} puts {tools} on the alarm stack.", "{seat} puts {#card} on the alarm stack."},
	EventIdle:       {name: "idle", told: "Nobody played a card, which counts as a wrong tool."},
	EventSuccess:    {name: "success", told: "The gang opens {#safe} and gains {gold} gold."},
	EventFailure:    {name: "failure", told: "The alarm goes off after {#wrong tool}."},
	EventSafe:       {name: "safe", told: "Safe {safe} held {gold} gold and needed {tools}."},
	EventRestock:    {name: "restock", told: "{building} gets a safe from the stack."},
	EventCar:        {name: "car", told: "The car moves to {square}."},
	EventCube:       {name: "cube", told: "The {colour} cube on {square} goes on its scale."},
	EventDealer:     {name: "dealer", told: "{seat} pays a dealer {gold} gold to remove {cube}."},
	EventDrive:      {name: "drive", told: "{seat} pays {gold} gold to drive on."},
	EventPolice:     {name: "police", told: "The police move {#square}, to {square}."},
	EventEscaped:    {name: "escaped", told: "The gang reaches the airport and wins."},
	EventCaught:     {name: "caught", told: "The police catch the gang."},
	EventNoSafes:    {name: "no-safes", told: "No building has a safe left, and the gang loses."},
}

// String tells the event as a sentence.
func (e Event) String() string { return e.sentence().String() }

func (e *Event) sentence() explain.Sentence {
	if !eventNames.Valid(e.Kind) {
		return explain.Words(e.Kind.String())
	}
	row := eventRows[e.Kind]
	return explain.Fill(either(e.Hidden && row.blanked != "", row.blanked, row.told), e.field)
}

func (e *Event) field(name string) explain.Sentence {
	switch name {
	case "seat":
		return explain.Seat(e.Seat)
	case "count":
		return explain.Number(e.Count)
	case "gold":
		return explain.Number(e.Gold)
	case "safe":
		return explain.Number(e.Safe)
	case "tool":
		return e.Tool.thing()
	case "tools":
		return e.Tools.things()
	case "word":
		return explain.Words(e.Word.String())
	case "clue":
		return e.Clue.thing()
	case "clues":
		return e.Clues.things()
	case "note":
		return e.Note.sentence()
	case "building":
		id := aBuilding.name(e.Building)
		return explain.Space(id, e.Name+" ("+id+")")
	case "square":
		return squareThing(e.Square)
	case "colour":
		return e.Colour.thing()
	case "cube":
		if e.Square > 0 {
			return explain.Fill("the {colour} cube on {square}", e.field)
		}
		return explain.Fill("a cube from the {colour} scale", e.field)
	}
	return explain.Count(e.Count, strings.TrimPrefix(name, "#"))
}

// The parts of sentences, which point to the guide's entries and to the board.

func (t Tool) thing() explain.Sentence { return explain.Thing(t.String(), t.String()) }

func (g Group) thing() explain.Sentence { return explain.Thing(g.String(), g.String()) }

func (c Colour) thing() explain.Sentence { return explain.Thing(c.String(), c.String()) }

// things is String, with each number pointing to its clue.
func (s Clues) things() (list explain.Sentence) {
	for clue := range s.All() {
		list = append(list, explain.Part{Text: ", "}, explain.Part{Text: strconv.Itoa(int(clue)), Entry: clue.entry()})
	}
	if list == nil {
		return explain.Words(s.String())
	}
	return list[1:]
}

func (c Clue) entry() string { return "clue-" + strconv.Itoa(int(c)) }

func (c Clue) thing() explain.Sentence {
	return explain.Thing(c.entry(), "clue "+strconv.Itoa(int(c))+" ("+c.Title()+")")
}

func squareThing(square int) explain.Sentence {
	return explain.Space(aSquare.name(square), aSquare.name(square))
}

// things lists the cards, as in "2 dynamite, acid", or says "nothing".
func (h Tools) things() explain.Sentence {
	var items []explain.Sentence
	for t := range h.Kinds().All() {
		items = append(items, either(h.Count(t) > 1, explain.Say("{} {}", explain.Number(h.Count(t)), t.thing()), t.thing()))
	}
	return either(h == 0, explain.Words("nothing"), commaList(items))
}

func commaList(items []explain.Sentence) explain.Sentence {
	return explain.Say(strings.TrimPrefix(strings.Repeat(", {}", len(items)), ", "), items...)
}
