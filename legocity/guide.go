package legocity

import (
	_ "embed"
	"fmt"
	"strings"

	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

//go:embed README.md
var rulesPage string

// The IDs of the guide's entries. A figure, brick, face or building gives its own.
const (
	entryThief      = "thief"
	entryOfficer    = "officer"
	entryHelicopter = "helicopter"
	entryAlarm      = "alarm"
	entryStack      = "stack"
	entryStation    = "station"
	entryJail       = "jail"
)

func (f Figure) entry() string {
	if f.Side() == Police {
		return entryOfficer
	}
	return entryThief
}

func (b Brick) entry() string { return "brick-" + b.String() }

func (f Face) entry() string { return "face-" + f.String() }

func buildingEntry(name string) string { return "building-" + strings.ReplaceAll(name, " ", "-") }

// Guide returns the rules and the parts of the game, under its config.
func (g *Game) Guide() explain.Guide {
	guide := explain.ReadPage(rulesPage, g.config.Rules)
	guide.Variants = g.variantsInForce(guide)
	guide.Entries = append(guide.Entries, g.partEntries(guide)...)
	guide.Entries = append(guide.Entries, brickEntries(guide)...)
	guide.Entries = append(guide.Entries, faceEntries()...)
	guide.Entries = append(guide.Entries, g.buildingEntries()...)
	return guide
}

// textOf joins the words of some rules.
func textOf(guide explain.Guide, ids ...string) string {
	texts := make([]string, len(ids))
	for i, id := range ids {
		rule, _ := guide.Rule(id) // the kit finds an ID that is not on the page
		texts[i] = rule.Text
	}
	return strings.Join(texts, " ")
}

func (g *Game) variantsInForce(guide explain.Guide) []string {
	c := g.config
	list := []string{fmt.Sprintf("The police win if money is left after %s.", words.Count(c.MaxTurns, "turn"))}
	addIf := func(inForce bool, text string) {
		if inForce {
			list = append(list, text)
		}
	}
	addIf(c.Players > sides, fmt.Sprintf("Teams: the thieves are %v, and the police are %v.", g.Team(Thieves), g.Team(Police)))
	addIf(c.JailBreak, textOf(guide, "JAIL-1"))
	addIf(c.HelicopterRaid, textOf(guide, "RAID-1"))
	addIf(c.RideTheTrain, textOf(guide, "TRAIN-1"))
	addIf(c.MoneyOnBuildings, "Money on Buildings: each building holds one stack, and cannot be robbed once it is gone.")
	addIf(c.Map != defaultMap, "The city is not the default map.")
	addIf(c.Rules != newestRules, fmt.Sprintf("The game follows version %d of the rules.", c.Rules))
	return list
}

// partEntries gives each part the words of the rules that govern it in this game.
func (g *Game) partEntries(guide explain.Guide) []explain.Entry {
	entry := func(id, kind, name string, rules []string, variant bool, variantRule string) explain.Entry {
		if variant {
			rules = append(rules, variantRule)
		}
		return explain.Entry{ID: id, Kind: kind, Name: name, Text: textOf(guide, rules...), Rules: rules}
	}
	c := g.config
	return []explain.Entry{
		entry(entryThief, "figure", "Thief", []string{"STEAL-1", "END-1"}, c.JailBreak, "JAIL-1"),
		entry(entryOfficer, "figure", "Officer", []string{"END-1", "MOVE-6"}, c.HelicopterRaid, "RAID-1"),
		entry(entryHelicopter, "token", "Helicopter", []string{"STEAL-4", "STEAL-3", "SET-3"}, c.HelicopterRaid, "RAID-1"),
		entry(entryAlarm, "effect", "Alarm", []string{"STEAL-3"}, c.HelicopterRaid, "RAID-1"),
		entry(entryStack, "token", "Stack of money", []string{"END-2", "STEAL-2", "STEAL-5"}, c.MoneyOnBuildings, "STEAL-6"),
		entry(entryStation, "space", "Station", []string{"MOVE-4", "SET-2"}, c.RideTheTrain, "TRAIN-1"),
		entry(entryJail, "space", "Jail", []string{"END-1"}, c.JailBreak, "JAIL-1"),
	}
}

func brickEntries(guide explain.Guide) (entries []explain.Entry) {
	for b := range (AllBricks &^ BricksOf(Train)).All() {
		text := fmt.Sprintf("Move one of your figures exactly %s, and enter no space twice.", words.Count(int(b), "space"))
		entries = append(entries, explain.Entry{ID: b.entry(), Kind: "brick", Name: "Brick " + b.String(), Text: text, Rules: []string{"MOVE-2", "MOVE-3"}})
	}
	rules := []string{"MOVE-4", "MOVE-8"}
	return append(entries, explain.Entry{ID: Train.entry(), Kind: "brick", Name: "Train", Text: textOf(guide, rules...), Rules: rules})
}

func faceEntries() (entries []explain.Entry) {
	var rolls [len(faceRows)]int
	for roll := 1; roll <= dieFaces; roll++ {
		rolls[faceOf(roll)]++
	}
	for f := FaceGreen; f <= FaceBlue; f++ {
		alarm := "no alarm goes off"
		if faceRows[f].alarm {
			alarm = "the alarm goes off"
		}
		text := fmt.Sprintf("The thieves take %s, and %s. It comes up %s in %d.",
			words.Count(int(faceRows[f].stacks), "stack"), alarm, words.Count(rolls[f], "time"), dieFaces)
		entries = append(entries, explain.Entry{ID: f.entry(), Kind: "die face", Name: words.Capital(f.title()), Text: text, Rules: []string{"STEAL-2", "PART-3"}})
	}
	return entries
}

func (g *Game) buildingEntries() (entries []explain.Entry) {
	for _, b := range g.layout.Buildings {
		var doors []string
		for door := range b.Doors.All() {
			doors = append(doors, door.String())
		}
		text := fmt.Sprintf("A thief that lands on %s may try to rob it, unless the helicopter is on it.", words.List(doors, "or"))
		if g.config.MoneyOnBuildings {
			text += " It holds one stack."
		}
		entries = append(entries, explain.Entry{ID: buildingEntry(b.Name), Kind: "building", Name: words.Capital(b.Name), Text: text, Rules: []string{"STEAL-1", "STEAL-4"}})
	}
	return entries
}
