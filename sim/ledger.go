package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/heist/heist"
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

// check seals a ledger that was read, and refuses one that no run could have made.
func (l *ledger) check() (err error) {
	if l.Run, err = l.Run.seal(); err != nil {
		return err
	}
	if err := l.Shard.check(); err != nil {
		return err
	}
	first, end := l.span()
	if l.Played < 0 || l.Played > end-first || len(l.Tallies) != len(l.Run.Settings) || len(l.Failures) > keptFailures {
		return errors.New("its counts do not fit its plan")
	}
	empty := newLedger(l.Run, l.Shard)
	for i := range l.Tallies {
		if err := l.Tallies[i].check(&empty.Tallies[i], l.Played); err != nil {
			return err
		}
	}
	for _, f := range l.Failures {
		if f.Game < first || f.Game >= first+l.Played || f.Setting < 0 || f.Setting >= len(l.Tallies) || f.File != l.Run.recordName(spot{f.Game, f.Setting}) {
			return errors.New("it tells of a failure in a game that it has not played")
		}
	}
	return nil
}
