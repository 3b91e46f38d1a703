package robnrun

import "example.com/heist/heist"

// ErrFalseClue is the code of the refusal that a boss gets for a clue that is
// not true.
const ErrFalseClue heist.Code = "false-clue"

var (
	refusedShape       = heist.Refuse(heist.ErrUnknownMove, "", "That is not a move of this game: a field is missing or out of range, or its kind does not use it.")
	refusedNoBuilding  = heist.Refuse(heist.ErrBadTarget, "SET-2", "The city has no building of that number.")
	refusedEmpty       = heist.Refuse(heist.ErrBadTarget, "ROB-1", "That building has no safe.")
	refusedNoExtra     = heist.Refuse(heist.ErrUsedUp, "ROB-1", "The safe stack is empty.")
	refusedNotOut      = heist.Refuse(heist.ErrNotHeld, "ROB-1", "That clue card is not face up.")
	refusedSpent       = heist.Refuse(heist.ErrUsedUp, "ROB-2", "That clue has been used in this robbery.")
	refusedNotNeeded   = heist.Refuse(ErrFalseClue, "CLUE-1", "That tool is not needed, or no longer.")
	refusedNeeded      = heist.Refuse(ErrFalseClue, "CLUE-2", "That tool is still needed.")
	refusedAmount      = heist.Refuse(ErrFalseClue, "CLUE-4", "No tool is needed exactly that many times in all.")
	refusedGroup       = heist.Refuse(ErrFalseClue, "CLUE-10", "No tool of that group is still needed.")
	refusedNotCrew     = heist.Refuse(heist.ErrBadTarget, "SET-9", "That seat is not in the crew.")
	refusedNotAtTable  = heist.Refuse(heist.ErrBadTarget, "CLUE-15", "That seat is not at the table.")
	refusedTooMany     = heist.Refuse(heist.ErrBadTarget, "CLUE-12", "No robbery can need that many of that tool.")
	refusedNotHeld     = heist.Refuse(heist.ErrNotHeld, "ROB-3", "You do not hold that card.")
	refusedTurnedOnly  = heist.Refuse(heist.ErrBlocked, "CLUE-13", `Your only such card is turned: it leaves your hand by "play-turned" or by an exchange.`)
	refusedNoneTurned  = heist.Refuse(heist.ErrNotHeld, "CLUE-13", "You have no turned card.")
	refusedNoDealer    = heist.Refuse(heist.ErrUnreachable, "RUN-3", "The quarter of this robbery has no dealer.")
	refusedDealerUsed  = heist.Refuse(heist.ErrUsedUp, "RUN-3", "Every dealer in this quarter has been used.")
	refusedDealerPrice = heist.Refuse(heist.ErrCannotPay, "RUN-3", "The gang has too little gold for the dealer.")
	refusedDrivePrice  = heist.Refuse(heist.ErrCannotPay, "RUN-3", "The gang has too little gold to drive on.")
	refusedNoCube      = heist.Refuse(heist.ErrBadTarget, "RUN-3", "There is no cube there.")
)

// refusedIn says what each phase asks for.
var refusedIn = [...]*heist.Refusal{
	PhaseTarget:  heist.Refuse(heist.ErrNotNow, "ROB-1", "You must pick a building to rob."),
	PhaseLayout:  heist.Refuse(heist.ErrNotNow, "ALARM-1", "You must shelve a clue: the yellow scale allows fewer."),
	PhaseClues:   heist.Refuse(heist.ErrNotNow, "ROB-2", "You must give a clue, or be done."),
	PhaseShow:    heist.Refuse(heist.ErrNotNow, "CLUE-17", "You must choose a card to show."),
	PhasePoint:   heist.Refuse(heist.ErrNotNow, "CLUE-9", "You must point at one of the shown cards."),
	PhaseOrder:   heist.Refuse(heist.ErrNotNow, "CLUE-11", "You must order the hand to be exchanged or kept."),
	PhaseAsk:     heist.Refuse(heist.ErrNotNow, "CLUE-12", "You must ask the boss a question."),
	PhaseTurn:    heist.Refuse(heist.ErrNotNow, "CLUE-13", "You must turn one card to face everyone."),
	PhaseGive:    heist.Refuse(heist.ErrNotNow, "CLUE-14", "You must choose a card to pass on."),
	PhaseTalk:    heist.Refuse(heist.ErrNotNow, "CLUE-15", "You must say one word."),
	PhasePlay:    heist.Refuse(heist.ErrNotNow, "ROB-3", "You must play a card, exchange your hand or pass."),
	PhaseGetaway: heist.Refuse(heist.ErrNotNow, "RUN-3", "You must pay a dealer, drive on, or be done."),
}

func unless(ok bool, refusal *heist.Refusal) *heist.Refusal { return either(ok, nil, refusal) }

// judge returns nil for a legal move. It asks the same sets and small judges
// that moves lists from.
func (g *Game) judge(s *State, seat heist.Seat, m *Move) *heist.Refusal {
	if s.stamp != g.stamp || !s.due.Has(seat) {
		return g.status(s).Admit(seat, int(g.players))
	}
	f := m.form()
	if f == nil {
		return refusedShape
	}
	if f.phases>>s.phase&1 == 0 {
		return refusedIn[s.phase]
	}
	switch m.Kind {
	case MoveRob, MoveRobExtra:
		return g.judgeRob(s, m)
	case MoveShelve:
		return unless(s.open.Has(m.Clue), refusedNotOut)
	case MoveClue:
		return g.judgeClue(s, m)
	case MoveShow:
		return unless(s.hand(seat).Has(m.Tool), refusedNotHeld)
	case MovePoint:
		return unless(g.crew(s).Has(m.Seat), refusedNotCrew)
	case MoveAskAtLeast:
		return unless(m.Number <= g.most[m.Tool], refusedTooMany)
	case MoveTurn, MoveGivePlay, MoveGiveDontPlay, MovePlay:
		return unless(s.cards[seat].Has(m.Tool), either(m.Tool == s.turned[seat], refusedTurnedOnly, refusedNotHeld))
	case MovePlayTurned:
		return unless(s.turned[seat] != NoTool, refusedNoneTurned)
	case MoveClearScale, MoveClearRoute:
		return g.judgeClearing(s, m)
	case MoveDrive:
		return g.judgeDrive(s)
	default:
		return nil
	}
}

func (g *Game) judgeRob(s *State, m *Move) *heist.Refusal {
	switch {
	case int(m.Number) > len(g.config.Buildings):
		return refusedNoBuilding
	case s.safesIn(int(m.Number)) == 0:
		return refusedEmpty
	}
	return unless(m.Kind == MoveRob || s.safeStack > 0, refusedNoExtra)
}

func (g *Game) judgeClue(s *State, m *Move) *heist.Refusal {
	if !s.open.Has(m.Clue) {
		return either(s.spent().Has(m.Clue), refusedSpent, refusedNotOut)
	}
	switch m.Clue {
	case ClueNeeded, ClueUnneeded:
		return unless(nameable(m.Clue, s.missing()).Has(m.Tool), either(m.Clue == ClueNeeded, refusedNotNeeded, refusedNeeded))
	case ClueAmount:
		return unless(amounts(s.need)>>m.Number&1 != 0, refusedAmount)
	case ClueGroup:
		return unless(g.groupNeeded(m.Group, s.missing()), refusedGroup)
	case ClueInspect, ClueQuestion:
		return unless(g.crew(s).Has(m.Seat), refusedNotCrew)
	case ClueWords:
		return unless(g.table.Has(m.Seat), refusedNotAtTable)
	}
	return nil
}

func (g *Game) judgeClearing(s *State, m *Move) *heist.Refusal {
	if refusal := g.judgeDealer(s); refusal != nil {
		return refusal
	}
	if m.Kind == MoveClearScale {
		return unless(s.cubes[m.Colour-1] > 0, refusedNoCube)
	}
	i := g.markAt(int(m.Number))
	return unless(i >= 0 && s.route[i] != NoColour, refusedNoCube)
}

func (g *Game) judgeDealer(s *State) *heist.Refusal {
	switch near := g.dealers[s.building]; {
	case near == 0:
		return refusedNoDealer
	case near&s.dealers == 0:
		return refusedDealerUsed
	}
	return unless(int(s.gold) >= g.config.DealerPrice, refusedDealerPrice)
}

func (g *Game) judgeDrive(s *State) *heist.Refusal {
	return unless(int(s.gold) >= g.config.DrivePrice, refusedDrivePrice)
}
