package robnrun

import (
	"strconv"

	"example.com/heist/heist"
)

// Digest returns the frozen text of a state that a record's checksums cover.
func (g *Game) Digest(s State) string {
	d := digest(make([]byte, 0, 512))
	d = d.city(g, &s)
	d = d.number(" | ", int(s.building)).truth(" ", s.succeeded).list(" ", s.safeNumbers())
	d = d.set(" x", either(s.phase.reached(safesInHand), s.shelved(), 0).numbers())
	d = d.number(" r", int(s.round)).number(" i", int(s.idle))
	d = d.cards(" ", s.faceUp).cards("/", s.alarm).cards("/", s.exposed).cards("/", s.bin)
	if s.phase.reached(toolsDealt) {
		for seat := range g.players {
			d = d.hand(&s.hands[seat])
		}
	}
	for i := range s.spent().Len() {
		d = d.note(&s.notes[i])
	}
	return string(d)
}

// digest is that text so far. Each method appends some fixed text, and a value.
type digest []byte

func (d digest) city(g *Game, s *State) digest {
	d = d.word("1 ", s.phase.String()).number(" ", int(s.robberies)).number(" b", int(s.boss))
	d = d.number(" c", int(s.car)).number(" p", int(s.police)).number(" g", int(s.gold))
	d = d.list(" ", s.cubes[Yellow:])
	for mark, cube := range s.route {
		d = d.word(either(mark == 0, " [", " "), cube.String())
	}
	for dealer, used := range s.dealersUsed {
		d = d.truth(either(dealer == 0, "] [", " "), used)
	}
	d = d.list("] ", s.safesIn[1:1+len(g.config.Buildings)]).number("+", int(s.safeStack))
	return d.set(" u", s.usedSafes).set(" k", s.clues.numbers())
}

func (d digest) hand(h *Hand) digest {
	d = d.cards(" | ", h.Cards).cards("/", h.Known).cards("/", h.Duds)
	d = d.cards("/", h.Turned.card()).cards("/", h.Gift.card()).cards("/", h.Played.card())
	return d.word(" ", h.Act.String())
}

func (d digest) note(n *Note) digest {
	d = d.number(" | ", int(n.Clue)).number(" s", int(n.Seat))
	d = d.word(" ", n.Question.String()).word(" ", n.Group.String()).number(" ", int(n.Number)).truth(" ", n.Yes)
	d = d.cards(" ", n.FaceUp).cards("/", n.Tool.card()).cards("/", n.Cards)
	for seat := range n.contributors().All() {
		d = d.number(" ", int(seat)).cards(":", n.Shown[seat].card())
		if n.Words[seat] != NoWord {
			d = d.word("", n.Words[seat].String())
		}
		if n.Advice.Has(seat) {
			d = append(d, '!')
		}
	}
	return d
}

func (d digest) word(before, word string) digest { return append(append(d, before...), word...) }

func (d digest) truth(before string, b bool) digest { return d.word(before, strconv.FormatBool(b)) }

func (d digest) number(before string, n int) digest {
	return strconv.AppendInt(append(d, before...), int64(n), 10)
}

func (d digest) list(before string, numbers []uint8) digest {
	d = d.word(before, "[")
	for i, n := range numbers {
		d = d.number(either(i == 0, "", " "), int(n))
	}
	return append(d, ']')
}

func (d digest) set(before string, set heist.Set) digest {
	members := make([]uint8, 0, heist.MaxSet)
	for n := range set.All() {
		members = append(members, uint8(n))
	}
	return d.list(before, members)
}

// cards writes one letter for each card.
func (d digest) cards(before string, heap Tools) digest {
	d = append(d, before...)
	for t := range heap.All() {
		d = append(d, "drjfisab"[t-Dynamite])
	}
	return d
}
