package rabbit

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/position"
)

// maxCash bounds all the cash in a position, far enough below the range of a
// state's numbers that the longest game cannot overflow them.
const maxCash = 1_000_000_000

// loader builds a state from a position, and collects what is wrong with it.
type loader struct {
	position.Checker
	g *Game
	s State
}

func (g *Game) load(p *Position) (State, error) {
	l := loader{g: g, s: State{stamp: g.stamp}}
	if l.Format(p.Format, positionFormat) {
		l.loadTurn(p)
		l.loadVault(p)
		l.loadPlayers(p)
		l.loadAlliances(p)
		l.loadCode(p)
		l.loadVotes(p)
		l.loadDecks(&p.Decks)
	}
	if !l.Failed() { // a question can only be judged on a sound table
		l.loadQuestion(p)
	}
	if l.Failed() {
		return State{}, l.Err()
	}
	return l.s, nil
}

func (l *loader) loadTurn(p *Position) {
	g, s := l.g, &l.s
	if p.Phase == PhaseNotStarted || !phases.Valid(p.Phase) {
		l.Failf("phase", "%v is not a phase of a game that has started", p.Phase)
	}
	if p.Phase == PhaseCode {
		l.Require(p.Round == 0, "round", "it is 0 while the code is picked")
	} else {
		s.round = uint16(l.Range("round", p.Round, 1, int(g.lastRound)))
	}
	s.rabbit = l.Seat("rabbit", p.Rabbit, int(g.players))
	if fixed := g.config.RabbitSeat; fixed != nil && p.Rabbit != *fixed {
		l.Failf("rabbit", "the config makes it seat %d", *fixed)
	}
	s.tokens = uint8(l.Range("tokens", p.Tokens, 0, maxTokens))
	s.turn = l.Seat("turn.seat", p.Turn.Seat, int(g.players))
	s.drawn = uint8(l.Range("turn.drawn", p.Turn.Drawn, 0, maxDrawn))
	l.Require(extraRolls.Valid(p.Turn.Again), "turn.again", "use none, owed or used")
	s.again, s.retried, s.newAlliance = p.Turn.Again, p.Turn.Retried, p.Turn.Allied
	s.cornered = uint8(l.Range("turn.cornered", p.Turn.Cornered, 0, maxCornered))
	l.Require(s.cornered == 0 || g.rules.captureWhenever, "turn.cornered", "these rules do not count it")
}

func (l *loader) loadVault(p *Position) {
	l.s.vault = int32(l.Range("vault", p.Vault, 0, maxCash))
	l.s.refillIn = uint8(l.Range("refill_in", p.RefillIn, 0, l.g.config.RefillRounds+1))
	l.Require((p.Vault == 0) == (p.RefillIn != 0), "refill_in", "it is above 0 exactly when the vault is empty")
	l.s.getaway = p.Turn.Getaway
	if p.Turn.Getaway {
		l.Require(l.g.rules.getawayBeforeWin && l.g.config.Option == OptionVault, "turn.getaway", "these rules and this option have none")
		l.Require(p.Turn.Seat == p.Rabbit && p.Phase != PhaseRoll, "turn.getaway", "it follows the Rabbit's roll, in its own turn")
	}
}

func (l *loader) loadPlayers(p *Position) {
	s := &l.s
	if !l.Length("players", len(p.Players), int(l.g.players)) {
		return
	}
	allCash := int(s.vault)
	for i, player := range p.Players {
		seat := heist.Seat(i)
		l.Enter("players", i)
		s.at[seat] = l.g.spotOf[player.At]
		if s.at[seat] == offBoard {
			l.Failf("at", "%v is not a space", player.At)
		}
		s.cash[seat] = int32(l.Range("cash", player.Cash, 0, maxCash-allCash))
		allCash += int(s.cash[seat])
		l.Require(seat != s.rabbit || !player.Key, "key", "the Rabbit has no key")
		l.Require(seat != s.rabbit || !player.Parted, "parted", "the Rabbit has no ally to part from")
		if player.Key {
			s.keys = s.keys.With(seat)
		}
		if player.Waits {
			s.waits = s.waits.With(seat)
		}
		if player.Parted {
			s.parted = s.parted.With(seat)
		}
		l.Leave()
	}
}

func (l *loader) loadAlliances(p *Position) {
	s := &l.s
	for i, a := range p.Alliances {
		free := l.g.unallied(s)
		l.Enter("alliances", i)
		if l.Require(free.Has(a.Proposer) && free.Without(a.Proposer).Has(a.Partner), "", "it takes two hunters who have had no other in this round") {
			s.makeAllies(a.Proposer, a.Partner)
		}
		l.Leave()
	}
	l.Require(!s.newAlliance || s.proposers.Has(s.turn), "turn.allied", "the player in turn is not the proposer of an alliance")
}

func (l *loader) loadCode(p *Position) {
	picked, values := codeLength, l.g.digits.set()
	if p.Phase == PhaseCode {
		picked = l.Range("question.picked", p.Question.Picked, 0, codeLength-1)
	}
	for i, digit := range p.Code {
		l.Enter("code", i)
		switch {
		case i >= picked && digit.Value != Unknown:
			l.Failf("value", "it has not been picked, so it is %d", Unknown)
		case i < picked && !values.Has(digit.Value):
			l.Failf("value", "%d is not one of %v", digit.Value, values)
		case !digit.Missed.AndNot(values.Without(digit.Value)).Empty():
			l.Failf("missed", "it can only hold values from %v other than the digit itself", values)
		case p.Phase == PhaseCode && (digit.Matched || !digit.Missed.Empty()):
			l.Failf("", "nothing is generated until the whole code is picked")
		}
		l.Leave()
		missed, _ := digit.Missed.Bits()
		l.s.code[i], l.s.matched[i], l.s.missed[i] = int8(digit.Value), digit.Matched, digitSet(missed)
	}
	l.Require(!l.s.getaway || l.s.codeMatched(), "turn.getaway", "it needs the whole code matched")
}

func (l *loader) loadVotes(p *Position) {
	if len(p.Votes) > 0 && (p.Phase != PhaseCode || len(p.Votes) >= l.g.voters()) {
		l.Failf("votes", "there are none outside the phase code, and at most %d in it", l.g.voters()-1)
		return
	}
	for i, vote := range p.Votes {
		if !l.g.digits.has(vote) {
			l.Failf("votes", "%d is not one of %v", vote, l.g.digits.set())
		}
		l.s.votes[i] = int8(vote)
	}
	l.s.voted = uint8(len(p.Votes))
}

func (l *loader) loadDecks(d *Decks) {
	l.EnterField("decks")
	defer l.Leave()
	if n := len(l.g.stash.cards); !d.Stash.AndNot(heist.Below(n)).Empty() {
		l.Failf("stash", "the stash cards are 0 to %d", n-1)
	}
	stash, _ := d.Stash.Bits()
	l.s.stash = uint32(stash)
	l.loadPile("blank", blankDeck, d.Blank)
	l.loadPile("hunter_stash", hunterStashDeck, d.HunterStash)
	if len(d.Locations) == 0 || !l.Length("locations", len(d.Locations), len(l.g.config.Locations)) {
		return
	}
	for i, piles := range d.Locations {
		l.Enter("locations", i)
		l.loadPile("rabbit", rabbitDeckAt(i), piles.Rabbit)
		l.loadPile("hunter", hunterDeckAt(i), piles.Hunter)
		l.Leave()
	}
}

func (l *loader) loadPile(field string, which int, pile Pile) {
	if d := &l.g.decks[which]; !pile.fits(len(d.cards)) {
		l.Failf(field, "the pile of %s holds each of 0 to %d at most once", d.title, len(d.cards)-1)
	}
	l.s.piles[which] = pile
}

// needs notes a fault unless something holds that the phase cannot do without.
func (l *loader) needs(holds bool, what string) {
	if !holds {
		l.Check("phase", fmt.Errorf("%v needs %s", l.s.phase, what))
	}
}
