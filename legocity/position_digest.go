package legocity

import (
	"fmt"

	"example.com/heist/heist"
)

// Digest returns the frozen text that a record's checksums cover.
func (g *Game) Digest(s State) string {
	v := g.View(s, heist.Spectator)
	text := fmt.Appendf(nil, "1 %v %d %v [%v]", v.Phase, v.Turn, v.Brick, v.FaceDown)
	for _, t := range v.Thieves {
		if t.OnBoard() {
			text = fmt.Appendf(text, " %v", t.At)
		} else {
			text = append(text, " -"...)
		}
	}
	text = fmt.Appendf(text, " %v %v %v $%d", v.Officers[0], v.Officers[1], v.Actor, v.Stolen)
	for cell := range v.Money.All() {
		text = fmt.Appendf(text, " %v", cell)
	}
	return string(text) + " h:" + v.Helicopter
}
