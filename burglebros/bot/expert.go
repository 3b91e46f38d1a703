package bot

import (
	"example.com/heist/heist"

	bb "example.com/heist/burglebros"
)

// Expert returns a stronger and slower bot than [Smart], for any seat of any
// job. It plans in the same way, but works out what each event would do in the
// room where a plan ends, follows face-down tiles further, and has weights that
// were learnt in the Bank Job.
func Expert(g *bb.Game) heist.Bot[bb.Move, bb.View] { return newExpert(g, expertWeights) }

const expertExactSteps = 3

func newExpert(g *bb.Game, w weights) smart {
	b := newBuilding(g, w)
	b.weighsEvents, b.exactSteps = true, expertExactSteps
	return smart{b}
}

// weighedEvents is the events whose harm depends most on where the burglar ends.
var weighedEvents = bb.CardsOf(bb.CardChangeOfPlans, bb.CardCrash, bb.CardDaydreaming, bb.CardEspresso, bb.CardFreightElevator,
	bb.CardLostGrip, bb.CardShiftChange, bb.CardSqueak, bb.CardSwitchSigns, bb.CardWhereIsHe)

// eventDanger is how much the next event is expected to add to the usual danger of ending at a node.
func (p *planner) eventDanger(n *node, s *scene, smoke, usual float32) (added float32) {
	deck := p.unknownEvents()
	if len(p.view.NextEvents) > 0 {
		deck = [2]bb.Cards{p.view.NextEvents[0].Only()}
	}
	for _, copies := range deck {
		for card := range (copies & weighedEvents).All() {
			added += p.dangerAfter(card, n, *s, smoke) - usual
		}
	}
	return added / float32(max(deck[0].Len()+deck[1].Len(), 1))
}

// dangerAfter is the danger of ending at a node and then drawing one of the weighedEvents.
func (p *planner) dangerAfter(card bb.Card, n *node, s scene, smoke float32) (cost float32) {
	at, f := n.at, p.floorOf[n.at]
	g, goal := p.guards[f].at, s.goal[f]
	calm := s.alarms&p.floor[f] == 0
	switch {
	case card == bb.CardLostGrip && f > 0:
		return p.danger(&s, p.below(at), n.lost, 0)
	case card == bb.CardFreightElevator && p.above(at) != roof:
		return p.danger(&s, p.above(at), n.lost, 0)
	case card == bb.CardShiftChange:
		cost = p.otherFloorsDanger(&s, f)
		s.donuts |= 1 << f
	case g == nowhere || goal == nowhere:
	case card == bb.CardChangeOfPlans && calm:
		p.aimAnew(&s, f)
	case card == bb.CardCrash && calm:
		s.goal[f] = at
	case card == bb.CardEspresso:
		p.nudge = nudge{true, f, g, 1}
	case card == bb.CardDaydreaming:
		p.nudge = nudge{true, f, g, -1}
	case card == bb.CardSqueak && g != at:
		cost = p.putGuard(n, p.toward(g, at), smoke)
	case card == bb.CardSwitchSigns && calm:
		s.goal[f] = g
		cost = p.putGuard(n, goal, smoke)
	case card == bb.CardSwitchSigns, card == bb.CardWhereIsHe:
		cost = p.putGuard(n, goal, smoke)
	}
	cost += p.danger(&s, at, n.lost, smoke)
	p.nudge = nudge{}
	return cost
}

// putGuard has an event put a guard in a room, and returns the cost of whom he sees there.
func (p *planner) putGuard(n *node, to cell, smoke float32) (cost float32) {
	p.nudge = nudge{set: true, floor: p.floorOf[to], to: to}
	if p.watchers(n.at).has(to) {
		cost = p.loss(p.me, n.lost, 1, p.tokens(n.at)+smoke)
	}
	for seat := range p.size {
		if who := &p.crew[seat]; p.isMate(seat) && p.watchers(who.at).has(to) {
			cost += p.loss(seat, 0, 1, p.tokens(who.at))
		}
	}
	return cost
}

// otherFloorsDanger is what one more phase of each other floor's guard would cost the crew.
func (p *planner) otherFloorsDanger(s *scene, own int8) (cost float32) {
	for f := range int8(p.floors) {
		if f != own && p.occupied&p.floor[f] != 0 {
			cost += p.crewDanger(s, f) - p.crewDanger(s, -1)
		}
	}
	return cost
}
