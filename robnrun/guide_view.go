package robnrun

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

// item returns the ID of the colour's scale among a view's items.
func (c Colour) item() string { return "scale-" + c.String() }

// cardItem returns the ID of a hand's cards of one face among a view's items.
func cardItem(seat heist.Seat, t Tool, turned bool) string {
	return seat.String() + either(turned, "-turned-", "-") + t.String()
}

// items collects what a view shows.
type items []explain.Item

// shared adds an item that is nobody's.
func (list *items) shared(item explain.Item) {
	item.Seat = heist.Spectator
	*list = append(*list, item)
}

// Items lists the pieces, cubes, safes, cards and counts that a view shows.
func (g *Game) Items(v View) []explain.Item {
	list := items{}
	if v.Status.Ending == heist.NotStarted {
		return list
	}
	list.addChase(&v)
	list.addCity(&v)
	if v.Phase.reached(safesInHand) {
		list.addRobbery(&v)
	}
	for seat := range v.Hands {
		list.addHand(&v.Hands[seat], heist.Seat(seat), heist.Seat(seat) == v.Seat)
	}
	return list
}

func (list *items) addChase(v *View) {
	list.shared(explain.Item{ID: entryCar, Kind: explain.ItemPiece, Name: "Getaway car", Entry: entryCar, Space: aSquare.name(v.Car)})
	list.shared(explain.Item{ID: entryPolice, Kind: explain.ItemPiece, Name: "Police", Entry: entryPolice, Space: aSquare.name(v.Police)})
	list.shared(explain.Item{ID: entryGold, Kind: explain.ItemCounter, Name: "Gold", Entry: entryGold, Count: v.Gold})
	for _, mark := range v.Route {
		if square, colour := aSquare.name(mark.Square), mark.Cube.String(); mark.Cube != NoColour {
			list.shared(explain.Item{ID: "cube-" + square, Kind: explain.ItemToken, Name: words.Capital(colour) + " cube", Entry: colour, Space: square})
		}
	}
	for colour := Yellow; colour <= Blue; colour++ {
		scale, name := v.scale(colour), "Cubes on the "+colour.String()+" scale"
		list.shared(explain.Item{ID: colour.item(), Kind: explain.ItemCounter, Name: name, Entry: colour.String(), Count: scale.Cubes, Note: v.scaleText(colour)})
	}
}

func (list *items) addCity(v *View) {
	for i, b := range v.Buildings {
		if id := aBuilding.name(i + 1); b.Safes > 0 {
			list.shared(explain.Item{ID: "safes-" + id, Kind: explain.ItemToken, Name: "Safe", Entry: entrySafe, Space: id, Count: b.Safes})
		}
	}
	list.shared(explain.Item{ID: "safe-stack", Kind: explain.ItemCounter, Name: "Safe stack", Entry: entrySafe, Count: v.SafeStack})
	for i, dealer := range v.Dealers {
		if !dealer.Used {
			list.shared(explain.Item{ID: fmt.Sprint("dealer-", i+1), Kind: explain.ItemToken, Name: "Dealer", Entry: entryDealer, Note: dealer.Quarter.String()})
		}
	}
	for _, card := range v.Clues {
		pick := card.Clue.pick()
		*list = append(*list, explain.Item{ID: pick.ID, Kind: explain.ItemCard, Name: pick.Label, Entry: pick.Entry, Seat: v.Boss, Note: v.clueCondition(card)})
	}
}

func (list *items) addRobbery(v *View) {
	list.shared(explain.Item{ID: "robbed", Kind: explain.ItemToken, Name: "Safe", Entry: entrySafe, Space: aBuilding.name(v.Building), Count: v.SafeCount, Note: "being robbed"})
	for _, safe := range v.Safes {
		note := fmt.Sprintf("needs %v; holds %d gold", safe.Needs, safe.Gold)
		*list = append(*list, explain.Item{ID: fmt.Sprint("safe-", safe.Number), Kind: explain.ItemCard, Name: "Safe", Entry: entrySafe, Seat: v.Boss, Note: note})
	}
	for t := range v.FaceUp.Kinds().All() {
		list.shared(explain.Item{ID: "face-up-" + t.String(), Kind: explain.ItemCard, Name: t.title(), Entry: t.String(), Count: v.FaceUp.Count(t), Note: "face up"})
	}
	list.shared(explain.Item{ID: "wrong", Kind: explain.ItemCounter, Name: "Wrong tools", Entry: entryAlarmStack, Count: v.Wrong, Note: v.scaleText(Red)})
}

func (list *items) addHand(h *HandView, seat heist.Seat, own bool) {
	add := func(t Tool, count int, turned bool) {
		item := explain.Item{ID: cardItem(seat, t, turned), Kind: explain.ItemCard, Name: t.title(), Entry: t.String(), Seat: seat, Count: count}
		item.Note = either(turned, "turned", "")
		*list = append(*list, item)
	}
	seen := h.placed(own)
	for t := range seen.Kinds().All() {
		add(t, seen.Count(t), false)
	}
	if h.Turned != NoTool {
		add(h.Turned, 1, true)
	}
	if unseen := h.Count - seen.With(h.Turned).Len(); unseen > 0 {
		*list = append(*list, explain.Item{ID: seat.String() + "-unseen", Kind: explain.ItemCounter, Name: "Unseen cards", Seat: seat, Count: unseen})
	}
}

// Summary draws the view in a few short lines, for a chat.
func (g *Game) Summary(v View) string {
	if v.Status.Ending == heist.NotStarted {
		return v.String()
	}
	var lines, scales, buildings, clues []string
	say := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	for colour := Yellow; colour <= Blue; colour++ {
		scales = append(scales, v.scaleText(colour))
	}
	for i, b := range v.Buildings {
		if b.Safes > 0 {
			buildings = append(buildings, fmt.Sprintf("B%d (%d)", i+1, b.Safes))
		}
	}
	for _, card := range v.Clues {
		if card.FaceUp || !v.Phase.reached(safesInHand) {
			clues = append(clues, fmt.Sprint(card.Clue, " ", card.Title))
		}
	}
	say("Robbery %d, led by %v. Police R%d, car R%d, airport R%d. %d gold.", v.Robbery, v.Boss, v.Police, v.Car, v.Airport, v.Gold)
	say("Alarms: %s.", strings.Join(scales, ", "))
	say("Clues: %s.", cmp.Or(strings.Join(clues, ", "), "none left"))
	if v.Phase.reached(safesInHand) {
		lines = append(lines, v.robberySummary()...)
	} else {
		say("Safes: %s; %d in the stack.", cmp.Or(strings.Join(buildings, ", "), "none"), v.SafeStack)
	}
	if v.Last != nil {
		say("%s", v.lastText())
	}
	say("%s", v.next())
	return strings.Join(lines, "\n")
}

func (v *View) robberySummary() []string {
	lines := []string{fmt.Sprintf("B%d, %s, round %d. Face up: %v. Wrong: %d.", v.Building, words.Count(v.SafeCount, "safe"), v.Round, v.FaceUp, v.Wrong)}
	if v.Seat == v.Boss {
		lines = append(lines, fmt.Sprintf("Missing: %v.", v.Missing))
	}
	for _, n := range v.Notes {
		lines = append(lines, n.String())
	}
	if v.Pending.contributors() != 0 {
		lines = append(lines, fmt.Sprintf("Clue %d so far: %v.", v.Pending.Clue, v.Pending.bySeat()))
	}
	for i, h := range v.Hands {
		if seat := heist.Seat(i); h.Count > 0 {
			lines = append(lines, fmt.Sprintf("%s: %s.", either(seat == v.Seat, "You", seat.String()), h.describe(seat == v.Seat)))
		}
	}
	return lines
}
