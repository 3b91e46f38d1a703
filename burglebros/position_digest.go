package burglebros

import (
	"strconv"

	"example.com/heist/heist/dice"
)

// digest writes the frozen text of a state. Records hold its checksum, so a
// change to what it writes breaks every stored game. A new field may be added
// only as a flag or count that older games never set.
type digest []byte

// usualDigest is more than the length of nearly every digest.
const usualDigest = 2048

func (d digest) word(word string) digest { return append(append(d, ' '), word...) }

func (d digest) number(n int) digest { return strconv.AppendInt(append(d, ' '), int64(n), 10) }

// flag writes a letter if it is on.
func (d digest) flag(letter byte, on bool) digest {
	if on {
		return append(d, '+', letter)
	}
	return d
}

// count writes a letter and a number, unless that is 0.
func (d digest) count(letter byte, n int) digest {
	if n != 0 {
		return strconv.AppendInt(append(d, '+', letter), int64(n), 10)
	}
	return d
}

// item writes one of a list, whose items have commas between them.
func (d digest) item(index int, name string) digest {
	if index > 0 {
		d = append(d, ',')
	}
	return append(d, name...)
}

func (d digest) cards(cards Cards) digest {
	d = d.word("[")
	index := 0
	for card := range cards.All() {
		d = d.item(index, card.String())
		index++
	}
	return append(d, ']')
}

// Digest returns a compact text of the state that never changes between versions.
func (g *Game) Digest(s State) string {
	if !g.made(&s) {
		return "1 not started"
	}
	d := append(make(digest, 0, usualDigest), '1')
	d = d.question(g, &s).turn(g, &s).walk(g, &s.walk)
	var burglars [maxPlayers]Burglar
	s.fillBurglars(g, burglars[:g.players])
	for _, b := range burglars[:g.players] {
		d = d.word("|").word(b.Character.String()).word(b.At.String()).number(b.Stealth)
		d = d.cards(b.Cards).word("/").cards(b.Effects).flag('t', b.Token)
	}
	for f := range g.floors {
		d = d.floor(s.publicFloor(g, f))
	}
	d = d.word("|")
	var memory [maxCells]RoomState
	for i := range s.fillRooms(g, &memory) {
		d = d.room(&memory[i])
	}
	return string(d.decks(g, &s))
}

func (d digest) question(g *Game, s *State) digest {
	q := &s.ask
	d = d.word(s.phase.String()).number(int(q.seat)).word(g.roomOf[q.room].String()).cards(q.cards).count('p', int(q.placed))
	for face := range dice.Roll(q.roll).All() {
		d = d.count('r', face)
	}
	if s.phase == PhaseOrder && q.other != q.seat {
		d = d.count('o', int(q.other)+1)
	}
	return d
}

func (d digest) turn(g *Game, s *State) digest {
	t := &s.turn
	d = d.word("|").number(int(t.seat)).word(t.stage.String()).number(int(t.actions)).number(int(t.spent))
	d = d.word(t.event.String()).number(int(t.declined))
	d = d.flag('a', t.acted).flag('u', t.abilityUsed).flag('i', t.invisible).flag('m', t.armed).flag('d', t.debt)
	d = d.flag('e', t.entering).count('h', int(t.hiding))
	for i := range t.trail.len {
		d = d.word(g.roomOf[t.trail.at[i]].String()).count('s', int(t.trail.spent[i]))
	}
	return d
}

func (d digest) walk(g *Game, w *walk) digest {
	if w.next == LegNone {
		return d
	}
	d = d.word("/").word(w.next.String()).number(int(w.seat)).word(g.roomOf[w.to].String())
	return d.flag('b', w.bare).flag('d', w.descent).flag('f', w.falls)
}

func (d digest) floor(f Floor) digest {
	d = d.word("|").word(f.Guard.String()).word(f.Destination.String()).number(f.Die).word(f.NextPatrol.String()).word("")
	for i, card := range f.BuriedPatrol {
		d = d.item(i, card.String())
	}
	return d.flag('d', f.Donuts).flag('w', f.Waiting).count('s', f.Steps).flag('l', f.Lost).flag('v', f.LostVisualSeen)
}

func (d digest) room(r *RoomState) digest {
	if *r == (RoomState{At: r.At}) {
		return d
	}
	d = d.word(r.At.String())
	if r.Tile != TileHidden {
		d = append(append(d, '='), r.Tile.String()...)
	}
	if r.Digit != 0 {
		d = append(d, '-', '0'+r.Digit)
	}
	d = d.flag('g', r.Gap).flag('e', r.WallEast).flag('s', r.WallSouth).flag('a', r.Alarm).flag('m', r.Marked)
	d = d.flag('o', r.Open).flag('x', r.Disabled).flag('h', r.Hole).flag('p', r.Patrolled)
	return d.count('d', int(r.Dice)).count('k', int(r.Hacks)).count('t', int(r.Stealth)).count('f', int(r.Failures))
}

func (d digest) decks(g *Game, s *State) digest {
	d = d.word("|").word(g.roomOf[s.entrance].String()).word(g.roomOf[s.crow].String()).cards(s.discards.once)
	if s.discards.twice != 0 {
		d = d.cards(s.discards.twice)
	}
	d = d.word("/ ")
	for i, card := range s.nextEvents().cards() {
		d = d.item(i, card.String())
	}
	d = d.word("/ ")
	for i, card := range s.buriedEvents().cards() {
		d = d.item(i, Card(card).String())
	}
	d = d.word("/ ")
	for i, room := range s.appendSpares(g, nil) {
		d = d.item(i, room.String())
	}
	d = d.flag('c', s.cursed)
	for _, loose := range s.loose.all() {
		d = d.word(loose.card.String()).word(g.roomOf[loose.at].String())
	}
	return d
}
