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

// runCounts is all the counts of a run or of a shard. It is the shard format's
// data, so its keys must not change.
type runCounts struct {
	Run   header `json:"run"`
	Shard Shard  `json:"shard"`
	// Played is how many of the shard's games are counted, from its first on.
	Played   int             `json:"played"`
	Settings []settingCounts `json:"tallies"`
	Failures []Failure       `json:"failures,omitempty"`
	TimedOut int             `json:"timed_out,omitempty"`
	// SeedText is outside the header, where it would change the ids of older runs.
	SeedText string `json:"seed_text,omitempty"`
	// Effects follows Plan.effectPlaces. Tournament is nil in any other run.
	Effects    []effectCounts    `json:"effects,omitempty"`
	Tournament *tournamentCounts `json:"tournament,omitempty"`

	effectCounter *effectCounter
}

func newRunCounts(head header, shard Shard) *runCounts {
	l := &runCounts{Run: head, Shard: shard, SeedText: seedText(head.Plan.Seed)}
	for _, setting := range head.Settings {
		t := settingCounts{Seats: counters{}, Roles: counters{}, Bots: counters{}, Endings: counters{}, Measures: make([]series, len(setting.Measures))}
		if setting.Scored {
			t.Scores = make([]series, setting.Seats)
		}
		if setting.Board != nil {
			t.Visits = make([]int64, len(setting.Board.Spaces))
		}
		if setting.Cards != nil {
			t.Cards = newCardCounts()
		}
		l.Settings = append(l.Settings, t)
	}
	if bots := len(head.Plan.Tournament); bots > 0 {
		l.Tournament = newTournamentCounts(bots)
	}
	return l
}

// span returns the shard's first game, and the one after its last.
func (rc *runCounts) span() (first, end int) { return rc.Shard.span(rc.Run.Plan.Games) }

func (rc *runCounts) complete() bool {
	first, end := rc.span()
	return first+rc.Played == end
}

var seatNames = func() (names [heist.MaxSeats]string) {
	for seat := range names {
		names[seat] = heist.Seat(seat).String()
	}
	return names
}()

// botsIn returns each seat's bot in a game.
func (h *header) botsIn(at gameKey, buf *[heist.MaxSeats]string) []string {
	l := &h.Settings[at.setting]
	for seat := range heist.Seat(l.Seats) {
		buf[seat] = l.Bots[h.Plan.botAt(at.game, seat, l.Seats)]
	}
	return buf[:l.Seats]
}

// add counts the shard's next game, given its outcome in each setting.
func (rc *runCounts) add(game int, outcomes []outcome) error {
	rc.Played++
	var crowded error
	for i := range outcomes {
		t := &rc.Settings[i]
		if failure := outcomes[i].failure; failure != nil {
			t.Failed++
			if outcomes[i].timedOut {
				rc.TimedOut++
			}
			if len(rc.Failures) < keptFailures {
				rc.Failures = append(rc.Failures, *failure)
			}
			continue
		}
		rc.count(gameKey{game, i}, outcomes)
		if max(len(t.Roles), len(t.Endings)) > mostNames {
			crowded = fmt.Errorf("the game has more than %d different roles or endings: each must be a few fixed words", mostNames)
		}
		if t.Cards != nil {
			crowded = cmp.Or(t.Cards.add(outcomes[i].cards, outcomes[i].moves), crowded)
		}
	}
	rc.addEffects(outcomes)
	if rc.Tournament != nil {
		rc.addDuels(game, outcomes)
	}
	return crowded
}

func (rc *runCounts) count(at gameKey, outcomes []outcome) {
	t, setting, out := &rc.Settings[at.setting], &rc.Run.Settings[at.setting], &outcomes[at.setting]
	base, baseline := new(outcome), rc.Run.Plan.baseline(at.setting)
	var baseSeats, baseBots []string
	var bufs [2][heist.MaxSeats]string
	paired := at.setting != baseline && outcomes[baseline].failure == nil
	if paired {
		base, baseSeats, baseBots = &outcomes[baseline], seatNames[:rc.Run.Settings[baseline].Seats], rc.Run.botsIn(gameKey{at.game, baseline}, &bufs[0])
	}

	t.Games++
	t.Win.add(observation{true, out.winners != 0}, observation{paired, base.winners != 0})
	t.Roles.addWins(out.roles, out.winners, base.roles, base.winners)
	if !setting.Cooperative {
		t.Seats.addWins(seatNames[:setting.Seats], out.winners, baseSeats, base.winners)
		t.Bots.addWins(rc.Run.botsIn(at, &bufs[1]), out.winners, baseBots, base.winners)
	}
	// Any game could have any ending, so Win's counts serve as Of and Pairs.
	t.Endings.named(out.ending).Yes++
	if paired && out.ending != base.ending {
		t.Endings.named(out.ending).Gained++
		t.Endings.named(base.ending).Lost++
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
			twin = slices.Index(rc.Run.Settings[baseline].Measures, setting.Measures[i])
		}
		t.Measures[i].add(value, base.measures, twin)
	}
	for _, space := range out.visits {
		t.Visits[space]++
	}
}

// merge adds the counts of another shard of the same run, in any order.
func (rc *runCounts) merge(other *runCounts) {
	rc.Played += other.Played
	rc.TimedOut += other.TimedOut
	for i := range rc.Settings {
		rc.Settings[i].merge(&other.Settings[i])
	}
	rc.mergeEffects(other)
	if rc.Tournament != nil {
		rc.Tournament.merge(other.Tournament)
	}
	rc.Failures = slices.Concat(rc.Failures, other.Failures)
	slices.SortFunc(rc.Failures, func(a, b Failure) int { return cmp.Or(a.Game-b.Game, a.Setting-b.Setting) })
	rc.Failures = rc.Failures[:min(len(rc.Failures), keptFailures)]
}

// check gives counts that were read their id, and refuses any that no run could have made.
func (rc *runCounts) check() (err error) {
	rc.Run, err = rc.Run.withID()
	if err != nil {
		return err
	}
	if err := rc.Shard.check(); err != nil {
		return err
	}
	first, end := rc.span()
	if min(rc.Played, rc.TimedOut) < 0 || rc.Played > end-first || len(rc.Settings) != len(rc.Run.Settings) || len(rc.Failures) > keptFailures {
		return errors.New("its counts do not fit its plan")
	}
	empty := newRunCounts(rc.Run, rc.Shard)
	rc.SeedText = empty.SeedText
	for i := range rc.Settings {
		if err := rc.Settings[i].check(&empty.Settings[i], rc.Played); err != nil {
			return err
		}
	}
	for _, f := range rc.Failures {
		if f.Game < first || f.Game >= first+rc.Played || f.Setting < 0 || f.Setting >= len(rc.Settings) || f.File != rc.Run.recordName(gameKey{f.Game, f.Setting}) {
			return errors.New("it tells of a failure in a game that it has not played")
		}
	}
	switch {
	case (rc.Tournament == nil) != (empty.Tournament == nil):
		return errors.New("its cross-table does not fit its plan")
	case rc.Tournament != nil:
		return cmp.Or(rc.Tournament.check(len(rc.Run.Plan.Tournament), rc.Played), rc.checkEffects())
	}
	return rc.checkEffects()
}
