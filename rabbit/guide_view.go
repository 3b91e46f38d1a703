package rabbit

import (
	"fmt"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

func figureID(seat heist.Seat) string { return "figure-" + seat.String() }

// Items lists the figures and what they hold, the code, the vault, and each
// card that is known to come next.
func (g *Game) Items(v View) []explain.Item {
	if v.Phase == PhaseNotStarted {
		return nil
	}
	var items []explain.Item
	for seat := range v.Players {
		items = append(items, v.playerItems(heist.Seat(seat))...)
	}
	table := []explain.Item{
		{ID: "round", Kind: explain.ItemCounter, Name: "Round", Count: v.Round, Note: fmt.Sprintf("of %d", v.LastRound)},
		{ID: "vault", Kind: explain.ItemCounter, Name: "Dollars in the vault", Entry: g.spaces[g.vault].entry(), Count: v.Vault, Note: v.refillText()},
		{ID: "stash", Kind: explain.ItemCounter, Name: "Stash cards left", Entry: g.spaces[g.houses[0]].entry(), Count: v.Decks.Stash.Len()},
	}
	for i, digit := range v.Code {
		table = append(table, explain.Item{ID: fmt.Sprintf("digit-%d", i+1), Kind: explain.ItemCard, Name: fmt.Sprintf("Digit %d", i+1), Entry: entryCode, Note: digit.text()})
		if digit.Matched {
			table = append(table, explain.Item{ID: fmt.Sprintf("marker-%d", i+1), Kind: explain.ItemToken, Name: "Red marker", Entry: entryMarker, Space: v.Houses[i].String()})
		}
	}
	for _, item := range append(table, g.knownCards(&v.Decks)...) {
		item.Seat = heist.Spectator
		items = append(items, item)
	}
	return items
}

func (v *View) playerItems(seat heist.Seat) []explain.Item {
	p, name := v.Players[seat], seat.String()
	figure := explain.Item{ID: figureID(seat), Kind: explain.ItemPiece, Name: "Hunter", Entry: entryHunter, Seat: seat, Space: p.At.String()}
	figure.Note = strings.Join(v.conditions(seat), ", ")
	if seat == v.Rabbit {
		figure.Name, figure.Entry = "Rabbit", entryRabbit
	}
	items := []explain.Item{figure, {ID: "cash-" + name, Kind: explain.ItemCounter, Name: "Dollars", Entry: entryCash, Seat: seat, Count: p.Cash}}
	if p.Key {
		items = append(items, explain.Item{ID: "key-" + name, Kind: explain.ItemCard, Name: "Vault key", Entry: entryKey, Seat: seat})
	}
	if seat == v.Rabbit && v.Tokens > 0 {
		items = append(items, explain.Item{ID: "tokens", Kind: explain.ItemCard, Name: "Escape token", Entry: entryToken, Seat: seat, Count: v.Tokens})
	}
	return items
}

func (g *Game) knownCards(seen *Decks) (items []explain.Item) {
	piles := []Pile{blankDeck: seen.Blank, hunterStashDeck: seen.HunterStash}
	for _, l := range seen.Locations {
		piles = append(piles, l.Rabbit, l.Hunter)
	}
	for which, pile := range piles[:min(len(piles), len(g.decks)-1)] {
		d := &g.decks[which]
		if next := d.nextCards(pile); next.Len() == 1 && pile.fits(len(d.cards)) {
			card := &d.cards[next.First()]
			items = append(items, explain.Item{
				ID: "next-" + d.id, Kind: explain.ItemCard, Name: "Next " + d.what, Entry: d.entry(next.First()), Note: card.instruction(g.destinationOf(card)),
			})
		}
	}
	return items
}

// Summary is the view's text without the board, with each place by its name.
func (g *Game) Summary(v View) string {
	if v.Phase == PhaseNotStarted {
		return v.String()
	}
	return v.heading() + v.standing(func(p Player) string { return g.placeOf(g.spotOf[p.At]) })
}

// Result says who won, and why. The game has no points.
func (g *Game) Result(v View) explain.Result {
	if v.Phase != PhaseOver || !slices.Contains(endings[:], v.Status.Ending) {
		return explain.Result{}
	}
	end := Event{Kind: EventGameOver, Seat: v.Rabbit, Other: heist.Spectator, Ending: v.Status.Ending}
	if end.Ending == EndingCaptured {
		end.Seat = v.Question.Captor
		end.Other = v.Status.Winners.Without(end.Seat).First()
	}
	return explain.Result{Text: explain.Say("{} The game lasted {}.", end.sentence(""), explain.Count(v.Round, "round"))}
}
