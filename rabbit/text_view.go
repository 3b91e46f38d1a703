package rabbit

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// String draws the board and says how the game stands, in at most 100 columns.
func (v View) String() string {
	art, err := grid.Parse(v.Map)
	if err != nil || v.Phase == PhaseNotStarted {
		return "Rabbit and Bounty Hunters: not started\n"
	}
	var board strings.Builder
	v.printBoard(&board, art)
	return v.heading() + board.String() + v.standing(func(p Player) string {
		text, _ := parseCellText(art.Label(p.At)) // a cell that is no space has no word
		return placeText(text.word, p.At)
	})
}

func (v *View) heading() string {
	return fmt.Sprintf("Rabbit and Bounty Hunters, round %d of %d. The Rabbit must %s.\n", v.Round, v.LastRound, v.aim())
}

// standing has a line for each player, the vault, each digit and the question.
func (v *View) standing(placeOf func(Player) string) string {
	var out strings.Builder
	for seat, player := range v.Players {
		fmt.Fprintln(&out, v.playerLine(heist.Seat(seat), placeOf(player)))
	}
	fmt.Fprintf(&out, "Vault: $%d", v.Vault)
	if v.RefillIn > 0 {
		fmt.Fprint(&out, ", ", v.refillText())
	}
	fmt.Fprintf(&out, ".  Stash cards left: %d.\n", v.Decks.Stash.Len())
	for i, digit := range v.Code {
		fmt.Fprintf(&out, "Digit %d: %s\n", i+1, digit.text())
	}
	if len(v.Votes) > 0 && v.Votes[0] != Unknown {
		fmt.Fprintln(&out, "Votes so far:", strings.Trim(fmt.Sprint(v.Votes), "[]"))
	}
	if v.Status.Over() {
		fmt.Fprintf(&out, "The game is over (%s). Won by %v.\n", v.Status.Ending, v.Status.Winners)
	} else {
		fmt.Fprintf(&out, "%v: %v\n", v.Status.Due, v.prompt().Text)
	}
	return out.String()
}

func (v *View) refillText() string {
	if v.RefillIn == 0 {
		return ""
	}
	return fmt.Sprintf("refilled after round %d", v.Round+v.RefillIn-1)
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
		l := fmt.Appendf(make([]byte, 0, 128), "%2s ", margin)
		for col := range cols {
			l = appendColumn(l, text(grid.At(col, row)))
		}
		out.Write(append(bytes.TrimRight(l, " "), '\n'))
	}
	line("", 0, func(c grid.Cell) string { return c.String()[:1] })
	for row := range rows {
		line(strconv.Itoa(row+1), row, func(c grid.Cell) string {
			if !art.Grid.Cells().Has(c) {
				return ""
			}
			l, err := parseCellText(art.Label(c))
			if err != nil {
				return ""
			}
			word := cmp.Or(l.word, ".")
			return word[:min(len(word), 6)] + trueArrows.Replace(l.arrows)
		})
		line("", row, v.figuresOn)
	}
}

// appendColumn appends text, cut or padded to 8 characters.
func appendColumn(line []byte, text string) []byte {
	const blank = "        "
	room := len(blank)
	for _, r := range text {
		if room > 0 {
			line = utf8.AppendRune(line, r)
			room--
		}
	}
	return append(line, blank[:room]...)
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

func (v *View) playerLine(seat heist.Seat, place string) string {
	role := "hunter"
	if seat == v.Rabbit {
		role = "Rabbit"
	}
	parts := []string{fmt.Sprintf("%v %s on %s", seat, role, place), money(v.Players[seat].Cash)}
	if seat == v.Rabbit && v.Tokens > 0 {
		parts = append(parts, fmt.Sprintf("tokens: %d", v.Tokens))
	}
	if v.Players[seat].Key {
		parts = append(parts, "has a key")
	}
	return strings.Join(append(parts, v.conditions(seat)...), ", ")
}

func (v *View) conditions(seat heist.Seat) (list []string) {
	if seat == v.Rabbit && v.Safe {
		list = append(list, "safe for now")
	}
	if seat == v.Rabbit && v.Turn.Getaway {
		list = append(list, "making its getaway")
	}
	if v.Players[seat].Waits {
		list = append(list, "loses a turn")
	}
	for _, a := range v.Alliances {
		switch seat {
		case a.Proposer:
			list = append(list, "allied with "+a.Partner.String())
		case a.Partner:
			list = append(list, "allied with "+a.Proposer.String())
		}
	}
	return list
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
