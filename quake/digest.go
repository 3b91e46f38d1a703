package quake

import (
	"strconv"

	"example.com/heist/heist/deck"
)

// Digest returns the frozen text of a state that a record's checksums cover.
// Treasures, cards and pieces stand in it as their indexes in the config.
func (g *Game) Digest(s State) string {
	if s.stamp != g.stamp {
		return "1 not started"
	}
	d := append(make(digest, 0, 768), "1 "+s.phase.String()...)
	a := &s.activation
	d = d.numbers(" turn", int(s.turn), int(s.scale), int(s.step), int(s.points), bit(s.fulfilled), int(s.die), int(s.pot))
	d = d.numbers(" active:"+a.thief.String(), bit(a.moved), bit(a.acted), int(a.steps))
	for kind := range deck.Cards(a.boosts) {
		d = d.numbers("", kind)
	}
	if s.phase.inFight() {
		d = d.numbers(" fight:"+s.fight.defender.String()+":"+s.fight.from.String(), int(s.fight.card), bit(s.fight.attackerWon))
	}
	d = append(d, " militia:"+s.patrol.String()+":"+s.at[firstMilitiaman].String()+":"+s.at[firstMilitiaman+1].String()...)
	for seat := range g.players {
		d = digestPile(d.numbers(" "+seat.String(), int(s.ducats[seat])), " hand", &g.arcana, s.hands[seat])
		for i := range gangSize {
			f := ThiefOf(seat, i)
			d = d.numbers(" "+s.fate(f).String()[:1]+s.at[f].String(), bit(s.stunned.has(f)), bit(s.spent.has(f)))
			for l := s.loads[f]; l != 0; l -= one(l.first()) {
				d = d.numbers("", l.first())
			}
		}
		for _, held := range &s.gear[seat] {
			if held.holder != NoFigure {
				d = d.numbers(" gear", int(held.piece()), held.holder.Index(), bit(held.broken()))
			}
		}
	}
	d = append(d, " chests:"...)
	for i := range g.roomList {
		d = append(d, "-01234567"[s.chests.in(uint8(i))])
	}
	d = d.spaces(" hazards", s.hazards).spaces(" gates", s.gates)
	d = digestPile(digestPile(d, " missions", &g.missions, s.faceUp), " done", &g.missions, s.missions.Discards)
	d = digestPile(digestPile(d, " discards", &g.arcana, s.arcana.Discards), " sold", &g.treasures, s.sold)
	return string(d)
}

type digest []byte

func (d digest) numbers(label string, numbers ...int) digest {
	d = append(d, label...)
	for _, n := range numbers {
		d = strconv.AppendInt(append(d, ','), int64(n), 10)
	}
	return d
}

func (d digest) spaces(label string, a area) digest {
	d = append(d, label...)
	for at := range a.All() {
		d = append(append(d, ','), Space(at).String()...)
	}
	return d
}

func digestPile[B deck.Bits](d digest, label string, p *pack[B], pile B) digest {
	for d = append(d, label...); pile != 0; pile &= pile - 1 {
		d = d.numbers("", p.first(pile))
	}
	return d
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
