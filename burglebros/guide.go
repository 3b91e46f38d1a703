package burglebros

import (
	_ "embed" // for the rules page
	"fmt"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

//go:embed README.md
var rulesPage string

var _ explain.Explainer[Move, View, Event] = (*Game)(nil)

// The IDs of the guide's entries for the pieces and tokens.
const (
	entryGuard       = "guard"
	entryDestination = "destination"
	entryPatrolCard  = "patrol-card"
	entryAlarm       = "alarm"
	entryStealth     = "stealth"
	entryRoomToken   = "stealth-token"
	entryHackToken   = "hack-token"
	entrySafeDie     = "safe-die"
	entryMark        = "mark"
	entryCrow        = "crow"
	entryEntrance    = "entrance"
	entryAction      = "action"
)

// parts has the entries that are not a tile, card or character. Each takes its words from its first rule.
var parts = []explain.Entry{
	{ID: entryGuard, Kind: "piece", Name: "Guard", Rules: []string{"GUARD-2", "GUARD-1", "GUARD-3", "PATH-1", "SEEN-2"}},
	{ID: entryCrow, Kind: "piece", Name: "Crow", Rules: []string{"CHAR-6a", "CHAR-6b"}},
	{ID: entryDestination, Kind: "token", Name: "Destination", Rules: []string{"GUARD-4"}},
	{ID: entryAlarm, Kind: "token", Name: "Alarm", Rules: []string{"ALARM-1", "ALARM-2", "GUARD-2"}},
	{ID: entryStealth, Kind: "token", Name: "Stealth", Rules: []string{"END-1", "SEEN-1", "SEEN-2"}},
	{ID: entryRoomToken, Kind: "token", Name: "Stealth token", Rules: []string{"SEEN-5"}},
	{ID: entryHackToken, Kind: "token", Name: "Hack token", Rules: []string{"ALARM-3", "ACT-3"}},
	{ID: entrySafeDie, Kind: "token", Name: "Safe die", Rules: []string{"SAFE-1", "ACT-4", "ACT-5"}},
	{ID: entryMark, Kind: "token", Name: "Mark", Rules: []string{"SAFE-1", "SAFE-2"}},
	{ID: entryEntrance, Kind: "token", Name: "Entrance", Rules: []string{"SET-5", "SET-4"}},
	{ID: entryPatrolCard, Kind: "patrol card", Name: "Patrol card", Rules: []string{"SET-2", "GUARD-4", "GUARD-5"}},
	{ID: entryAction, Kind: "action", Name: "Action", Rules: []string{"TURN-2", "TURN-3"}},
	{ID: "peek", Kind: "action", Name: "Peek", Rules: []string{"ACT-1"}},
	{ID: "go", Kind: "action", Name: "Move", Rules: []string{"ACT-2", "MOVE-1"}},
	{ID: "hack", Kind: "action", Name: "Hack", Rules: []string{"ACT-3"}},
	{ID: "add-die", Kind: "action", Name: "Add a die", Rules: []string{"ACT-4"}},
	{ID: "crack", Kind: "action", Name: "Crack", Rules: []string{"ACT-5", "SAFE-1", "SAFE-2"}},
}

// Guide returns the rules page as data, with an entry for each tile, card and character that is in play.
func (g *Game) Guide() explain.Guide {
	guide := explain.ReadPage(rulesPage, g.config.Rules)
	guide.Variants = g.variants()
	add := func(id, kind, name string, rules ...string) {
		rule, _ := guide.Rule(rules[0]) // a test sees that every entry has words
		text := strings.TrimSuffix(rule.Text, ".") + "."
		guide.Entries = append(guide.Entries, explain.Entry{ID: id, Kind: kind, Name: name, Text: text, Rules: slices.Clone(rules)})
	}
	for t, row := range tileRows {
		if g.copiesOf[t] != 0 {
			add(Tile(t).String(), "tile", row.name, row.rule)
		}
	}
	for c, row := range characterRows {
		if row.rule != "" && (g.players > 1 || !row.needsTeam) {
			add(Character(c).String(), "character", words.Capital(Character(c).words().String()), row.rule, "CHAR-10")
		}
	}
	for card := range g.blank.stock.once.All() {
		add(card.String(), card.deckName(), cardRows[card].name, cardRows[card].rule)
	}
	if g.config.LostVisual {
		add(lostVisualName, "patrol card", "Lost Visual", "LOST-2", "LOST-1", "LOST-3")
	}
	for _, part := range parts {
		add(part.ID, part.Kind, part.Name, part.Rules...)
	}
	return guide
}

func (c Card) deckName() string {
	switch {
	case toolCards.Has(c):
		return "tool"
	case lootCards.Has(c):
		return "loot"
	}
	return "event"
}

// variants has a sentence for each option that shapes this game.
func (g *Game) variants() []string {
	c := &g.config
	sentences := remarks{
		fmt.Sprintf("This is the %s Job, with %d floors and %s (%s).", g.job.name, g.floors, words.Count(int(g.safes), "Safe"), g.job.rule),
		fmt.Sprintf("Each burglar starts with %d stealth, and %v plays first.", c.Stealth, heist.Seat(c.FirstPlayer-1)),
	}
	sentences.add(c.RandomWalls, "The walls are drawn at random (WALL-3).")
	sentences.add(len(c.Walls) > 0, "The walls are this table's own (WALL-4).")
	sentences.add(c.WalkwayPerFloor, "Each floor has one Walkway.")
	sentences.add(c.NewestAlarm == SwitchOn, "A guard turns toward each new alarm (ALARM-2).")
	sentences.add(c.NewestAlarm == SwitchOff, "A guard heads for the nearest alarm (ALARM-2).")
	sentences.add(c.GuardsSpeedUp == SwitchOn, "A guard speeds up when his patrol deck is reshuffled (GUARD-6).")
	sentences.add(c.GuardsSpeedUp == SwitchOff, "A guard keeps his speed when his patrol deck is reshuffled (GUARD-6).")
	sentences.add(c.LostVisual, "Each patrol deck has a Lost Visual card (LOST-1).")
	sentences.add(len(g.boxChanges()) > 0, "The box has these counts: "+strings.Join(g.boxChanges(), ", ")+" (BOX-1).")
	sentences.add(c.Rules < newestRules, fmt.Sprintf("The game follows rules version %d.", c.Rules))
	return sentences
}

func (g *Game) boxChanges() (changes []string) {
	for t, row := range tileRows {
		if n, listed := g.config.Box.Tiles[Tile(t)]; listed {
			changes = append(changes, fmt.Sprint(row.name, " ", n))
		}
	}
	for card := range everyCard.All() {
		if n, listed := g.config.Box.deckOf(card)[card]; listed {
			changes = append(changes, fmt.Sprint(cardRows[card].name, " ", n))
		}
	}
	return changes
}

// Result says how a finished game came out. The game has no points.
func (g *Game) Result(v View) explain.Result {
	switch {
	case !v.Status.Over() || v.Status.Ending == heist.NotStarted:
		return explain.Result{}
	case v.Status.Ending == EndingEscaped:
		return explain.Result{Text: explain.Words("The team wins: every Safe is open, and everyone is on the roof with the loot.")}
	case v.Status.Ending == EndingCaught:
		return explain.Result{Text: explain.Say("The team loses: a guard saw a burglar who had no {} left, with {} still shut.",
			explain.Thing(entryStealth, "stealth"), explain.Count(v.SafesLeft, "Safe"))}
	}
	return explain.Result{Text: explain.Say("The game is over ({}), won by {}.", explain.Words(v.Status.Ending), explain.Seats(v.Status.Winners))}
}

// Tell says what happened in an event.
func (g *Game) Tell(e Event) explain.Event {
	told := explain.Event{Kind: e.Kind.String(), Text: e.sentence(), Seat: e.Seat}
	switch {
	case everyCard.Has(e.Card):
		told.Entry = e.Card.String()
		told.Dealt = e.Kind == EventCard || e.Kind == EventDraw && !e.Chosen
	case e.Kind == EventReveal:
		told.Entry, told.Dealt = e.Tile.String(), true
	case e.Kind == EventCharacter:
		told.Entry, told.Dealt = e.Character.String(), !slices.Contains(g.config.Characters, e.Character)
	case e.Kind == EventLost:
		told.Entry, told.Dealt = lostVisualName, true
	}
	for face := range e.Roll.All() {
		told.Dice = append(told.Dice, fmt.Sprint(face))
	}
	switch e.Kind {
	case EventMove:
		told.Piece, told.Path = burglarID(e.Seat), spaceIDs(e.From, e.At)
	case EventPlace:
		told.Piece, told.Path = burglarID(e.Seat), spaceIDs(e.At)
	case EventStep:
		told.Piece, told.Path = guardID(e.Floor), spaceIDs(e.From, e.At)
	case EventWake, EventReturn:
		told.Piece, told.Path = guardID(e.Floor), spaceIDs(e.At)
	case EventCrow:
		told.Piece, told.Path = entryCrow, spaceIDs(e.At)
	}
	if e.jumps() {
		told.Kind, told.Path = "jump", spaceIDs(e.At)
	}
	return told
}

func spaceIDs(rooms ...Room) (ids []string) {
	for _, r := range rooms {
		ids = append(ids, r.String())
	}
	return ids
}
