package bot

import bb "example.com/heist/burglebros"

// priceEvent returns the cost of drawing an event now.
func (p *planner) priceEvent() float32 {
	f := p.floorOf[p.active().at]
	p.eventPrice = p.price[p.me][0]
	for seat := range p.size {
		if p.isMate(seat) && p.floorOf[p.crew[seat].at] == f {
			p.eventPrice += eventMateShare * p.price[seat][0]
		}
	}
	p.eventPrice *= eventFear + eventFearPerDie*float32(p.guards[f].die)
	if len(p.view.NextEvents) > 0 {
		return p.cardCost(p.view.NextEvents[0])
	}
	return p.unknownEventCost()
}

func (p *planner) unknownEventCost() (cost float32) {
	deck := p.view.Stock & bb.AllEvents
	twice := p.view.StockedTwice & bb.AllEvents
	if deck == 0 {
		deck, twice = p.view.Discards&bb.AllEvents, p.view.DiscardedTwice&bb.AllEvents
	}
	if deck == 0 {
		return 0
	}
	for _, copies := range [...]bb.Cards{deck, twice} {
		for card := range copies.All() {
			cost += p.cardCost(card)
		}
	}
	return cost/float32(deck.Len()+twice.Len()) + eventBias
}

// cardCost is what an event is expected to cost. It is below zero for a good one.
func (p *planner) cardCost(card bb.Card) float32 {
	if card == bb.CardLostGrip && p.floorOf[p.active().at] == 0 || !bb.AllEvents.Has(card) {
		return 0
	}
	return eventSightings[card]*p.eventPrice - eventWorth[card]
}
