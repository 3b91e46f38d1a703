package bot

import bb "example.com/heist/burglebros"

const (
	smokeTokens  = 3
	skateActions = 2
)

// keep is what a tool is worth unused. That falls as the job nears its end.
func (p *planner) keep(tool bb.Card) float32 {
	worth := toolWorth[min(tool, bb.CardVirus)] * p.toolScale
	if p.view.CanEscape {
		worth *= p.lastChanceShare
	}
	return worth
}

// using returns the node after a tool is used. A plan uses one at most, to keep the search small.
func (n *node) using() node {
	next := n.after(0)
	next.tools = 0
	return next
}

// extendTurn offers the tools that give actions. They wait until the others run low.
func (p *planner) extendTurn(n *node, best *choice) {
	if n.actions <= 1 && n.tools.Has(bb.CardRollerskates) {
		next := n.using()
		next.actions += skateActions
		p.pursue(best, p.use(bb.CardRollerskates, nowhere), -p.keep(bb.CardRollerskates), next)
	}
	if n.tools.Has(bb.CardInvisibleSuit) && (n.actions == 0 || p.nearGuard(n.at)) {
		next := n.using()
		next.actions++
		next.invisible = true
		p.pursue(best, p.use(bb.CardInvisibleSuit, nowhere), -p.keep(bb.CardInvisibleSuit), next)
	}
}

// nearGuard reports whether one Move from c can end in a guard's sight.
func (p *planner) nearGuard(c cell) bool {
	for to := range (p.reach(p.active(), c) & p.rooms).all() {
		if p.exposed(p.active(), to) {
			return true
		}
	}
	return false
}

// force offers the tools that ease a Move into a room, each followed by that Move.
func (p *planner) force(n *node, to cell, best *choice) {
	if p.hidden.has(to) || n.cleared.has(to) || p.toll(p.active(), to) < 1+p.forceToll {
		return
	}
	if n.tools.Has(bb.CardCrowbar) && (p.adjacent(n.at) | p.stairs(n.at)).has(to) {
		next := n.using()
		next.cleared |= to.only()
		if value, ok := p.step(next, to, best, p.keep(bb.CardCrowbar)); ok {
			best.offer(p.use(bb.CardCrowbar, to), value)
		}
	}
	if tile := p.tile[to]; n.tools.Has(bb.CardEMP) && !n.scene.hushed && tile != bb.TileDeadbolt && tile != bb.TileKeypad {
		next := n.using()
		next.scene.alarms, next.scene.hushed = 0, true
		if value, ok := p.step(next, to, best, p.keep(bb.CardEMP)); ok {
			best.offer(p.use(bb.CardEMP, nowhere), value)
		}
	}
}

// blast offers the Dynamite and the Thermal Bomb. Each changes the building, so
// it is weighed by planning again on a changed board.
func (p *planner) blast(n *node, best *choice) {
	if n.actions == 0 {
		return
	}
	// With no good plan, any way out is worth a look.
	desperate := best.value+p.togo[n.at] < -p.desperateLoss
	if n.tools.Has(bb.CardDynamite) {
		for beyond := range (p.around(p.unwalled, n.at.only()) & p.rooms &^ p.adjacent(n.at)).all() {
			if !desperate && p.togo[n.at]-p.togo[beyond] < p.blastShortcut {
				continue
			}
			changed := p.board
			if first := min(n.at, beyond); max(n.at, beyond) == first+1 {
				changed.open.east |= first.only()
			} else {
				changed.open.south |= first.only()
			}
			changed.setOpen(changed.open)
			best.offer(p.use(bb.CardDynamite, beyond), p.afterBlast(&changed, n)-p.keep(bb.CardDynamite))
		}
	}
	if n.tools.Has(bb.CardThermalBomb) {
		for beyond := range ((p.above(n.at).only() | p.below(n.at).only()) &^ p.stairs(n.at)).all() {
			lacking := beyond > n.at && p.needsStairs(int(p.floorOf[n.at])) && (beyond != roof || p.view.CanEscape)
			if !desperate && !lacking && p.togo[n.at]-p.togo[beyond] < p.blastShortcut {
				continue
			}
			changed := p.board
			changed.holes |= min(n.at, beyond).only()
			value := p.afterBlast(&changed, n) - p.keep(bb.CardThermalBomb)
			if lacking && (p.floor[p.floorOf[n.at]]&p.kind[bb.TileSafe] != 0) {
				value += p.newStairsWorth
			}
			best.offer(p.use(bb.CardThermalBomb, beyond), value)
		}
	}
}

func (p *planner) afterBlast(changed *board, n *node) float32 {
	q := planner{board: *changed}
	q.prepare()
	next := n.using()
	q.raise(&next.scene, n.at)
	return q.value(&next) - p.ringCost()
}

// plainTool returns a use of a tool that needs no plan to judge, if one is due.
func (p *planner) plainTool(tools bb.Cards) (m bb.Move, ok bool) {
	me := p.active()
	if tools.Has(bb.CardMakeupKit) && (p.occupied.has(me.at) || me.stealth == 0) {
		return p.use(bb.CardMakeupKit, nowhere), true
	}
	if tools.Has(bb.CardCrystalBall) {
		return p.use(bb.CardCrystalBall, nowhere), true
	}
	if tools.Has(bb.CardVirus) {
		var best choice
		for c := range (p.kind[bb.TileFingerprintComputer] | p.kind[bb.TileMotionComputer] | p.kind[bb.TileLaserComputer]).all() {
			best.offer(p.use(bb.CardVirus, c), p.virusWorth(c))
		}
		if best.value > 0 {
			return best.move, true
		}
	}
	if tools.Has(bb.CardBlueprints) {
		if c := p.remotestDigit(); c != nowhere {
			return p.use(bb.CardBlueprints, c), true
		}
	}
	return m, false
}

// virusWorth is the gain from a token of the Virus on a Computer.
func (p *planner) virusWorth(computer cell) float32 {
	tokens := p.view.Rooms[computer].Hacks
	if tokens >= maxHacks {
		return 0
	}
	return p.hackWorth(p.tile[computer], int8(tokens))
}

// remotestDigit returns the face-down digit that is the longest walk from its
// safe, if that walk is long enough to spend the Blueprints on.
func (p *planner) remotestDigit() cell {
	found, longest := nowhere, blueprintSteps-1
	for safe := range p.shut.all() {
		for c := range (p.combination(safe) & p.hidden).all() {
			if steps := p.steps(safe, c); steps > longest {
				found, longest = c, steps
			}
		}
	}
	return found
}

// handle returns a card to pick up or trade, if there is one. No card that it
// gives away would be taken back, so trades come to an end.
func (p *planner) handle(moves []bb.Move) (m bb.Move, ok bool) {
	me := p.active()
	for _, m := range moves {
		switch m.Kind {
		case bb.MovePickUp:
			return m, true
		case bb.MoveGive:
			if bb.AllTools.Has(m.Card) && me.holds(bb.CardBust) {
				return m, true
			}
		case bb.MoveTake:
			forSafe := m.Card == bb.CardKeycard || m.Card == bb.CardStethoscope && !me.holds(bb.CardBust)
			if forSafe && p.shut.has(me.at) || m.Card == bb.CardMakeupKit && !me.holds(bb.CardBust) {
				return m, true
			}
		}
	}
	return m, false
}
