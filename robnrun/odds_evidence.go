package robnrun

import (
	"errors"

	"example.com/heist/heist"
)

// evidence is all that a view says about the safes.
type evidence struct {
	g      *Game
	deck   *safeDeck
	unseen heist.Set // the safes that the robbery's may be
	count  int
	faceUp Tools
	// unneeded masks the tools that are known to be on the alarm stack.
	unneeded Tools
	// claims holds claimCount notes: those that say something of the safes.
	claims     [cluesDealt]Note
	claimCount int
	// loose holds the cards whose place the viewer does not know, and
	// looseOnAlarm says how many of them are on the alarm stack.
	loose        Tools
	looseOnAlarm int
}

// gather fills in the evidence from a view of a robbery.
func (e *evidence) gather(g *Game, v *View) error {
	seen := v.alarmSeen()
	e.g = g
	e.deck = g.boxFor(v.FirstDefaults).safes
	e.unseen = e.deck.all.AndNot(v.UsedSafes)
	e.count = v.SafeCount
	e.faceUp = v.FaceUp & noBags
	e.unneeded = noBags.only(seen)
	e.looseOnAlarm = v.AlarmCount - seen.Len()
	if e.count < 1 || e.count > maxSafesAtOnce || len(v.Notes) > cluesDealt || len(v.Hands) != int(g.players) || e.looseOnAlarm < 0 {
		return errors.New("the view is not valid: it has too many or too few safes, notes, hands or alarm cards")
	}
	if v.Seat == v.Boss {
		var held heist.Set
		for _, safe := range v.Safes {
			held = held.With(safe.Number)
		}
		e.unseen = e.unseen.And(held)
	}
	for i := range v.Notes {
		n := &v.Notes[i]
		if !v.FaceUp.covers(n.FaceUp) {
			return errors.New("the view is not valid: a card that was face up is so no longer")
		}
		if n.Clue.row().class != noClaim {
			e.claims[e.claimCount] = *n
			e.claimCount++
		}
	}
	loose := stock{left: g.deck.cards}
	loose.remove(v.FaceUp, seen)
	for i := range v.Hands {
		h := &v.Hands[i]
		loose.remove(h.placed(heist.Seat(i) == v.Seat), h.Turned.card(), h.Played.card())
	}
	if loose.short {
		return errors.New("the view is not valid: it holds more of a card than there are")
	}
	e.loose = loose.left
	return nil
}

// fits reports whether safes that need these tools in all could be the ones.
func (e *evidence) fits(need Tools) bool {
	now := needs{need, e.faceUp}
	if !now.possible() || now.missing() == 0 || now.missing()&e.unneeded != 0 {
		return false
	}
	for i := range e.claimCount {
		if !e.g.isTrue(&e.claims[i], need) {
			return false
		}
	}
	return e.looseOnAlarm == 0 || e.couldBeWrong(now.missing()).Len() >= e.looseOnAlarm
}

// couldBeWrong returns the loose cards that could be on the alarm stack.
func (e *evidence) couldBeWrong(missing Tools) Tools { return e.loose & noBags &^ noBags.only(missing) }
