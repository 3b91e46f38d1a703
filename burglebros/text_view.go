package burglebros

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
	"example.com/heist/heist/words"
)

const (
	cellWidth = 14
	textWidth = 100
)

// String draws each floor as text, and then the burglars and the open choice.
func (v View) String() string {
	if v.Side < 1 || v.Side > maxSide || len(v.Floors) == 0 {
		return "Burgle Bros: not started\n"
	}
	var out strings.Builder
	for f, floor := range v.Floors[:min(len(v.Floors), maxFloors)] {
		wrap(&out, fmt.Sprintf("Floor %d: %s", f+1, floor.summary()))
		if floor.Guard != NoRoom || slices.ContainsFunc(v.Rooms, func(r RoomState) bool { return r.At.Floor() == f && r.Tile != TileHidden }) {
			out.WriteString(v.Grid(f).Draw(func(c grid.Cell) string { return v.cellText(RoomAt(f, c.Col(), c.Row())) }))
		}
	}
	out.WriteString("Key: ? face down, * digit marked, GUARD, (G) his destination, ! alarm\n")
	for i, b := range v.Burglars {
		wrap(&out, fmt.Sprintf("%v %s", heist.Seat(i), b.summary()))
	}
	for _, note := range v.cardNotes() {
		wrap(&out, note)
	}
	wrap(&out, v.turnText())
	return out.String()
}

// cardNotes tells of the cards that are in nobody's hand.
func (v *View) cardNotes() (notes []string) {
	for _, loose := range v.Loose {
		notes = append(notes, fmt.Sprintf("The %v lies in %v.", loose.Card, loose.At))
	}
	if v.Effects != 0 {
		notes = append(notes, fmt.Sprintf("In force: %v.", v.Effects))
	}
	if len(v.NextEvents) > 0 {
		notes = append(notes, "Next events: "+join(v.NextEvents, ", ")+".")
	}
	return notes
}

func (f Floor) summary() string {
	switch {
	case f.Lost:
		return fmt.Sprintf("the guard is lost from sight, with die %d.", f.Die)
	case f.Guard == NoRoom:
		return fmt.Sprintf("the guard is asleep, with die %d.", f.Die)
	}
	text := fmt.Sprintf("the guard has die %d and %s", f.Die, words.Count(f.PatrolLeft, "patrol card"))
	if f.NextPatrol != NoRoom {
		text += fmt.Sprintf(", with %v on top", f.NextPatrol)
	}
	if f.Donuts {
		text += ", and has donuts"
	}
	if len(f.Route) > 0 {
		text += ". His route is " + join(f.Route, " ")
	}
	return text + "."
}

func (b Burglar) summary() string {
	place := "in " + b.At.String()
	switch b.At {
	case NoRoom:
		place = "outside"
	case Roof:
		place = "on the roof"
	}
	text := fmt.Sprintf("%v, %s, with %d stealth, holds %v", b.Character, place, b.Stealth, b.Cards)
	if b.Token {
		text += ", and has a token"
	}
	return text + "."
}

func (v *View) turnText() string {
	if v.Status.Over() {
		return "The game is over: " + printable(v.Status.Ending) + "."
	}
	text, q := words.Count(v.SafesLeft, "safe")+" to go. ", v.Question
	if v.Phase != PhaseEntrance {
		text += fmt.Sprintf("%v has %s left. ", v.Turn.Seat, words.Count(v.Turn.Actions, "action"))
	}
	if v.Turn.Event != NoCard {
		text += fmt.Sprintf("The event is %v. ", v.Turn.Event)
	}
	text += fmt.Sprintf("%v: %s", q.Seat, printable(v.Prompt))
	if v.Phase == PhaseOrder {
		text += fmt.Sprintf(" Burglar: %v.", q.Other)
	}
	if q.At != NoRoom {
		text += fmt.Sprintf(" Room: %v.", q.At)
	}
	if q.Cards != 0 {
		text += fmt.Sprintf(" Cards: %v.", q.Cards)
	}
	if q.Roll != 0 {
		text += fmt.Sprintf(" Roll: %v.", q.Roll)
	}
	return text
}

// printable guards the terminal from the strings of a view that was read from JSON.
func printable(text string) string { return strings.Trim(fmt.Sprintf("%q", text), `"`) }

// remarks is words that each go in only if they hold.
type remarks []string

func (r *remarks) add(holds bool, word string) {
	if holds {
		*r = append(*r, word)
	}
}

func (r remarks) String() string { return strings.Join(r, ", ") }

// label gives a room's tile, its digit, and a star if that is marked.
func (r RoomState) label() string {
	name := r.Tile.row().label
	if r.Digit != 0 {
		name += " " + strconv.Itoa(int(r.Digit))
	}
	if r.Marked {
		name += "*"
	}
	return name
}

func (v *View) tokenNotes(r RoomState) (notes remarks) {
	notes.add(r.Alarm, "!")
	notes.add(v.Crow == r.At, "crow")
	notes.add(r.Open && r.Tile != TileLaboratory, "open")
	notes.add(r.Open && r.Tile == TileLaboratory, "empty")
	notes.add(r.Disabled, "broken")
	notes.add(r.Hole, "hole-up")
	notes.add(r.Dice > 0 && !r.Open, "dice:"+strconv.Itoa(int(r.Dice)))
	notes.add(r.Hacks > 0, "hacks:"+strconv.Itoa(int(r.Hacks)))
	notes.add(r.Stealth > 0, "hide:"+strconv.Itoa(int(r.Stealth)))
	return notes
}

// cellText gives a room's tile, who is in it, and its tokens.
func (v *View) cellText(room Room) string {
	r, floor := v.Room(room), v.Floors[room.Floor()]
	var notes remarks
	for i, b := range v.Burglars {
		notes.add(b.At == room, heist.Seat(i).String())
	}
	notes.add(floor.Guard == room, "GUARD")
	notes.add(floor.Destination == room, "(G)")
	notes = append(notes, v.tokenNotes(r)...)
	// The padding keeps the board from changing width as tiles turn up.
	pad := strings.Repeat(" ", max(cellWidth-len(r.label()), 0))
	return pad[:len(pad)/2] + r.label() + pad[len(pad)/2:] + "\n" + strings.Join(fold(notes, cellWidth), "\n")
}

// fold packs words into lines of at most width characters.
func fold(texts []string, width int) (lines []string) {
	for len(texts) > 0 {
		taken, length := 1, len(texts[0])
		for taken < len(texts) && length+1+len(texts[taken]) <= width {
			length += 1 + len(texts[taken])
			taken++
		}
		lines = append(lines, strings.Join(texts[:taken], " "))
		texts = texts[taken:]
	}
	return lines
}

func wrap(out *strings.Builder, text string) {
	out.WriteString(strings.Join(fold(strings.Fields(text), textWidth-2), "\n  ") + "\n")
}
