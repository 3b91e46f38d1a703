package burglebros

import (
	"fmt"
	"strconv"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

// The IDs of the items that picks and events point to.

func burglarID(seat heist.Seat) string         { return "burglar-" + seat.String() }
func guardID(floor int) string                 { return "guard-" + strconv.Itoa(floor+1) }
func heldID(seat heist.Seat, card Card) string { return seat.String() + "-" + card.String() }
func looseID(at Room, card Card) string        { return at.String() + "-loose-" + card.String() }
func drawnID(card Card) string                 { return "drawn-" + card.String() }
func nextEventID(place int) string             { return "next-event-" + strconv.Itoa(place+1) }

type items []explain.Item

// add appends an item that is nobody's, and returns it for more to be filled in.
func (list *items) add(id string, kind explain.ItemKind, name, entry string, at Room) *explain.Item {
	item := explain.Item{ID: id, Kind: kind, Name: name, Entry: entry, Seat: noSeat}
	if at.Inside() {
		item.Space = at.String()
	}
	*list = append(*list, item)
	return &(*list)[len(*list)-1]
}

func (list *items) addCard(id string, card Card, at Room) *explain.Item {
	return list.add(id, explain.ItemCard, card.words().String(), card.String(), at)
}

// Items lists what the view shows: the pieces, the face-up tiles and their tokens, the cards and the counts.
func (g *Game) Items(v View) []explain.Item {
	list := items{}
	if len(v.Burglars) == 0 {
		return list
	}
	actions := list.add("actions", explain.ItemCounter, "Actions left", entryAction, NoRoom)
	actions.Seat, actions.Count = v.Turn.Seat, v.Turn.Actions
	list.add("safes", explain.ItemCounter, "Safes left", TileSafe.String(), NoRoom).Count = v.SafesLeft
	for seat, b := range v.Burglars {
		list.addBurglar(heist.Seat(seat), b)
	}
	for f, floor := range v.Floors {
		list.addGuard(f, floor)
	}
	for _, r := range v.Rooms {
		list.addRoom(r)
	}
	if v.Entrance != NoRoom {
		list.add(entryEntrance, explain.ItemToken, "Entrance", entryEntrance, v.Entrance)
	}
	if v.Crow != NoRoom {
		list.add(entryCrow, explain.ItemPiece, "Crow", entryCrow, v.Crow)
	}
	for i, loose := range v.Loose {
		if i > 0 && loose == v.Loose[i-1] {
			list[len(list)-1].Count = maxCopies
		} else {
			list.addCard(looseID(loose.At, loose.Card), loose.Card, loose.At)
		}
	}
	if v.Phase == PhaseKeep {
		for card := range v.Question.Cards.All() {
			list.addCard(drawnID(card), card, NoRoom).Note = "just drawn"
		}
	}
	for place, card := range v.NextEvents {
		list.addCard(nextEventID(place), card, NoRoom).Note = fmt.Sprintf("card %d of the event deck", place+1)
	}
	return list
}

func (list *items) addBurglar(seat heist.Seat, b Burglar) {
	first := len(*list)
	var notes remarks
	notes.add(b.At == NoRoom, "outside")
	notes.add(b.At == Roof, "on the roof")
	notes.add(b.Token, "holds a token")
	list.add(burglarID(seat), explain.ItemPiece, words.Capital(b.Character.words().String()), b.Character.String(), b.At).Note = notes.String()
	list.add(seat.String()+"-stealth", explain.ItemCounter, "Stealth", entryStealth, NoRoom).Count = b.Stealth
	for card := range b.Cards.All() {
		list.addCard(heldID(seat, card), card, NoRoom)
	}
	for card := range b.Effects.All() {
		list.addCard("round-"+card.String(), card, NoRoom).Note = "in force"
	}
	for i := range (*list)[first:] {
		(*list)[first+i].Seat = seat
	}
}

func (list *items) addGuard(f int, floor Floor) {
	id, name := guardID(f), "Guard of floor "+strconv.Itoa(f+1)
	var notes remarks
	notes.add(floor.Guard == NoRoom && !floor.Lost, "asleep")
	notes.add(floor.Lost, "lost from sight")
	notes.add(floor.Donuts, "has Donuts")
	list.add(id, explain.ItemPiece, name, entryGuard, floor.Guard).Note = notes.String()
	list.add(id+"-die", explain.ItemCounter, name+": die", entryGuard, NoRoom).Count = floor.Die
	deck := list.add(id+"-patrol", explain.ItemCounter, name+": patrol cards", entryPatrolCard, NoRoom)
	deck.Count = floor.PatrolLeft
	if floor.NextPatrol != NoRoom {
		deck.Note = floor.NextPatrol.String() + " on top"
	}
	if floor.Destination != NoRoom {
		list.add(id+"-destination", explain.ItemToken, "Destination", entryDestination, floor.Destination)
	}
}

func (list *items) addRoom(r RoomState) {
	token := func(count uint8, name, entry string) {
		if count > 0 {
			list.add(r.At.String()+"-"+entry, explain.ItemToken, name, entry, r.At).Count = int(count)
		}
	}
	marker := func(there bool, name, entry string) {
		if there {
			list.add(r.At.String()+"-"+entry, explain.ItemToken, name, entry, r.At)
		}
	}
	if r.Tile != TileHidden {
		var notes remarks
		notes.add(r.Digit != 0, fmt.Sprint("digit ", r.Digit))
		notes.add(r.Open && r.Tile != TileLaboratory, "open")
		notes.add(r.Open && r.Tile == TileLaboratory, "empty")
		list.add(r.At.String()+"-tile", explain.ItemTile, r.Tile.row().name, r.Tile.String(), r.At).Note = notes.String()
	}
	marker(r.Alarm, "Alarm", entryAlarm)
	marker(r.Marked, "Mark", entryMark)
	marker(r.Disabled, "Broken by the Crowbar", CardCrowbar.String())
	marker(r.Hole, "Hole to above", CardThermalBomb.String())
	token(r.Dice, "Safe die", entrySafeDie)
	token(r.Hacks, "Hack token", entryHackToken)
	token(r.Stealth, "Stealth token", entryRoomToken)
}
