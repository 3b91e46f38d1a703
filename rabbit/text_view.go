package rabbit

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// String draws the board and says how the game stands, in at most 100 columns.
func (v View) String() string {
	art, err := grid.Parse(v.Map)
	if err != nil || v.Phase == PhaseNotStarted {
		return "Rabbit and Bounty Hunters: not started\n"
	}
	var out strings.Builder
	fmt.Fprintf(&out, "Rabbit and Bounty Hunters, round %d of %d. The Rabbit must %s.\n", v.Round, v.LastRound, v.aim())
	v.printBoard(&out, art)
	for seat, player := range v.Players {
		fmt.Fprintln(&out, v.playerLine(heist.Seat(seat), player, art))
	}
	fmt.Fprintf(&out, "Vault: $%d", v.Vault)
	if v.RefillIn > 0 {
		fmt.Fprintf(&out, ", refilled after round %d", v.Round+v.RefillIn-1)
	}
	fmt.Fprintf(&out, ".  Stash cards left: %d.\n", v.Decks.Stash.Len())
	for i, digit := range v.Code {
		fmt.Fprintf(&out, "Digit %d: %s\n", i+1, digit.text())
	}
	fmt.Fprintln(&out, v.prompt())
	return out.String()
}

func (v *View) aim() string {
	switch v.Option {
	case OptionSurvival:
		return "stay free"
	case OptionFortune:
		return "reach $" + strconv.Itoa(v.Fortune)
	}
	return "empty the vault"
}

// trueArrows gives true arrows, since a v would read as part of the word before it.
var trueArrows = strings.NewReplacer("^", "↑", ">", "→", "v", "↓", "<", "←")

// printBoard gives each row two lines: the spaces, and who is on them. R is
// the Rabbit, and a number is a hunter's seat as people count.
func (v *View) printBoard(out *strings.Builder, art *grid.Art) {
	cols, rows := art.Grid.Size()
	line := func(margin string, row int, text func(grid.Cell) string) {
		l := fmt.Sprintf("%2s ", margin)
		for col := range cols {
			l += fmt.Sprintf("%-8.8s", text(grid.At(col, row)))
		}
		fmt.Fprintln(out, strings.TrimRight(l, " "))
	}
	line("", 0, func(c grid.Cell) string { return c.String()[:1] })
	for row := range rows {
		line(strconv.Itoa(row+1), row, func(c grid.Cell) string {
			l, err := parseCellText(art.Label(c))
			if err != nil {
				return ""
			}
			return fmt.Sprintf("%.6s%s", cmp.Or(l.word, "."), trueArrows.Replace(l.arrows))
		})
		line("", row, v.figuresOn)
	}
}

func (v *View) figuresOn(c grid.Cell) string {
	figures := ""
	for seat, player := range v.Players {
		switch {
		case player.At != c:
		case heist.Seat(seat) == v.Rabbit:
			figures = "R" + figures
		default:
			figures += strconv.Itoa(seat + 1)
		}
	}
	if figures == "" {
		return ""
	}
	return "[" + figures + "]"
}

func (v *View) playerLine(seat heist.Seat, player Player, art *grid.Art) string {
	role := "hunter"
	if seat == v.Rabbit {
		role = "Rabbit"
	}
	l, _ := parseCellText(art.Label(player.At))
	text := fmt.Sprintf("%v %s on %s, $%d", seat, role, placeText(l.word, player.At), player.Cash)
	if seat == v.Rabbit && v.Tokens > 0 {
		text += fmt.Sprintf(", tokens: %d", v.Tokens)
	}
	if seat == v.Rabbit && v.Safe {
		text += ", safe for now"
	}
	if player.Key {
		text += ", has a key"
	}
	if player.Waits {
		text += ", loses a turn"
	}
	for _, a := range v.Alliances {
		if seat == a.Proposer || seat == a.Partner {
			text += fmt.Sprintf(", allied with %v", a.Proposer+a.Partner-seat)
		}
	}
	return text
}

func (d Digit) text() string {
	text := strconv.Itoa(d.Value)
	switch {
	case d.Matched:
		return text + ", matched"
	case d.Value == Unknown:
		text = "?"
	}
	if !d.Missed.Empty() {
		text += ", missed with " + strings.Trim(d.Missed.String(), "[]")
	}
	return text
}

func (v *View) prompt() string {
	due, q := v.Status.Due.First(), v.Question
	switch v.Phase {
	case PhaseCode:
		return fmt.Sprintf("%v picks digit %d of the code.", due, q.Picked+1)
	case PhaseFork:
		return fmt.Sprintf("%v has %d to go, straight on or into the alley.", due, q.Steps)
	case PhaseDebt:
		return fmt.Sprintf("%v cannot pay $%d, and must go back or wait.", due, q.Amount)
	case PhaseAlliance:
		return fmt.Sprintf("%v must accept or refuse an alliance with %v.", due, v.Turn.Seat)
	case PhaseSale:
		return fmt.Sprintf("%v must accept or refuse $%d from %v for a key.", due, q.Amount, q.Buyer)
	}
	if v.Phase < PhaseOver {
		return fmt.Sprintf("%v %s.", due, prompts[v.Phase])
	}
	return fmt.Sprintf("The game is over (%s). Won by %v.", v.Status.Ending, v.Status.Winners)
}

var prompts = [PhaseOver]string{
	PhaseRoll:     "is to roll",
	PhaseVisit:    "may choose a place to visit",
	PhaseGenerate: "may generate a digit",
	PhaseRetry:    "may pay $5 to generate again",
	PhaseKey:      "may get a key",
	PhaseVault:    "may take the vault's cash",
	PhasePropose:  "may propose an alliance",
	PhaseOffer:    "may make an offer for a key",
}
