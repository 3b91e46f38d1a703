package bot

import bb "example.com/heist/burglebros"

// priceEvent returns the cost of drawing an event now.
func (p *planner) priceEvent() float32 {
	f := p.floorOf[p.active().at]
	p.eventPrice = p.price[p.me][0]
	for seat := range p.size {
		if p.isMate(seat) && p.floorOf[p.crew[seat].at] == f {
			p.eventPrice += p.eventMateShare * p.price[seat][0]
		}
	}
	p.eventPrice *= p.eventFear + p.eventFearPerDie*float32(p.guards[f].die)
	if len(p.view.NextEvents) > 0 {
		return p.plannedCardCost(p.view.NextEvents[0])
	}
	return p.unknownEventCost(p.plannedCardCost)
}

// unknownEvents returns the cards that an unknown event may be: the first copies, and the second.
func (p *planner) unknownEvents() [2]bb.Cards {
	if p.view.Stock&bb.AllEvents == 0 {
		return [2]bb.Cards{p.view.Discards & bb.AllEvents, p.view.DiscardedTwice & bb.AllEvents}
	}
	return [2]bb.Cards{p.view.Stock & bb.AllEvents, p.view.StockedTwice & bb.AllEvents}
}

func (p *planner) unknownEventCost(costOf func(bb.Card) float32) (cost float32) {
	deck := p.unknownEvents()
	if deck[0] == 0 {
		return 0
	}
	for _, copies := range deck {
		for card := range copies.All() {
			cost += costOf(card)
		}
	}
	return cost/float32(deck[0].Len()+deck[1].Len()) + p.eventBias
}

// plannedCardCost is cardCost without the part that a plan works out for itself.
func (p *planner) plannedCardCost(card bb.Card) float32 {
	if p.weighsEvents && weighedEvents.Has(card) && p.cardCost(card) != 0 {
		return -eventWorth[card]
	}
	return p.cardCost(card)
}

// cardCost is what an event is expected to cost. It is below zero for a good one.
func (p *planner) cardCost(card bb.Card) float32 {
	if card == bb.CardLostGrip && p.floorOf[p.active().at] == 0 || !bb.AllEvents.Has(card) {
		return 0
	}
	return eventSightings[card]*p.eventPrice - eventWorth[card]
}
