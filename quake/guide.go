package quake

import (
	_ "embed" // for the rules page
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

//go:embed README.md
var rulesPage string

// Guide returns the rules of this game's version, and an entry for each level,
// treasure, skill, piece and card of its config.
func (g *Game) Guide() explain.Guide {
	guide := explain.ReadPage(rulesPage, g.config.Rules)
	guide.Variants = g.variants()
	guide.Entries = slices.Concat(g.pageEntries(guide), g.treasureEntries(), g.skillEntries(), g.pieceEntries(), g.cardEntries())
	return guide
}

func (g *Game) variants() []string {
	c, usual := &g.config, DefaultConfig()
	variants := []string{}
	note := func(applies bool, format string, args ...any) {
		if applies {
			variants = append(variants, fmt.Sprintf(format, args...))
		}
	}
	note(c.Rules != usual.Rules, "The game follows version %d of the rules.", c.Rules)
	note(c.Players != usual.Players, "%d gangs play.", c.Players)
	note(c.NoInn, "The Inn is off, so no equipment is drafted.")
	note(c.NoHavoc, "Cry Havoc is off, so sums break no ties and fights stun nobody.")
	note(c.NoDark, "Gamble in the Dark is off, so there is no Gambling Den, Scriptorium or gas.")
	note(c.NoDeathPenalty, "A dead thief costs nothing in the score.")
	note(c.Portcullises != usual.Portcullises || c.Map != usual.Map, "The portcullises close %d of the %d exits.", c.Portcullises, g.exits.Len())
	note(c.HandLimit != usual.HandLimit, "A hand holds up to %d cards.", c.HandLimit)
	note(c.StartingDucats != 0, "Each gang begins with %s.", words.Count(c.StartingDucats, "ducat"))
	note(!slices.Equal(c.MissionBonus, usual.MissionBonus), "A mission's bonus is %d, %d or %d ducats.", c.MissionBonus[0], c.MissionBonus[1], c.MissionBonus[2])
	note(c.Map != usual.Map, "The district has a map of its own, with %s.", words.Count(len(g.roomList), "room"))
	note(!slices.Equal(c.Treasures, usual.Treasures), "The treasures are not the default ones: see their entries.")
	note(!slices.Equal(c.Skills, usual.Skills), "The skills are not the default ones: see their entries.")
	note(!slices.Equal(c.Equipment, usual.Equipment) && !c.NoInn, "The equipment is not the default: see its entries.")
	note(!slices.Equal(c.Arcana, usual.Arcana), "The Arcana cards are not the default ones: see their entries.")
	return variants
}

// pageEntry is an entry whose text is that of its first rule.
type pageEntry struct {
	id, kind, name string
	rules          string
	needs          Space // it is left out unless the board has this place
}

var pageEntries = []pageEntry{
	{"thief", "figure", "Thief", "BASE-1 ACT-1 STUN-1", NoSpace},
	{"militiaman", "figure", "Militiaman", "MIL-1 MIL-2", NoSpace},
	{"scale", "counter", "Seismic scale", "SCALE-1 SCALE-2", NoSpace},
	{"points", "counter", "Action points", "BASE-1 LEVEL-70", NoSpace},
	{"score", "counter", "Score", "SCORE-1", NoSpace},
	{"mission", "token", "Mission", "ACT-4 ACT-6", NoSpace},
	{"chest", "token", "Chest", "ACT-2", NoSpace},
	{"rubble", "token", "Rubble", "RUBBLE-1", NoSpace},
	{"fire", "token", "Fire", "FIRE-1 FIRE-2", NoSpace},
	{"portcullis", "token", "Portcullis", "GATE-1", NoSpace},
	{"fire-die", "die", "Fire die", "FIRE-2", NoSpace},
	{"fight-dice", "die", "Fight dice", "FIGHT-1 FIGHT-2", NoSpace},
	{"gas", "hazard", "Gas", "DARK-1 DARK-4", Den},
	{"pentacle", "place", "Pentacle", "BASE-2 SECRET-2", NoSpace},
	{"inn", "place", "Inn", "DARK-2 BASE-5", Inn},
	{"den", "place", "Gambling Den", "DARK-2 DARK-1", Den},
	{"scriptorium", "place", "Scriptorium", "DARK-3 DARK-1", Scriptorium},
	{"ritual", "place", "Ritual Chamber", "SECRET-1 BASE-5", NoSpace},
	{"secret", "place", "Secret Chamber", "SECRET-2 SECRET-1 SECRET-3 SECRET-4", NoSpace},
}

func (g *Game) pageEntries(guide explain.Guide) (entries []explain.Entry) {
	add := func(id, kind, name string, rules ...string) {
		rule, _ := guide.Rule(rules[0])
		entries = append(entries, explain.Entry{ID: id, Kind: kind, Name: name, Text: rule.Text, Rules: rules})
	}
	for _, level := range levels[1:] {
		at := strconv.Itoa(level.at)
		add(entryID("level", at), "seismic level", "Level "+at, "LEVEL-"+at, "SCALE-2")
	}
	for _, entry := range pageEntries {
		if entry.needs == NoSpace || entry.needs.in(g.all) {
			add(entry.id, entry.kind, entry.name, strings.Fields(entry.rules)...)
		}
	}
	return entries
}

func configEntry(kind, name, text string, rules ...string) explain.Entry {
	return explain.Entry{ID: entryID(kind, name), Kind: kind, Name: name, Text: text, Rules: slices.Compact(rules)}
}

func (g *Game) treasureEntries() (entries []explain.Entry) {
	for _, t := range g.config.Treasures {
		entry := configEntry("treasure", t.Name, fmt.Sprintf("Worth %s when it is sold or carried out. The district has %d, and the deck has %s for it.",
			words.Count(t.Value, "ducat"), t.Count, words.Count(t.Missions, "mission")), "ACT-4", "SCORE-1")
		if t.Scroll {
			entry.Text += " Its carrier may roll again in the Secret Chamber."
			entry.Rules = append(entry.Rules, "SECRET-3")
		}
		entries = append(entries, entry)
	}
	return entries
}

func (g *Game) skillEntries() (entries []explain.Entry) {
	for f := range g.thieves.all() {
		skill, id := g.skills[f], g.skillEntry(f)
		if !slices.ContainsFunc(entries, func(e explain.Entry) bool { return e.ID == id }) {
			entry := configEntry("skill", skill.Name, "The thief always has this: "+skill.Effect.label(skill.Amount)+".", "SKILL-1", effectRows[skill.Effect].rule)
			entry.ID = id
			entries = append(entries, entry)
		}
	}
	return entries
}

// skillEntry returns the ID of a thief's skill. Skills may share a name, so one
// that differs from the first of its name has its effect in its ID as well.
func (g *Game) skillEntry(f Figure) string {
	skill := g.skills[f]
	first := slices.IndexFunc(g.config.Skills, func(other Skill) bool { return slug(other.Name) == slug(skill.Name) })
	if namesake := g.config.Skills[first]; namesake.Effect == skill.Effect && namesake.Amount == skill.Amount {
		return entryID("skill", skill.Name)
	}
	return fmt.Sprintf("%s %v %d", entryID("skill", skill.Name), skill.Effect, skill.Amount)
}

func (g *Game) pieceEntries() (entries []explain.Entry) {
	if g.config.NoInn {
		return nil
	}
	for _, piece := range g.config.Equipment {
		text := fmt.Sprintf("Its holder has this: %s. Its debt is %s.", piece.Effect.label(piece.Amount), words.Count(piece.Debt, "ducat"))
		text += when(piece.Fragile, " It breaks when its holder rolls a 6 at a lock.")
		entries = append(entries, configEntry("piece", piece.Name, text, "INN-2", effectRows[piece.Effect].rule))
	}
	return entries
}

// timings says when a card of each class is played, and by which rule.
var timings = [classCount]struct{ text, rule string }{
	helpsFight:  {"Play it in a fight, before the roll.", "CARD-2"},
	helpsMove:   {"Play it on the active thief, before its move.", "CARD-3"},
	helpsAction: {"Play it on the active thief, before its action.", "CARD-3"},
	helpsGang:   {"Play it at any time among your activations.", "CARD-4"},
}

func (g *Game) cardEntries() (entries []explain.Entry) {
	for i, card := range g.config.Arcana {
		row := &effectRows[card.Effect]
		timing := timings[row.class]
		entry := configEntry("card", card.Name, words.Capital(g.cardTexts[i])+". "+timing.text, timing.rule, row.rule)
		if g.arcana.has(uint8(i), g.runCards()) && Den.in(g.all) {
			entry.Text += " It is also a Run card, which rolls again in gas."
			entry.Rules = append(entry.Rules, "DARK-6")
		}
		entry.Text += fmt.Sprintf(" The deck has %d.", card.Count)
		entries = append(entries, entry)
	}
	return entries
}

// figureName names a figure so that a front end can put in its owner's name.
func (g *Game) figureName(f Figure) explain.Sentence {
	if !g.thieves.has(f) {
		return explain.Thing("militiaman", f.String())
	}
	return explain.Say("{}'s {}", explain.Seat(f.Seat()), g.ownThiefName(f))
}

func (g *Game) ownThiefName(f Figure) explain.Sentence {
	return explain.Thing(g.skillEntry(f), "thief "+f.letter())
}

// stateOf returns the state that a view shows, with the other hands empty, or
// false if the view is not of this game.
func (g *Game) stateOf(v *View) (State, bool) {
	l := loader{Game: g}
	l.loadView(v)
	return l.s, !l.Failed()
}
