package burglebros

import "example.com/heist/heist"

const noSeat = heist.Spectator

// These all inline to one test when there is no log.

func (e *env) say(event Event) {
	if e.log != nil {
		e.log.Add(heist.Public, event)
	}
}

func (e *env) tell(kind EventKind, who heist.Seat, c cell, count uint8) {
	if e.log != nil {
		e.note(kind, who, c, nowhere, NoCard, 0, count)
	}
}

func (e *env) tellWalk(kind EventKind, who heist.Seat, from, to cell) {
	if e.log != nil {
		e.note(kind, who, to, from, NoCard, 0, 0)
	}
}

func (e *env) tellCard(kind EventKind, who heist.Seat, card Card, c cell) {
	if e.log != nil {
		e.note(kind, who, c, nowhere, card, 0, 0)
	}
}

func (e *env) tellGuard(kind EventKind, f int, c cell, count uint8) {
	if e.log != nil {
		e.note(kind, noSeat, c, nowhere, NoCard, f, count)
	}
}

// note stays out of line, or building events would be most of the rules' machine code.
//
//go:noinline
func (e *env) note(kind EventKind, who heist.Seat, c, from cell, card Card, f int, count uint8) {
	e.say(Event{Kind: kind, Seat: who, At: e.roomOf[c], From: e.roomOf[from], Card: card, Floor: f, Count: int(count)})
}
