package rabbit

import "example.com/heist/heist"

// getaway is how far a player moves on after emptying the vault.
const getaway = 3

func (g *Game) canOpenVault(s *State) bool {
	if s.at[s.turn] != g.board.vault || s.vault == 0 {
		return false
	}
	if s.turn == s.rabbit {
		return s.matched == wholeCode
	}
	return s.keys.Has(s.turn)
}

func (s *State) emptyVault(e *env) {
	e.tell(EventVault, s.turn, int(s.vault))
	s.cash[s.turn] += s.vault
	// The round in play ends first, and is not a whole one.
	s.vault, s.refill = 0, uint8(e.config.RefillRounds)+1
	s.keys = s.keys.Without(s.turn)
	switch {
	case s.turn == s.rabbit && e.config.Option == OptionVault:
		s.finish(e, endVault, 0)
	case e.rich(s):
		s.finish(e, endFortune, 0)
	default:
		s.walk(e, s.turn, s.at[s.turn], getaway, ThenLand)
	}
}

// tickVault counts the end of a round towards a refill.
func (s *State) tickVault(e *env) {
	if s.refill == 0 {
		return
	}
	if s.refill--; s.refill == 0 {
		s.fillVault(e)
	}
}

func (s *State) fillVault(e *env) {
	s.vault = int32(e.config.VaultCash)
	e.tell(EventFill, heist.Spectator, e.config.VaultCash)
}
