package quake

import (
	"fmt"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

// itemList is the items of a view, in which copies of a thing are one item.
type itemList []explain.Item

func (list *itemList) add(item explain.Item, seat heist.Seat) {
	item.Seat = seat
	i := slices.IndexFunc(*list, func(other explain.Item) bool { return other.ID == item.ID })
	if i < 0 {
		*list = append(*list, item)
		return
	}
	(*list)[i].Count = max((*list)[i].Count, 1) + 1
}

func (list *itemList) count(id, name, entry string, seat heist.Seat, n int) {
	list.add(explain.Item{ID: id, Kind: explain.ItemCounter, Name: name, Entry: entry, Count: n}, seat)
}

func (list *itemList) tokens(kind string, spaces []Space) {
	for _, at := range spaces {
		list.add(explain.Item{ID: kind + "-" + at.String(), Kind: explain.ItemToken, Name: words.Capital(kind), Entry: kind, Space: at.String()}, heist.Spectator)
	}
}

// heldItem is a card, piece or treasure in some place: "hand", "offer" or a thief.
func heldItem(place, kind, name string) explain.Item {
	return explain.Item{ID: place + "-" + entryID(kind, name), Kind: explain.ItemCard, Name: name, Entry: entryID(kind, name)}
}

func missionItem(treasure string) explain.Item {
	return explain.Item{ID: entryID("mission", treasure), Kind: explain.ItemCard, Name: "Mission: " + treasure, Entry: "mission"}
}

func (g *Game) figureItem(f Figure, at Space) explain.Item {
	item := explain.Item{ID: f.String(), Kind: explain.ItemPiece, Name: "Militiaman " + f.String(), Entry: "militiaman", Space: at.String()}
	if f.isThief() {
		item.Name, item.Entry = fmt.Sprintf("%s (%s)", g.skills[f].Name, f.letter()), g.skillEntry(f)
	}
	return item
}

// Items lists the figures, tokens, cards and counts that a view shows.
func (g *Game) Items(v View) []explain.Item {
	list := itemList{}
	if _, ok := g.stateOf(&v); !ok {
		return list
	}
	list.count("scale", "Seismic scale", "scale", heist.Spectator, v.Scale)
	list.count("points", "Action points", "points", v.Turn, v.Points)
	list.count("deck", "Arcana deck", "", heist.Spectator, v.Stock)
	if v.Pot > 0 {
		list.count("pot", "Pot", "den", v.Turn, v.Pot)
	}
	for seat := range g.players {
		g.listGang(&list, &v, seat)
	}
	for i, at := range v.Militia {
		if at != NoSpace {
			list.add(g.figureItem(Militiaman(i), at), heist.Spectator)
		}
	}
	for _, chest := range v.Chests {
		item := heldItem(chest.At.String(), "treasure", chest.Treasure)
		item.Kind, item.Space = explain.ItemToken, chest.At.String()
		list.add(item, heist.Spectator)
	}
	list.tokens("rubble", v.Rubble)
	list.tokens("fire", v.Fire)
	list.tokens("portcullis", v.Portcullises)
	for _, treasure := range v.Missions {
		list.add(missionItem(treasure), heist.Spectator)
	}
	for _, piece := range v.Offer {
		item := heldItem("offer", "piece", piece.Name)
		item.Note = fmt.Sprintf("%s, debt %d", piece.Text, piece.Debt)
		list.add(item, heist.Spectator)
	}
	for _, card := range v.Hand {
		item := heldItem("hand", "card", card.Name)
		item.Note = card.Text
		list.add(item, v.Seat)
	}
	return list
}

func (g *Game) listGang(list *itemList, v *View, seat heist.Seat) {
	gang, standing := &v.Gangs[seat], &v.Standings[seat]
	list.count(seat.String()+"-score", "Score", "score", seat, standing.Score)
	list.count(seat.String()+"-ducats", "Ducats", "", seat, gang.Ducats)
	list.count(seat.String()+"-cards", "Cards", "", seat, standing.Cards)
	for i, thief := range gang.Thieves {
		f := ThiefOf(seat, i)
		item := g.figureItem(f, thief.At)
		item.Note = strings.Join(v.conditions(f, &thief), ", ")
		list.add(item, seat)
		for _, name := range thief.Carries {
			item := heldItem(f.String(), "treasure", name)
			item.Note = "carried by thief " + f.letter()
			list.add(item, seat)
		}
	}
	for _, held := range gang.Gear {
		item := heldItem(held.Holder.String(), "piece", held.Name)
		item.Note = "held by thief " + held.Holder.letter() + when(held.Broken, ", broken")
		list.add(item, seat)
	}
}

func (v *View) conditions(f Figure, thief *Thief) []string {
	active := f == v.Active.Thief
	return strings.Fields(when(thief.Fate != FateInside, thief.Fate.String()) +
		when(thief.Stunned, " stunned") + when(active, " active") + when(thief.Spent && !active, " spent"))
}

// Summary draws the view as lists, without the map. A config with very long
// names has them cut, and then loses the last lines.
func (g *Game) Summary(v View) string {
	if _, ok := g.stateOf(&v); !ok {
		return "No game has been set up."
	}
	var p page
	v.writeHeading(&p)
	list := func(title string, items []string) {
		if len(items) > 0 {
			p.WriteString(title + ": " + strings.Join(items, ", ") + "\n")
		}
	}
	list("Your hand", texts(v.Hand, func(c Card) string { return short(c.Name) }))
	list("On offer", texts(v.Offer, func(c Card) string { return fmt.Sprintf("%s (debt %d)", short(c.Name), c.Debt) }))
	list("Missions", texts(v.Missions, short))
	for seat := range g.players {
		title := fmt.Sprintf("%v (score %d, %s)", seat, v.Standings[seat].Score, words.Count(v.Gangs[seat].Ducats, "ducat"))
		list(title, texts(slices.Collect(gangOf(seat).all()), v.thiefSummary))
	}
	list("Militia", strings.Fields(v.Militia[0].String()+" "+v.Militia[1].String()))
	list("Rubble", texts(v.Rubble, Space.String))
	list("Fire", texts(v.Fire, Space.String))
	if v.Open {
		list("Open exits", texts(appendSpaces(nil, g.exits.AndNot(areaOf(v.Portcullises...))), Space.String))
	}
	list("Chests", texts(v.Chests, func(c Chest) string { return c.At.String() + " " + short(c.Treasure) }))
	return fmt.Sprintf("%.*s", explain.MaxSummary-1, p.String())
}

func (v *View) thiefSummary(f Figure) string {
	gang := &v.Gangs[f.Seat()]
	thief := &gang.Thieves[f.Index()]
	text := strings.Join(slices.Concat([]string{f.letter()}, strings.Fields(thief.At.String()), v.conditions(f, thief)), " ")
	held := texts(thief.Carries, short)
	for _, piece := range gang.Gear {
		if piece.Holder == f && !piece.Broken {
			held = append(held, short(piece.Name))
		}
	}
	return text + when(len(held) > 0, " ("+strings.Join(held, ", ")+")")
}

func short(name string) string { return fmt.Sprintf("%.14s", printable(name)) }

func texts[T any](list []T, text func(T) string) []string {
	all := make([]string, len(list))
	for i, item := range list {
		all[i] = text(item)
	}
	return all
}
