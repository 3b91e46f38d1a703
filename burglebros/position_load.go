package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/position"
)

// loader builds a state from a Table, and collects its faults.
type loader struct {
	State
	position.Checker
	g *Game
}

func (g *Game) load(t *Table, spares []Room) (State, error) {
	l := loader{State: g.blank, g: g}
	l.Length("burglars", len(t.Burglars), int(g.players))
	l.Length("floors", len(t.Floors), g.floors)
	if !l.Failed() {
		l.loadTurn(&t.Turn)
		l.loadRooms(t.Rooms)
		l.loadSpares(spares)
		l.loadBurglars(t)
		l.loadFloors(t.Floors)
		l.loadCards(t)
	}
	// What is under way can be judged only on a sound table.
	if !l.Failed() {
		l.loadWalk(t.Walk)
	}
	if !l.Failed() {
		l.loadPhase(t.Phase, t.Question)
		l.checkRoomForCards()
	}
	return l.State, l.Err()
}

func (l *loader) number(field string, n, low, high int) uint8 {
	return uint8(l.Range(field, n, low, high))
}

func (l *loader) seat(seat heist.Seat) heist.Seat {
	return l.Seat("seat", seat, int(l.g.players))
}

// cell returns the cell of a room that must be among the allowed ones, or else nowhere.
func (l *loader) cell(field string, r Room, allowed cells, want string) cell {
	c := l.g.cellOf[r]
	if !allowed.has(c) {
		l.Failf(field, "%v is not %s", r, want)
		return nowhere
	}
	return c
}

// cellOrNone is cell where NoRoom will do too.
func (l *loader) cellOrNone(field string, r Room, allowed cells, want string) cell {
	if r == NoRoom {
		return nowhere
	}
	return l.cell(field, r, allowed, want)
}

const (
	wantRoom   = "a room of this building"
	wantFaceUp = "a face-up room"
)

func (l *loader) loadBurglars(t *Table) {
	for i := range t.Burglars {
		l.Enter("burglars", i)
		l.loadBurglar(heist.Seat(i), &t.Burglars[i])
		l.Leave()
	}
	l.entrance = l.cellOrNone("entrance", t.Entrance, l.faceUp(l.g)&l.g.floor[0], "a face-up room of floor 1")
	l.crow = l.cellOrNone("crow", t.Crow, l.rooms(l.g), wantRoom)
	l.Require(l.crow == nowhere || l.cast&Raven.bothSides() != 0, "crow", "there is a crow but no Raven")
}

func (l *loader) loadBurglar(seat heist.Seat, b *Burglar) {
	switch who := b.Character; {
	case who.bothSides() == 0:
		l.Failf("character", "%v is not a character", who)
	case l.cast&who.bothSides() != 0:
		l.Failf("character", "an earlier seat has the card of the %v", who)
	case l.g.players == 1 && teamCharacters.has(who):
		l.Failf("character", "the %v needs a team", who)
	default:
		l.cast |= who.only()
		l.Require(!b.Token || characterRows[who].holdsToken, "token", "only the advanced Hacker and Juicer hold a token")
	}
	*l.burglar(seat) = burglar{
		character: b.Character,
		at:        l.cellOrNone("at", b.At, l.faceUp(l.g)|roof.only(), wantFaceUp),
		stealth:   l.number("stealth", b.Stealth, 0, maxStealth),
		token:     b.Token,
	}
	if b.Effects&^roundCards != 0 {
		l.Failf("effects", "only %v last a round", roundCards)
	}
	for card := range (b.Effects & roundCards).All() {
		l.Require(!l.inForce(card), "effects", "a round effect has two owners")
		l.setRoundOwner(card, seat)
	}
}

func (l *loader) loadFloors(floors []Floor) {
	for f := range floors {
		l.Enter("floors", f)
		l.loadGuard(f, &floors[f])
		l.loadPatrol(f, &floors[f])
		l.Leave()
	}
}

func (l *loader) loadGuard(f int, floor *Floor) {
	gd, rooms := &l.guards[f], l.rooms(l.g)&l.g.floor[f]
	gd.at = l.cellOrNone("guard", floor.Guard, rooms, "a room of his floor")
	gd.goal = l.cellOrNone("destination", floor.Destination, rooms, "a room of his floor")
	gd.die = l.number("die", floor.Die, 1, maxDie)
	gd.steps = l.number("steps", floor.Steps, 0, maxDie+int(l.g.area))
	gd.donuts, gd.waiting, gd.lost = floor.Donuts, floor.Waiting, floor.Lost
	l.Require(!l.alarms.has(gd.at), "guard", "his room has an alarm, which he would have removed")
	l.Require(!gd.hasMoves() || l.turn.stage == StageGuards, "steps", "a guard has moves outside the guards' stage")
	switch {
	case floor.Lost:
		l.Require(l.g.config.LostVisual, "lost", "only a game with lost_visual loses a guard")
		l.Require(floor.Guard == NoRoom && floor.Destination == NoRoom && gd.steps == 0, "lost", "a lost guard has no room, destination or steps")
	case floor.Guard == NoRoom:
		l.Require(floor.Destination == NoRoom && !gd.donuts && !gd.hasMoves(), "guard", "a sleeping guard has no destination, donuts or moves")
		l.Require(l.alarms&rooms == 0, "guard", "the floor has an alarm, so its guard cannot be asleep")
		l.Require(l.among(l.opened&rooms, TileLaboratory.only()) == 0, "guard", "a Laboratory has been entered, so the floor's guard cannot be asleep")
	}
}

func (l *loader) loadPatrol(f int, floor *Floor) {
	g := l.g
	if floor.LostVisualSeen && l.Require(g.config.LostVisual, "lost_visual_seen", "only a game with lost_visual has that card") {
		l.patrol &^= lostVisual(f).only()
	}
	l.Require(l.unseenPatrol(g, f).len() >= g.setAside, "", "more patrol cards have been seen than the deck holds once some are set aside")
	seen := l.patrolCards(g, f) &^ l.patrol
	claim := func(field string, r Room) cell {
		card := g.patrolCard(f, r)
		if !seen.has(card) {
			l.Failf(field, "%v is not a patrolled room of that floor, or is elsewhere in its deck too", r)
			return nowhere
		}
		seen &^= card.only()
		return card
	}
	if floor.NextPatrol != NoRoom {
		l.guards[f].top = claim("next_patrol", floor.NextPatrol)
	}
	buried := l.buriedPatrol(g, f)
	if l.Require(len(floor.BuriedPatrol) <= len(buried), "buried_patrol", "only the basic Spotter buries patrol cards, and not a whole deck") {
		for _, r := range floor.BuriedPatrol {
			claim("buried_patrol", r)
			buried.push(uint8(r))
		}
	}
}

// claim takes a card out of the stock, for the place where the table shows it.
// It reports whether the card can be there.
func (l *loader) claim(field string, card Card, deck Cards) bool {
	switch {
	case !deck.Has(card):
		l.Failf(field, "%v is of another deck", card)
	case !l.g.blank.stock.once.Has(card):
		l.Failf(field, "%v is not in this game", card)
	case !l.stock.once.Has(card):
		l.Failf(field, "%v is elsewhere too", card)
	default:
		l.stock.remove(card)
		return true
	}
	return false
}

func (l *loader) claimAll(field string, cards, deck Cards) {
	for card := range cards.All() {
		l.claim(field, card, deck)
	}
}

func (l *loader) loadCards(t *Table) {
	// The two Gold Bars are one card of the stock, which the first takes out.
	bars := 0
	carry := func(field string, card Card) bool {
		if card == CardGoldBar {
			bars++
		}
		return card == CardGoldBar && bars == goldBars || l.claim(field, card, carriedCards)
	}
	for i, b := range t.Burglars {
		l.Enter("burglars", i)
		for card := range b.Cards.All() {
			carry("cards", card)
		}
		l.burglars[i].hand = b.Cards
		l.Leave()
	}
	if l.Require(len(t.Loose) <= maxLoose, "loose", "too many cards lie loose") {
		for i, loose := range t.Loose {
			l.Enter("loose", i)
			if at := l.cell("at", loose.At, l.rooms(l.g), wantRoom); carry("card", loose.Card) {
				l.loose.add(loose.Card, at)
			}
			l.Leave()
		}
	}
	l.loadEventDeck(t)
	l.Require(t.DiscardedTwice&^t.Discards == 0, "discarded_twice", "a card that is discarded twice must be among the discards")
	l.claimAll("discards", t.Discards, toolCards|eventCards)
	l.claimAll("discarded_twice", t.DiscardedTwice, toolCards|eventCards)
	l.discards = pile{t.Discards, t.DiscardedTwice}
	l.cursed = t.Cursed
	l.Require(!t.Cursed || l.loose.in(inside).Has(CardCursedGoblet), "cursed", "the curse waits only while the Cursed Goblet lies loose")
}

func (l *loader) loadEventDeck(t *Table) {
	if l.Require(len(t.NextEvents) <= len(l.top), "next_events", "at most 3 events are known from the top") {
		for _, card := range t.NextEvents {
			l.claim("next_events", card, eventCards)
			l.nextEvents().push(card)
		}
	}
	if l.Require(len(t.BuriedEvents) <= len(l.buriedEvents()), "buried_events", "only the advanced Spotter buries events, and no more than the deck has") {
		for _, card := range t.BuriedEvents {
			l.claim("buried_events", card, eventCards)
			l.buriedEvents().push(uint8(card))
		}
	}
}

// checkRoomForCards sees that all the cards that may yet lie loose would fit.
func (l *loader) checkRoomForCards() {
	const cardsPerSafe = 2
	n := len(l.loose.all()) + cardsPerSafe*int(l.g.safes-l.safesOpen)
	for _, mayFall := range [...]bool{l.holder(CardPersianKitty) != nil, l.stock.once.Has(CardGoldBar), l.phase == PhaseKeep && l.ask.room != nowhere} {
		if mayFall {
			n++
		}
	}
	l.Require(n <= maxLoose, "loose", "more cards lie loose than the open Safes can account for")
}
