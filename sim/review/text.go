package review

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	english "example.com/heist/heist/words"
	"example.com/heist/sim/internal/words"
)

// String tells the review in sentences, and then lists each move with the chance
// after it. The layout may change; programs read the JSON.
func (r *Review) String() string {
	var out strings.Builder
	for _, sentence := range r.Summary() {
		fmt.Fprintln(&out, words.Plain(sentence))
	}
	r.writeMistakes(&out)
	r.writeLuck(&out)
	fmt.Fprintf(&out, "\nThe chance of %v after each move\n", r.Seat)
	for _, m := range r.Moves {
		const width = 20
		bar := strings.Repeat("#", int(math.Round(m.Chance.Value*width)))
		fmt.Fprintf(&out, "%5d  %4s  |%-*s|  %v %s\n", m.Turn, percent(m.Chance.Value), width, bar, m.Seat, words.Plain(m.Text))
	}
	return out.String()
}

// Summary says in a few sentences where the seat began and ended, and why.
func (r *Review) Summary() []string {
	end := r.Start
	if len(r.Moves) > 0 {
		end = r.Moves[len(r.Moves)-1].Chance
	}
	ending := "stands at " + percent(end.Value)
	switch end {
	case Estimate{}:
		ending = "did not win"
	case Estimate{1, 1, 1}:
		ending = "won"
	}
	return []string{
		fmt.Sprintf("%v began with a chance of %s, and %s.", r.Seat, percent(r.Start.Value), ending),
		fmt.Sprintf("Luck was worth %s.", points(r.Luck)),
		fmt.Sprintf("Against the moves of %s, its own were worth %s, and the other seats' %s.", r.Bot, points(r.Choices), points(r.Others)),
		fmt.Sprintf("Each chance rests on %s that %s played out. Brackets hold 95%% intervals.", english.Count(r.Games, "game"), r.Bot),
	}
}

// String tells the mistake in a sentence.
func (m Mistake) String() string {
	text := fmt.Sprintf("Move %d: %q wins %s, and %q wins %s: %s", m.Turn, m.Played.Text, percent(m.Played.Chance.Value), m.Better.Text, percent(m.Better.Chance.Value), points(m.Cost))
	if !m.Clear {
		text += ", which may be chance"
	}
	return text + "."
}

func (r *Review) writeMistakes(out *strings.Builder) {
	fmt.Fprintln(out, "\nCostliest choices")
	if len(r.Mistakes) == 0 {
		fmt.Fprintln(out, "  None was found.")
	}
	for _, m := range r.Mistakes {
		fmt.Fprintf(out, "  %v\n", m)
	}
}

func (r *Review) writeLuck(out *strings.Builder) {
	const mostShown, leastShown = 3, 0.1
	swings := slices.DeleteFunc(slices.Clone(r.Moves), func(m Move) bool { return math.Abs(m.Luck) < leastShown })
	slices.SortStableFunc(swings, func(a, b Move) int { return cmp.Compare(math.Abs(b.Luck), math.Abs(a.Luck)) })
	if len(swings) > 0 {
		fmt.Fprintln(out, "\nLargest swings of luck")
	}
	for _, m := range swings[:min(len(swings), mostShown)] {
		fmt.Fprintf(out, "  Move %d: about %s points, after %v's %q.\n", m.Turn, signed(m.Luck), m.Seat, m.Text)
	}
}

func percent(chance float64) string { return fmt.Sprintf("%.0f%%", 100*chance) }

func signed(change float64) string { return fmt.Sprintf("%+d", int(math.Round(100*change))) }

func points(e Estimate) string {
	text := signed(e.Value) + " points"
	if text == "+1 points" || text == "-1 points" {
		text = strings.TrimSuffix(text, "s")
	}
	if e.Low == e.High {
		return text
	}
	return fmt.Sprintf("%s (%s to %s)", text, signed(e.Low), signed(e.High))
}
