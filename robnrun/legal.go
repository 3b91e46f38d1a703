package robnrun

import (
	"slices"

	"example.com/heist/heist"
)

// refusal says why a move is not legal, or returns nil.
func (g *Game) refusal(s *State, seat heist.Seat, m *Move) *heist.Refusal {
	switch {
	case !g.isDue(s, seat):
		return g.status(s).Admit(seat, int(g.players))
	case m.form() == nil:
		return refusedShape
	case !m.Kind.belongsIn(s.phase):
		return refusedIn[s.phase]
	}
	hand := &s.hands[seat]
	switch m.Kind {
	case MoveRob, MoveRobExtra:
		return g.robRefusal(s, m.Kind, int(m.Number))
	case MoveShelve:
		return unless(s.open.Has(m.Clue), refusedNotFaceUp)
	case MoveClue:
		return g.clueRefusal(s, m)
	case MoveShow:
		return unless(hand.held().Has(m.Tool), refusedNotHeld)
	case MovePoint:
		return unless(g.crew(s).Has(m.Seat), refusedNotCrew)
	case MoveAskAtLeast:
		return unless(g.safes(s).countsOf(m.Tool).has(int(m.Number)), refusedTooMany)
	case MoveTurn, MoveGivePlay, MoveGiveDontPlay, MovePlay:
		return hand.hiddenCardRefusal(m.Tool)
	case MovePlayTurned:
		return unless(hand.Turned != NoTool, refusedNoneTurned)
	case MoveClearScale:
		return g.clearingRefusal(s, s.cubes[m.Colour] > 0)
	case MoveClearRoute:
		return g.clearingRefusal(s, g.cubeOn(s, int(m.Number)) != NoColour)
	case MoveDrive:
		return g.driveRefusal(s)
	}
	return nil
}

func (g *Game) isDue(s *State, seat heist.Seat) bool { return s.stamp == g.stamp && s.due.Has(seat) }

func unless(ok bool, refusal *heist.Refusal) *heist.Refusal { return either(ok, nil, refusal) }

// robRefusal is ROB-1.
func (g *Game) robRefusal(s *State, kind MoveKind, building int) *heist.Refusal {
	switch {
	case building > len(g.config.Buildings):
		return refusedNoBuilding
	case s.safesIn[building] == 0:
		return refusedEmpty
	case kind == MoveRobExtra && s.safeStack == 0:
		return refusedNoExtra
	}
	return nil
}

// clueRefusal lets each face-up clue serve once (ROB-2), and only truly.
func (g *Game) clueRefusal(s *State, m *Move) *heist.Refusal {
	names := m.Clue.row().names
	switch {
	case !s.open.Has(m.Clue):
		return either(s.spent().Has(m.Clue), refusedSpent, refusedNotFaceUp)
	case g.nameable(s, m.Clue).has(m.get(names)):
		return nil
	case names == aMember:
		return refusedNotCrew
	case names == aPlayer:
		return refusedNotAtTable
	}
	return refusedUntrue[m.Clue]
}

// nameable returns what the boss may name with a clue.
func (g *Game) nameable(s *State, clue Clue) choices {
	switch names := clue.row().names; names {
	case nothing:
		return names.values()
	case aMember:
		return choices(g.crew(s))
	case aPlayer:
		return choices(g.table)
	}
	return g.trueStatements(clue, s.needs)
}

// hiddenCardRefusal keeps a turned card from leaving face down (CLUE-19).
func (h *Hand) hiddenCardRefusal(card Tool) *heist.Refusal {
	return unless(h.Cards.Has(card), either(card == h.Turned, refusedTurnedOnly, refusedNotHeld))
}

func (g *Game) clearingRefusal(s *State, cubeIsThere bool) *heist.Refusal {
	if refusal := g.dealerRefusal(s); refusal != nil {
		return refusal
	}
	return unless(cubeIsThere, refusedNoCube)
}

// dealerRefusal says why no dealer can be paid (RUN-3).
func (g *Game) dealerRefusal(s *State) *heist.Refusal {
	if g.freeDealer(s) < 0 {
		quarter := g.building(int(s.building)).Quarter
		return either(slices.Contains(g.config.Dealers, quarter), refusedDealerUsed, refusedNoDealer)
	}
	return unless(int(s.gold) >= g.config.DealerPrice, refusedDealerPrice)
}

// driveRefusal says why no square can be bought (RUN-3).
func (g *Game) driveRefusal(s *State) *heist.Refusal {
	if !g.sellsSquares() {
		return refusedNoDriving
	}
	return unless(int(s.gold) >= g.config.DrivePrice, refusedDrivePrice)
}

func (g *Game) sellsSquares() bool { return g.config.BuySquares || !g.rules.squaresAreAnOption }
