package play

import (
	"fmt"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

const (
	// everyMove is the filter that lists all moves, however many there are.
	everyMove = "*"
	// A list longer than longList would push the board off the screen, so its
	// largest kinds of move are folded, and lose their numbers and labels.
	longList = 16
)

// choice is a legal move with its number, which no filter changes.
type choice struct {
	number int
	wire.Move
}

func (c choice) line(textWidth int) string {
	line := fmt.Sprintf("%4d  %-*s  %s", c.number, textWidth, c.Text, c.Label)
	if c.Label == c.Text {
		line = fmt.Sprintf("%4d  %s", c.number, c.Text)
	}
	for _, cost := range c.Explained.Costs {
		if !strings.Contains(c.Label, cost.Text) {
			line += " (" + cost.Text + ")"
		}
	}
	for _, warning := range c.Explained.Warnings {
		line += "\n        ! " + warning.String()
	}
	return line
}

func (c choice) warns() bool { return len(c.Explained.Warnings) > 0 }

func (c choice) verb() string {
	verb, _, _ := strings.Cut(c.Text, " ")
	return verb
}

// matching returns the holder's moves whose text has, for each of the words,
// one that starts with it.
func (s *session) matching(words string) ([]choice, error) {
	moves, err := s.match.ExplainedMoves(s.holder)
	var found []choice
	for i, move := range moves {
		text := " " + strings.ToLower(move.Text)
		if !slices.ContainsFunc(strings.Fields(strings.ToLower(words)), func(word string) bool {
			return word != everyMove && !strings.Contains(text, " "+word)
		}) {
			found = append(found, choice{i + 1, move})
		}
	}
	return found, err
}

// numbered returns the text of the move with a number in the list.
func (s *session) numbered(n int) (string, error) {
	moves, err := s.match.Moves(s.holder)
	if err != nil {
		return "", err
	}
	if len(moves) == 0 {
		return "", heist.Refuse(heist.ErrNotNow, "", "You have no move to make now.")
	}
	if n < 1 || n > len(moves) {
		return "", heist.Refuse(heist.ErrUnknownMove, "", fmt.Sprintf("There is no move %d: the moves are 1 to %d.", n, len(moves)))
	}
	return moves[n-1].Text, nil
}

// showMoves lists the moves that have the words. With no words, it folds a long list.
func (s *session) showMoves(words string) error {
	moves, err := s.matching(words)
	if err != nil {
		return err
	}
	if len(moves) == 0 {
		s.say("No legal move fits.")
		return nil
	}
	var folded map[string][]choice
	if words == "" {
		folded = fold(moves)
	}
	textWidth := 0
	for _, move := range moves {
		textWidth = max(textWidth, len(move.Text))
	}
	for _, move := range moves {
		switch kind := folded[move.verb()]; {
		case kind == nil:
			s.say("%s", move.line(textWidth))
		case kind[0].number == move.number:
			s.say("%s", move.line(textWidth))
			s.showFolded(kind[1:])
			if slices.ContainsFunc(kind[1:], choice.warns) {
				s.say("        ! marks a move with a warning: type moves %s", move.verb())
			}
		}
	}
	if others := s.match.Status().Due.Without(s.holder); others != 0 && words == "" {
		s.say("%v may move too: type next to let them go first.", others)
	}
	return nil
}

// showFolded lists moves of one kind side by side, as many as fit in a few lines.
func (s *session) showFolded(kind []choice) {
	const margin, maxLines = "      ", 3
	verb := kind[0].verb()
	line, lines := margin+"or "+verb, 1
	for i, move := range kind {
		rest := strings.TrimPrefix(move.Text, verb)
		if move.warns() {
			rest += "!"
		}
		if len(line)+len(rest) >= width {
			s.say("%s", line)
			if line, lines = margin+"  ", lines+1; lines > maxLines {
				s.say("%sand %d more: type moves %s", margin, len(kind)-i, verb)
				return
			}
		}
		line += rest + ","
	}
	s.say("%s", strings.TrimSuffix(line, ","))
}

// fold picks, largest first, the kinds of move to fold so that the list is short.
func fold(moves []choice) map[string][]choice {
	var kinds [][]choice
	for _, move := range moves {
		i := slices.IndexFunc(kinds, func(kind []choice) bool { return kind[0].verb() == move.verb() })
		if i < 0 {
			i, kinds = len(kinds), append(kinds, nil)
		}
		kinds[i] = append(kinds[i], move)
	}
	slices.SortStableFunc(kinds, func(a, b []choice) int { return len(b) - len(a) })
	folded, lines := map[string][]choice{}, len(moves)
	for _, kind := range kinds {
		if lines > longList && len(kind) > 4 {
			folded[kind[0].verb()], lines = kind, lines-len(kind)+2
		}
	}
	return folded
}
