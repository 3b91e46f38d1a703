package burglebros

import (
	"slices"
	"strconv"
	"strings"
)

// digest writes the frozen text of a state. Records hold its checksum, so a
// change to what it writes breaks every stored game.
type digest struct{ strings.Builder }

func (d *digest) words(words ...string) {
	for _, word := range words {
		d.WriteByte(' ')
		d.WriteString(word)
	}
}

// flag writes a letter if it is on.
func (d *digest) flag(letter string, on bool) {
	if on {
		d.WriteString("+" + letter)
	}
}

// count writes a letter and a number, unless that is 0.
func (d *digest) count(letter string, n int) {
	if n != 0 {
		d.WriteString("+" + letter + strconv.Itoa(n))
	}
}

func names(cards Cards) string { return "[" + join(slices.Collect(cards.All()), ",") + "]" }

// Digest returns a compact text of the state that never changes between versions.
func (g *Game) Digest(s State) string {
	p := g.Position(s)
	if p.Format == 0 {
		return "1 not started"
	}
	var d digest
	d.WriteString("1")
	d.turn(&p.Table)
	for _, b := range p.Burglars {
		d.words("|", b.Character.String(), b.At.String(), strconv.Itoa(b.Stealth), names(b.Cards), "/", names(b.Effects))
		d.flag("t", b.Token)
	}
	for _, f := range p.Floors {
		d.words("|", f.Guard.String(), f.Destination.String(), strconv.Itoa(f.Die), f.NextPatrol.String(), join(f.BuriedPatrol, ","))
		d.flag("d", f.Donuts)
		d.flag("w", f.Waiting)
		d.count("s", f.Steps)
	}
	d.words("|")
	for _, r := range p.Rooms {
		d.room(r)
	}
	d.words("|", p.Entrance.String(), p.Crow.String(), names(p.Discards), "/", join(p.NextEvents, ","), "/", join(p.BuriedEvents, ","), "/", join(p.Spares, ","))
	d.flag("c", p.Cursed)
	for _, loose := range p.Loose {
		d.words(loose.Card.String(), loose.At.String())
	}
	return d.String()
}

func (d *digest) turn(t *Table) {
	q, now, w := t.Question, t.Turn, t.Walk
	d.words(t.Phase.String(), strconv.Itoa(int(q.Seat)), q.At.String(), names(q.Cards))
	d.count("p", q.Placed)
	for face := range q.Roll.All() {
		d.count("r", face)
	}
	d.words("|", strconv.Itoa(int(now.Seat)), now.Stage.String(), strconv.Itoa(now.Actions), strconv.Itoa(now.Spent), now.Event.String(), strconv.Itoa(int(now.Declined)))
	d.flag("a", now.Acted)
	d.flag("u", now.AbilityUsed)
	d.flag("i", now.Invisible)
	d.flag("m", now.Armed)
	d.flag("d", now.Debt)
	for _, step := range now.Trail {
		d.words(step.At.String())
		d.count("s", step.Spent)
	}
	if w.Next != LegNone {
		d.words("/", w.Next.String(), strconv.Itoa(int(w.Seat)), w.To.String())
		d.flag("b", w.Bare)
		d.flag("d", w.Descent)
		d.flag("f", w.Falls)
	}
}

func (d *digest) room(r RoomState) {
	if r == (RoomState{At: r.At}) {
		return
	}
	d.words(r.At.String())
	if r.Tile != TileHidden {
		d.WriteString("=" + Face{r.Tile, r.Digit}.String())
	}
	d.flag("g", r.Gap)
	d.flag("e", r.WallEast)
	d.flag("s", r.WallSouth)
	d.flag("a", r.Alarm)
	d.flag("m", r.Marked)
	d.flag("o", r.Open)
	d.flag("x", r.Disabled)
	d.flag("h", r.Hole)
	d.flag("p", r.Patrolled)
	d.count("d", int(r.Dice))
	d.count("k", int(r.Hacks))
	d.count("t", int(r.Stealth))
	d.count("f", int(r.Failures))
}
