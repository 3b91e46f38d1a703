package bot

import (
	"slices"

	"example.com/heist/heist"

	bb "example.com/heist/burglebros"
)

// Novice returns a bot that plays like a beginner. It knows what work there is
// to do, but now and then forgets to look at the guard, thinks little of alarms
// and events, and seldom remembers its character's ability.
func Novice(g *bb.Game) heist.Bot[bb.Move, bb.View] {
	careful := smartWeights
	careful.corneredShare, careful.chasedShare = 0, 0 // he looks no further than this round
	careful.eventFear /= 2
	careful.alarmToll /= 2
	careless := careful
	careless.stealthPrice, careless.certainCapture = carelessStealthPrice, carelessCapture
	return novice{smart{newBuilding(g, careful)}, smart{newBuilding(g, careless)}}
}

const (
	// lapseOdds is how many of a novice's choices there are for each careless one.
	lapseOdds = 8
	// recallOdds is how many there are for each in which he thinks of his ability.
	recallOdds = 3
	// Even then he will not walk into a guard to lose the game.
	carelessStealthPrice = 1
	carelessCapture      = 1000
)

type novice struct{ careful, careless smart }

// Choose plans as Smart does, with a beginner's lapses.
func (n novice) Choose(v bb.View, seat heist.Seat, moves []bb.Move, r *heist.Rand) (bb.Move, error) {
	if r == nil || v.Phase != bb.PhaseActions {
		return n.careful.Choose(v, seat, moves, r)
	}
	player := n.careful
	if r.IntN(lapseOdds) == 0 {
		player = n.careless
	}
	if plain := slices.DeleteFunc(slices.Clone(moves), isAbility); len(plain) > 0 && r.IntN(recallOdds) > 0 {
		moves = plain
	}
	return player.Choose(v, seat, moves, r)
}

func isAbility(m bb.Move) bool { return m.Kind >= bb.MoveClimb && m.Kind <= bb.MoveSpot }
