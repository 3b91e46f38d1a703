package rabbit

import "example.com/heist/heist"

// viewer makes views, and owns the memory behind their lists.
type viewer struct {
	g         *Game
	players   [maxPlayers]Player
	locations [maxLocations]Piles
	alliances [maxPlayers / 2]Alliance
	votes     [maxPlayers - 1]int
}

// View returns what the seat knows. Its lists hold until the next call.
func (w *viewer) View(s *State, seat heist.Seat) (v View) {
	g := w.g
	v.Seat, v.Status = seat, g.status(s)
	if !g.table.Has(seat) {
		v.Seat = heist.Spectator
	}
	if v.Status.Ending == heist.NotStarted {
		return v
	}
	v.Phase = s.phase
	v.Question = s.details()
	v.Turn.Seat, v.Turn.Again, v.Turn.Drawn = s.turn, s.again, int(s.drawn)
	v.Turn.Retried, v.Turn.Allied = s.retried, s.newAlliance
	v.Turn.Cornered, v.Turn.Getaway = int(s.cornered), s.getaway
	v.Option, v.Map = g.config.Option, g.config.Map
	if v.Option == OptionFortune {
		v.Fortune = g.config.Fortune
	}
	v.Round, v.LastRound = int(s.round), int(g.lastRound)
	v.Rabbit, v.Safe, v.Tokens = s.rabbit, g.safe(s), int(s.tokens)
	v.Vault, v.RefillIn = int(s.vault), int(s.refillIn)
	w.fillCode(&v, s)
	w.fillPlayers(&v, s)
	w.fillDecks(&v.Decks, s)
	return v
}

func (s *State) details() Question {
	switch s.phase {
	case PhaseCode:
		return Question{Picked: s.picked()}
	case PhaseFork:
		return Question{Steps: int(s.steps), Then: s.then}
	case PhaseGenerate, PhaseRetry:
		return Question{Then: s.then}
	case PhaseVisit, PhaseDebt:
		return Question{Amount: int(s.amount)}
	case PhaseAlliance:
		return Question{Asked: s.due}
	case PhaseOffer:
		return Question{Buyer: s.due}
	case PhaseSale:
		return Question{Asked: s.due, Buyer: s.other, Amount: int(s.amount)}
	case PhaseOver:
		return Question{Captor: s.other}
	}
	return Question{}
}

// fillCode shows the hunters every digit and vote, and others the matched digits (SET-3).
func (w *viewer) fillCode(v *View, s *State) {
	isHunter := w.g.hunters(s).Has(v.Seat)
	for i, house := range w.g.houses {
		v.Houses[i] = w.g.spaces[house].cell
		digit := &v.Code[i]
		digit.Value, digit.Matched, digit.Missed = Unknown, s.matched[i], s.missed[i].set()
		if isHunter || digit.Matched {
			digit.Value = int(s.code[i])
		}
	}
	for i, vote := range s.votes[:s.voted] {
		if !isHunter {
			vote = Unknown
		}
		w.votes[i] = int(vote)
		v.Votes = w.votes[: i+1 : i+1]
	}
}

func (w *viewer) fillPlayers(v *View, s *State) {
	players := w.players[:w.g.players:w.g.players]
	spaces, keys, waits, parted := w.g.spaces, s.keys, s.waits, s.parted
	for i := range players {
		p, seat := &players[i], heist.Seat(i)
		p.At, p.Cash = spaces[s.at[i]].cell, int(s.cash[i])
		p.Key, p.Waits, p.Parted = keys.Has(seat), waits.Has(seat), parted.Has(seat)
	}
	v.Players = players
	if s.proposers != 0 {
		v.Alliances = w.alliances[:0]
	}
	for seat := range s.proposers.All() {
		v.Alliances = append(v.Alliances, Alliance{Proposer: seat, Partner: s.ally[seat]})
	}
}

func (w *viewer) fillDecks(d *Decks, s *State) {
	d.Stash = heist.SetOfBits(uint64(s.stash), 0)
	d.Blank, d.HunterStash = s.piles[blankDeck], s.piles[hunterStashDeck]
	n := len(w.g.config.Locations)
	locations := w.locations[:n:n]
	for i := range locations {
		locations[i] = Piles{Rabbit: s.piles[rabbitDeckAt(i)], Hunter: s.piles[hunterDeckAt(i)]}
	}
	d.Locations = locations
}
