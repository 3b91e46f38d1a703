package rabbit

import (
	"slices"
	"strconv"

	"example.com/heist/heist/explain"
)

// eventEntries holds the entry that each kind of event is about, if it is always the same.
var eventEntries = map[EventKind]string{
	EventToken: entryToken, EventTokenSpent: entryToken, EventKey: entryKey, EventSale: entryKey,
	EventMatch: entryMarker, EventAlliance: entryAlliance,
}

// Tell says what happened in an event.
func (g *Game) Tell(e Event) explain.Event {
	told := explain.Event{Kind: e.Kind.String(), Seat: e.Seat, Entry: eventEntries[e.Kind]}
	switch e.Kind {
	case EventCard:
		told.Entry, told.Dealt = g.cardEntry(e.Deck, e.Card), true
	case EventRoll, EventCaptureRoll:
		told.Dice = []string{strconv.Itoa(e.Amount)}
	case EventStart, EventFork, EventMove, EventBridge, EventBack:
		told.Piece, told.Path = figureID(e.Seat), g.path(&e)
	}
	told.Text = e.sentence(told.Entry)
	return told
}

// cardEntry returns the entry of the first card with this face in a deck.
func (g *Game) cardEntry(what string, card Card) string {
	for _, d := range g.decks {
		if i := slices.Index(d.cards, card); i >= 0 && d.what == what {
			return d.entry(i)
		}
	}
	return ""
}

// path lists the spaces that a figure walked, or only the last if it was placed there.
func (g *Game) path(e *Event) []string {
	from, to := g.spotOf[e.From], g.spotOf[e.At]
	if e.Steps == 0 || max(e.Steps, -e.Steps) > maxSteps || from == offBoard {
		return []string{e.At.String()}
	}
	first := g.spaces[from].next
	if from == g.road && e.Steps > 0 && g.fromRoad(first, e.Steps) != (leg{to: to, steps: e.Steps}) {
		first = g.alley
	}
	path := []string{e.From.String()}
	for step := range max(e.Steps, -e.Steps) {
		at := g.spaces[first].ahead[step]
		if e.Steps < 0 {
			at = g.backward(from, step+1).to
		}
		path = append(path, g.spaces[at].cell.String())
	}
	return path
}
