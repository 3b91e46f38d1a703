package rabbit

import (
	_ "embed" // for the rules page
	"fmt"
	"slices"
	"strings"

	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

//go:embed README.md
var rulesPage string

var _ explain.Explainer[Move, View, Event] = (*Game)(nil)

// The IDs of the entries for the parts that every game has.
const (
	entryRabbit   = "rabbit"
	entryHunter   = "hunter"
	entryDie      = "die"
	entryCash     = "cash"
	entryCode     = "code"
	entryMarker   = "red-marker"
	entryKey      = "vault-key"
	entryToken    = "token"
	entryAlliance = "alliance"
	entryRide     = "ride"
)

// oneWordEntries holds those that a location's key could be mistaken for.
var oneWordEntries = []string{entryRabbit, entryHunter, entryDie, entryCash, entryCode, entryToken, entryAlliance, entryRide}

// Guide returns the rules, and an entry for each part, space and card of this config.
func (g *Game) Guide() explain.Guide {
	guide := explain.ReadPage(rulesPage, g.config.Rules)
	guide.Variants = g.variants()
	// An entry with no text has that of its first rule.
	for _, entry := range slices.Concat(g.partEntries(), g.spaceEntries(), g.cardEntries()) {
		if entry.Text == "" {
			rule, _ := guide.Rule(entry.Rules[0])
			entry.Text = rule.Text
		}
		guide.Entries = append(guide.Entries, entry)
	}
	return guide
}

// variants gives the Rabbit's goal, and each number that is not the default.
func (g *Game) variants() []string {
	c, usual := &g.config, DefaultConfig()
	list := []string{g.goal()}
	note := func(differs bool, text string) {
		if differs {
			list = append(list, text)
		}
	}
	note(c.Rules != newestRules, fmt.Sprintf("These are the rules of version %d.", c.Rules))
	note(c.RabbitSeat != nil, "The config says who is the Rabbit.")
	note(c.Digits != usual.Digits, g.refusedDigit.Reason())
	note(*c.RabbitCash != *usual.RabbitCash, "The Rabbit starts with "+money(*c.RabbitCash)+".")
	note(*c.HunterCash != *usual.HunterCash, "Each hunter starts with "+money(*c.HunterCash)+".")
	note(c.VaultCash != usual.VaultCash, "The bank fills the vault with "+money(c.VaultCash)+".")
	note(c.RefillRounds != usual.RefillRounds, "An empty vault is refilled after "+words.Count(c.RefillRounds, "whole round")+".")
	note(c.CaptureRoll != usual.CaptureRoll, fmt.Sprintf("A roll of %d or more captures.", c.CaptureRoll))
	note(c.EscapeSteps != usual.EscapeSteps, "The Rabbit flees "+words.Count(c.EscapeSteps, "space")+".")
	note(c.Map != usual.Map, "The map is the config's own.")
	note(!slices.EqualFunc(g.decks, usual.decks(), func(a, b cardDeck) bool { return slices.Equal(a.cards, b.cards) }), "The cards are the config's own.")
	return list
}

func (g *Game) goal() string {
	lasting := "staying free for " + words.Count(int(g.lastRound), "round")
	switch g.config.Option {
	case OptionVault:
		return "The play option is Vault: the Rabbit wins by robbing the vault, or by " + lasting + "."
	case OptionFortune:
		return "The play option is Fortune: the Rabbit wins by holding " + money(g.config.Fortune) + ", or by " + lasting + "."
	}
	return "The play option is Survival: the Rabbit wins by " + lasting + "."
}

func (g *Game) partEntries() []explain.Entry {
	part := func(id, kind, name, text string, rules ...string) explain.Entry {
		return explain.Entry{ID: id, Kind: kind, Name: name, Text: text, Rules: rules}
	}
	die := fmt.Sprintf("Each face moves you that many spaces. In a try at capture, %d or more succeeds.", g.config.CaptureRoll)
	return []explain.Entry{
		part(entryRabbit, "role", "Rabbit", "The fugitive, who has the first turn. "+g.goal(), "SET-2", "END-1"),
		part(entryHunter, "role", "Bounty Hunter", "Each other player. It knows the code, and wins by capturing the Rabbit.", "SET-3", "CATCH-2", "END-1"),
		part(entryDie, "die", "Die", die, "MOVE-1", "CATCH-2"),
		part(entryCash, "token", "Cash", "It pays for cards, rides, keys and the Rabbit's second tries.", "SET-4", "CARD-4", "CARD-8", "STASH-3"),
		part(entryCode, "token", "Vault code", "", "SET-3", "STASH-2"),
		part(entryMarker, "token", "Red marker", "", "STASH-2"),
		part(entryKey, "token", "Vault key", "A hunter's way into the vault, good for one use.", "KEY-1", "KEY-2", "VAULT-2"),
		part(entryToken, "token", "Escape token", "", "CATCH-4"),
		part(entryAlliance, "token", "Alliance", "", "ALLY-1", "ALLY-2"),
		part(entryRide, "effect", "Ride", "", "CARD-8"),
	}
}

// spaceEntries has one for each kind of space on the map, but one for each location with cards.
func (g *Game) spaceEntries() (entries []explain.Entry) {
	for _, sp := range g.spaces {
		row := &spaceKinds[sp.kind]
		entry := explain.Entry{ID: sp.entry(), Kind: "space", Name: row.title, Rules: []string{row.rule}}
		if sp.kind == kindLocation {
			entry.Kind, entry.Name = "location", sp.name
			entry.Text = "Draw a card here. The Rabbit's say: " + g.deckText(rabbitDeckAt(sp.number)) +
				". The hunters' say: " + g.deckText(hunterDeckAt(sp.number)) + "."
		}
		if !slices.ContainsFunc(entries, func(e explain.Entry) bool { return e.ID == entry.ID }) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// entry returns the ID of the guide's entry for a space.
func (sp *space) entry() string {
	switch {
	case sp.kind != kindLocation:
		return "space-" + spaceKinds[sp.kind].name
	case slices.Contains(oneWordEntries, sp.key):
		return "location-" + sp.key
	}
	return sp.key // the word that players see on the map
}

// deckText lists what a deck's cards do, with like cards in a row told once.
func (g *Game) deckText(which int) string {
	var texts []string
	for _, card := range g.decks[which].cards {
		texts = append(texts, card.instruction(g.destinationOf(&card)))
	}
	return strings.Join(slices.Compact(texts), "; ")
}

// cardEntries explains each card from its effect.
func (g *Game) cardEntries() (entries []explain.Entry) {
	for _, d := range g.decks {
		for i, card := range d.cards {
			does := words.Capital(card.instruction(g.destinationOf(&card)))
			entry := explain.Entry{ID: d.entry(i), Kind: "card", Name: does, Rules: []string{effectRows[card.Effect].rule}}
			entry.Text = does + ". It is in " + d.title + "."
			if card.Text != "" {
				entry.Name = card.Text
			}
			entries = append(entries, entry)
		}
	}
	return entries
}

// entry returns the ID of the guide's entry for a card: "diner-hunter-2".
func (d *cardDeck) entry(card int) string { return fmt.Sprintf("%s-%d", d.id, card+1) }
