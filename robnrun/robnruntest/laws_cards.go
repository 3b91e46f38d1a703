package robnruntest

import (
	"fmt"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/robnrun"
)

var tools = []robnrun.Tool{
	robnrun.Dynamite, robnrun.Ram, robnrun.Jackhammer, robnrun.Flashlight, robnrun.IDCard, robnrun.Stethoscope, robnrun.Acid,
}

// counts holds how many cards there are of each face.
type counts [robnrun.Bag + 1]int

func (c counts) plus(heaps ...robnrun.Tools) counts {
	for _, heap := range heaps {
		for t := range heap.All() {
			c[t]++
		}
	}
	return c
}

func (c counts) minus(other counts) counts {
	for t := range c {
		c[t] -= other[t]
	}
	return c
}

// sum adds up a number for each tool.
func sum(of func(robnrun.Tool) int) (total int) {
	for _, t := range tools {
		total += of(t)
	}
	return total
}

// placedCards counts the cards that are not in the stack.
func placedCards(p robnrun.Position) counts {
	placed := counts{}.plus(p.FaceUp, p.Alarm, p.Bin)
	for _, h := range p.Hands {
		placed = placed.plus(h.Cards, robnrun.ToolsOf(h.Turned, h.Played))
	}
	return placed
}

// need counts what the safes need in all.
func (s *step) need() (need counts) {
	for _, safe := range s.boss.Safes {
		need = need.plus(safe.Needs)
	}
	return need
}

// played counts the round's cards, with that of this step.
func (s *step) played() (played counts) {
	for seat, h := range s.was.Hands {
		switch own := heist.Seat(seat) == s.Seat; {
		case own && s.Move.Kind == robnrun.MovePlay:
			h.Played = s.Move.Tool
		case own && s.Move.Kind == robnrun.MovePlayTurned:
			h.Played = h.Turned
		}
		played = played.plus(robnrun.ToolsOf(h.Played))
	}
	return played
}

// CardsAreConserved holds that during a robbery a card leaves the stack only by
// a draw, and returns only with the whole bin (SET-5, ROB-3, RUN-5).
func CardsAreConserved(g *robnrun.Game) Law {
	c := g.Config()
	var deck counts
	copy(deck[robnrun.Dynamite:], c.ToolCopies)
	if c.Players > 2 {
		deck[robnrun.Bag] = 5
	}
	return law(g, "cards are conserved", func(s *step) error {
		if s.now.Hands == nil {
			return nil
		}
		want, bin := placedCards(s.was), counts{}.plus(s.was.Bin)
		for i := range s.Events {
			switch e := &s.Events[i].Event; e.Kind {
			case robnrun.EventDraw:
				want = want.plus(e.Tools)
			case robnrun.EventExchange:
				bin = bin.plus(e.Tools)
			case robnrun.EventReshuffle:
				want, bin = want.minus(bin), counts{}
			}
		}
		if got := placedCards(s.now); got != want {
			return fmt.Errorf("out of the stack are %v of each card, and %v should be", got[1:], want[1:])
		}
		stack := deck.minus(want)
		size := sum(func(t robnrun.Tool) int { return stack[t] }) + stack[robnrun.Bag]
		if got := g.View(s.After, heist.Spectator).StackCount; got != size || slices.Min(stack[:]) < 0 {
			return fmt.Errorf("the stack has %d cards, and should have %v of each", got, stack[1:])
		}
		return nil
	})
}

// NeededCardsGoUp holds that at the end of a round the needed cards and the bags
// go face up and the rest are wrong, and that the robbery ends when it should
// (ROB-4 to ROB-7).
func NeededCardsGoUp(g *robnrun.Game) Law {
	return law(g, "needed cards go up", func(s *step) error {
		crew := crewOf(s.was.Boss, len(s.was.Hands))
		if s.was.Phase != robnrun.PhasePlay || s.Seat != crew[len(crew)-1] {
			return nil
		}
		played, need, wrong := s.played(), s.need(), s.was.Alarm.Len()+s.was.Idle
		if played == (counts{}) {
			wrong++
		}
		faceUp := counts{}.plus(s.was.FaceUp)
		faceUp[robnrun.Bag] += played[robnrun.Bag]
		for _, t := range tools {
			right := min(played[t], need[t]-faceUp[t])
			faceUp[t] += right
			wrong += played[t] - right
		}
		failed := wrong > s.boss.Scales[robnrun.Red-1].Value
		succeeded := !failed && sum(func(t robnrun.Tool) int { return need[t] - faceUp[t] }) == 0
		if s.has(robnrun.EventFailure) != failed || s.has(robnrun.EventSuccess) != succeeded {
			return fmt.Errorf("with %d wrong tools, failure should be %t and success %t", wrong, failed, succeeded)
		}
		if got := (counts{}).plus(s.now.FaceUp); !failed && !succeeded && (got != faceUp || s.now.Alarm.Len()+s.now.Idle != wrong) {
			return fmt.Errorf("face up are %v of each card, and should be %v, with %d wrong tools", got[1:], faceUp[1:], wrong)
		}
		return nil
	})
}

// CluesAreTrue holds that whatever a clue tells is so, and that it tells it of
// the cards and the round as they are (CLUE-1 to CLUE-12, CLUE-18).
func CluesAreTrue(g *robnrun.Game) Law {
	c := g.Config().Groups
	groups := map[robnrun.Group]robnrun.Tools{robnrun.Heavy: c.Heavy, robnrun.Chemicals: c.Chemicals, robnrun.Fine: c.Fine}
	return law(g, "a clue is true", func(s *step) error {
		for _, e := range s.events(robnrun.EventClue) {
			n := e.Note
			if n.FaceUp != s.was.FaceUp || n.Round != 0 && int(n.Round) != s.was.Round || !s.isTrue(n, groups[n.Group]) {
				return fmt.Errorf("%q is false in round %d, when %v is missing and %v face up", n, s.was.Round, s.boss.Missing, s.was.FaceUp)
			}
		}
		return nil
	})
}

func (s *step) isTrue(n robnrun.Note, group robnrun.Tools) bool {
	need, number, shown := s.need(), int(n.Number), robnrun.ToolsOf(n.Shown[:]...)
	missing := func(t robnrun.Tool) int { return need[min(t, robnrun.Bag)] - s.was.FaceUp.Count(t) }
	groupNeeded := sum(func(t robnrun.Tool) int { return missing(t) * group.Count(t) }) > 0
	typesShort := sum(func(t robnrun.Tool) int { return min(missing(t), s.was.FaceUp.Count(t), 1) })
	switch n.Clue {
	case robnrun.ClueNeeded:
		return missing(n.Tool) > 0
	case robnrun.ClueUnneeded:
		return missing(n.Tool) == 0
	case robnrun.ClueTypes:
		return number == sum(func(t robnrun.Tool) int { return min(need[t], 1) })
	case robnrun.ClueAmount:
		return number > 0 && slices.Contains(need[:], number)
	case robnrun.ClueMissing:
		return number == sum(missing)
	case robnrun.ClueAlarm:
		return n.Cards == s.was.Alarm
	case robnrun.ClueMore:
		return number == typesShort
	case robnrun.ClueShowCount:
		return number == sum(func(t robnrun.Tool) int { return min(missing(t), shown.Count(t)) })
	case robnrun.ClueGroup:
		return groupNeeded
	case robnrun.ClueInspect:
		return n.Seat >= 0 && int(n.Seat) < len(s.was.Hands) && n.Cards == s.was.Hands[n.Seat].Cards.With(s.was.Hands[n.Seat].Turned)
	case robnrun.ClueQuestion:
		return n.Yes == map[robnrun.Question]bool{
			robnrun.QuestionNeeded:  missing(n.Tool) > 0,
			robnrun.QuestionAtLeast: missing(n.Tool)+s.was.FaceUp.Count(n.Tool) >= number,
			robnrun.QuestionGroup:   groupNeeded,
			robnrun.QuestionMore:    typesShort > 0,
		}[n.Question]
	}
	return true
}
