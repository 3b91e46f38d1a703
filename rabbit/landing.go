package rabbit

// spaceKind is what landing on a space does.
type spaceKind uint8

const (
	kindBlank spaceKind = iota
	kindKey
	kindQR
	kindRoad
	kindPark
	kindVault
	kindStash
	kindLocation
)

// meeting is what happens when the Rabbit and a hunter are on one space.
type meeting uint8

const (
	meetingNone meeting = iota
	meetingCard         // a Blank Space card is drawn
	meetingRoll         // the hunters roll to capture
)

// spaceKinds is BOARD-1: a row for each kind of space. Keys are sold on the
// blank ones, and cards send players to the named ones.
var spaceKinds = [...]struct {
	name, rule          string
	blank, named, cards bool
	meeting             meeting
}{
	kindBlank:    {name: "blank", rule: "BLANK-2", blank: true, meeting: meetingCard},
	kindKey:      {name: "key", rule: "KEY-1", blank: true, meeting: meetingCard},
	kindQR:       {name: "qr", rule: "BLANK-1", blank: true},
	kindRoad:     {name: "road", rule: "MOVE-2"},
	kindPark:     {name: "park", rule: "CARD-2", named: true, meeting: meetingRoll},
	kindVault:    {name: "vault", rule: "VAULT-1", named: true, meeting: meetingRoll},
	kindStash:    {name: "stash", rule: "STASH-1", named: true, cards: true, meeting: meetingRoll},
	kindLocation: {name: "location", rule: "CARD-1", named: true, cards: true, meeting: meetingRoll},
}

func (k spaceKind) blank() bool    { return spaceKinds[k].blank }
func (k spaceKind) named() bool    { return spaceKinds[k].named }
func (k spaceKind) hasCards() bool { return spaceKinds[k].cards }

// arrive is LAND-1, for the player in turn. A landing has four parts: meet,
// offerAlliance, useSpace and askForOffer. After a card's move that is not a
// full landing, there is only the first (CARD-7).
func (s *State) arrive(e *env, then Then) {
	if s.at[s.turn] == s.at[s.rabbit] && !s.meet(e, then) {
		return
	}
	if then == ThenLand {
		s.offerAlliance(e)
	} else {
		s.endLanding(e)
	}
}

// useSpace does what the space of the player in turn offers.
func (s *State) useSpace(e *env) {
	switch here := e.spaceOf(s, s.turn); here.kind {
	case kindBlank, kindQR:
		s.landOnBlank(e)
	case kindKey:
		s.landOnKey(e)
	case kindRoad, kindPark:
		s.landOnNothing(e)
	case kindVault:
		s.landOnVault(e)
	case kindStash:
		s.landOnStashHouse(e)
	case kindLocation:
		s.landOnLocation(e, here)
	}
}

// landOnBlank is BLANK-2: nothing happens, unless hunters there can trade a key.
func (s *State) landOnBlank(e *env) { s.askForOffer(e, e.buyers(s)) }

// landOnKey is KEY-1.
func (s *State) landOnKey(e *env) {
	if e.canTakeKey(s) {
		s.ask(PhaseKey)
	} else {
		s.landOnBlank(e)
	}
}

// landOnNothing is CARD-2: the park has no cards.
func (s *State) landOnNothing(e *env) { s.endLanding(e) }

// landOnVault is VAULT-1 and VAULT-2. The Vault has no cards (CARD-2).
func (s *State) landOnVault(e *env) {
	if e.canOpenVault(s) {
		s.ask(PhaseVault)
	} else {
		s.endLanding(e)
	}
}

// landOnStashHouse is STASH-1: each role has its own deck, for all four houses.
func (s *State) landOnStashHouse(e *env) {
	if s.turn == s.rabbit {
		s.visitStashHouse(e)
	} else {
		s.drawAndPlay(e, hunterStashDeck)
	}
}

// landOnLocation is CARD-1.
func (s *State) landOnLocation(e *env, here *space) {
	if s.turn == s.rabbit {
		s.drawAndPlay(e, rabbitDeckAt(here.number))
	} else {
		s.drawAndPlay(e, hunterDeckAt(here.number))
	}
}

// endLanding gives the extra roll if one is owed, and otherwise ends the turn.
func (s *State) endLanding(e *env) {
	if s.again == AgainOwed {
		s.again = AgainUsed
		s.ask(PhaseRoll)
		return
	}
	s.endTurn(e)
}
