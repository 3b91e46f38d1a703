package bot

import (
	"math/bits"

	bb "example.com/heist/burglebros"
)

const (
	faces      = 6
	dieActions = 2
)

// cracking holds the arithmetic of a safe, by the dice rolled and the number
// of different digits that it still needs.
type cracking struct {
	// effort is the expected actions to open it, with dice added at the best times.
	effort [maxDice + 2][faces + 1]float32
	// rolled is the expected effort after one roll, and opens the chance that none is left.
	rolled, opens [maxDice + 2][faces + 1]float32
}

func newCracking() (c cracking) {
	for need := 1; need <= faces; need++ {
		for dice := maxDice + 1; dice >= 0; dice-- {
			left := digitsLeft(dice, need)
			var after float32
			for n := range need {
				after += left[n] * c.effort[dice][n]
			}
			effort := float32(far)
			if dice > 0 {
				effort = (1 + after) / (1 - left[need])
			}
			if dice < maxDice {
				effort = min(effort, dieActions+c.effort[dice+1][need])
			}
			c.effort[dice][need], c.rolled[dice][need], c.opens[dice][need] = effort, after+left[need]*effort, left[0]
		}
	}
	for dice := 1; dice <= maxDice+1; dice++ {
		// With every digit marked for another safe, any roll opens it.
		c.effort[dice][0], c.opens[dice][0] = 1, 1
	}
	c.effort[0][0] = dieActions + 1
	return c
}

// digitsLeft returns the chance that a roll leaves each number of the digits needed.
func digitsLeft(dice, need int) (left [faces + 1]float32) {
	left[need] = 1
	for range dice {
		for n := 1; n <= need; n++ {
			hit := left[n] * float32(n) / faces
			left[n-1] += hit
			left[n] -= hit
		}
	}
	return left
}

// lock is one shut safe, as the active burglar would roll for it.
type lock struct {
	*cracking
	placed, dice int   // the dice on it, and those that he rolls
	known        uint8 // bit n is set if a face-up tile needs an n
	hidden       int
	needsDie     bool // he may not roll until one is added
	need         int  // the different digits needed, with a guess for the hidden ones
}

// combination returns the rooms whose digits a safe needs.
func (b *board) combination(safe cell) cells {
	return b.line[safe] & b.rooms &^ b.kind[bb.TileSafe]
}

func (p *planner) lock(safe cell) lock {
	l := lock{cracking: &p.cracking, placed: int(min(p.view.Rooms[safe].Dice, maxDice))}
	l.dice = l.placed
	if p.active().character == bb.Peterman {
		l.dice++
	}
	l.needsDie = l.dice == 0 || l.placed == 0 && p.petermanNeedsDie
	for c := range p.combination(safe).all() {
		if r := &p.view.Rooms[c]; p.hidden.has(c) {
			l.hidden++
		} else if !r.Marked {
			l.known |= 1 << min(r.Digit, faces)
		}
	}
	l.need = min(bits.OnesCount8(l.known)+(l.hidden+1)/2, faces)
	return l
}

// dieWorth is the effort that one more die saves, after some have been added.
func (l *lock) dieWorth(added int) float32 {
	if l.placed+added >= maxDice {
		return 0
	}
	// The slack covers rounding, where adding a die is just what effort counts on.
	const slack = 1e-3
	if l.needsDie && added == 0 {
		return dieActions + slack
	}
	return l.effort[l.dice+added][l.need] - l.effort[l.dice+added+1][l.need] + slack
}

// roll returns the effort that a roll saves, and the chance that it opens the safe.
func (l *lock) roll(added int, earlyShare float32) (worth, opens float32) {
	dice := l.dice + added
	worth = l.effort[dice][l.need] - l.rolled[dice][l.need]
	if l.hidden == 0 {
		return worth, l.opens[dice][l.need]
	}
	return worth * earlyShare * float32(bits.OnesCount8(l.known)) / float32(l.need), 0
}

// workSafe offers a die and a roll for each safe within reach.
func (p *planner) workSafe(n *node, best *choice) {
	reach := n.at.only()
	if p.active().character == bb.PetermanAdvanced {
		reach |= p.vertical(n.at)
	}
	if n.safe != nowhere {
		reach &= n.safe.only()
	}
	for safe := range (reach & p.shut).all() {
		l, rate := p.lock(safe), p.safeRate*p.duty(safe)
		if safe != n.at {
			rate *= p.remoteShare
		}
		// Dice come before rolls: a plan cannot see the roll that would change its mind.
		if worth := l.dieWorth(int(n.added)); n.actions >= dieActions && n.rolls == 0 && worth > 0 {
			next := n.after(dieActions)
			next.added++
			next.safe = safe
			p.pursue(best, p.move(bb.MoveAddDie, safe), rate*worth, next)
		}
		key := p.keyholder()
		if (!l.needsDie || n.added > 0) && (key < 0 || key == p.me && safe == n.at || key != p.me && p.crew[key].at == safe) {
			worth, opens := l.roll(int(n.added), p.earlyRollShare)
			p.crack(n, safe, rate*worth, opens, best)
		}
	}
}

// crack offers a roll that gains something, and has some chance to open the safe.
func (p *planner) crack(n *node, safe cell, gain, opens float32, best *choice) {
	if lower := p.floor[p.floorOf[safe]].first().only() - 1; (p.wanted|p.shut)&lower != 0 {
		gain -= opens * p.earlyOpenCost
	}
	shut := n.after(1)
	shut.rolls++
	shut.safe = safe
	if opens < p.likelyOpening || safe != n.at {
		p.pursue(best, p.move(bb.MoveCrack, safe), gain, shut)
		return
	}
	// An open safe speeds the guard up at once, so he must be ready to run.
	shut.bar = noBar
	open := shut
	open.scene.faster, open.finished = uint8(p.floorOf[safe])+1, true
	opened := p.value(&open) - p.togo[safe] + p.safeRate*float32(open.actions)
	best.offer(p.move(bb.MoveCrack, safe), gain+opens*opened+(1-opens)*p.value(&shut))
}

// listen answers the Stethoscope. It is kept for the last digit, which is the slowest to roll.
func (p *planner) listen() bb.Move {
	pass, safe, roll := bb.Move{Kind: bb.MovePass}, p.cellOf[p.view.Question.At], p.view.Question.Roll
	if !p.shut.has(safe) {
		return pass
	}
	l := p.lock(safe)
	missing := l.known &^ roll.Shown()
	if l.hidden > 0 || bits.OnesCount8(missing) != 1 {
		return pass
	}
	unused := l.known
	for face := range roll.All() {
		if unused>>face&1 == 0 {
			return bb.Move{Kind: bb.MoveUse, Card: bb.CardStethoscope, From: uint8(face), To: uint8(bits.TrailingZeros8(missing))}
		}
		unused &^= 1 << face
	}
	return pass
}
