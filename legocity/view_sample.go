package legocity

import "example.com/heist/heist"

// Sample returns the one state that fits a view. A state holds no secret, so
// it draws nothing, and c may be nil.
func (g *Game) Sample(v View, _ heist.Chance) (State, error) { return g.FromPosition(v.position()) }

func (v *View) position() Position {
	return Position{
		Format: positionFormat, Phase: v.Phase, Turn: v.Turn, Brick: v.Brick, FaceDown: v.FaceDown, Thieves: v.Thieves,
		Officers: v.Officers, Actor: v.Actor, Stolen: v.Stolen, Money: v.Money, Helicopter: v.Helicopter, Freed: v.Freed,
	}
}
