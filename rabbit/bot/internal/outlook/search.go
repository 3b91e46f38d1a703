package outlook

import (
	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

// Bot plays each of its moves out to the next roll, over every card and die on
// the way, and takes the move with the best mean outlook there.
type Bot struct {
	Game    *rabbit.Game
	Town    *Town
	Network *Network
	// Plain makes the choices that need no search, and every seat's choices on the way.
	Plain heist.Bot[rabbit.Move, rabbit.View]
}

// teamwork is how much a hunter values any capture, besides its own win.
const teamwork = 1

// highestOffer keeps the search off the hundreds of offers that a rich hunter could make.
const highestOffer = 40

// Choose returns the move with the best outlook.
func (b *Bot) Choose(v rabbit.View, seat heist.Seat, moves []rabbit.Move, r *heist.Rand) (rabbit.Move, error) {
	best, err := b.Plain.Choose(v, seat, moves, r)
	if err != nil || len(moves) == 1 || isObvious(v.Phase) {
		return best, err
	}
	s, err := b.Game.Sample(v, r)
	if err != nil {
		return best, err
	}
	look := search{Bot: b, seat: seat, r: r, viewer: b.Game.NewViewer(), stepper: b.Game.Stepper()}
	top := float32(-1)
	for _, m := range moves {
		if m.Amount > highestOffer {
			continue
		}
		if value := look.afterMove(&s, seat, m, 1); value > top {
			best, top = m, value
		}
	}
	return best, nil
}

func isObvious(phase rabbit.Phase) bool {
	return phase == rabbit.PhaseCode || phase == rabbit.PhaseGenerate || phase == rabbit.PhaseKey || phase == rabbit.PhaseVault
}

// search is one seat's look ahead from one view.
type search struct {
	*Bot
	seat    heist.Seat
	r       *heist.Rand
	viewer  heist.Viewer[rabbit.State, rabbit.View]
	stepper heist.Stepper[rabbit.State, rabbit.Move]
	moves   []rabbit.Move
}

// afterMove is the mean value of a move's outcomes. Reach is the chance of getting this far.
func (l *search) afterMove(s *rabbit.State, seat heist.Seat, m rabbit.Move, reach float32) (mean float32) {
	paths := outcomes{reach: reach, captureRoll: l.Town.config.CaptureRoll, r: l.r}
	for more := true; more; more = paths.next() {
		after := *s
		paths.begin()
		if l.stepper.Apply(&after, seat, m, &paths) != nil {
			return -1 // a house rule has allowed a move that these rules do not
		}
		mean += paths.chance * l.value(&after, reach*paths.chance)
	}
	return mean
}

// value is from 0 to 1+teamwork, and more is better for the seat.
func (l *search) value(s *rabbit.State, reach float32) float32 {
	status := l.stepper.Status(s)
	due := status.Due.First()
	v := l.viewer.View(s, due)
	hunter := l.seat
	if hunter == v.Rabbit {
		hunter = (hunter + 1) % heist.Seat(len(v.Players))
	}
	var c Chances
	switch {
	case status.Over():
		c = Outcome(&v, hunter)
	case v.Phase == rabbit.PhaseRoll:
		f := l.Town.Describe(&v, hunter)
		c = l.Network.Judge(&f)
	default:
		l.moves = l.stepper.Moves(s, due, l.moves[:0])
		m, _ := l.Plain.Choose(v, due, l.moves, l.r) // a seat that is due has moves
		return l.afterMove(s, due, m, reach)
	}
	if l.seat == v.Rabbit {
		return c.Rabbit
	}
	return c.Hunter + teamwork*(1-c.Rabbit)
}

// Outcome is the outlook of a finished game.
func Outcome(v *rabbit.View, hunter heist.Seat) Chances {
	return Chances{Rabbit: one(v.Status.Winners.Has(v.Rabbit)), Hunter: one(v.Status.Winners.Has(hunter))}
}
