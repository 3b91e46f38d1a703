package rabbit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/heist/heist"
)

// maxCash bounds all the cash in a position, far enough below the range of a
// state's numbers that the longest game cannot overflow them.
const maxCash = 1_000_000_000

// load checks a position part by part. Each part relies on those before it.
func (g *Game) load(p *Position) (s State, err error) {
	s.stamp = g.stamp
	err = g.loadTurn(&s, p)
	if err == nil {
		err = g.loadPlayers(&s, p)
	}
	if err == nil {
		err = g.loadAlliances(&s, p)
	}
	if err == nil {
		err = g.loadCode(&s, p)
	}
	if err == nil {
		err = g.loadDecks(&s, &p.Decks)
	}
	if err == nil {
		err = g.loadQuestion(&s, p)
	}
	if err != nil {
		return State{}, fmt.Errorf("not a Rabbit position: %w", err)
	}
	return s, nil
}

func within(field string, value, low, high int) error {
	if value >= low && value <= high {
		return nil
	}
	return fmt.Errorf("%s: %d is outside %d to %d", field, value, low, high)
}

func (g *Game) loadTurn(s *State, p *Position) error {
	first, last := 1, int(g.lastRound)
	if err := heist.CheckFormat(p.Format, positionFormat); err != nil {
		return err
	}
	switch {
	case p.Phase == PhaseNotStarted || p.Phase > PhaseOver:
		return fmt.Errorf("phase: %v is not a phase of a game that has started", p.Phase)
	case g.config.RabbitSeat != nil && p.Rabbit != *g.config.RabbitSeat:
		return fmt.Errorf("rabbit: the config makes it seat %d", *g.config.RabbitSeat)
	case !extraRolls.Valid(p.Turn.Again):
		return errors.New("turn.again: use none, owed or used")
	case (p.Vault == 0) != (p.RefillIn != 0):
		return errors.New("refill_in: it is above 0 exactly when the vault is empty")
	case p.Phase == PhaseCode:
		first, last = 0, 0
	}
	s.round, s.rabbit, s.turn = uint16(p.Round), p.Rabbit, p.Turn.Seat
	s.tokens, s.vault, s.refill = uint8(p.Tokens), int32(p.Vault), uint8(p.RefillIn)
	s.thisTurn = thisTurn{again: p.Turn.Again, drawn: uint8(p.Turn.Drawn), retried: p.Turn.Retried, newAlliance: p.Turn.Allied}
	return cmp.Or(
		within("round", p.Round, first, last),
		within("rabbit", int(p.Rabbit), 0, int(g.players)-1),
		within("turn.seat", int(p.Turn.Seat), 0, int(g.players)-1),
		within("turn.drawn", p.Turn.Drawn, 0, maxDrawn),
		within("tokens", p.Tokens, 0, maxTokens),
		within("vault", p.Vault, 0, maxCash),
		within("refill_in", p.RefillIn, 0, g.config.RefillRounds+1),
	)
}

func (g *Game) loadPlayers(s *State, p *Position) error {
	if len(p.Players) != int(g.players) {
		return fmt.Errorf("players: there are %d, and the game has %d", len(p.Players), g.players)
	}
	cash := p.Vault
	for i, player := range p.Players {
		seat := heist.Seat(i)
		switch {
		case g.index[player.At] == offBoard:
			return fmt.Errorf("players[%d].at: %v is not a space", i, player.At)
		case player.Cash < 0 || player.Cash > maxCash-cash:
			return fmt.Errorf("players[%d].cash: it is at least 0, and all cash together is at most %d", i, maxCash)
		case seat == s.rabbit && (player.Key || player.Parted):
			return fmt.Errorf("players[%d]: the Rabbit has no key and no ally", i)
		}
		cash += player.Cash
		s.at[i], s.cash[i] = g.index[player.At], int32(player.Cash)
		if player.Key {
			s.keys = s.keys.With(seat)
		}
		if player.Waits {
			s.waits = s.waits.With(seat)
		}
		if player.Parted {
			s.parted = s.parted.With(seat)
		}
	}
	return nil
}

func (g *Game) loadAlliances(s *State, p *Position) error {
	for i, a := range p.Alliances {
		free := g.hunters(s) &^ (s.allied | s.parted)
		if !free.Has(a.Proposer) || !free.Without(a.Proposer).Has(a.Partner) {
			return fmt.Errorf("alliances[%d]: it takes two hunters who have had no other in this round", i)
		}
		s.bind(a.Proposer, a.Partner)
	}
	if s.newAlliance && !s.proposers.Has(s.turn) {
		return errors.New("turn.allied: the player in turn is not the proposer of an alliance")
	}
	return nil
}

func (g *Game) loadCode(s *State, p *Position) error {
	picked, values := codeLength, heist.SetOfBits(uint64(g.digits), 0)
	if p.Phase == PhaseCode {
		picked = p.Question.Picked
		if err := within("question.picked", picked, 0, codeLength-1); err != nil {
			return err
		}
	}
	for i, digit := range p.Code {
		switch {
		case i >= picked && digit.Value != Unknown:
			return fmt.Errorf("code[%d].value: it has not been picked, so it is %d", i, Unknown)
		case i < picked && !values.Has(digit.Value):
			return fmt.Errorf("code[%d].value: %d is not one of %v", i, digit.Value, values)
		case !digit.Missed.AndNot(values.Without(digit.Value)).Empty():
			return fmt.Errorf("code[%d].missed: it can only hold values from %v other than the digit itself", i, values)
		case p.Phase == PhaseCode && (digit.Matched || !digit.Missed.Empty()):
			return fmt.Errorf("code[%d]: nothing is generated until the whole code is picked", i)
		case digit.Matched:
			s.matched |= 1 << i
		}
		missed, _ := digit.Missed.Bits()
		s.code[i], s.missed[i] = int8(digit.Value), uint16(missed)
	}
	return nil
}

func (g *Game) loadDecks(s *State, d *Decks) error {
	if n := len(g.config.Locations); len(d.Locations) != 0 && len(d.Locations) != n {
		return fmt.Errorf("decks.locations: there are %d, and the game has %d", len(d.Locations), n)
	}
	if n := len(g.stash.cards); !d.Stash.AndNot(heist.Below(n)).Empty() {
		return fmt.Errorf("decks.stash: the stash cards are 0 to %d", n-1)
	}
	stash, _ := d.Stash.Bits()
	s.stash = uint32(stash)
	all := [maxDecks]Pile{blankDeck: d.Blank, hunterStashDeck: d.HunterStash}
	for i, own := range d.Locations {
		all[firstLocationDeck+2*i], all[firstLocationDeck+2*i+1] = own.Rabbit, own.Hunter
	}
	for i, pile := range &all {
		if n := len(g.decks[i].cards); pile != 0 && !pile.fits(n) {
			return fmt.Errorf("decks: the pile for a %s holds each of 0 to %d at most once", g.decks[i].what, n-1)
		}
		s.piles.set(i, pile)
	}
	return nil
}

// loadQuestion finds who is due, and checks that the question could be asked.
func (g *Game) loadQuestion(s *State, p *Position) error {
	if p.Phase == PhaseOver {
		return g.loadEnding(s, p)
	}
	if p.Ending != "" || g.rich(s) {
		return errors.New("phase: with an ending, or with the Rabbit's fortune made, it is over")
	}
	s.ask(p.Phase)
	q, here, hunter := &p.Question, g.spaces[s.at[s.turn]].kind, s.turn != s.rabbit
	var fits bool
	var need string
	switch p.Phase {
	case PhaseCode:
		s.due = g.picker(s)
		fits, need = !hunter && s.thisTurn == thisTurn{} && s.waits|s.allied == 0, "the Rabbit's first turn to be still to come"
	case PhaseRoll:
		fits, need = s.again != AgainOwed, "no extra roll to be owed"
	case PhaseFork:
		if s.then, s.amount = q.Then, uint16(q.Steps); q.Then >= ThenNothing {
			s.due = s.rabbit
		}
		fits = s.at[s.due] == g.road && q.Steps >= 1 && q.Steps <= maxSteps && thens.Valid(q.Then) && (hunter || q.Then != ThenResume)
		need = "the mover on the road with 1 to 12 steps left, and a hunter in turn to resume"
	case PhaseVisit:
		fits, need = !hunter && here == kindLocation, "the Rabbit in turn, at a location with cards"
	case PhaseGenerate:
		fits, need = g.canGenerate(s), "the Rabbit in turn, at a Stash House with no marker"
	case PhaseRetry:
		fits = g.canRetry(s) && s.missed[g.spaces[s.at[s.turn]].number] != 0
		need = "the Rabbit in turn, at a Stash House where it has missed, with $5 and no retry so far"
	case PhaseKey:
		fits, need = g.canTakeKey(s), "a hunter with no key in turn, on a key space"
	case PhaseVault:
		fits, need = g.canOpenVault(s), "the player in turn on a vault with cash, with the code or a key"
	case PhaseDebt:
		s.amount = uint16(q.Amount)
		fits = hunter && here >= kindStash && q.Amount > int(s.cash[s.turn]) && q.Amount <= maxAmount
		need = "a hunter in turn, where there are cards, and an amount up to 1000 that it cannot pay"
	case PhasePropose:
		fits, need = g.allies(s) != 0, "two hunters who are free to ally on one space, one of them in turn"
	case PhaseAlliance:
		s.due = q.Asked
		fits, need = g.allies(s).Has(q.Asked), "the asked hunter and the one in turn on one space, and free to ally"
	case PhaseOffer:
		s.due = q.Buyer
		fits, need = g.buyers(s).Has(q.Buyer), "a buyer with $5 and no key, with a holder, on the blank space of the hunter in turn"
	default:
		s.due, s.amount = q.Buyer, uint16(q.Amount)
		fits = g.buyers(s).Has(q.Buyer) && q.Amount == int(s.amount) && g.offerRefusal(s, Move{Seat: q.Asked, Amount: s.amount}) == nil
		s.due, s.other, need = q.Asked, q.Buyer, "an amount that the buyer could have offered to the asked hunter"
	}
	if !fits {
		return fmt.Errorf("phase: %v needs %s", p.Phase, need)
	}
	return nil
}

func (g *Game) loadEnding(s *State, p *Position) error {
	ending := slices.Index(endings[:], p.Ending)
	s.question = question{phase: PhaseOver, due: heist.Spectator, amount: uint16(ending)}
	var fits bool
	switch ending {
	case endCaptured:
		s.other = p.Question.Captor
		fits = g.huntersWith(s, s.rabbit).Has(s.other) && s.tokens == 0 && !g.safe(s)
	case endVault:
		fits = g.config.Option == OptionVault && s.matched == wholeCode && s.vault == 0 && s.at[s.rabbit] == g.vault
	case endFortune:
		fits = g.rich(s)
	case endSurvived, endTime:
		fits = s.round == g.lastRound && s.amount == g.timeEnding()
	default:
		return fmt.Errorf("ending: %.40q is not one of %q", p.Ending, endings)
	}
	if !fits {
		return fmt.Errorf("ending: the rest of the position does not show %q", p.Ending)
	}
	return nil
}
