package bot

import (
	"slices"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

// Novice returns a bot with a beginner's mistakes. It thinks that it has more
// time than it has, ignores fire, and often overlooks its cards, the missions
// or the best space to go to.
func Novice(g *quake.Game) heist.Bot[quake.Move, quake.View] { return novice{newSmart(g)} }

type novice struct{ smart *smart }

const (
	// complacency is how much lower than it is the novice takes the scale to be.
	complacency = 10
	// forgetfulness is the percentage of its turns in which it does not think
	// of its cards. The same goes for the missions, and for each space.
	forgetfulness = 50
)

// Choose returns what the smart bot would, if it noticed as little.
func (b novice) Choose(v quake.View, seat heist.Seat, moves []quake.Move, r *heist.Rand) (quake.Move, error) {
	if err := b.smart.fault(&v, seat, moves); err != nil {
		return quake.Move{}, err
	}
	// What it forgets follows from the turn, so that it lasts for the whole of one.
	lapses := mix(uint64(v.Scale), uint64(seat), uint64(v.Stock))
	noticed := slices.DeleteFunc(slices.Clone(moves), func(m quake.Move) bool {
		switch m.Kind {
		case quake.MovePlay, quake.MoveSell, quake.MoveGo:
			return mix(lapses, uint64(m.Kind), uint64(m.At))%100 < forgetfulness
		}
		return false
	})
	if len(noticed) == 0 {
		noticed = moves
	}
	v.Scale, v.Fire = v.Scale-complacency, nil
	return b.smart.Choose(v, seat, noticed, r)
}
