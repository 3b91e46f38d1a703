package robnrun

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/heist/heist"
	"example.com/heist/heist/words"
)

const textWidth = 100

// page builds lines of a heading and a text, and folds those that are too long.
type page struct{ strings.Builder }

func (p *page) line(heading, format string, args ...any) {
	const indent = 10
	row := fmt.Appendf(make([]byte, 0, 2*textWidth), "%-*s", indent-1, heading)
	width := utf8.RuneCount(row)
	// A view may have come from JSON, with any bytes in its names.
	text := strings.Map(func(r rune) rune { return either(heist.Prints(r), r, '?') }, fmt.Sprintf(format, args...))
	for word := range strings.SplitSeq(text, " ") {
		wordWidth := 1 + utf8.RuneCountInString(word)
		if width+wordWidth > textWidth {
			p.endRow(row)
			row = append(row[:0], strings.Repeat(" ", indent+1)...)
			width = len(row)
		}
		row = append(append(row, ' '), word...)
		width += wordWidth
	}
	p.endRow(row)
}

func (p *page) endRow(row []byte) { p.Write(append(bytes.TrimRight(row, " "), '\n')) }

// String draws the view as text, at most 100 columns wide.
func (v View) String() string {
	if v.Status.Ending == heist.NotStarted {
		return "Rob 'n Run: the game has not started.\n"
	}
	var p page
	p.line("Game", "Rob 'n Run, %s. Robbery %d, with %v as the boss. Seen by %v.", v.Scenario, v.Robbery, v.Boss, v.Seat)
	v.drawRoute(&p)
	v.drawCity(&p)
	v.drawClues(&p)
	if v.Phase.reached(safesInHand) {
		v.drawRobbery(&p)
	}
	if v.Last != nil {
		p.line("Last", "%s", v.lastText())
	}
	p.line("Next", "%s", v.next())
	return p.String()
}

func (v View) drawRoute(p *page) {
	var numbers, pieces string
	for square := range min(v.Airport, maxRoute-1) + 1 {
		piece := either(square == v.Airport, "A", ".")
		for _, mark := range v.Route {
			if mark.Square == square && mark.Cube != NoColour {
				piece = mark.Cube.String()[:1]
			}
		}
		if square == v.Car || square == v.Police {
			piece = either(square == v.Police, "P", "") + either(square == v.Car, "C", "")
		}
		numbers, pieces = numbers+fmt.Sprintf("%-3d", square), pieces+fmt.Sprintf("%-3s", piece)
	}
	p.line("Route", "%s", numbers)
	p.line("", "%s", pieces)
	p.line("", "P police, C car, A airport; y, g, r, b cubes. Lead %d, with %d to go.", v.Car-v.Police, v.Airport-v.Car)
	var scales []string
	for colour := Yellow; colour <= Blue; colour++ {
		scales = append(scales, fmt.Sprintf("%v %d: %s", colour, v.scale(colour).Cubes, v.scaleText(colour)))
	}
	p.line("Scales", "%s", strings.Join(scales, " | "))
	p.line("Gold", "%d (a dealer takes %d%s)", v.Gold, v.DealerPrice, either(v.DrivePrice > 0, fmt.Sprint(", a square ", v.DrivePrice), ""))
}

func (v View) drawCity(p *page) {
	for quarter := NorthWest; quarter <= SouthEast; quarter++ {
		var parts []string
		for i, b := range v.Buildings {
			if b.Quarter == quarter {
				parts = append(parts, fmt.Sprintf("B%d %s (%s)", i+1, b.Name, either(i+1 == v.Building && v.Phase.reached(safesInHand), "being robbed", words.Count(b.Safes, "safe"))))
			}
		}
		for _, d := range v.Dealers {
			if d.Quarter == quarter && !d.Used {
				parts = append(parts, "a dealer")
			}
		}
		p.line(either(quarter == NorthWest, "City", ""), "%v: %s", quarter, cmp.Or(strings.Join(parts, ", "), "nothing"))
	}
	p.line("", "safe stack: %d", v.SafeStack)
}

func (v View) drawClues(p *page) {
	var parts []string
	for _, card := range v.Clues {
		if condition := v.clueCondition(card); condition != "" {
			parts = append(parts, fmt.Sprintf("(%d %s)", card.Clue, condition))
		} else {
			parts = append(parts, fmt.Sprintf("%d %s", card.Clue, card.Title))
		}
	}
	p.line("Clues", "%s", strings.Join(parts[:3], " | "))
	p.line("", "%s", strings.Join(parts[3:], " | "))
}

func (v View) drawRobbery(p *page) {
	if len(v.Safes) == 0 {
		p.line("Safes", "%d, which only the boss sees", v.SafeCount)
	} else {
		for i, safe := range v.Safes {
			p.line(either(i == 0, "Safes", ""), "number %d, with %d gold: %v", safe.Number, safe.Gold, safe.Needs)
		}
		p.line("Missing", "%v", v.Missing)
	}
	if !v.Phase.reached(toolsDealt) {
		return
	}
	p.line("Round", "%d, with %s in the stack and %d in the bin", v.Round, words.Count(v.StackCount, "card"), v.BinCount)
	p.line("Face up", "%v", v.FaceUp)
	alarm := ""
	if seen := v.alarmSeen(); seen != 0 {
		alarm = fmt.Sprintf(", with %v on the alarm stack", seen)
	}
	p.line("Wrong", "%d of %d allowed%s", v.Wrong, v.scale(Red).Value, alarm)
	for i, n := range v.Notes {
		p.line(either(i == 0, "Told", ""), "%s", v.noteText(n))
	}
	if n := v.Pending; n.Clue != 0 {
		p.line("Under way", "%v%s%v", n.Clue.thing(), either(n.contributors() != 0, ": ", ""), n.bySeat())
	}
	for i, h := range v.Hands {
		if seat := heist.Seat(i); seat != v.Boss {
			p.line(seat.String()+either(seat == v.Seat, " (you)", ""), "%s", h.describe(seat == v.Seat))
		}
	}
}

// scaleText says what a scale's value means.
func (v View) scaleText(colour Colour) string {
	value := v.scale(colour).Value
	switch colour {
	case Yellow:
		return words.Count(value, "clue")
	case Green:
		return fmt.Sprintf("hands of %d", value)
	case Red:
		return fmt.Sprintf("%d wrong allowed", value)
	}
	return fmt.Sprintf("police +%d", value)
}

// clueCondition is empty for a clue card that is ready for use.
func (v View) clueCondition(card ClueCard) string {
	if card.FaceUp || !v.Phase.reached(safesInHand) {
		return ""
	}
	return either(card.Spent, "spent", "shelved")
}

// noteText tells a remembered clue, with what the viewer needs to read it by.
func (v View) noteText(n Note) string {
	text := n.String()
	if n.FaceUp != v.FaceUp && n.Clue.row().class != noClaim {
		text += fmt.Sprintf(" Face up then: %v.", n.FaceUp)
	}
	for _, pass := range either(n.Clue == CluePassOn, v.Passes, nil) {
		if pass.From == v.Seat {
			text += fmt.Sprintf(" You passed %v to %v.", pass.Card, pass.To)
		}
		if pass.To == v.Seat {
			text += fmt.Sprintf(" You received %v from %v.", pass.Card, pass.From)
		}
	}
	return text
}

func (v View) lastText() string {
	last := v.Last
	text := fmt.Sprintf("The robbery of B%d %s, with %s. Its %s needed %v.", last.Building, either(last.Succeeded, "succeeded", "failed"),
		words.Count(last.Wrong, "wrong tool"), either(last.Safes == 1, "safe", "safes"), last.Needed)
	if last.Succeeded {
		return text + fmt.Sprintf(" The gang gained %d gold.", last.Gold)
	}
	return text + fmt.Sprintf(" Face up at the end: %v.", last.FaceUp)
}

func (h HandView) describe(own bool) string {
	text := words.Count(h.Count, "card")
	if known := h.Known.With(h.Gift); own {
		text = h.Cards.String()
	} else if known != 0 {
		text += ", with " + known.String()
	}
	if h.Turned != NoTool {
		text += fmt.Sprintf("; turned: %v", h.Turned)
	}
	switch {
	case h.Played != NoTool:
		text += fmt.Sprintf("; played %v", h.Played)
	case h.Act != NoAct:
		text += fmt.Sprintf("; %v", h.Act)
	}
	return text
}

// next says what the game is waiting for.
func (v View) next() string {
	switch {
	case v.Status.Over() || v.Phase >= PhaseOver:
		return fmt.Sprintf("The gang has %s: %s.", either(v.Status.Winners != 0, "won", "lost"), v.Status.Ending)
	case v.Phase == PhaseGetaway:
		return fmt.Sprintf("%v to spend gold after the %s, or be done; then the police move %d.", v.Status.Due, either(v.Succeeded, "success", "failure"), v.Pursuit)
	}
	return fmt.Sprintf("%v to %s.", v.Status.Due, phaseRows[v.Phase].task)
}
