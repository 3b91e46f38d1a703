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
	d, a := make(digest, 0, 1024), &s.activation
	d = d.text("1 ", s.phase.String(), " turn")
	d = d.numbers(int(s.turn), int(s.scale), int(s.step), int(s.points), bit(s.fulfilled), int(s.die), int(s.pot))
	d = d.text(" active:", a.thief.String()).numbers(bit(a.moved), bit(a.acted), int(a.steps))
	for kind := range deck.Cards(a.boosts) {
		d = d.numbers(kind)
	}
	if s.inFight() {
		d = d.text(" fight:", s.fight.defender.String(), ":", s.fight.from.String()).numbers(int(s.fight.card), bit(s.fight.attackerWon))
	}
	d = d.text(" militia:", s.patrol.String(), ":", s.at[firstMilitiaman].String(), ":", s.at[firstMilitiaman+1].String())
	for seat := range g.players {
		d = d.text(" P", "1234"[seat:seat+1]).numbers(int(s.ducats[seat]))
		d = digestPile(d.text(" hand"), &g.arcana, s.hands[seat])
		for f := range gangOf(seat).all() {
			d = append(d, ' ', s.fate(f).String()[0])
			d = d.text(s.at[f].String()).numbers(bit(s.stunned.has(f)), bit(s.spent.has(f)))
			d = digestPile(d, &g.treasures, s.loads[f])
		}
		for _, held := range &s.gear[seat] {
			if held.holder != NoFigure {
				d = d.text(" gear").numbers(int(held.piece), held.holder.Index(), bit(held.broken))
			}
		}
	}
	d = d.text(" chests:")
	for _, chest := range s.chests[:len(g.roomList)] {
		d = append(d, "-01234567"[chest])
	}
	d = d.text(" hazards").spaces(s.hazards).text(" gates").spaces(s.gates)
	d = digestPile(d.text(" missions"), &g.missions, s.faceUp)
	d = digestPile(d.text(" done"), &g.missions, s.missions.Discards)
	d = digestPile(d.text(" discards"), &g.arcana, s.arcana.Discards)
	d = digestPile(d.text(" sold"), &g.treasures, s.sold)
	return string(d)
}

type digest []byte

func (d digest) text(texts ...string) digest {
	for _, text := range texts {
		d = append(d, text...)
	}
	return d
}

func (d digest) numbers(numbers ...int) digest {
	for _, n := range numbers {
		if n < 10 { // most are, and strconv is slower
			d = append(d, ',', '0'+byte(n))
		} else {
			d = strconv.AppendInt(append(d, ','), int64(n), 10)
		}
	}
	return d
}

func (d digest) spaces(a area) digest {
	for at := range spacesIn(a) {
		d = d.text(",", at.String())
	}
	return d
}

func digestPile[B deck.Bits](d digest, p *pack[B], pile B) digest {
	for kind := range p.each(pile) {
		d = d.numbers(int(kind))
	}
	return d
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
