package robnrun

import (
	"errors"

	"example.com/heist/heist"
)

// safeSet holds the numbers of a robbery's safes, and then zeros.
type safeSet [maxSafesAtJob]uint8

// evidence is all that a view says about the safes.
type evidence struct {
	g      *Game
	unseen heist.Set
	count  int
	faceUp Tools
	// closed masks the tools that are known to be on the alarm stack.
	closed Tools
	notes  [cluesDealt]Note
	claims int
	// loose holds the cards whose place the viewer does not know, and unknown
	// says how many of them are on the alarm stack.
	loose   Tools
	unknown int
}

func (g *Game) weigh(v *View) (evidence, error) {
	seen := v.alarmSeen()
	e := evidence{
		g: g, unseen: g.allSafes.AndNot(v.UsedSafes), count: v.SafeCount, faceUp: v.FaceUp & anyTools,
		closed: anyTools.only(seen), unknown: v.AlarmCount - seen.Len(),
	}
	if !v.Phase.robbing() || e.count < 1 || e.count > maxSafesAtJob || len(v.Notes) > cluesDealt || len(v.Hands) != int(g.players) || e.unknown < 0 {
		return e, errors.New("the view is not valid: it has too many or too few safes, notes, hands or alarm cards")
	}
	if v.Seat == v.Boss {
		var held heist.Set
		for _, safe := range v.Safes {
			held = held.With(safe.Number)
		}
		e.unseen = e.unseen.And(held)
	}
	for i := range v.Notes {
		if n := &v.Notes[i]; !v.FaceUp.covers(n.FaceUp) {
			return e, errors.New("the view is not valid: a card that was face up is so no longer")
		} else if claiming.Has(n.Clue) {
			e.notes[e.claims] = *n
			e.claims++
		}
	}
	loose := stock{g.deck, true}
	loose.remove(v.FaceUp, seen)
	for i := range v.Hands {
		h := &v.Hands[i]
		loose.remove(h.placed(heist.Seat(i) == v.Seat), h.Turned.card(), h.Played.card())
	}
	if e.loose = loose.left; !loose.enough {
		return e, errors.New("the view is not valid: it holds more of a card than there are")
	}
	return e, nil
}

// placed returns the cards, other than a turned one, that the viewer knows to
// be in the hand.
func (h *HandView) placed(own bool) Tools { return either(own, h.Cards, h.Known.With(h.Gift)) }

// fits reports whether safes that need these tools in all could be the ones.
func (e *evidence) fits(need Tools) bool {
	missing := need - e.faceUp
	if !need.covers(e.faceUp) || missing == 0 || missing&e.closed != 0 {
		return false
	}
	for i := range e.claims {
		if !e.g.holds(&e.notes[i], need) {
			return false
		}
	}
	return e.unknown == 0 || e.spare(missing).Len() >= e.unknown
}

// spare returns the loose cards that could be on the alarm stack.
func (e *evidence) spare(missing Tools) Tools { return e.loose & anyTools &^ anyTools.only(missing) }
