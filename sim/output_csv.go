package sim

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/words"
)

// rowWriter turns games into lines of CSV. Every cell is plain text, so a row
// is always one line.
type rowWriter struct {
	head *header
	// first is the game whose rows carry the config. It can be long, and the
	// same in a million rows it would be most of the file.
	first         int
	seats         int
	roles, scored bool
	measures      []string

	cells []string
	line  bytes.Buffer
	csv   *csv.Writer
}

func newRowWriter(head *header, shard Shard) *rowWriter {
	w := &rowWriter{head: head}
	w.first, _ = shard.span(head.Plan.Games)
	w.csv = csv.NewWriter(&w.line)
	for _, l := range head.Settings {
		w.seats, w.roles, w.scored = max(w.seats, l.Seats), w.roles || l.Roles, w.scored || l.Scored
		for _, name := range l.Measures {
			if !slices.Contains(w.measures, name) {
				w.measures = append(w.measures, name)
			}
		}
	}
	return w
}

// encode returns the cells as a line, which holds until the next call.
func (w *rowWriter) encode(cells []string) []byte {
	w.line.Reset()
	_ = w.csv.Write(cells) // a buffer never fails
	w.csv.Flush()
	return w.line.Bytes()
}

func (w *rowWriter) heading() []byte {
	names := []string{"run", "game", "rules", "seed", "number"}
	add := func(name string) {
		name = textCell(strings.ReplaceAll(name, " ", "_"))
		for slices.Contains(names, name) || name == "config" {
			name += "_"
		}
		names = append(names, name)
	}
	for _, axis := range w.head.Plan.Vary {
		add(axis.Key)
	}
	for _, name := range []string{"failure", "ending", "winners", "moves"} {
		add(name)
	}
	for _, seat := range seatNames[:w.seats] {
		seat = strings.ToLower(seat)
		add(seat + "_bot")
		if w.roles {
			add(seat + "_role")
		}
		add(seat + "_won")
		if w.scored {
			add(seat + "_score")
		}
	}
	for _, name := range w.measures {
		add(name)
	}
	return w.encode(append(names, "config"))
}

// gameCells returns the cells that say which game a row is of. The id has a word
// in front, or a spreadsheet would take one such as 1234e5 for a number.
func (w *rowWriter) gameCells(game int) []string {
	h := w.head
	return append(w.cells[:0], "run-"+h.id, textCell(h.Game), strconv.Itoa(h.Rules), strconv.FormatUint(h.Plan.Seed, 10), strconv.Itoa(game))
}

func (w *rowWriter) write(to *bytes.Buffer, at gameKey, out *outcome) {
	setting, cells := &w.head.Settings[at.setting], w.gameCells(at.game)
	for _, value := range setting.Values {
		cells = append(cells, valueCell(value))
	}
	finished := out.failure == nil
	if finished {
		cells = append(cells, "", textCell(out.ending), winnersCell(out.winners), strconv.Itoa(out.moves))
	} else {
		cells = append(cells, string(out.failure.Kind)+": "+out.failure.Reason, "", "", "")
		out = new(outcome)
	}
	bots := w.head.botsIn(at, new([heist.MaxSeats]string))
	for seat := range w.seats {
		cells = append(cells, cellAt(bots, seat, textCell))
		if w.roles {
			cells = append(cells, cellAt(out.roles, seat, textCell))
		}
		won := ""
		if finished && seat < setting.Seats {
			won = strconv.Itoa(int(out.winners >> seat & 1))
		}
		cells = append(cells, won)
		if w.scored {
			cells = append(cells, cellAt(out.scores, seat, numberCell))
		}
	}
	for _, name := range w.measures {
		cells = append(cells, cellAt(out.measures, slices.Index(setting.Measures, name), numberCell))
	}
	config := ""
	if at.game == w.first {
		config = valueCell(string(setting.Config))
	}
	w.cells = append(cells, config)
	to.Write(w.encode(w.cells))
}

func cellAt[T any](list []T, i int, cell func(T) string) string {
	if i < 0 || i >= len(list) {
		return ""
	}
	return cell(list[i])
}

func numberCell(n int64) string { return strconv.FormatInt(n, 10) }

func winnersCell(winners heist.Seats) string {
	var names []string
	for seat := range winners.All() {
		names = append(names, seatNames[seat])
	}
	return strings.Join(names, " ")
}

// textCell puts a quote mark before text that a spreadsheet would run as a formula.
func textCell(text string) string {
	text = words.Plain(text)
	if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
		return "'" + text
	}
	return text
}

// valueCell is textCell, but leaves a negative number alone.
func valueCell(text string) string {
	if strings.Trim(strings.TrimPrefix(text, "-"), "0123456789.") == "" && text != "-" {
		return text
	}
	return textCell(text)
}
