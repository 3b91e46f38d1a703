package robnrun

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/heist/heist"
)

const textWidth = 100

// page builds lines of a heading and a text, and folds those that are too long.
type page struct{ strings.Builder }

func (p *page) line(heading, format string, args ...any) {
	const indent = 10
	row := fmt.Sprintf("%-*s", indent-1, heading)
	// A view may have come from JSON, with any bytes in its names.
	text := strings.Map(func(r rune) rune { return either(unicode.IsGraphic(r), r, '?') }, fmt.Sprintf(format, args...))
	for word := range strings.SplitSeq(text, " ") {
		if utf8.RuneCountInString(row)+1+utf8.RuneCountInString(word) > textWidth {
			p.WriteString(strings.TrimRight(row, " ") + "\n")
			row = strings.Repeat(" ", indent+1)
		}
		row += " " + word
	}
	p.WriteString(strings.TrimRight(row, " ") + "\n")
}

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
	if v.Phase.robbing() {
		v.drawRobbery(&p)
	}
	p.line("Next", "%s", v.prompt())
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
	y, g, r, b := v.Scales[0], v.Scales[1], v.Scales[2], v.Scales[3]
	p.line("Scales", "yellow %d: %s | green %d: hands of %d | red %d: %d wrong allowed | blue %d: police +%d",
		y.Cubes, plural(y.Value, "clue"), g.Cubes, g.Value, r.Cubes, r.Value, b.Cubes, b.Value)
	p.line("Gold", "%d (a dealer takes %d, a square %d)", v.Gold, v.DealerPrice, v.DrivePrice)
}

func (v View) drawCity(p *page) {
	for quarter := NorthWest; quarter <= SouthEast; quarter++ {
		var parts []string
		for i, b := range v.Buildings {
			if b.Quarter == quarter {
				parts = append(parts, fmt.Sprintf("B%d %s (%s)", i+1, b.Name, either(i+1 == v.Building && v.Phase.robbing(), "being robbed", plural(b.Safes, "safe"))))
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
		switch {
		case card.FaceUp || !v.Phase.robbing():
			parts = append(parts, fmt.Sprintf("%d %s", card.Clue, card.Title))
		default:
			parts = append(parts, fmt.Sprintf("(%d %s)", card.Clue, either(card.Spent, "spent", "shelved")))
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
	if !v.Phase.dealt() {
		return
	}
	p.line("Round", "%d, with %s in the stack and %d in the bin", v.Round, plural(v.StackCount, "card"), v.BinCount)
	p.line("Face up", "%v", v.FaceUp)
	alarm := ""
	if seen := v.alarmSeen(); seen != 0 {
		alarm = fmt.Sprintf(", with %v on the alarm stack", seen)
	}
	p.line("Wrong", "%d of %d allowed%s", v.Wrong, v.Scales[Red-1].Value, alarm)
	for i, n := range v.Notes {
		then := ""
		if n.FaceUp != v.FaceUp && claiming.Has(n.Clue) {
			then = fmt.Sprintf(" Face up then: %v.", n.FaceUp)
		}
		if n.Clue == CluePassOn && n.bySeat() != "" {
			then = " Passed: " + n.bySeat() + "."
		}
		p.line(either(i == 0, "Told", ""), "%v%s", n, then)
	}
	if n := v.Pending; n.Clue != 0 {
		p.line("Under way", "clue %d (%s)%s%s", n.Clue, n.Clue.Title(), either(n.bySeat() != "", ": ", ""), n.bySeat())
	}
	for i, h := range v.Hands {
		if seat := heist.Seat(i); seat != v.Boss {
			p.line(seat.String()+either(seat == v.Seat, " (you)", ""), "%s", h.describe(seat == v.Seat))
		}
	}
}

// alarmSeen returns the least that the viewer knows to be on the alarm stack.
func (v *View) alarmSeen() Tools {
	switch {
	case v.Seat == v.Boss:
		return v.Alarm
	case v.Seat >= 0 && int(v.Seat) < len(v.Hands):
		return v.Exposed.union(v.Hands[v.Seat].Duds)
	}
	return v.Exposed
}

func (h HandView) describe(own bool) string {
	text := plural(h.Count, "card")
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

func (v View) prompt() string {
	due := v.Status.Due
	switch v.Phase {
	case PhaseTarget:
		return fmt.Sprintf("%v to pick a building.", due)
	case PhaseLayout:
		return fmt.Sprintf("%v to shelve a clue.", due)
	case PhaseClues:
		return fmt.Sprintf("%v to give a clue, or be done.", due)
	case PhaseShow:
		return fmt.Sprintf("%v to choose a card to show.", due)
	case PhasePoint:
		return fmt.Sprintf("%v to point at a card.", due)
	case PhaseOrder:
		return fmt.Sprintf("%v to order %v to exchange or keep that hand.", due, v.Pending.Seat)
	case PhaseAsk:
		return fmt.Sprintf("%v to ask a question.", due)
	case PhaseTurn:
		return fmt.Sprintf("%v to turn a card round.", due)
	case PhaseGive:
		return fmt.Sprintf("%v to choose a card to pass on.", due)
	case PhaseTalk:
		return fmt.Sprintf("%v to say a word.", due)
	case PhasePlay:
		return fmt.Sprintf("%v to play, exchange or pass.", due)
	case PhaseGetaway:
		return fmt.Sprintf("The robbery of B%d %s. %v to spend gold, or be done; then the police move %d.",
			v.Building, either(v.Succeeded, "succeeded", "failed"), due, v.Pursuit)
	default:
		return fmt.Sprintf("The gang has %s: %s.", either(v.Status.Winners != 0, "won", "lost"), v.Status.Ending)
	}
}
