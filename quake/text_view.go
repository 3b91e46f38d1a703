package quake

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
	"example.com/heist/heist/words"
)

const (
	pageWidth = 100
	cellWidth = 7
)

// String draws the district, the gangs and the hand, in at most 100 columns.
func (v View) String() string {
	art, err := parseArt(v.Map)
	if err != nil {
		return "No game has been set up.\n"
	}
	var p page
	v.writeHeading(&p)
	p.WriteString(art.Grid.Draw(func(c grid.Cell) string {
		at := spaceOf(c)
		return clip(v.figuresOn(at)) + "\n" + clip(v.ground(at, strings.ToUpper(art.Label(c))))
	}))
	p.line("* stunned  ^ rubble  ! fire  [] empty room  ==== portcullis  (D) (S) pentacles  (inn) the Inn's door")
	var prices []string
	for _, t := range v.Treasures {
		prices = append(prices, fmt.Sprintf("%s %d", t.Name, t.Value))
	}
	p.line("Missions: %s. Values: %s.", strings.Join(v.Missions, ", "), strings.Join(prices, ", "))
	for seat := range min(len(v.Gangs), len(v.Standings), maxPlayers) {
		v.writeGang(&p, heist.Seat(seat))
	}
	p.cards("On offer", v.Offer)
	p.cards("Your hand", v.Hand)
	return p.String()
}

var tasks = [len(phaseRows)]string{
	PhaseDraft: "draft equipment", PhaseDeploy: "deploy a thief", PhaseRubble: "place rubble", PhaseFire: "place fire",
	PhasePortcullis: "close an exit", PhaseDrop: "drop a treasure", PhaseMilitia: "activate a militiaman",
	PhasePatrol: "move the militiaman", PhaseAct: "act", PhaseGamble: "gamble or stop", PhaseReroll: "reroll or keep",
	PhaseEmerge: "choose where to emerge", PhaseAttack: "play a fight card", PhaseDefend: "play a fight card",
	PhaseSpoils: "take the spoils", PhasePush: "push the loser", PhaseGas: "roll again in the gas, or pass", PhaseExcess: "drop a treasure",
}

func (v *View) writeHeading(p *page) {
	if v.Status.Over() || !phases.Valid(v.Phase) {
		p.line("Seismic scale %d. Game over (%s), won by %v.", v.Scale, v.Status.Ending, v.Status.Winners)
		return
	}
	p.line("Seismic scale %d. At %d, %s.", v.Scale, v.NextLevel, v.NextEvent)
	text := fmt.Sprintf("%v to %s.", v.Status.Due, tasks[v.Phase])
	if phaseRows[v.Phase].acting {
		text += fmt.Sprintf(" %v has %s.", v.Turn, words.Count(v.Points, "action point"))
	}
	switch a := v.Active; {
	case v.Fight != Fight{}:
		text += fmt.Sprintf(" %v attacks %v", v.Fight.Attacker, v.Fight.Defender) +
			when(v.Fight.Card != "", " with "+v.Fight.Card) + when(v.Fight.Winner != NoFigure, fmt.Sprintf(", and %v has won", v.Fight.Winner)) + "."
	case v.Phase == PhasePatrol || v.Phase == PhaseReroll:
		text += fmt.Sprintf(" %v has rolled %d.", cmp.Or(v.Patrol, a.Thief), v.Die)
	case v.Phase == PhaseGamble:
		text += fmt.Sprintf(" The pot is %d.", v.Pot)
	case a.Thief != NoFigure:
		text += fmt.Sprintf(" %v is active", a.Thief) + when(a.Moved, ", has moved") + when(a.Acted, ", has acted") +
			when(a.Steps > 0, ", may go on "+words.Count(a.Steps, "space")) + when(len(a.Cards) > 0, ", with "+strings.Join(a.Cards, " and ")) + "."
	}
	p.line("%s", text)
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func (v *View) figuresOn(at Space) string {
	var names []string
	for seat := range min(len(v.Gangs), maxPlayers) {
		for i := range v.Gangs[seat].Thieves {
			if t := &v.Gangs[seat].Thieves[i]; t.At == at {
				names = append(names, ThiefOf(heist.Seat(seat), i).String()+when(t.Stunned, "*"))
			}
		}
	}
	if i := slices.Index(v.Militia[:], at); i >= 0 {
		names = append(names, Militiaman(i).String())
	}
	if len(names) > 1 { // a fight, which leaves no room for stars
		return strings.ReplaceAll(strings.Join(names, "/"), "*", "")
	}
	return strings.Join(names, "")
}

var groundTexts = map[string]string{"R": "[]", "E": "exit", "D": "(D)", "S": "(S)", "I": "(inn)"}

func (v *View) ground(at Space, mark string) string {
	text := groundTexts[mark]
	if i := slices.IndexFunc(v.Chests, func(c Chest) bool { return c.At == at }); i >= 0 {
		text = v.Chests[i].Treasure
	}
	if slices.Contains(v.Portcullises, at) {
		text = "===="
	}
	return when(slices.Contains(v.Rubble, at), "^") + when(slices.Contains(v.Fire, at), "!") + text
}

func (v *View) writeGang(p *page, seat heist.Seat) {
	gang, standing := &v.Gangs[seat], &v.Standings[seat]
	p.line("%v%s: score %d, %s, debt %d, %s", seat, when(seat == v.Seat, " (you)"), standing.Score,
		words.Count(gang.Ducats, "ducat"), standing.Debt, words.Count(standing.Cards, "card"))
	for i, t := range gang.Thieves {
		f, profile, place := ThiefOf(seat, i), standing.Thieves[i], t.Fate.String()
		if t.Fate == FateInside {
			place = t.At.String()
		}
		text := when(t.Stunned, "; stunned") + when(t.Spent && f != v.Active.Thief, "; spent") +
			when(len(t.Carries) > 0, "; carries "+strings.Join(t.Carries, ", "))
		for _, held := range gang.Gear {
			text += when(held.Holder == f, "; "+held.Name+when(held.Broken, " (broken)"))
		}
		p.line("  %v %-7s %-9s Combat %d Move %d Mind %d%s", f, place, profile.Skill, profile.Combat, profile.Move, profile.Mind, text)
	}
}

// page is text whose lines fit the width.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) {
	text := printable(fmt.Sprintf(format, args...))
	if len(text) <= pageWidth {
		p.WriteString(strings.TrimRight(text, " ") + "\n")
		return
	}
	rest := []rune(text)
	for indent := ""; len(rest) > 0; indent = "    " {
		end := min(len(rest), pageWidth-len(indent))
		for space := end; end < len(rest) && space > pageWidth/2; space-- {
			if rest[space-1] == ' ' {
				end = space
				break
			}
		}
		p.WriteString(indent + strings.TrimRight(string(rest[:end]), " ") + "\n")
		rest = rest[end:]
	}
}

func (p *page) cards(title string, cards []Card) {
	var texts []string
	for _, c := range cards {
		texts = append(texts, fmt.Sprintf("%s (%s%s)", c.Name, c.Text, when(c.Debt > 0, fmt.Sprintf(", debt %d", c.Debt))))
	}
	if len(texts) > 0 {
		p.line("%s: %s", title, strings.Join(texts, ", "))
	}
}

// printable keeps a view that came from elsewhere from steering a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if heist.Prints(r) {
			return r
		}
		return utf8.RuneError
	}, text)
}

func clip(text string) string {
	if len(text) <= cellWidth {
		return printable(text)
	}
	runes := []rune(printable(text))
	return string(runes[:min(len(runes), cellWidth)])
}
