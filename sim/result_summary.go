package sim

import (
	"cmp"
	"maps"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/interval"
)

const (
	mostBins = 40
	// farOut is how many times the span of 8 games in 10 a game must lie beyond
	// them, to be left out of a figure's Bulk.
	farOut = 2
)

// result works out the statistics. The counts must not change afterwards.
func (rc *runCounts) result() *Result {
	head := rc.Run.copy() // the caller may change what it is given
	r := &Result{
		Format: ResultFormat, Run: head.id, Game: head.Game, Title: head.Title, Rules: head.Rules, Config: head.Config, Plan: head.Plan,
		Shard: rc.Shard, Played: rc.Played, Complete: rc.complete(), Failures: slices.Clone(rc.Failures), counts: rc,
		SeedText: rc.SeedText, BotVersions: head.BotVersions, TimedOut: rc.TimedOut,
	}
	for i := range r.Failures {
		r.Failures[i].SeedText = r.SeedText
	}
	mixedBots := len(head.Plan.Levels) == 0 && slices.ContainsFunc(head.Settings, func(s settingInfo) bool {
		return slices.ContainsFunc(s.Bots, func(name string) bool { return name != head.Settings[0].Bots[0] })
	})
	labels, endings := head.Plan.Labels(), rc.endings()
	for i, setting := range head.Settings {
		s := rc.Settings[i].summary(setting, endings)
		s.Name = head.Plan.settingName(labels[i], 0)
		if !mixedBots {
			s.ByBot = nil
		}
		for n, rate := range s.ByBot {
			if !head.Plan.sameSeats(rate.Name, setting.Bots, head.Settings[head.Plan.baseline(i)].Bots) {
				s.ByBot[n].Change = nil // it would come of who was seated
			}
		}
		r.Settings, r.Failed = append(r.Settings, s), r.Failed+s.Failed
	}
	r.Effects = rc.effects()
	if rc.Tournament != nil {
		r.Tournament = rc.Tournament.summary(head.Plan.Tournament)
	}
	r.Findings = r.findings()
	return r
}

// sameSeats reports whether a bot has the same seats in two line-ups. With
// rotation it is enough that it has as many.
func (p Plan) sameSeats(bot string, lineup, other []string) bool {
	seatsIn := func(lineup []string) (seats heist.Seats) {
		for seat, name := range lineup {
			if name == bot {
				seats |= heist.Seat(seat).Only()
			}
		}
		return seats
	}
	mine, theirs := seatsIn(lineup), seatsIn(other)
	return len(lineup) == len(other) && (mine == theirs || p.Rotate && mine.Len() == theirs.Len())
}

// endings lists those of every setting, since one that a setting never had is
// still a finding: its rate there is 0.
func (rc *runCounts) endings() []string {
	all := counters{}
	for i := range rc.Settings {
		maps.Copy(all, rc.Settings[i].Endings)
	}
	return slices.Sorted(maps.Keys(all))
}

func (t *settingCounts) summary(l settingInfo, endings []string) Setting {
	s := Setting{
		Values: l.Values, Config: l.Config, Cooperative: l.Cooperative, Bots: l.Bots, Board: l.Board, Games: t.Games, Failed: t.Failed,
		Win: t.Win.rate("anyone"), ByRole: t.Roles.rates(), ByBot: t.Bots.rates(), Endings: []Rate{}, Length: t.Length.figure("moves"),
	}
	if l.Cooperative {
		s.Win.Name = "team"
	}
	for _, name := range seatNames {
		if c := t.Seats[name]; c != nil {
			s.BySeat = append(s.BySeat, c.rate(name))
		}
	}
	for _, name := range endings {
		s.Endings = append(s.Endings, t.endingCounter(*cmp.Or(t.Endings[name], new(counter))).rate(cmp.Or(name, "no reason given")))
	}
	slices.SortStableFunc(s.Endings, func(a, b Rate) int { return b.Count - a.Count })
	for seat, score := range t.Scores {
		s.Scores = append(s.Scores, score.figure(seatNames[seat]))
	}
	for i, measure := range t.Measures {
		s.Measures = append(s.Measures, measure.figure(l.Measures[i]))
	}
	for i, n := range t.Visits {
		s.Visits = append(s.Visits, Visit{l.Board.Spaces[i].ID, interval.Round(float64(n) / float64(max(t.Games, 1)))})
	}
	if t.Cards != nil {
		s.Cards = t.Cards.summary(l.Cards, len(t.Roles))
	}
	return s
}

func (c counter) rate(name string) Rate {
	r := Rate{Name: name, Count: c.Yes, Of: c.Of, Estimate: Estimate(interval.Wilson(c.Yes, c.Of))}
	if c.Pairs > 0 {
		r.Change = &Change{Estimate(interval.Paired(c.Gained, c.Lost, c.Pairs)), c.Pairs}
	}
	return r
}

func (c counters) rates() []Rate {
	var rates []Rate
	for _, name := range slices.Sorted(maps.Keys(c)) {
		rates = append(rates, c[name].rate(name))
	}
	return rates
}

func (s series) figure(name string) Figure {
	f := Figure{Name: name, Histogram: Histogram{Width: 1, Counts: []int{}}}
	if s.Values.Len() == 0 {
		return f
	}
	sample := s.Values.Sample()
	q := sample.Quantile
	f.Mean = Estimate(sample.Mean())
	f.Min, f.P10, f.P25, f.Median, f.P75, f.P90, f.Max = q(0), q(0.1), q(0.25), q(0.5), q(0.75), q(0.9), q(1)
	f.Histogram.From, f.Histogram.Width, f.Histogram.Counts = sample.Bins(mostBins)
	if reach := farOut * (f.P90 - f.P10); reach > 0 && (f.Max > f.P90+reach || f.Min < f.P10-reach) {
		f.Bulk = new(Histogram)
		f.Bulk.From, f.Bulk.Width, f.Bulk.Counts = sample.Between(f.P10-reach, f.P90+reach).Bins(mostBins)
	}
	if pairs := s.Changes.Len(); pairs > 0 {
		f.Change = &Change{Estimate(s.Changes.Sample().Mean()), pairs}
	}
	return f
}
