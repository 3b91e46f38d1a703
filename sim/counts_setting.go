package sim

import (
	"errors"
	"fmt"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/stats"
)

// settingCounts is the counts of one setting.
type settingCounts struct {
	Games    int         `json:"games"`
	Failed   int         `json:"failed"`
	Win      counter     `json:"win"`
	Seats    counters    `json:"seats"`
	Roles    counters    `json:"roles"`
	Bots     counters    `json:"bots"`
	Endings  counters    `json:"endings"`
	Length   series      `json:"length"`
	Scores   []series    `json:"scores,omitempty"`
	Measures []series    `json:"measures,omitempty"`
	Visits   []int64     `json:"visits,omitempty"`
	Cards    *cardCounts `json:"cards,omitempty"`
}

// counter counts the games in which something could happen, and did. Its
// pairs are the games in which it could under the first setting too.
type counter struct {
	Yes    int `json:"yes"`
	Of     int `json:"of,omitempty"`
	Pairs  int `json:"pairs,omitempty"`
	Gained int `json:"gained,omitempty"`
	Lost   int `json:"lost,omitempty"`
}

type counters map[string]*counter

// series counts a figure's values, and how far each is from the first setting's.
type series struct {
	Values  stats.Histogram `json:"values"`
	Changes stats.Histogram `json:"changes"`
}

// observation is whether something happened in a game, if it could have.
type observation struct{ possible, yes bool }

func (c *counter) add(now, before observation) {
	c.Of++
	if now.yes {
		c.Yes++
	}
	if before.possible {
		c.Pairs++
		if now.yes && !before.yes {
			c.Gained++
		} else if before.yes && !now.yes {
			c.Lost++
		}
	}
}

func (c counters) named(name string) *counter {
	found := c[name]
	if found == nil {
		found = new(counter)
		c[name] = found
	}
	return found
}

// addWins counts a game once for each name that a seat has, as a win if any
// seat of that name won. Counting each seat would make three crooks who win
// together look like three games, and the interval too narrow.
func (c counters) addWins(names []string, winners heist.Seats, baseNames []string, baseWinners heist.Seats) {
	for i, name := range names {
		if name != "" && slices.Index(names, name) == i {
			c.named(name).add(wonBy(name, names, winners), wonBy(name, baseNames, baseWinners))
		}
	}
}

func wonBy(name string, names []string, winners heist.Seats) (v observation) {
	for seat, other := range names {
		if other == name {
			v = observation{true, v.yes || winners.Has(heist.Seat(seat))}
		}
	}
	return v
}

// add counts a value, and its change from base[twin] if there is one.
func (s *series) add(value int64, base []int64, twin int) {
	s.Values.Add(value)
	if twin >= 0 && twin < len(base) {
		s.Changes.Add(value - base[twin])
	}
}

func (t *settingCounts) merge(other *settingCounts) {
	t.Games += other.Games
	t.Failed += other.Failed
	t.Win.merge(other.Win)
	mine := t.groups()
	for i, group := range other.groups() {
		for name, c := range group {
			mine[i].named(name).merge(*c)
		}
	}
	figures := t.figures()
	for i, s := range other.figures() {
		figures[i].Values.Merge(s.Values)
		figures[i].Changes.Merge(s.Changes)
	}
	for i, n := range other.Visits {
		t.Visits[i] += n
	}
	if t.Cards != nil {
		t.Cards.merge(other.Cards)
	}
}

func (c *counter) merge(o counter) {
	*c = counter{c.Yes + o.Yes, c.Of + o.Of, c.Pairs + o.Pairs, c.Gained + o.Gained, c.Lost + o.Lost}
}

func (t *settingCounts) groups() []counters { return []counters{t.Seats, t.Roles, t.Bots, t.Endings} }

func (t *settingCounts) figures() []*series {
	all := []*series{&t.Length}
	for _, list := range [][]series{t.Scores, t.Measures} {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	return all
}

// check refuses counts that no run could have made. It is given empty ones
// of the right shape.
func (t *settingCounts) check(empty *settingCounts, played int) error {
	if min(t.Games, t.Failed) < 0 || t.Games != played-t.Failed || t.Win.Of != t.Games || !t.Win.isPossible(t.Games) {
		return errors.New("its counts of games do not add up")
	}
	if len(t.Scores) != len(empty.Scores) || len(t.Measures) != len(empty.Measures) || len(t.Visits) != len(empty.Visits) || (t.Cards == nil) != (empty.Cards == nil) {
		return errors.New("its figures do not fit its game")
	}
	for _, group := range []counters{t.Seats, t.Roles, t.Bots} {
		for name, c := range group {
			if c == nil || !c.isPossible(t.Games) {
				return fmt.Errorf("its wins for %.40q do not add up", name)
			}
		}
	}
	for name, c := range t.Endings {
		if c == nil || !t.endingCounter(*c).isPossible(t.Games) {
			return fmt.Errorf("its count of the ending %.40q does not add up", name)
		}
	}
	for _, s := range t.figures() {
		if s.Values.Len() != t.Games || s.Changes.Len() > t.Games {
			return errors.New("a figure does not have one value for each game")
		}
	}
	if slices.ContainsFunc(t.Visits, func(n int64) bool { return n < 0 || n > stats.MaxValue }) {
		return errors.New("a count of visits is out of range")
	}
	if slices.ContainsFunc(t.groups(), func(c counters) bool { return c == nil }) {
		return errors.New("some of its counts are missing")
	}
	if t.Cards != nil {
		return t.Cards.check(t.Games)
	}
	return nil
}

// endingCounter completes an ending's counter.
func (t *settingCounts) endingCounter(c counter) counter {
	c.Of, c.Pairs = t.Win.Of, t.Win.Pairs
	return c
}

func (c counter) isPossible(games int) bool {
	return min(c.Yes, c.Pairs, c.Gained, c.Lost) >= 0 && max(c.Yes, c.Pairs) <= c.Of && c.Of <= games && c.Gained <= c.Pairs-c.Lost
}
