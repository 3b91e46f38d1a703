package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/stats"
)

// mostNames bounds the roles and the endings of a setting, and so its memory.
const mostNames = 1000

// ledger is all the counts of a run or of a shard. It is the shard format's
// data, so its keys must not change.
type ledger struct {
	Run   header `json:"run"`
	Shard Shard  `json:"shard"`
	// Played is how many of the shard's games are counted, from its first on.
	Played   int       `json:"played"`
	Tallies  []tally   `json:"tallies"`
	Failures []Failure `json:"failures,omitempty"`
}

// tally is the counts of one setting.
type tally struct {
	Games    int      `json:"games"`
	Failed   int      `json:"failed"`
	Win      counter  `json:"win"`
	Seats    counters `json:"seats"`
	Roles    counters `json:"roles"`
	Bots     counters `json:"bots"`
	Endings  counters `json:"endings"`
	Length   series   `json:"length"`
	Scores   []series `json:"scores,omitempty"`
	Measures []series `json:"measures,omitempty"`
	Visits   []int64  `json:"visits,omitempty"`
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

func newLedger(head header, shard Shard) *ledger {
	l := &ledger{Run: head, Shard: shard}
	for _, setting := range head.Settings {
		t := tally{Seats: counters{}, Roles: counters{}, Bots: counters{}, Endings: counters{}, Measures: make([]series, len(setting.Measures))}
		if setting.Scored {
			t.Scores = make([]series, setting.Seats)
		}
		if setting.Board != nil {
			t.Visits = make([]int64, len(setting.Board.Spaces))
		}
		l.Tallies = append(l.Tallies, t)
	}
	return l
}

// span returns the shard's first game, and the one after its last.
func (l *ledger) span() (first, end int) { return l.Shard.span(l.Run.Plan.Games) }

func (l *ledger) complete() bool {
	first, end := l.span()
	return first+l.Played == end
}

// verdict is whether something happened in a game, if it could have.
type verdict struct{ possible, yes bool }

func (c *counter) add(now, before verdict) {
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

func (c counters) at(name string) *counter {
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
			c.at(name).add(wonBy(name, names, winners), wonBy(name, baseNames, baseWinners))
		}
	}
}

func wonBy(name string, names []string, winners heist.Seats) (v verdict) {
	for seat, other := range names {
		if other == name {
			v = verdict{true, v.yes || winners.Has(heist.Seat(seat))}
		}
	}
	return v
}

var seatNames = func() (names [heist.MaxSeats]string) {
	for seat := range names {
		names[seat] = heist.Seat(seat).String()
	}
	return names
}()

// botsIn returns each seat's bot in a game.
func (h *header) botsIn(at spot, buf *[heist.MaxSeats]string) []string {
	l := &h.Settings[at.setting]
	for seat := range heist.Seat(l.Seats) {
		buf[seat] = l.Bots[h.Plan.botAt(at.game, seat, l.Seats)]
	}
	return buf[:l.Seats]
}

// add counts the shard's next game, given its outcome in each setting.
func (l *ledger) add(game int, outcomes []outcome) error {
	l.Played++
	var crowded bool
	for i := range outcomes {
		t := &l.Tallies[i]
		if failure := outcomes[i].failure; failure != nil {
			if t.Failed++; len(l.Failures) < keptFailures {
				l.Failures = append(l.Failures, *failure)
			}
			continue
		}
		l.count(spot{game, i}, outcomes)
		crowded = crowded || max(len(t.Roles), len(t.Endings)) > mostNames
	}
	if crowded {
		return fmt.Errorf("the game has more than %d different roles or endings: each must be a few fixed words", mostNames)
	}
	return nil
}

func (l *ledger) count(at spot, outcomes []outcome) {
	t, setting, out := &l.Tallies[at.setting], &l.Run.Settings[at.setting], &outcomes[at.setting]
	var base outcome
	var baseSeats, baseBots []string
	var bufs [2][heist.MaxSeats]string
	paired := at.setting > 0 && outcomes[0].failure == nil
	if paired {
		base, baseSeats, baseBots = outcomes[0], seatNames[:l.Run.Settings[0].Seats], l.Run.botsIn(spot{at.game, 0}, &bufs[0])
	}

	t.Games++
	t.Win.add(verdict{true, out.winners != 0}, verdict{paired, base.winners != 0})
	t.Roles.addWins(out.roles, out.winners, base.roles, base.winners)
	if !setting.Cooperative {
		t.Seats.addWins(seatNames[:setting.Seats], out.winners, baseSeats, base.winners)
		t.Bots.addWins(l.Run.botsIn(at, &bufs[1]), out.winners, baseBots, base.winners)
	}
	// Any game could have any ending, so Win's counts serve as Of and Pairs.
	t.Endings.at(out.ending).Yes++
	if paired && out.ending != base.ending {
		t.Endings.at(out.ending).Gained++
		t.Endings.at(base.ending).Lost++
	}

	t.Length.Values.Add(int64(out.moves))
	if paired {
		t.Length.Changes.Add(int64(out.moves - base.moves))
	}
	for seat, score := range out.scores {
		t.Scores[seat].add(score, base.scores, seat)
	}
	for i, value := range out.measures {
		twin := -1
		if paired {
			twin = slices.Index(l.Run.Settings[0].Measures, setting.Measures[i])
		}
		t.Measures[i].add(value, base.measures, twin)
	}
	for _, space := range out.visits {
		t.Visits[space]++
	}
}

// add counts a value, and its change from base[twin] if there is one.
func (s *series) add(value int64, base []int64, twin int) {
	s.Values.Add(value)
	if twin >= 0 && twin < len(base) {
		s.Changes.Add(value - base[twin])
	}
}

// merge adds the counts of another shard of the same run, in any order.
func (l *ledger) merge(other *ledger) {
	l.Played += other.Played
	for i := range l.Tallies {
		l.Tallies[i].merge(&other.Tallies[i])
	}
	l.Failures = slices.Concat(l.Failures, other.Failures)
	slices.SortFunc(l.Failures, func(a, b Failure) int { return cmp.Or(a.Game-b.Game, a.Setting-b.Setting) })
	l.Failures = l.Failures[:min(len(l.Failures), keptFailures)]
}

func (t *tally) merge(other *tally) {
	t.Games += other.Games
	t.Failed += other.Failed
	t.Win.merge(other.Win)
	mine := t.groups()
	for i, group := range other.groups() {
		for name, c := range group {
			mine[i].at(name).merge(*c)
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
}

func (c *counter) merge(o counter) {
	*c = counter{c.Yes + o.Yes, c.Of + o.Of, c.Pairs + o.Pairs, c.Gained + o.Gained, c.Lost + o.Lost}
}

func (t *tally) groups() []counters { return []counters{t.Seats, t.Roles, t.Bots, t.Endings} }

func (t *tally) figures() []*series {
	all := []*series{&t.Length}
	for _, list := range [][]series{t.Scores, t.Measures} {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	return all
}

// check refuses a tally that no run could have made. It is given an empty one
// of the right shape.
func (t *tally) check(empty *tally, played int) error {
	if min(t.Games, t.Failed) < 0 || t.Games != played-t.Failed || t.Win.Of != t.Games || !t.Win.fits(t.Games) {
		return errors.New("its counts of games do not add up")
	}
	if len(t.Scores) != len(empty.Scores) || len(t.Measures) != len(empty.Measures) || len(t.Visits) != len(empty.Visits) {
		return errors.New("its figures do not fit its game")
	}
	for _, group := range []counters{t.Seats, t.Roles, t.Bots} {
		for name, c := range group {
			if c == nil || !c.fits(t.Games) {
				return fmt.Errorf("its wins for %.40q do not add up", name)
			}
		}
	}
	for name, c := range t.Endings {
		if c == nil || !t.ending(*c).fits(t.Games) {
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
	return nil
}

// ending completes an ending's counter.
func (t *tally) ending(c counter) counter {
	c.Of, c.Pairs = t.Win.Of, t.Win.Pairs
	return c
}

func (c counter) fits(games int) bool {
	return min(c.Yes, c.Pairs, c.Gained, c.Lost) >= 0 && max(c.Yes, c.Pairs) <= c.Of && c.Of <= games && c.Gained <= c.Pairs-c.Lost
}
