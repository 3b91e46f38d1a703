package rabbit

import "example.com/heist/heist"

// getawaySteps is how far a player moves on after emptying the vault.
const getawaySteps = 3

// canOpenVault reports whether the player in turn is at a vault with cash in
// it, and has the code (VAULT-1) or a key (VAULT-2).
func (g *Game) canOpenVault(s *State) bool {
	if s.at[s.turn] != g.vault || s.vault == 0 {
		return false
	}
	if s.turn == s.rabbit {
		return s.codeMatched()
	}
	return s.keys.Has(s.turn)
}

// emptyVault is VAULT-1 and VAULT-2.
func (s *State) emptyVault(e *env) {
	e.tell(EventVault, s.turn, int(s.vault))
	s.cash[s.turn] += s.vault
	s.vault = 0
	s.refillIn = uint8(e.config.RefillRounds) + 1 // the round in play is not a whole one
	s.keys = s.keys.Without(s.turn)
	if e.winsAtVault(s) {
		s.finish(e, e.vaultEnding())
		return
	}
	if s.turn == s.rabbit && e.config.Option == OptionVault {
		s.getaway = true
		e.tell(EventGetaway, s.rabbit, 0)
	}
	s.walk(e, s.turn, getawaySteps, ThenLand)
}

// countDownRefill is VAULT-3, at the end of a round.
func (s *State) countDownRefill(e *env) {
	if s.refillIn == 0 {
		return
	}
	s.refillIn--
	if s.refillIn == 0 {
		s.fillVault(e)
	}
}

func (s *State) fillVault(e *env) {
	s.vault = int32(e.config.VaultCash)
	e.tell(EventFill, heist.Spectator, e.config.VaultCash)
}
