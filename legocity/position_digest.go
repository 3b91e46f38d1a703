package legocity

import (
	"strconv"

	"example.com/heist/heist/grid"
)

// Digest returns the frozen text that a record's checksums cover, such as
// "1 steal 1 1 [2 3 train] H2 A3 - - E3 D6 t1 $8 A1 H1 h:bank".
func (g *Game) Digest(s State) string {
	if s.stamp != g.stamp {
		return ""
	}
	text := make([]byte, 0, 160)
	text = append(text, "1 "+s.phase.String()+" "...)
	text = strconv.AppendInt(text, int64(s.turn), 10)
	text = append(text, " "+s.brick.String()+" ["...)
	text = append(s.faceDown.appendNames(text), ']')
	for _, at := range s.at[Thief1:] {
		if at == noStreet {
			text = append(text, " -"...)
		} else {
			text = appendCell(text, g.cellOf[at])
		}
	}
	text = append(text, " "+s.actor.String()+" $"...)
	text = strconv.AppendInt(text, int64(s.stolen), 10)
	for b := range s.money.all() {
		text = appendCell(text, g.siteOf[b])
	}
	if s.freed {
		text = append(text, " freed"...)
	}
	text = append(text, " h:"...)
	return string(append(text, g.nameOf[s.helicopter]...))
}

// appendCell appends a space and a cell's text.
func appendCell(text []byte, c grid.Cell) []byte {
	return strconv.AppendInt(append(text, ' ', byte('A'+c.Col())), int64(c.Row()+1), 10)
}
