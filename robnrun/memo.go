package robnrun

import "example.com/heist/heist"

// memo is a valid Note in 12 bytes. A state holds six, and is copied at every
// step, so it cannot afford the 28 of a Note.
type memo struct {
	faceUp Tools
	// body is the note's Cards, or six bits for each seat's card or word.
	body   uint32
	clue   Clue
	number int8
	// subject is the Tool and, in the high half, the Group and Yes.
	subject uint8
	// who is the Seat and, in the high half, the Question.
	who uint8
}

const (
	yesBit    = 1 << 7
	slotBits  = 6
	slotValue = 1<<5 - 1
	adviceBit = 1 << 5
)

// slot returns a seat's card or word, with its advice.
func (m *memo) slot(seat heist.Seat) uint8 {
	return uint8(m.body>>(uint8(seat)*slotBits)) & (slotValue | adviceBit)
}

// fill sets a seat's empty slot.
func (m *memo) fill(seat heist.Seat, value uint8) {
	m.body |= uint32(value) << (uint8(seat) * slotBits)
}

func (m *memo) card(seat heist.Seat) Tool { return Tool(m.slot(seat) & slotValue) }

func (m *memo) seat() heist.Seat { return heist.Seat(m.who & 15) }

// about sets whom and what the clue names.
func (m *memo) about(seat heist.Seat, t Tool, group Group) {
	m.who, m.subject = uint8(seat), uint8(t)|uint8(group)<<4
}

// reply adds the boss's yes or no, after about.
func (m *memo) reply(q Question, yes bool) {
	m.who |= uint8(q) << 4
	m.subject |= either[uint8](yes, yesBit, 0)
}

func (n *Note) memo() memo {
	m := memo{faceUp: n.FaceUp, body: uint32(n.Cards), clue: n.Clue, number: n.Number}
	m.about(n.Seat, n.Tool, n.Group)
	m.reply(n.Question, n.Yes)
	for seat := range heist.Seat(MaxPlayers) {
		m.fill(seat, uint8(n.Shown[seat])|uint8(n.Words[seat])|either[uint8](n.Advice.Has(seat), adviceBit, 0))
	}
	return m
}

func (m *memo) note() (n Note) {
	m.unpack(&n)
	return n
}

// unpack fills in a zero note.
func (m *memo) unpack(n *Note) {
	n.Clue, n.FaceUp, n.Number, n.Seat, n.Question = m.clue, m.faceUp, m.number, m.seat(), Question(m.who>>4)
	n.Tool, n.Group, n.Yes = Tool(m.subject&15), Group(m.subject>>4&3), m.subject&yesBit != 0
	switch m.clue {
	case ClueAlarm, ClueInspect:
		n.Cards = Tools(m.body)
	case ClueWords:
		for seat := range heist.Seat(MaxPlayers) {
			n.Words[seat] = Word(m.slot(seat))
		}
	case ClueShowCount, ClueShowPoint, ClueTurn, CluePassOn:
		for seat := range heist.Seat(MaxPlayers) {
			n.Shown[seat] = m.card(seat)
			if m.slot(seat)&adviceBit != 0 {
				n.Advice = n.Advice.With(seat)
			}
		}
	}
}
