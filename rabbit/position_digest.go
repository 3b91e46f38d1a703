package rabbit

import (
	"strconv"

	"example.com/heist/heist/grid"
)

// Digest returns the frozen text that a record's checksums cover. It holds the
// code. What only later rules versions have comes last, and only if it is set.
func (g *Game) Digest(s State) string {
	if s.stamp != g.stamp {
		return ""
	}
	q := s.details()
	d := make(digest, 0, 512)
	d = d.word("1 ", s.phase.String())
	d = d.number(" ", q.Picked).number(",", q.Steps).word(",", q.Then.String()).number(",", q.Amount)
	d = d.number(",", int(q.Asked)).number(",", int(q.Buyer)).number(",", int(q.Captor)).word(",", g.status(&s).Ending)
	d = d.number(" r", int(s.round)).number(" R", int(s.rabbit))
	d = d.number(" t", int(s.turn)).word(",", s.again.String()).number(",", int(s.drawn))
	d = d.flag('r', s.retried).flag('a', s.newAlliance)
	for seat := range g.players {
		d = d.cell(" ", g.spaceOf(&s, seat).cell).number("$", int(s.cash[seat]))
		d = d.flag('k', s.keys.Has(seat)).flag('w', s.waits.Has(seat)).flag('p', s.parted.Has(seat))
	}
	for seat := range s.proposers.All() {
		d = d.number(" ", int(seat)).number("+", int(s.ally[seat]))
	}
	d = d.number(" T", int(s.tokens)).number(" V", int(s.vault)).number(",", int(s.refillIn))
	for i, digit := range s.code {
		d = d.number(" ", int(digit)).flag('m', s.matched[i]).hex("/", uint32(s.missed[i]))
	}
	d = append(d.hex(" S", s.stash), ' ')
	for _, pile := range s.piles[:rabbitDeckAt(len(g.config.Locations))] {
		for card := range pile.All() {
			d = append(d, byte('a'+card))
		}
		d = append(d, '.')
	}
	for _, digit := range s.votes[:s.voted] {
		d = d.number(" v", int(digit))
	}
	if s.cornered > 0 {
		d = d.number(" c", int(s.cornered))
	}
	return string(d.flag('g', s.getaway))
}

// digest is a Digest so far. Each method appends a prefix and a value.
type digest []byte

func (d digest) word(prefix, word string) digest { return append(append(d, prefix...), word...) }

func (d digest) number(prefix string, n int) digest {
	return strconv.AppendInt(append(d, prefix...), int64(n), 10)
}

func (d digest) hex(prefix string, n uint32) digest {
	return strconv.AppendUint(append(d, prefix...), uint64(n), 16)
}

func (d digest) cell(prefix string, c grid.Cell) digest {
	return append(append(d, prefix...), byte('A'+c.Col())).number("", c.Row()+1)
}

func (d digest) flag(letter byte, set bool) digest {
	if set {
		return append(d, letter)
	}
	return d
}
