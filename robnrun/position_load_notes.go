package robnrun

import "slices"

func (l *loader) notes() {
	g, p, s := l.g, l.p, &l.s
	if !l.Require(len(p.Notes)+either(p.Phase.reached(clueUnderWay), 1, 0) <= cluesDealt, "notes", "there are only six clue cards (ROB-2)") {
		return
	}
	var faceUpBefore Tools
	for i := range p.Notes {
		n := &p.Notes[i]
		l.Enter("notes", i)
		if l.spend(n, n.Clue.row().adds) {
			l.Require(n.FaceUp.covers(faceUpBefore) && s.faceUp.covers(n.FaceUp), "face_up", "a card that was face up is so no longer")
			l.Require(g.Fits(*n, s.inAll), "", "the clue is not true of the safes")
			l.Require(n.Clue != ClueAlarm || s.exposed.covers(n.Cards), "cards", "exposed lacks a card that clue 6 showed")
			faceUpBefore = n.FaceUp
			s.given++
		}
		l.Leave()
	}
	if p.Phase.reached(clueUnderWay) {
		l.EnterField("pending")
		l.pending()
		l.Leave()
	}
	anyTurned := slices.ContainsFunc(p.Hands, func(h Hand) bool { return h.Turned != NoTool })
	l.Require(!anyTurned || l.Failed() || s.spent().Has(ClueTurn), "hands", "a card is turned, and clue 13 has not been given")
}

func (l *loader) pending() {
	p, s, n := l.p, &l.s, &l.p.Pending
	// What the boss says last is still to come.
	if !l.spend(n, n.Clue.row().adds&(noteShown|noteWords|noteAdvice|noteCards)) {
		return
	}
	l.Require(n.Clue.row().opens == p.Phase || n.Clue == ClueShowPoint && p.Phase == PhasePoint, "clue", "that clue has no such phase")
	l.Require(n.FaceUp == s.faceUp, "face_up", "it is not that of the position")
	l.Require(n.Clue != ClueInspect || n.Cards == s.hands[n.Seat].held(), "cards", "they are not that seat's hand (CLUE-11)")
	for seat := range l.g.crew(s).All() {
		hand, card := &s.hands[seat], n.Shown[seat]
		switch p.Phase {
		case PhaseTurn:
			l.Require(card == hand.Turned, "shown", "a card is not the one that is turned (CLUE-13)")
		case PhaseGive:
			l.Require(hand.Cards.covers(card.card()), "shown", "a seat passes on a card that it does not hold (CLUE-14)")
		default:
			l.Require(hand.held().covers(card.card()), "shown", "a seat shows a card that it does not hold")
		}
	}
}

// spend takes a note's card from those face up, and stores the note. It reports
// whether the note is sound, given the fields that it adds to the boss's move.
func (l *loader) spend(n *Note, adds noteFields) bool {
	if !l.Require(l.s.open.Has(n.Clue), "clue", "it is shelved, given twice, or not among the six (ROB-2)") {
		return false
	}
	note := *n
	note.Round = int8(l.Range("round", int(n.Round), 0, int(l.s.round)))
	if adds.has(noteAdvice) { // DontPlay follows from the rest
		note.DontPlay = n.contributors() &^ n.Advice
	}
	if !l.Require(l.inRange(&note, adds), "", "a field that the clue uses is missing or out of range") ||
		!l.Require(note == note.only(adds), "", "a field is set that the clue does not use") {
		return false
	}
	l.s.open &^= n.Clue.only()
	*l.s.pending() = note
	return true
}

// inRange reports whether the fields that a note uses could have come from moves.
func (l *loader) inRange(n *Note, adds noteFields) bool {
	row, crew := n.Clue.row(), l.g.crew(&l.s)
	named := either(row.class == statement, row.names.values(), l.g.nameable(&l.s, n.Clue))
	owed := either(adds.has(noteShown), crew, 0) | either(adds.has(noteWords), l.g.table, 0)
	mayLack := n.Clue == l.p.Pending.Clue && l.p.Phase != PhasePoint
	switch {
	case !named.has(n.named()), adds.has(noteSeat) && !crew.Has(n.Seat):
		return false
	case slices.Max(n.Shown[:]) > Bag, slices.Max(n.Words[:]) > WordPass:
		return false
	case n.contributors()&^owed != 0, n.contributors() != owed && !mayLack:
		return false
	}
	return !adds.has(noteQuestion) || n.questionMove().form() != nil
}

// questionMove returns the move that asks the note's question.
func (n *Note) questionMove() *Move {
	kind := slices.IndexFunc(moveRows[:], func(row moveRow) bool { return row.asks == n.Question })
	return &Move{Kind: MoveKind(kind), Tool: n.Tool, Group: n.Group, Number: n.Number}
}

// only returns the note with just what the boss named, and these other fields.
func (n *Note) only(fields noteFields) Note {
	given := Move{Clue: n.Clue}
	given.set(n.Clue.row().names, n.named())
	kept := given.note(n.FaceUp, n.Round)
	if fields.has(noteQuestion) {
		kept.Question, kept.Tool, kept.Group, kept.Number = n.Question, n.Tool, n.Group, n.Number
	}
	if fields.has(noteAdvice) {
		kept.Advice, kept.DontPlay = n.Advice&n.contributors(), n.DontPlay
	}
	kept.Seat = either(fields.has(noteSeat), n.Seat, kept.Seat)
	kept.Number = either(fields.has(noteNumber), n.Number, kept.Number)
	kept.Yes = fields.has(noteYes) && n.Yes
	kept.Shown = either(fields.has(noteShown), n.Shown, kept.Shown)
	kept.Words = either(fields.has(noteWords), n.Words, kept.Words)
	kept.Cards = either(fields.has(noteCards), n.Cards, 0)
	return kept
}
