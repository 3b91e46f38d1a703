package quake

import (
	"fmt"
	"math/bits"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

// catalog is the names of one list of the config.
type catalog struct {
	what  string // "treasure", for errors and draws
	names []string
}

// find returns the index of a name. It forgives what a typed move may differ in.
func (c *catalog) find(name string) (int, error) {
	for i := range c.names {
		if c.names[i] == name {
			return i, nil
		}
	}
	words := make([]string, len(c.names))
	for i := range c.names {
		if words[i] = slug(c.names[i]); words[i] == slug(name) {
			return i, nil
		}
	}
	return 0, fmt.Errorf("unknown %s %.60q: use one of %s", c.what, name, strings.Join(words, ", "))
}

// pack is a set of cards or tokens with several copies of each kind. A kind
// owns a run of bits, and a pile with n copies sets the lowest n of the run.
// So copies cannot be told apart, and equal piles are equal numbers.
type pack[B deck.Bits] struct {
	catalog
	runs []B
	// kinds gives the kind that owns each bit, and firsts has each run's lowest bit.
	kinds       [64]uint8
	all, firsts B
}

func (p *pack[B]) define(name string, count int) {
	start := deck.Len(p.all)
	run := deck.Full[B](count) << start
	for bit := start; bit < start+count; bit++ {
		p.kinds[bit] = uint8(len(p.runs))
	}
	p.names, p.runs = append(p.names, name), append(p.runs, run)
	p.all, p.firsts = p.all|run, p.firsts|run&-run
}

func (p *pack[B]) holds(card int) bool    { return p.all>>uint(card)&1 != 0 }
func (p *pack[B]) nameOf(card int) string { return slug(p.names[p.kinds[card]]) }

func (p *pack[B]) count(pile B, kind int) int { return bits.OnesCount64(uint64(pile & p.runs[kind])) }

// first returns the lowest kind in a pile that is not empty.
func (p *pack[B]) first(pile B) int { return int(p.kinds[bits.TrailingZeros64(uint64(pile))&63]) }

func (p *pack[B]) with(pile B, kind int) B {
	run := p.runs[kind]
	return pile | (pile<<1|run&-run)&run
}

func (p *pack[B]) without(pile B, kind int) B {
	run := p.runs[kind]
	return pile&^run | (pile&run)>>1&run
}

// draw takes a random card from a pile that is not empty, and returns its kind.
func (p *pack[B]) draw(c heist.Chance, pile *B, what string, seen heist.Audience) int {
	card := c.Draw(heist.Draw{What: what, From: heist.SetOfBits(uint64(*pile), 0), Seen: seen})
	kind := int(p.kinds[card&63])
	*pile = p.without(*pile, kind)
	return kind
}

// take removes one named card from what is left of the pack.
func (p *pack[B]) take(left *B, name string) (int, error) {
	kind, err := p.find(name)
	if err != nil {
		return 0, err
	}
	if *left&p.runs[kind] == 0 {
		return 0, fmt.Errorf("one %s %q too many: the game has %d", p.what, p.names[kind], deck.Len(p.runs[kind]))
	}
	*left = p.without(*left, kind)
	return kind, nil
}

// gather makes a pile of named cards, which it takes from what is left.
func (p *pack[B]) gather(left *B, names []string) (pile B, err error) {
	for _, name := range names {
		kind, err := p.take(left, name)
		if err != nil {
			return 0, err
		}
		pile = p.with(pile, kind)
	}
	return pile, nil
}

func (p *pack[B]) appendNames(names []string, pile B) []string {
	for ; pile != 0; pile &= pile - 1 {
		names = append(names, p.names[p.first(pile)])
	}
	return names
}

const maxLoad = 3

// load is what a thief carries: two bits for the count of each type of treasure.
type load uint16

func one(kind int) load { return 1 << (2 * uint(kind)) }

func (l load) of(kind int) int { return int(l >> (2 * uint(kind)) & 3) }

// first returns the lowest type in a load that is not empty.
func (l load) first() int { return bits.TrailingZeros16(uint16(l)) / 2 }

// without drops every treasure of a type.
func (l load) without(kind int) load { return l &^ (3 * one(kind)) }

func (l load) full() bool {
	return bits.OnesCount16(uint16(l))+bits.OnesCount16(uint16(l&0xaaaa)) >= maxLoad
}
