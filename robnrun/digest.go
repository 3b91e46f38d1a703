package robnrun

import (
	"fmt"
	"slices"
	"strings"
)

// Digest returns the frozen text of a state that a record's checksums cover.
func (g *Game) Digest(s State) string {
	p := g.Position(s)
	var b strings.Builder
	fmt.Fprintf(&b, "1 %v %d b%d c%d p%d g%d %d %v %t %d+%d u%d k%d", p.Phase, p.Robbery, p.Boss, p.Car, p.Police, p.Gold,
		p.Cubes.list(), p.Route, p.DealersUsed, p.Buildings, p.SafeStack, slices.Collect(p.UsedSafes.All()), slices.Collect(p.Clues.All()))
	fmt.Fprintf(&b, " | %d %t %d x%d r%d i%d %s/%s/%s/%s", p.Building, p.Succeeded, p.Safes, slices.Collect(p.Shelved.All()), p.Round, p.Idle,
		initials(p.FaceUp), initials(p.Alarm), initials(p.Exposed), initials(p.Bin))
	for _, h := range p.Hands {
		fmt.Fprintf(&b, " | %s/%s/%s/%s/%s/%s %v", initials(h.Cards), initials(h.Known), initials(h.Duds),
			initials(h.Turned.card()), initials(h.Gift.card()), initials(h.Played.card()), h.Act)
	}
	for _, n := range append(p.Notes, p.Pending) {
		if n.Clue == 0 {
			continue
		}
		fmt.Fprintf(&b, " | %d s%d %v %v %d %t %s/%s/%s", n.Clue, n.Seat, n.Question, n.Group, n.Number, n.Yes,
			initials(n.FaceUp), initials(n.Tool.card()), initials(n.Cards))
		for seat := range g.players {
			if t, w := n.Shown[seat], n.Words[seat]; t != NoTool || w != NoWord {
				fmt.Fprintf(&b, " %d:%s%s", seat, either(t != NoTool, initials(t.card()), w.String()), either(n.Advice.Has(seat), "!", ""))
			}
		}
	}
	return b.String()
}

// initials writes a heap with one letter for each card.
func initials(h Tools) string {
	var letters []byte
	for t := range h.All() {
		letters = append(letters, "drjfisab"[t-Dynamite])
	}
	return string(letters)
}
