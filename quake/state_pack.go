package quake

import (
	"iter"
	"math/bits"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
	"example.com/heist/heist/words"
)

// optional is a kind of card or treasure, or nothing.
type optional uint8

const nothing optional = 0

func some(kind uint8) optional { return optional(kind + 1) }
func (o optional) kind() uint8 { return uint8(o - 1) }

// catalog is the names of one list of the config. A kind is an index into it.
type catalog struct {
	what  string // "treasure", for errors and draws
	names []string
	slugs []string // the names as moves spell them
}

func (c *catalog) list(name string) {
	c.names = append(c.names, name)
	c.slugs = append(c.slugs, slug(name))
}

// find returns the kind with a name. It forgives what a typed move may differ in.
func (c *catalog) find(name string) (kind uint8, err error) {
	i := slices.Index(c.names, name)
	if i < 0 {
		i = slices.Index(c.slugs, slug(name))
	}
	if i < 0 {
		i = slices.IndexFunc(c.slugs, func(s string) bool { return words.Fold(s) == words.Fold(name) })
	}
	if i < 0 {
		return 0, words.Unknown(c.what, name, c.slugs)
	}
	return uint8(i), nil
}

// pack is a set of cards or tokens with several copies of each kind, whose
// piles are numbers of the type B. A kind owns a run of bits, and a pile with
// n copies sets the lowest n of the run. So copies cannot be told apart, and
// equal piles are equal numbers.
type pack[B deck.Bits] struct {
	catalog
	all    B         // the pile of everything
	firsts B         // the pile of one copy of each kind
	copies []B       // for each kind, the pile of all its copies
	kindOf [64]uint8 // for each bit, the kind that owns it
}

// define adds a kind, and returns the pile of its copies.
func (p *pack[B]) define(name string, count int) B {
	start := deck.Len(p.all)
	run := deck.Full[B](count) << start
	for bit := start; bit < start+count; bit++ {
		p.kindOf[bit] = uint8(len(p.copies))
	}
	p.list(name)
	p.copies = append(p.copies, run)
	p.all |= run
	p.firsts |= lowestBit(run)
	return run
}

func lowestBit[B deck.Bits](run B) B { return run & -run }

func (p *pack[B]) has(kind uint8, pile B) bool  { return pile&p.copies[kind] != 0 }
func (p *pack[B]) count(kind uint8, pile B) int { return deck.Len(pile & p.copies[kind]) }

func (p *pack[B]) add(kind uint8, pile *B) {
	run := p.copies[kind]
	*pile |= (*pile<<1 | lowestBit(run)) & run
}

func (p *pack[B]) remove(kind uint8, pile *B) {
	run := p.copies[kind]
	*pile = *pile&^run | (*pile&run)>>1&run
}

func (p *pack[B]) transfer(kind uint8, from, to *B) {
	p.remove(kind, from)
	p.add(kind, to)
}

// each yields the kind of each copy in a pile, in the config's order.
func (p *pack[B]) each(pile B) iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for rest := uint64(pile); rest != 0 && yield(p.kindOf[bits.TrailingZeros64(rest)]); {
			rest &= rest - 1
		}
	}
}

// kindsIn yields each kind in a pile once.
func (p *pack[B]) kindsIn(pile B) iter.Seq[uint8] { return p.each(pile & p.firsts) }

// draw takes a random card from a pile that is not empty, and returns its kind.
func (p *pack[B]) draw(c heist.Chance, pile *B, what string, seen heist.Audience) uint8 {
	card := c.Draw(heist.Draw{What: what, From: heist.SetOfBits(uint64(*pile), 0), Seen: seen})
	kind := p.kindOf[uint(card)%uint(len(p.kindOf))] // a source that has failed may give any number
	p.remove(kind, pile)
	return kind
}

func (p *pack[B]) appendNames(names []string, pile B) []string {
	for kind := range p.each(pile) {
		names = append(names, p.names[kind])
	}
	return names
}
