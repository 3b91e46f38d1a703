package robnrun

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/heist/heist"
)

// Sample returns a state that fits the view. Its safes are any of the sets that
// [Game.Odds] counts, each as likely as another, and the cards that the viewer
// cannot place are dealt at random. It takes a bounded time, and refuses a view
// that no state has.
func (g *Game) Sample(v View, c heist.Chance) (State, error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	if !g.table.Has(v.Boss) || len(v.Hands) != int(g.players) || len(v.Buildings) != len(g.config.Buildings) || v.Seat != heist.Spectator && !g.table.Has(v.Seat) {
		return State{}, errors.New("the view is not valid: its seats or buildings are not those of this game")
	}
	p := g.publicPosition(&v)
	var err error
	if v.Phase.reached(safesInHand) {
		err = g.guessSecrets(&p, &v, c)
	}
	if err := cmp.Or(c.Err(), err); err != nil {
		return State{}, err
	}
	s, err := g.load(&p)
	if err != nil {
		return State{}, fmt.Errorf("the view is not valid: %w", err)
	}
	return s, nil
}

func (g *Game) publicPosition(v *View) Position {
	p := Position{
		Format: positionFormat, Rules: g.positionRules(v.FirstDefaults), Phase: v.Phase, Robbery: v.Robbery, Boss: v.Boss, Car: v.Car, Police: v.Police, Gold: v.Gold,
		Cubes:     Cubes{v.Scales[0].Cubes, v.Scales[1].Cubes, v.Scales[2].Cubes, v.Scales[3].Cubes},
		Buildings: make([]int, len(v.Buildings)), SafeStack: v.SafeStack, UsedSafes: v.UsedSafes,
		Building: v.Building, Succeeded: v.Succeeded, Round: v.Round, FaceUp: v.FaceUp, Exposed: v.Exposed,
		Idle: v.Wrong - v.AlarmCount, Notes: v.Notes, Pending: v.Pending, Last: v.Last,
	}
	for i, mark := range &v.Route {
		p.Route[i] = mark.Cube
	}
	for i, dealer := range &v.Dealers {
		p.DealersUsed[i] = dealer.Used
	}
	for i := range v.Buildings {
		p.Buildings[i] = v.Buildings[i].Safes
	}
	for _, card := range &v.Clues {
		p.Clues |= card.Clue.only()
		if v.Phase.reached(safesInHand) && !card.FaceUp && !card.Spent {
			p.Shelved |= card.Clue.only()
		}
	}
	return p
}

func (g *Game) guessSecrets(p *Position, v *View, c heist.Chance) error {
	var e evidence
	if err := e.gather(g, v); err != nil {
		return err
	}
	safes, need := e.pick(c)
	if need == 0 {
		return errNoFit
	}
	p.Safes = make([]int, e.count)
	for i := range p.Safes {
		p.Safes[i] = int(safes[i])
		if v.Seat == v.Boss && len(v.Safes) == e.count {
			p.Safes[i] = v.Safes[i].Number // in the order that the boss has them
		}
	}
	if !v.Phase.reached(toolsDealt) {
		return nil
	}
	// The alarm stack is dealt first, since only some cards can be on it.
	d := dealing{g: g, c: c, pile: g.deck.pileOf(e.loose)}
	p.Alarm = v.alarmSeen() + d.deal(e.looseOnAlarm, g.deck.pileOf(e.couldBeWrong(need-e.faceUp)))
	p.Hands = make([]Hand, g.players)
	for seat := range g.players {
		h := &v.Hands[seat]
		cards := h.placed(seat == v.Seat)
		cards += d.deal(h.Count-cards.Len()-h.Turned.card().Len(), everyCard)
		p.Hands[seat] = Hand{cards, h.Turned, h.Known, h.Gift, h.Act, h.Played, h.Duds}
		if h.Act == ActPlayed && h.Played == NoTool {
			p.Hands[seat].Played = d.deal(1, everyCard).first()
		}
	}
	p.Bin = d.deal(v.BinCount, everyCard)
	if d.short || d.pile.len() != v.StackCount {
		return errors.New("the view is not valid: its cards do not add up to the tool stack")
	}
	g.guessDuds(p, v, c)
	g.guessChoices(p, v, c)
	return nil
}

// pick returns a fitting set at random, or no need if there is none.
func (e *evidence) pick(c heist.Chance) (safes safeSet, need Tools) {
	// Blind tries are quick while many sets fit, which is when a count is slow.
	tries := [...]int{1: 4, 2: 64, 3: 512}[e.count]
	for ; tries > 0 && e.unseen.Len() > e.count && c.Err() == nil; tries-- {
		rest := e.unseen
		need = 0
		for i := range e.count {
			number := c.Draw(heist.Draw{What: drawSafe, From: rest})
			rest = rest.Without(number)
			safes[i] = uint8(number)
			need += e.deck.faces[number].Needs
		}
		if e.fits(need) {
			return safes, need
		}
	}
	sets := 0
	for range e.each {
		sets++
	}
	skip := below(c, sets)
	for safes, need := range e.each {
		if skip == 0 {
			return safes, need
		}
		skip--
	}
	return safeSet{}, 0
}

// below returns a number from 0 to n-1. Past what one draw can give, it has a
// bias of under one part in 200,000.
func below(c heist.Chance, n int) int {
	const what = "guess"
	switch {
	case n <= 1:
		return 0
	case n <= heist.MaxSet:
		return c.Draw(heist.Draw{What: what, From: heist.Below(n)})
	}
	var number uint64
	for range 5 {
		number = number*heist.MaxSet + uint64(c.Draw(heist.Draw{What: what, From: heist.Below(heist.MaxSet)}))
	}
	return int(number % uint64(n))
}

// dealing hands out the cards that a viewer cannot place.
type dealing struct {
	g     *Game
	c     heist.Chance
	pile  pile
	short bool // a count could not be met
}

func (d *dealing) deal(n int, among pile) (cards Tools) {
	if n < 0 || n > (d.pile&among).len() {
		d.short = true
		return 0
	}
	for range n {
		cards += d.g.deck.take(&d.pile, among, d.c, heist.Spectator).card()
	}
	return cards
}

// guessDuds shares the alarm cards that are not the viewer's among the others,
// who would remember having played them.
func (g *Game) guessDuds(p *Position, v *View, c heist.Chance) {
	others, cards := g.table.Without(v.Boss).Without(v.Seat), p.Alarm
	for _, h := range p.Hands {
		cards = cards.Minus(h.Duds)
	}
	for ; cards != 0 && others != 0; cards -= cards.first().card() {
		seat := c.Draw(heist.Draw{What: "seat", From: heist.SetOfBits(uint64(others), 0)})
		p.Hands[seat].Duds += cards.first().card()
	}
}

// guessChoices fills in the cards that others chose or passed on unseen.
func (g *Game) guessChoices(p *Position, v *View, c heist.Chance) {
	crew := g.table.Without(v.Boss)
	oneOf := func(cards Tools) Tool {
		from := g.deck.pileOf(cmp.Or(cards.common(g.deck.cards), g.deck.cards))
		return g.deck.take(&from, everyCard, c, heist.Spectator)
	}
	for i := range v.Notes {
		if v.Notes[i].Clue != CluePassOn {
			continue
		}
		p.Notes = append([]Note(nil), p.Notes...) // the view's own are the caller's
		for seat := range crew.All() {
			if shown := &p.Notes[i].Shown[seat]; *shown == NoTool {
				*shown = oneOf(p.Hands[g.receiverFrom(v.Boss, seat)].Cards)
			}
		}
	}
	if !v.Phase.atOnce() {
		return
	}
	for seat := range (crew &^ v.Status.Due).Without(v.Seat).All() {
		h := &p.Hands[seat]
		p.Pending.Shown[seat] = oneOf(either(v.Phase == PhaseShow, h.held(), h.Cards))
		if v.Phase == PhaseGive && below(c, 2) == 1 {
			p.Pending.Advice = p.Pending.Advice.With(seat)
		}
	}
}
