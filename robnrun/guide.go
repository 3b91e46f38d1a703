package robnrun

import (
	_ "embed" // for the rules page
	"fmt"
	"slices"
	"strconv"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

//go:embed README.md
var rulesPage string

// The IDs of the guide's entries for parts that have no enum of their own.
const (
	entryCar        = "car"
	entryPolice     = "police"
	entryDealer     = "dealer"
	entryGold       = "gold"
	entrySafe       = "safe"
	entryAlarmStack = "alarm-stack"
)

// Guide returns the rules page as data, with an entry for each tool, group, clue,
// scale and piece. A clue's ID is "clue-" and its number; that of a tool, group
// or scale is its name in JSON. The entries give this config's numbers.
func (g *Game) Guide() explain.Guide {
	guide := explain.ReadPage(rulesPage, g.config.Rules)
	ruleText := func(id string) string {
		rule, _ := guide.Rule(id)
		return rule.Text
	}
	guide.Variants = g.variants()
	guide.Entries = slices.Concat(g.toolEntries(), g.pieceEntries())
	for clue := range everyClue.All() {
		row := clue.row()
		name := fmt.Sprintf("Clue %d: %s", clue, row.title)
		guide.Entries = append(guide.Entries, entry(clue.entry(), "clue", name, ruleText(row.rule), row.rule, "ROB-2"))
	}
	for colour := Yellow; colour <= Blue; colour++ {
		row, values := colourRows[colour], g.config.Scales.of(colour)
		text := fmt.Sprintf("%s That is %d with no cube on it, %d with one, %d with two, and %d with three or more.",
			ruleText(row.rule), values[0], values[1], values[2], values[3])
		guide.Entries = append(guide.Entries, entry(row.name, "scale", words.Capital(row.name)+" scale", text, row.rule, "RUN-2"))
	}
	return guide
}

func entry(id, kind, name, text string, rules ...string) explain.Entry {
	return explain.Entry{ID: id, Kind: kind, Name: name, Text: text, Rules: rules}
}

func (g *Game) variants() []string {
	c := g.config
	list := []string{fmt.Sprintf("Scenario %d, %s, for %d players.", c.Scenario, scenarios[c.Scenario].name, c.Players)}
	if c.RandomClues {
		list = append(list, "Each boss draws six clues at random.")
	} else {
		list = append(list, fmt.Sprintf("The boss has clues %v.", CluesOf(c.Clues...)))
	}
	if g.sellsSquares() {
		list = append(list, fmt.Sprintf("After a robbery, %d gold moves the car a square.", c.DrivePrice))
	}
	if c.Rules < newestRules {
		list = append(list, fmt.Sprintf("The game follows rules version %d.", c.Rules))
	}
	return list
}

// title returns the name that is printed on a card.
func (t Tool) title() string { return either(t == IDCard, "ID card", words.Capital(t.String())) }

func (g *Game) toolEntries() (entries []explain.Entry) {
	for t := Dynamite; t <= Acid; t++ {
		needing := g.box.safes.atLeast[t][1].Len()
		text := fmt.Sprintf("The tool stack has %d. Of the %d safes, %d need it.", g.deck.cards.Count(t), len(g.config.Safes), needing)
		for group := Heavy; group <= Fine; group++ {
			if g.groups[group].Has(t) {
				text += fmt.Sprintf(" It is in the %v group.", group)
			}
		}
		entries = append(entries, entry(t.String(), "tool", t.title(), text, "SET-5", "ROB-4"))
	}
	text := fmt.Sprintf("A bag is never wrong, and is worth %d gold if the robbery succeeds. The tool stack has %s.",
		*g.config.BagGold, either(g.deck.cards.Has(Bag), strconv.Itoa(bagCards), "none, since two play"))
	entries = append(entries, entry(Bag.String(), "tool", Bag.title(), text, "ROB-5"))
	for group := Heavy; group <= Fine; group++ {
		text := fmt.Sprintf("Its tools are %v. Clues 10 and 12 can name it.", g.groups[group].Kinds())
		entries = append(entries, entry(group.String(), "tool group", words.Capital(group.String())+" group", text, "SET-6", "CLUE-10"))
	}
	return entries
}

func (g *Game) pieceEntries() []explain.Entry {
	c := g.config
	car := fmt.Sprintf("It starts on R%d, and moves a square for each safe that is opened. The gang wins when it reaches the airport, R%d.", c.PoliceLead, g.airport)
	police := fmt.Sprintf("They start on R0, and move %s after a success. After a failure they move %d, and more by the blue scale. The gang loses if they reach the car.",
		words.Count(*c.PoliceOnSuccess, "square"), c.PoliceOnFailure)
	dealer := fmt.Sprintf("After a robbery in the dealer's quarter, %d gold has one cube taken off a scale or the route. Each dealer serves once in a game.", c.DealerPrice)
	gold := entry(entryGold, "token", "Gold", "It comes from safes and bags, and pays dealers.", "SET-4", "RUN-3", "RUN-6")
	if g.sellsSquares() {
		gold.Text += fmt.Sprintf(" For %d, the car moves a square.", c.DrivePrice)
	}
	if g.rules.goldIsScore {
		gold.Text += " What the gang escapes with is its score."
		gold.Rules = append(gold.Rules, "RUN-7")
	}
	return []explain.Entry{
		entry("boss", "role", "Boss", "The boss picks the building, alone sees its safes, and tells the crew of them only by clues.", "SET-9", "ROB-1", "ROB-2"),
		entry("crew", "role", "Crew", "The crew hold the tools, and must work out from the clues which to play.", "SET-9", "ROB-3"),
		entry(entryCar, "piece", "Getaway car", car, "SET-8", "RUN-1", "RUN-4"),
		entry(entryPolice, "piece", "Police", police, "RUN-1", "RUN-4"),
		entry(entryDealer, "token", "Dealer", dealer, "RUN-3"),
		gold,
		entry(entrySafe, "card", "Safe", "It opens when every tool that it needs lies face up. Only the boss sees which those are.", "SET-3", "ROB-1", "ROB-7"),
		entry(entryAlarmStack, "pile", "Alarm stack", "Wrong tools go here, face down. The robbery fails when there are more than the red scale tolerates.", "ROB-4", "ROB-6", "ROB-7"),
	}
}

// Tell says what happened in an event.
func (g *Game) Tell(e Event) explain.Event {
	told := explain.Event{Kind: e.Kind.String(), Text: e.sentence(), Seat: e.Seat}
	switch e.Kind {
	case EventCar:
		told.Piece, told.Path = entryCar, g.routePath(e.Square, 1)
	case EventPolice:
		told.Piece, told.Path = entryPolice, g.routePath(e.Square, e.Count)
	case EventShelve, EventClueBegun, EventClue:
		told.Entry = e.Clue.entry()
	case EventCluesDrawn, EventDraw:
		told.Dealt = true // all that its text names
	case EventCube:
		told.Entry = e.Colour.String()
	case EventDealer:
		told.Entry = entryDealer
	default:
		if e.Tool != NoTool {
			told.Entry = e.Tool.String()
		}
	}
	return told
}

// routePath returns the squares of a move that ends on one, from where it began.
func (g *Game) routePath(end, squares int) (path []string) {
	for square := max(end-squares, 0); square <= min(end, int(g.airport)); square++ {
		path = append(path, aSquare.name(square))
	}
	return path
}

// Result says how a finished game came out, with the parts of the team's score.
func (g *Game) Result(v View) (result explain.Result) {
	switch {
	case !v.Status.Over() || v.Status.Ending == heist.NotStarted:
		return result
	case v.Status.Ending == EndingEscaped:
		result.Text = explain.Say("The gang reaches the airport with {} gold, and wins.", explain.Number(v.Gold))
	case v.Status.Ending == EndingCaught:
		result.Text = explain.Say("The police catch the gang on {}, {} short of the airport.", squareThing(v.Car), explain.Count(v.Airport-v.Car, "square"))
	case v.Status.Ending == EndingNoSafes:
		result.Text = explain.Say("No building has a safe left, and the gang is stranded {} short of the airport.", explain.Count(v.Airport-v.Car, "square"))
	default:
		result.Text = explain.Words(v.next())
	}
	if g.rules.goldIsScore {
		result.Scores = []explain.Score{g.scoreParts(&v)}
	}
	return result
}

func (g *Game) scoreParts(v *View) explain.Score {
	paid := 0
	for _, dealer := range v.Dealers {
		paid += either(dealer.Used, v.DealerPrice, 0)
	}
	loot := "Loot from safes and bags" + either(g.sellsSquares(), ", less the squares bought", "")
	score := explain.Score{Seat: heist.Spectator, Total: g.score(v.Status, v.Gold), Parts: []explain.ScorePart{
		{Label: "Gold at the start", Points: startGold, Rule: "SET-4"},
		{Label: loot, Points: v.Gold - startGold + paid, Rule: "RUN-1"},
		{Label: "Paid to dealers", Points: -paid, Rule: "RUN-3"},
	}}
	if score.Total != v.Gold {
		score.Parts = append(score.Parts, explain.ScorePart{Label: "Lost with the game", Points: -v.Gold, Rule: "RUN-7"})
	}
	return score
}
