package burglebros

import (
	"errors"
	"fmt"

	"example.com/heist/heist"
)

// loader builds a state from a Table, and keeps the first fault that it finds.
type loader struct {
	State
	g   *Game
	err error
}

func (l *loader) failf(format string, args ...any) {
	if l.err == nil {
		l.err = fmt.Errorf(format, args...)
	}
}

func (l *loader) need(ok bool, fault string) {
	if !ok && l.err == nil {
		l.err = errors.New(fault)
	}
}

func (l *loader) number(field string, n, low, high int) uint8 {
	if n < low || n > high {
		l.failf("%s is %d: use %d to %d", field, n, low, high)
		return uint8(low)
	}
	return uint8(n)
}

func (l *loader) seat(field string, seat heist.Seat) heist.Seat {
	return heist.Seat(l.number(field, int(seat), 0, int(l.g.players)-1))
}

// cell returns the cell of a room that must be among the allowed ones.
func (l *loader) cell(field string, r Room, allowed cells, want string) cell {
	c := l.g.cellOf[r]
	if !allowed.has(c) {
		l.failf("%s is %v: it must be %s", field, r, want)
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
	wantFloor  = "a room of that floor"
)

func (l *loader) load(g *Game, t *Table, spares []Room) error {
	l.State, l.g = g.blank, g
	switch {
	case len(t.Burglars) != int(g.players):
		return fmt.Errorf("it has %d burglars, and the game has %d", len(t.Burglars), g.players)
	case len(t.Floors) != g.floors:
		return fmt.Errorf("it has %d floors, and the job has %d", len(t.Floors), g.floors)
	}
	// Each part relies on those before it.
	if l.loadTurn(&t.Turn); l.err == nil {
		l.loadRooms(t.Rooms)
	}
	if l.err == nil {
		l.loadSlots(spares)
		l.loadBurglars(t)
	}
	if l.err == nil {
		l.loadFloors(t.Floors)
		l.loadCards(t)
		l.loadWalk(t.Walk)
	}
	if l.err == nil {
		l.loadPhase(t.Phase, t.Question)
	}
	if l.err == nil {
		l.checkRoomForCards()
	}
	return l.err
}

func (l *loader) loadBurglars(t *Table) {
	g := l.g
	var taken cast
	if g.players == 1 {
		taken = Rook.bothSides()
	}
	for i, b := range t.Burglars {
		if !(basicSides | advancedSides).has(b.Character) || taken.has(b.Character) {
			l.failf("%v cannot be the %v: each burglar has a different character, and the rook needs a team", heist.Seat(i), b.Character)
			return
		}
		taken |= b.Character.bothSides()
		l.cast |= 1 << b.Character
		l.burglars[i] = burglar{
			at:        l.cellOrNone("a burglar's room", b.At, l.faceUp(g)|roofOnly, wantFaceUp),
			stealth:   l.number("a burglar's stealth", b.Stealth, 0, maxStealth),
			character: b.Character, token: b.Token,
		}
		l.need(!b.Token || b.Character == HackerAdvanced || b.Character == JuicerAdvanced, "only the advanced Hacker and Juicer hold a token")
		l.need(b.Effects&^CardsOf(effectCards[:]...) == 0, "only emp, gymnastics, time-lock and video-loop last a round")
		for effect, card := range effectCards {
			if b.Effects.Has(card) {
				l.need(!l.under(effect), "a round effect has two owners")
				l.effects[effect] = heist.Seat(i + 1)
			}
		}
	}
	l.entrance = l.cellOrNone("the entrance", t.Entrance, l.faceUp(g)&g.floor[0], "a face-up room of floor 1")
	l.crow = l.cellOrNone("the crow", t.Crow, l.rooms(g), wantRoom)
	l.need(l.crow == nowhere || l.cast&Raven.bothSides() != 0, "there is a crow but no Raven")
}

func (l *loader) loadFloors(floors []Floor) {
	g := l.g
	for f := range floors {
		floor, rooms := &floors[f], l.rooms(g)&g.floor[f]
		const wantCard = "a patrolled room of that floor that is not elsewhere in its deck"
		cards := rooms &^ l.patrol
		gd := guard{
			at:     l.cellOrNone("a guard's room", floor.Guard, rooms&^l.alarms, "a room of his floor with no alarm"),
			goal:   l.cellOrNone("a guard's destination", floor.Destination, rooms, wantFloor),
			top:    l.cellOrNone("the next patrol card", floor.NextPatrol, cards, wantCard),
			die:    l.number("a guard's die", floor.Die, 1, maxDie),
			steps:  l.number("a guard's steps", floor.Steps, 0, maxDie+int(g.area)),
			donuts: floor.Donuts, waiting: floor.Waiting,
		}
		l.guards[f] = gd
		cards &^= gd.top.only()
		l.need(len(floor.BuriedPatrol) == 0 || l.cast.has(Spotter), "only the basic Spotter buries patrol cards")
		for _, r := range floor.BuriedPatrol {
			c := l.cell("a buried patrol card", r, cards, wantCard)
			if l.err != nil {
				return
			}
			cards &^= c.only()
			l.buriedPatrol(g, f).push(uint8(c))
		}
		marching := gd.steps > 0 || gd.waiting
		l.need((l.patrol&rooms).len() >= g.trim, "more patrol cards have been seen than the trimmed deck holds")
		l.need(gd.awake() || gd.goal == nowhere && !gd.donuts && !marching && l.alarms&rooms == 0,
			"a sleeping guard has no destination, donuts or moves, and his floor has no alarm")
		for c := range (l.opened & rooms).all() {
			l.need(gd.awake() || l.tile(c) != TileLaboratory, "a Laboratory has been entered on a floor whose guard still sleeps")
		}
		l.need(!marching || l.turn.stage == StageGuards, "a guard has moves outside the guards' stage")
	}
}

// claim takes cards out of the stock, for the place where the table shows them.
func (l *loader) claim(field string, cards, allowed Cards) {
	if wrong := cards &^ (l.stock & allowed); wrong != 0 {
		l.failf("%s cannot hold %v: it is of another deck, elsewhere too, or not in this game", field, wrong.First())
	}
	l.stock &^= cards
}

func (l *loader) loadCards(t *Table) {
	const carried, gold = AllTools | AllLoot, Cards(1 << CardGoldBar)
	bars := 0
	carry := func(field string, cards Cards) {
		if cards&gold != 0 {
			if bars++; bars == 2 {
				l.stock |= gold
			}
		}
		l.claim(field, cards, carried)
	}
	for i, b := range t.Burglars {
		carry("a hand", b.Cards)
		l.burglars[i].gain(b.Cards & carried)
	}
	l.need(len(t.Loose) <= maxLoose, "too many cards lie loose")
	l.need(len(t.NextEvents) <= len(l.top), "at most 3 events are known from the top")
	l.need(len(t.BuriedEvents) == 0 || l.cast.has(SpotterAdvanced), "only the advanced Spotter buries events")
	for i := 0; i < len(t.Loose) && l.err == nil; i++ {
		carry("a room", 1<<min(t.Loose[i].Card, 63))
		l.addLoose(t.Loose[i].Card, l.cell("a loose card's room", t.Loose[i].At, l.rooms(l.g), wantRoom))
	}
	for i := 0; i < len(t.NextEvents) && l.err == nil; i++ {
		l.claim("the event deck", 1<<min(t.NextEvents[i], 63), AllEvents)
		l.top[i] = t.NextEvents[i]
	}
	for i := 0; i < len(t.BuriedEvents) && l.err == nil; i++ {
		if l.claim("the event deck", 1<<min(t.BuriedEvents[i], 63), AllEvents); l.err == nil {
			l.buriedEvents().push(uint8(t.BuriedEvents[i]))
		}
	}
	l.claim("the discards", t.Discards, AllTools|AllEvents)
	l.discards, l.cursed = t.Discards, t.Cursed
	l.need(!t.Cursed || l.looseIn(l.g.every).Has(CardCursedGoblet), "the curse waits only while the Cursed Goblet lies loose")
}

// checkRoomForCards sees that all the cards that may yet lie loose would fit.
func (l *loader) checkRoomForCards() {
	n := 2 * int(l.g.safes-l.safesOpen)
	for _, loose := range l.loose {
		n += int(flag(loose.card != NoCard, 1))
	}
	n += int(flag(l.holder(CardPersianKitty) != nil, 1) + flag(l.stock.Has(CardGoldBar), 1) + flag(l.phase == PhaseKeep && l.ask.room != nowhere, 1))
	l.need(n <= maxLoose, "more cards lie loose than the open Safes can account for")
}
