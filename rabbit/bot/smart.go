// Package bot plays Rabbit and Bounty Hunters by reasoning from the view.
package bot

import (
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
	"example.com/heist/rabbit"
)

// Smart returns a bot for either role. It values each space that it can choose,
// and the six rolls from there: the Rabbit heads for open houses and keeps clear
// of hunters, and a hunter closes in. A hunter pays for a ride only to the
// Rabbit or to a vault that it can open, and allies unless that costs too much.
func Smart(g *rabbit.Game) heist.Bot[rabbit.Move, rabbit.View] {
	b := new(smart)
	b.read(g)
	return b
}

type smart struct{ track }

// keyPrice is what the bot offers for a key, and the least that it sells one for.
const keyPrice = 25

// allyWorth is the chance that an ally makes a capture before the alliance ends.
const allyWorth = 12

// Choose returns the move that the bot likes best.
func (b *smart) Choose(v rabbit.View, seat heist.Seat, moves []rabbit.Move, r *heist.Rand) (rabbit.Move, error) {
	switch {
	case len(moves) == 0:
		return rabbit.Move{}, heist.ErrNoMoves
	case len(moves) == 1 || !seated(&v, seat) || !seated(&v, v.Rabbit):
		return moves[0], nil
	case v.Phase == rabbit.PhaseCode:
		return moves[r.IntN(len(moves))], nil
	}
	p := player{track: &b.track, view: &v, seat: seat}
	p.read()
	best, top := moves[0], p.score(moves[0])
	for _, m := range moves[1:] {
		if score := p.score(m); score > top {
			best, top = m, score
		}
	}
	return best, nil
}

func seated(v *rabbit.View, seat heist.Seat) bool { return seat >= 0 && int(seat) < len(v.Players) }

// player is one seat's look at one view.
type player struct {
	*track
	view *rabbit.View
	seat heist.Seat
	// quarry is the Rabbit's space, and hunters counts the others on each.
	quarry  grid.Cell
	hunters [256]uint8
	need    need
}

func (p *player) read() {
	if !p.view.Players[p.seat].Key {
		p.need = needKey
	} else if p.view.Vault > 0 {
		p.need = needVault
	}
	for seat := range p.view.Players {
		if at := p.view.Players[seat].At; heist.Seat(seat) == p.view.Rabbit {
			p.quarry = at
		} else {
			p.hunters[at]++
		}
	}
}

// score rates a move. Turning down what is on offer scores 0.
func (p *player) score(m rabbit.Move) int {
	v := p.view
	switch m.Kind {
	case rabbit.MoveStraight:
		return p.stopping(p.walk(p.next[p.road], v.Question.Steps-1), v.Question.Then)
	case rabbit.MoveAlley:
		return p.stopping(p.walk(p.alley, v.Question.Steps-1), v.Question.Then)
	case rabbit.MoveVisit:
		if p.seat != v.Rabbit && m.At != p.quarry && p.kind[m.At] != vault {
			return -1
		}
		return p.stopping(m.At, rabbit.ThenLand) - p.stopping(v.Players[p.seat].At, rabbit.ThenNothing) - p.cashWorth(v.Question.Amount)
	case rabbit.MoveAlly:
		return p.alliance(m.Seat)
	case rabbit.MoveOffer:
		if m.Amount != keyPrice {
			return -1
		}
	case rabbit.MoveAccept:
		if v.Phase == rabbit.PhaseAlliance {
			return p.alliance(v.Turn.Seat)
		}
		if v.Question.Amount < keyPrice {
			return -1
		}
	case rabbit.MoveRetry:
		// Where only lasting counts, a second try buys nothing.
		if v.Option == rabbit.OptionSurvival {
			return -1
		}
	case rabbit.MovePass, rabbit.MoveRefuse, rabbit.MoveWait:
		return 0
	}
	return 1
}

// alliance rates an alliance with a hunter, with the cash that the two would split.
func (p *player) alliance(ally heist.Seat) int {
	if p.oldRules || !seated(p.view, ally) {
		return allyWorth
	}
	return allyWorth + p.cashWorth(p.view.Players[ally].Cash-p.view.Players[p.seat].Cash)/2
}

// stopping rates a space to stop on: what happens there, then the next round.
func (p *player) stopping(at grid.Cell, then rabbit.Then) int {
	value := 0
	switch {
	case then == rabbit.ThenLand || p.seat == p.view.Rabbit && p.kind[at] == stash && !p.oldRules:
		value = p.landing(at)
	case p.kind[at] >= qrSpace && (then == rabbit.ThenCapture || !p.oldRules):
		value = p.meeting(at)
	}
	if p.seat == p.view.Rabbit {
		// Each hunter gets a roll before the Rabbit moves again.
		for seat := range p.view.Players {
			if heist.Seat(seat) != p.seat && p.reaches(p.view.Players[seat].At, at) {
				value -= p.danger(at) / 6
			}
		}
		return value + p.ahead(at)/6
	}
	// The Rabbit will have moved on by then, so being near it counts for half.
	if !p.reaches(at, p.quarry) {
		return value + int(p.errands[p.need][at])/12
	}
	return value + p.ahead(at)/12
}

// ahead adds up the best landing of each of the six rolls from a space.
func (p *player) ahead(at grid.Cell) (sum int) {
	for _, ways := range &p.rolls[at] {
		best := p.landing(ways[0])
		if ways[1] != ways[0] {
			best = max(best, p.landing(ways[1]))
		}
		sum += best
	}
	return sum
}

// Values are in thousandths of a win.
const win = 1000

func (p *player) landing(at grid.Cell) int {
	if p.seat == p.view.Rabbit {
		switch {
		case p.kind[at] == stash && !p.oldRules:
			return p.loot(at) + p.meeting(at)
		case p.hunters[at] > 0 && p.danger(at) > 0:
			return p.meeting(at) // at a named location, that sends it away with nothing
		case p.kind[at] >= named:
			return p.loot(at)
		}
		return 0
	}
	return p.worth[p.need][p.kind[at]] + p.meeting(at)
}

// meeting rates the captures that an arrival on a space would risk or try.
func (p *player) meeting(at grid.Cell) int {
	if p.seat != p.view.Rabbit {
		if at == p.quarry {
			return p.danger(at)
		}
		return 0
	}
	hunters := int(p.hunters[at])
	if p.kind[at] < qrSpace {
		hunters = min(hunters, 1)
	}
	return -hunters * p.danger(at)
}

// danger is what one try at capture on a space is worth.
func (p *player) danger(at grid.Cell) int {
	if p.view.Tokens > 0 {
		return p.capture[p.kind[at]] / 4
	}
	return p.capture[p.kind[at]] / 2
}

// loot is what a named location brings the Rabbit.
func (p *player) loot(at grid.Cell) int {
	v := p.view
	if v.Option == rabbit.OptionSurvival {
		// Only tokens help, and a few cards give one.
		if p.kind[at] == location || p.kind[at] == stash && !v.Decks.Stash.Empty() {
			return 8
		}
		return 0
	}
	switch p.kind[at] {
	case location:
		return 40
	case stash:
		value := 0
		if house := slices.Index(v.Houses[:], at); house >= 0 && !v.Code[house].Matched {
			value = 80
		}
		if v.Option == rabbit.OptionFortune && !v.Decks.Stash.Empty() {
			value = value/2 + 40
		}
		return value
	case vault:
		if v.Vault > 0 && !slices.ContainsFunc(v.Code[:], func(d rabbit.Digit) bool { return !d.Matched }) {
			return win / 2
		}
	}
	return 0
}
