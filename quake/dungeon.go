package quake

import "example.com/heist/heist"

const (
	denStake    = 2
	denRolls    = 5
	secretPrize = 5
)

var (
	refusedNotInDen         = heist.Refuse(heist.ErrBadTarget, "DARK-2", "A thief gambles only in the Gambling Den.")
	refusedNotInScriptorium = heist.Refuse(heist.ErrBadTarget, "DARK-3", "A thief studies only in the Scriptorium.")
	refusedNoDraw           = heist.Refuse(heist.ErrUsedUp, "DARK-3", "The hand is at its limit, or no card is left to draw.")
	refusedNotInSecret      = heist.Refuse(heist.ErrBadTarget, "SECRET-2", "A thief searches only in the Secret Chamber.")
)

func (g *Game) canUsePlace(s *State, k MoveKind, at Space) *heist.Refusal {
	switch {
	case k == MoveGamble && at != Den:
		return refusedNotInDen
	case k == MoveStudy && at != Scriptorium:
		return refusedNotInScriptorium
	case k == MoveStudy && !g.mayDraw(s):
		return refusedNoDraw
	case k == MoveSearch && at != SecretChamber:
		return refusedNotInSecret
	}
	return nil
}

func (r *referee) gamble(s *State, f Figure) {
	die := r.roll("gambling die")
	r.tellOf(s, f, EventGamble, die)
	if s.pot += denStake; die <= 2 {
		s.pot = 0
	}
	if s.phase = PhaseGamble; s.pot == 0 || s.pot == denStake*denRolls {
		r.leaveDen(s)
	}
}

func (r *referee) leaveDen(s *State) {
	f := s.activation.thief
	s.earn(s.turn, int(s.pot))
	s.put(f, Inn)
	r.tell(Event{Kind: EventLeaveDen, Seat: s.turn, Figure: f, From: Den, At: Inn, Amount: int(s.pot)})
	r.resume(s)
}

func (r *referee) rollSearch(s *State) int {
	die := r.roll("Secret Chamber die")
	r.tellOf(s, s.activation.thief, EventSearch, die)
	return die
}

func (r *referee) search(s *State, f Figure) {
	die := r.rollSearch(s)
	if s.loads[f]&r.scrolls != 0 {
		s.phase, s.die = PhaseReroll, uint8(die)
		return
	}
	r.settleSearch(s, die)
}

func (r *referee) settleSearch(s *State, die int) {
	switch f := s.activation.thief; die {
	case 1:
		r.kill(s, f)
		r.loseLoad(s, f)
	case 6:
		s.earn(s.turn, secretPrize)
		r.tell(Event{Kind: EventPrize, Seat: s.turn, Figure: f, At: SecretChamber, Amount: secretPrize})
		r.escape(s, f)
	case 5:
		r.escape(s, f)
	default:
		if !r.landings(s).Empty() {
			s.phase, s.die = PhaseEmerge, 0
			return
		}
		r.tellOf(s, f, EventStay, 0)
	}
	r.resume(s)
}

// landings returns where the Secret Chamber may put a thief.
func (g *Game) landings(s *State) area {
	if free := g.pentacles.AndNot(s.occupied); !free.Empty() {
		return free
	}
	return g.around(g.pentacles).And(g.cells).AndNot(s.occupied)
}

func (r *referee) emerge(s *State, at Space) {
	s.put(s.activation.thief, at)
	r.tell(Event{Kind: EventEmerge, Seat: s.turn, Figure: s.activation.thief, From: SecretChamber, At: at})
	r.resume(s)
}
