package explain

import (
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/words"
)

// Sentence is words for a person, in parts that know what they name. A front
// end can put a player's name in place of P1, or link a card to its entry,
// without searching the text.
type Sentence []Part

// Part is a run of words in a Sentence. Most name nothing, and have only Text.
type Part struct {
	Text string `json:"text"`
	// Seat is set if Text is a seat's name, such as "P1".
	Seat *heist.Seat `json:"seat,omitempty"`
	// Space is the ID on the game's Board of the space that Text names.
	Space string `json:"space,omitempty"`
	// Entry is the ID of the guide's entry for the thing that Text names.
	Entry string `json:"entry,omitempty"`
}

// String returns the words, with seats as P1, P2 and so on.
func (s Sentence) String() string { return s.Named(nil) }

// Named returns the words, with each seat that has a name called by it.
func (s Sentence) Named(names []string) string {
	var out strings.Builder
	for _, part := range s {
		out.WriteString(part.named(names))
	}
	return out.String()
}

func (p Part) named(names []string) string {
	if p.Seat == nil || *p.Seat < 0 || int(*p.Seat) >= len(names) || names[*p.Seat] == "" {
		return p.Text
	}
	return names[*p.Seat]
}

func (p Part) isPlain() bool { return p.Seat == nil && p.Space == "" && p.Entry == "" }

// Words returns text that names nothing. Braces in it mean nothing.
func Words(text string) Sentence { return Sentence{{Text: text}} }

// Number returns a number in digits.
func Number(n int) Sentence { return Words(strconv.Itoa(n)) }

// Count returns a number with its noun: "1 action", "2 actions".
func Count(n int, noun string) Sentence { return Words(words.Count(n, noun)) }

// Seat returns a seat's name.
func Seat(seat heist.Seat) Sentence {
	if seat < 0 {
		return Words(seat.String())
	}
	return Sentence{{Text: seat.String(), Seat: &seat}}
}

// Seats returns the seats' names, as in "P1, P2 and P4", or "nobody".
func Seats(seats heist.Seats) Sentence {
	if seats == 0 {
		return Words(seats.String())
	}
	var names []Sentence
	for seat := range seats.All() {
		names = append(names, Seat(seat))
	}
	return List(names, "and")
}

// Space returns text that names the space with an ID.
func Space(id, text string) Sentence { return Sentence{{Text: text, Space: id}} }

// Thing returns text that names what the guide's entry with an ID describes.
func Thing(entry, text string) Sentence { return Sentence{{Text: text, Entry: entry}} }

// List joins items with commas and a last word: "a, b and c".
func List(items []Sentence, last string) Sentence {
	blanks := make([]string, len(items))
	for i := range blanks {
		blanks[i] = "{}"
	}
	return Say(words.List(blanks, last), items...)
}

// Say fills each {} in a template with the next of the values.
func Say(template string, values ...Sentence) Sentence {
	return Fill(template, func(string) (next Sentence) {
		if len(values) > 0 {
			next, values = values[0], values[1:]
		}
		return next
	})
}

// Fill fills each {field} in a template with what value gives for that field.
// It suits a table with a template for each kind of event.
func Fill(template string, value func(field string) Sentence) Sentence {
	s := make(Sentence, 0, 2*strings.Count(template, "{")+1)
	for template != "" {
		text, rest, hasField := strings.Cut(template, "{")
		s = s.with(Part{Text: text})
		if !hasField {
			break
		}
		var field string
		field, template, _ = strings.Cut(rest, "}")
		for _, part := range value(field) {
			s = s.with(part)
		}
	}
	return s
}

// with appends a part, and joins plain words to plain words before them.
func (s Sentence) with(part Part) Sentence {
	last := len(s) - 1
	switch {
	case part.Text == "":
		return s
	case last >= 0 && s[last].isPlain() && part.isPlain():
		s[last].Text += part.Text
		return s
	}
	return append(s, part)
}

// Capital returns the sentence with its first letter in upper case.
func (s Sentence) Capital() Sentence {
	if len(s) == 0 {
		return s
	}
	first := s[0]
	first.Text = words.Capital(first.Text)
	return append(Sentence{first}, s[1:]...)
}
