package burglebros_test

import (
	"fmt"
	"slices"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

// everyMove holds each move that can be written.
var everyMove = func() (moves []bb.Move) {
	for kind := bb.MoveGo; kind <= bb.MoveHide; kind++ {
		for r := range bb.Roof + 1 {
			moves = append(moves, bb.Move{Kind: kind, At: r})
		}
		for card := range bb.CardWhereIsHe + 1 {
			for seat := range heist.Seat(4) {
				moves = append(moves, bb.Move{Kind: kind, Card: card, Seat: seat})
			}
		}
	}
	for tool := range bb.AllTools.All() {
		for r := range bb.Roof {
			moves = append(moves, bb.Move{Kind: bb.MoveUse, Card: tool, At: r + 1})
		}
	}
	for faces := range uint8(64) {
		moves = append(moves, bb.Move{Kind: bb.MoveUse, Card: bb.CardStethoscope, From: faces / 8, To: faces % 8})
	}
	seen := map[bb.Move]bool{}
	return slices.DeleteFunc(moves, func(m bb.Move) bool {
		again := seen[m]
		seen[m] = true
		return again
	})
}()

// checkEveryMove is the plain oracle of the list: ask Check about each move there is.
func checkEveryMove(g *bb.Game, s bb.State) error {
	seat := g.Status(s).Due.First()
	listed, accepted := g.Moves(s, seat, nil), 0
	for _, m := range everyMove {
		if g.Check(s, seat, m) == nil {
			if accepted++; !slices.Contains(listed, m) {
				return fmt.Errorf("%v is accepted but not listed", m)
			}
		}
	}
	if accepted != len(listed) {
		return fmt.Errorf("%d moves are accepted, of %v", accepted, listed)
	}
	return nil
}
