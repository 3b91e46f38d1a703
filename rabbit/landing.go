package rabbit

import "example.com/heist/heist"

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
	name, title, rule   string
	blank, named, cards bool
	meeting             meeting
}{
	kindBlank:    {name: "blank", title: "Blank space", rule: "BLANK-2", blank: true, meeting: meetingCard},
	kindKey:      {name: "key", title: "Key space", rule: "KEY-1", blank: true, meeting: meetingCard},
	kindQR:       {name: "qr", title: "QR code space", rule: "BLANK-4", blank: true, meeting: meetingRoll},
	kindRoad:     {name: "road", title: "Alley Way Road", rule: "MOVE-2"},
	kindPark:     {name: "park", title: "Eastside Park", rule: "CARD-2", named: true, meeting: meetingRoll},
	kindVault:    {name: "vault", title: "Vault", rule: "VAULT-1", named: true, meeting: meetingRoll},
	kindStash:    {name: "stash", title: "Stash House", rule: "STASH-1", named: true, cards: true, meeting: meetingRoll},
	kindLocation: {name: "location", title: "Location", rule: "CARD-1", named: true, cards: true, meeting: meetingRoll},
}

func (k spaceKind) blank() bool    { return spaceKinds[k].blank }
func (k spaceKind) named() bool    { return spaceKinds[k].named }
func (k spaceKind) hasCards() bool { return spaceKinds[k].cards }

// meetingOn says what a meeting on a kind of space leads to.
func (g *Game) meetingOn(k spaceKind) meeting {
	if k == kindQR && !g.rules.captureOnQRSpace {
		return meetingNone
	}
	return spaceKinds[k].meeting
}

// arrive is LAND-1. A full landing has four parts: meet, offerAlliance, useSpace
// and askForOffer. After a card's move there is only the first (CARD-7). The
// Rabbit visits a Stash House first, however it came there (STASH-5).
func (s *State) arrive(e *env, seat heist.Seat, then Then) {
	switch {
	case seat == s.rabbit && e.spaceOf(s, seat).kind == kindStash && e.rules.everyArrivalVisits:
		s.visitStashHouse(e, then)
	case then == ThenNothing || then == ThenResume:
		s.resume(e, then)
	case s.at[seat] == s.at[s.rabbit] && !s.meet(e, then):
		return
	case then == ThenLand:
		s.offerAlliance(e)
	default:
		s.endLanding(e)
	}
}

// resume goes on when the Rabbit has come to rest: with the landing of the
// hunter who put it to flight, if that is waiting.
func (s *State) resume(e *env, then Then) {
	switch {
	case then != ThenResume:
		s.endLanding(e)
	case e.isCornered(s):
		s.corner(e, ThenResume)
	default:
		s.offerAlliance(e)
	}
}

// useSpace does what the space of the player in turn offers.
func (s *State) useSpace(e *env) {
	switch here := e.spaceOf(s, s.turn); here.kind {
	case kindBlank, kindQR:
		s.landOnBlank(e)
	case kindKey:
		s.landOnKey(e)
	case kindPark, kindRoad: // only a debt leaves a player on the road
		s.landOnPark(e)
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

// landOnRoad is MOVE-2: the player goes 1 further, over the bridge.
func (s *State) landOnRoad(e *env, seat heist.Seat) {
	s.put(e, EventBridge, seat, leg{to: e.bridge, steps: 1})
}

// landOnPark is CARD-2: the park has no cards.
func (s *State) landOnPark(e *env) { s.endLanding(e) }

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
		s.visitStashHouse(e, ThenLand)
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

// endLanding is called when a landing has nothing more to give.
func (s *State) endLanding(e *env) {
	switch {
	case e.isCornered(s):
		s.corner(e, ThenNothing)
	case s.getaway:
		s.finish(e, endVault)
	case s.again == AgainOwed:
		s.again = AgainUsed
		s.ask(PhaseRoll)
	default:
		s.endTurn(e)
	}
}
