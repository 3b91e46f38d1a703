package heist

// Entry is one event, with who may see it.
type Entry[E any] struct {
	Event E
	To    Audience
	// Reveals is true if the event tells somebody a secret that was already
	// in the state. Like a draw, it cannot be undone.
	Reveals bool
}

// Log collects events in order. The zero Log is empty and ready. A nil *Log
// drops every event, so rules need not ask whether anyone listens.
type Log[E any] struct {
	entries []Entry[E]
}

// Add appends an event for an audience.
func (l *Log[E]) Add(to Audience, e E) {
	if l != nil {
		l.entries = append(l.entries, Entry[E]{Event: e, To: to})
	}
}

// AddSecret appends an event for some seats, and its blanked twin for everyone
// else: "P1 draws a 3", and "P1 draws a card".
func (l *Log[E]) AddSecret(seats Seats, e, twin E) {
	l.Add(To(seats), e)
	l.Add(AllBut(seats), twin)
}

// Reveal is Add for an event that shows a secret without a draw, such as a
// card played from a hand.
func (l *Log[E]) Reveal(to Audience, e E) {
	if l != nil {
		l.entries = append(l.entries, Entry[E]{Event: e, To: to, Reveals: true})
	}
}

// Len counts the entries.
func (l *Log[E]) Len() int { return len(l.Entries()) }

// Truncate keeps the first n entries and the memory of the rest.
func (l *Log[E]) Truncate(n int) {
	if n >= 0 && n < l.Len() {
		l.entries = l.entries[:n]
	}
}

// Entries returns every entry, secret ones too. The slice is the log's own,
// and holds until the next Truncate.
func (l *Log[E]) Entries() []Entry[E] {
	if l == nil {
		return nil
	}
	return l.entries
}

// For returns the events that the seat may see.
func (l *Log[E]) For(seat Seat) []E { return appendSeen(nil, l.Entries(), seat) }

func appendSeen[E any](events []E, entries []Entry[E], seat Seat) []E {
	for i := range entries {
		if entries[i].To.Sees(seat) {
			events = append(events, entries[i].Event)
		}
	}
	return events
}
