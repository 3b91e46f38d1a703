package burglebrostest

import (
	"iter"
	"slices"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

// table follows the pieces and alarms through the events of one step.
type table struct {
	floors   []bb.Floor
	burglars []bb.Room
	alarms   []bb.Room
	fresh    []bb.Room // the alarms that have arisen in this step
	event    bb.Card
}

// replay yields each event, with the table as it stood just before it.
func (s step) replay() iter.Seq2[*table, bb.Event] {
	return func(yield func(*table, bb.Event) bool) {
		now := &table{floors: slices.Clone(s.before.Floors), event: s.before.Turn.Event}
		for _, b := range s.before.Burglars {
			now.burglars = append(now.burglars, b.At)
		}
		for _, r := range s.before.Rooms {
			if r.Alarm {
				now.alarms = append(now.alarms, r.At)
			}
		}
		for _, e := range s.events {
			if !yield(now, e) {
				return
			}
			now.follow(e)
		}
	}
}

func (t *table) follow(e bb.Event) {
	switch e.Kind {
	case bb.EventMove, bb.EventPlace, bb.EventEscape:
		t.burglars[e.Seat] = e.At
	case bb.EventWake, bb.EventStep, bb.EventReturn, bb.EventLost:
		t.floors[e.Floor].Guard = e.At
	case bb.EventAim:
		t.floors[e.Floor].Destination = e.At
	case bb.EventFaster:
		t.floors[e.Floor].Die = e.Count
	case bb.EventAlarm:
		t.alarms, t.fresh = append(t.alarms, e.At), append(t.fresh, e.At)
	case bb.EventSilence, bb.EventLift:
		t.alarms = slices.DeleteFunc(t.alarms, func(r bb.Room) bool { return r == e.At })
	case bb.EventCard:
		t.event = e.Card
	}
}

func (t *table) alarmsOn(floor int) []bb.Room {
	return slices.DeleteFunc(slices.Clone(t.alarms), func(r bb.Room) bool { return r.Floor() != floor })
}

func (t *table) seatsIn(room bb.Room) (seats heist.Seats) {
	for seat, at := range t.burglars {
		if at == room {
			seats = seats.With(heist.Seat(seat))
		}
	}
	return seats
}
