package bot

import bb "example.com/heist/burglebros"

// answer picks the move of any phase but the actions and the entrance.
func (p *planner) answer(moves []bb.Move) bb.Move {
	n, question := p.root(), &p.view.Question
	room := p.cellOf[question.At]
	switch p.view.Phase {
	case bb.PhaseDeadbolt:
		if inside := n.after(deadboltActions); p.rooms.has(room) && inside.actions >= 0 && p.cross(&inside, room) > p.value(&n) {
			return bb.Move{Kind: bb.MovePay}
		}
		return bb.Move{Kind: bb.MovePass}
	case bb.PhaseAlarm:
		if walk := &p.view.Walk; walk.Seat == p.me && p.tile[room].Computer() != bb.TileHidden {
			return p.evade(&n, room, walk.Next == bb.LegArrive).move
		}
	case bb.PhaseStethoscope:
		return p.listen()
	case bb.PhaseSpot:
		if p.bury(&n) {
			return bb.Move{Kind: bb.MoveBury}
		}
		return bb.Move{Kind: bb.MovePass}
	case bb.PhaseTrade:
		return bb.Move{Kind: bb.MoveAccept}
	case bb.PhaseOrder:
		return p.obey(question.Other).move
	case bb.PhaseHide:
		return bb.Move{Kind: bb.MoveHide}
	case bb.PhaseShift:
		return moves[0]
	}
	var best choice
	for _, m := range moves {
		best.offer(m, p.answerValue(&n, m))
	}
	return best.move
}

func (p *planner) answerValue(n *node, m bb.Move) float32 {
	c := p.cellOf[m.At]
	switch {
	case m.Kind == bb.MoveKeep:
		return p.keep(m.Card)
	case m.Kind == bb.MoveTop:
		return -p.cardCost(m.Card)
	case m.Kind == bb.MoveCancel || m.Kind == bb.MoveCancelStored:
		return 1
	case m.Kind == bb.MoveSummon && p.isMate(m.Seat):
		// The one who is furthest behind gains the most, and the richest can best afford it.
		who := &p.crew[m.Seat]
		return p.togo[who.at] - p.price[m.Seat][0]
	case !p.rooms.has(c):
		return 0
	case p.view.Phase == bb.PhaseVirus:
		return p.virusWorth(c)
	case m.Kind == bb.MovePeek:
		return p.sightWorth(c)
	case m.Kind == bb.MoveGo:
		next := n.after(0)
		return p.venture(&next, c)
	case p.view.Phase == bb.PhaseKitty:
		if p.floorOf[c] != p.floorOf[n.at] {
			return 0
		}
		to := p.toward(n.at, c)
		return -p.toll(p.active(), to) - p.togo[to]
	}
	return p.steer(n, c)
}

// steer values a choice that sends a guard to a room, or toward it.
func (p *planner) steer(n *node, c cell) float32 {
	f, next := p.floorOf[c], *n
	g := p.guards[f].at
	if p.view.Phase != bb.PhaseEvent || p.view.Turn.Event == bb.CardThrowVoice || g == nowhere {
		next.scene.goal[f] = c
		return p.value(&next)
	}
	// Squeak, Switch Signs and Where Is He move the guard himself.
	if p.view.Turn.Event == bb.CardSqueak {
		c = p.toward(g, c)
	} else {
		next.scene.goal[f] = c
	}
	q := planner{board: p.board}
	q.guards[f].at, q.guarded = c, p.guarded&^g.only()|c.only()
	q.prepare()
	next.scene.alarms &^= c.only()
	value := q.value(&next)
	for seat := range p.size {
		if who := &p.crew[seat]; who.inside() && p.watchers(who.at).has(c) {
			value -= p.loss(seat, 0, 1, p.tokens(who.at))
		}
	}
	return value
}

// entrance picks a room with many ways out, well away from the guard.
func (p *planner) entrance(moves []bb.Move) bb.Move {
	var best choice
	for _, m := range moves {
		c := p.cellOf[m.At]
		if !p.floor[0].has(c) {
			continue
		}
		near := p.adjacent(c)
		value := float32(near.len() + p.around(p.open, near).len())
		if g := p.guards[0].at; g != nowhere {
			value += p.entranceDistanceWorth * float32(p.steps(g, c))
		}
		best.offer(m, value)
	}
	return best.move
}
