// Package rabbittest is for testing with Rabbit and Bounty Hunters: a [Scene]
// sets up a position, [Configs] generates games, and [Laws] holds any step to
// the rules page.
package rabbittest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/position"
	"example.com/heist/heist/words"
	"example.com/heist/rabbit"
)

// Scene is a position that names only what matters. In the zero Scene, P1 is
// the Rabbit and is about to roll in round 2, so it can be captured. Everyone
// is as at the start of the game, and no card has been seen.
type Scene struct {
	// Rabbit is its seat. If it is 0, any seat that the config names counts instead.
	Rabbit heist.Seat
	// Turn is whose turn it is, and what that turn has used up.
	Turn rabbit.Turn
	// Round is 2 if it is left out, or 1 in a game of one round.
	Round int
	// Players is indexed by seat, and may be shorter than the table.
	Players   []Player
	Alliances []rabbit.Alliance
	Tokens    int
	// Vault is the cash in it, and nil for a full vault. An empty one has just
	// been emptied, unless RefillIn says otherwise.
	Vault    *int
	RefillIn int

	// Code holds the digits, as in "1221". Any that are left out are 1, or in
	// PhaseCode not yet picked.
	Code string
	// Matched holds the Stash Houses with a red marker, from 1 to 4, and Missed
	// the values that have missed at each.
	Matched []int
	Missed  map[int][]int
	// Votes holds those cast so far for the next digit, in PhaseCode.
	Votes []int

	// Seen holds the cards of a deck that have been drawn, oldest first, by
	// their indexes in the config. The decks are "blank", "hunter-stash", and
	// for a location with the key diner, "diner-rabbit" and "diner-hunter".
	// Once all of a deck is seen, its first card comes next. The cards under
	// "stash" are the Rabbit's stash cards that have left the game.
	Seen map[string][]int

	// Phase is PhaseRoll if it is left out, and Question holds its details.
	Phase    rabbit.Phase
	Question rabbit.Question
	// Ending is for PhaseOver.
	Ending string
}

// Player is one seat of a Scene.
type Player struct {
	// At is a word on the map, such as "vault" or "diner", or a cell, such as
	// "B1". If it is empty, the player is where it starts.
	At string
	// Cash is nil for what the player starts with.
	Cash               *int
	Key, Waits, Parted bool
}

// State returns the scene as a state of g, or one error that lists every fault.
func (sc Scene) State(g *rabbit.Game) (rabbit.State, error) {
	var faults position.Checker
	p := sc.opening(g, &faults)
	p.Phase, p.Question, p.Ending = cmp.Or(sc.Phase, rabbit.PhaseRoll), sc.Question, sc.Ending
	p.Turn, p.Round = sc.Turn, sc.Round
	if p.Phase == rabbit.PhaseCode {
		p.Turn.Seat, p.Question.Picked = p.Rabbit, len(sc.Code)
	} else if sc.Round == 0 {
		p.Round = usualRound(g)
	}
	p.Alliances, p.Tokens, p.Votes, p.RefillIn = sc.Alliances, sc.Tokens, sc.Votes, sc.RefillIn
	if sc.Vault != nil {
		p.Vault = *sc.Vault
	}
	if p.Vault == 0 {
		p.RefillIn = cmp.Or(sc.RefillIn, g.Config().RefillRounds+1)
	}
	sc.setPlayers(g, &p, &faults)
	sc.setCode(&p, &faults)
	sc.setDecks(g, &p.Decks, &faults)

	s, err := g.FromPosition(p)
	var more *position.Error
	if errors.As(err, &more) {
		for _, fault := range more.Faults {
			faults.Failf(fault.Field, "%s", fault.Reason)
		}
	}
	if err = cmp.Or(faults.Err(), err); err != nil {
		return rabbit.State{}, err
	}
	return s, nil
}

// opening returns the position at the start of a game with the scene's Rabbit.
func (sc Scene) opening(g *rabbit.Game, faults *position.Checker) rabbit.Position {
	seat := faults.Seat("rabbit", sc.Rabbit, g.Info().Seats)
	s, _ := g.Start(heist.Scripted(int(seat)), nil) // the seat is the only draw, and it is at the table
	p := g.Position(s)
	p.Rabbit = cmp.Or(seat, p.Rabbit)
	return p
}

func usualRound(g *rabbit.Game) int {
	s, _ := g.Start(heist.Seeded(0), nil) // a seeded source does not fail
	return min(2, g.View(s, heist.Spectator).LastRound)
}

func (sc Scene) setPlayers(g *rabbit.Game, p *rabbit.Position, faults *position.Checker) {
	if len(sc.Players) > len(p.Players) {
		faults.Failf("players", "the scene has %d, and the game seats %d", len(sc.Players), len(p.Players))
	}
	for i, player := range sc.Players[:min(len(sc.Players), len(p.Players))] {
		to := &p.Players[i]
		to.Key, to.Waits, to.Parted = player.Key, player.Waits, player.Parted
		if player.Cash != nil {
			to.Cash = *player.Cash
		}
		if player.At == "" {
			continue
		}
		// A visit names its place just as a scene does.
		visit, err := g.ParseMove("visit " + player.At)
		if err != nil {
			faults.Check(fmt.Sprintf("players[%d].at", i), words.Unknown("place", player.At, slices.Sorted(maps.Values(placeWords(g)))))
			continue
		}
		to.At = visit.At
	}
}

func (sc Scene) setCode(p *rabbit.Position, faults *position.Checker) {
	faults.Require(len(sc.Code) <= len(p.Code), "code", "it has at most four digits")
	for i := range p.Code {
		switch {
		case i < len(sc.Code) && sc.Code[i] >= '0' && sc.Code[i] <= '9':
			p.Code[i].Value = int(sc.Code[i] - '0')
		case i < len(sc.Code):
			faults.Failf("code", "%q is not a digit", sc.Code[i])
			p.Code[i].Value = 1
		case p.Phase != rabbit.PhaseCode:
			p.Code[i].Value = 1
		}
	}
	digitOf := func(field string, house int) *rabbit.Digit {
		return &p.Code[faults.Range(field, house, 1, len(p.Code))-1]
	}
	for _, house := range sc.Matched {
		digitOf("matched", house).Matched = true
	}
	for _, house := range slices.Sorted(maps.Keys(sc.Missed)) {
		digit := digitOf("missed", house)
		for _, value := range sc.Missed[house] {
			digit.Missed = digit.Missed.With(faults.Range("missed", value, 0, 9))
		}
	}
}

func (sc Scene) setDecks(g *rabbit.Game, d *rabbit.Decks, faults *position.Checker) {
	piles := pilesOf(g, d)
	for _, name := range slices.Sorted(maps.Keys(sc.Seen)) {
		cards, field := sc.Seen[name], "seen."+name
		switch {
		case name == stashDeck:
			for _, card := range cards {
				d.Stash = d.Stash.Without(faults.Range(field, card, 0, len(g.Config().StashDeck)-1))
			}
		case piles[name] == nil:
			faults.Check("seen", words.Unknown("deck", name, append(slices.Sorted(maps.Keys(piles)), stashDeck)))
		default:
			*piles[name] = rabbit.PileOf(cards...)
			faults.Require(piles[name].Len() == len(cards), field, "it holds each of the deck's cards at most once, counted from 0")
		}
	}
}

const stashDeck = "stash"

// pilesOf returns the piles of the decks that go round, by their names in a Scene.
func pilesOf(g *rabbit.Game, d *rabbit.Decks) map[string]*rabbit.Pile {
	piles := map[string]*rabbit.Pile{"blank": &d.Blank, "hunter-stash": &d.HunterStash}
	for i, l := range g.Config().Locations {
		piles[l.Key+"-rabbit"] = &d.Locations[i].Rabbit
		piles[l.Key+"-hunter"] = &d.Locations[i].Hunter
	}
	return piles
}
