package robnrun

import "example.com/heist/heist"

func (l *loader) notes() {
	g, p, s := l.g, l.p, &l.s
	var before Tools
	for i := range p.Notes {
		n := &p.Notes[i]
		if l.spend(n, false); l.err != nil {
			return
		}
		l.require(n.FaceUp.covers(before) && s.faceUp.covers(n.FaceUp), "notes: a card that was face up is so no longer")
		l.require(g.Fits(*n, s.need), "notes: a clue is not true of the safes")
		l.require(n.Clue != ClueAlarm || s.exposed.covers(n.Cards), "exposed: it lacks a card that clue 6 showed")
		before = n.FaceUp
		s.given++
	}
	if p.Phase.midClue() {
		l.pending()
	}
	for _, t := range &s.turned {
		l.require(t == NoTool || s.spent().Has(ClueTurn), "turned: clue 13 has not been given")
	}
}

// spend takes a note's card from those face up, and stores the note.
func (l *loader) spend(n *Note, pending bool) {
	l.require(l.s.open.Has(n.Clue), "notes, pending: a clue is shelved, given twice, or not among the six (ROB-2)")
	l.require(l.wellFormed(n, pending), "notes, pending: a field that the clue uses is missing or out of range, or another is set")
	if l.err == nil {
		l.s.open &^= n.Clue.only()
		*l.s.pending() = n.memo()
	}
}

func (l *loader) pending() {
	p, s, n := l.p, &l.s, &l.p.Pending
	if l.spend(n, true); l.err != nil {
		return
	}
	l.require(clueOpens[n.Clue] == p.Phase || n.Clue == ClueShowPoint && p.Phase == PhasePoint, "pending: that clue has no such phase")
	l.require(n.FaceUp == s.faceUp, "pending: its face_up is not that of the position")
	l.require(n.Clue != ClueInspect || n.Cards == s.hand(n.Seat), "pending: the cards are not that seat's hand (CLUE-11)")
	for seat := range l.g.crew(s).All() {
		switch t := n.Shown[seat]; p.Phase {
		case PhaseTurn:
			l.require(t == s.turned[seat], "pending: a shown card is not the one that is turned (CLUE-13)")
		case PhaseGive:
			l.require(s.cards[seat].covers(t.card()), "pending: a seat passes on a card that it does not hold (CLUE-14)")
		default:
			l.require(s.hand(seat).covers(t.card()), "pending: a seat shows a card that it does not hold")
		}
	}
}

// wellFormed reports whether a note has just the fields that its clue uses.
func (l *loader) wellFormed(n *Note, pending bool) bool {
	crew, ok := l.g.crew(&l.s), true
	used := Note{Clue: n.Clue, FaceUp: n.FaceUp}
	// The other fields come from the move that gave the clue, and share its ranges.
	given := Move{Kind: MoveClue, Clue: n.Clue}
	switch n.Clue {
	case ClueNeeded, ClueUnneeded:
		used.Tool, given.Tool = n.Tool, n.Tool
	case ClueTypes, ClueMissing, ClueMore:
		used.Number = n.Number
	case ClueAmount:
		used.Number, given.Number = n.Number, n.Number
	case ClueAlarm:
		used.Cards = n.Cards
	case ClueGroup:
		used.Group, given.Group = n.Group, n.Group
	case ClueInspect:
		used.Seat, used.Cards, used.Yes, ok = n.Seat, n.Cards, n.Yes && !pending, crew.Has(n.Seat)
	case ClueQuestion:
		used.Seat, ok = n.Seat, crew.Has(n.Seat)
		if !pending {
			used.Question, used.Tool, used.Group, used.Number, used.Yes = n.Question, n.Tool, n.Group, n.Number, n.Yes
			given = Move{Kind: MoveAskNeeded + MoveKind(n.Question-QuestionNeeded), Tool: n.Tool, Group: n.Group, Number: n.Number}
			ok = ok && n.Question >= QuestionNeeded && n.Question <= QuestionMore
		}
	case ClueWords:
		used.Seat, used.Words = n.Seat, n.Words
		spoke, valid := filled(n.Words, WordPass)
		ok = valid && l.g.table.Has(n.Seat) && spoke&^l.g.table == 0 && (pending || spoke == l.g.table)
	case ClueShowCount, ClueShowPoint, ClueTurn, CluePassOn:
		used.Shown = n.Shown
		chose, valid := filled(n.Shown, Bag)
		ok = valid && chose&^crew == 0 && (chose == crew || pending && l.p.Phase != PhasePoint)
		switch {
		case n.Clue == CluePassOn:
			used.Advice = n.Advice & chose
		case n.Clue == ClueShowCount && !pending:
			used.Number = n.Number
		case n.Clue == ClueShowPoint && !pending:
			used.Seat, ok = n.Seat, ok && crew.Has(n.Seat)
		}
	}
	return ok && used == *n && given.form() != nil
}

// filled returns the seats that have a value, and whether all are in range.
func filled[T ~uint8](values [MaxPlayers]T, most T) (seats heist.Seats, valid bool) {
	for seat, value := range values {
		if value > most {
			return 0, false
		}
		if value != 0 {
			seats = seats.With(heist.Seat(seat))
		}
	}
	return seats, true
}
