package sim

// This file says what can fairly be claimed from a run, a sweep or a tournament.

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	english "example.com/heist/heist/words"

	"gonum.org/v1/gonum/stat/distuv"

	"example.com/heist/sim/internal/interval"
	"example.com/heist/sim/internal/words"
)

// claims returns what stands out at one level, or in a run that has no levels.
func (r *Result) claims(level int) []claim {
	size := r.Plan.levelSize()
	settings := r.Settings[level*size:][:size]
	switch {
	case slices.ContainsFunc(settings, func(s Setting) bool { return s.Games < 2 }):
		return nil
	case r.Tournament != nil:
		return r.Tournament.claims()
	case size == 1:
		return r.runClaims(settings[0])
	case len(r.Effects) > 0:
		return r.gridClaims(level, settings)
	}
	return r.sweepClaims(level*size, settings)
}

// direction is 1 if an estimate is clearly above a mark, -1 if it is clearly below,
// and otherwise 0. It widens the interval for an estimate that was picked from
// among many, as Bonferroni does.
func direction(e Estimate, mark float64, among int) int {
	wider := distuv.UnitNormal.Quantile(1-0.025/float64(max(among, 1))) / interval.Z
	switch {
	case e.Value-wider*(e.Value-e.Low) > mark:
		return 1
	case e.Value+wider*(e.High-e.Value) < mark:
		return -1
	}
	return 0
}

func rateText(r Rate) string {
	value, span := words.Percent.Format(r.Value, r.Low, r.High, r.Of)
	return fmt.Sprintf("%s (%s)", value, span)
}

func pointsText(e Estimate, games int) string {
	value, span := words.Points.Format(e.Value, e.Low, e.High, games)
	return fmt.Sprintf("%s points (%s)", value, span)
}

func byValue(a, b Rate) int { return cmp.Compare(a.Value, b.Value) }

// hasTwoSides reports whether the setting is one role against another in every game.
func (s Setting) hasTwoSides() bool {
	return !s.Cooperative && len(s.ByRole) == 2 && s.ByRole[0].Of == s.Games && s.ByRole[1].Of == s.Games
}

// Fair returns the rate that each of a group of wins would have if none had an
// edge: the mean of the group.
func Fair(rates []Rate) float64 {
	wins, games := 0, 0
	for _, rate := range rates {
		wins, games = wins+rate.Count, games+rate.Of
	}
	return float64(wins) / float64(max(games, 1))
}

func (r *Result) runClaims(s Setting) (claims []claim) {
	// With unlike bots in fixed seats, an edge could be the bot's or the seat's.
	evenBots := len(s.ByBot) < 2 || r.Plan.Rotate
	switch {
	case s.Cooperative:
		verdict := []string{"loses most games", "wins about half its games", "wins most games"}[1+direction(s.Win.Estimate, 0.5, 1)]
		claims = append(claims, claim{"The team " + verdict, "it wins " + rateText(s.Win)})
	case len(s.ByBot) > 1:
		claims = append(claims, r.botClaim(s))
	}
	if s.hasTwoSides() && evenBots {
		claims = append(claims, sideClaim(s.ByRole))
	} else if evenBots {
		// A role that is in every game of a team has just the team's wins.
		roles := slices.DeleteFunc(slices.Clone(s.ByRole), func(role Rate) bool { return s.Cooperative && role.Of == s.Games })
		claims = slices.Concat(claims, edgeClaims("seat", s.BySeat), edgeClaims("role", roles))
	}
	claims = append(claims, cardClaims(s.Cards)...)
	if len(s.Endings) > 1 {
		claims = append(claims, claim{fmt.Sprintf("The commonest ending is %q", s.Endings[0].Name), rateText(s.Endings[0])})
	}
	if len(r.Plan.Levels) == 0 {
		claims = append(claims, claim{fmt.Sprintf("A game takes about %s", english.Count(int(s.Length.Median), "move")), fmt.Sprintf("8 in 10 take %d to %d", s.Length.P10, s.Length.P90)})
	}
	return claims
}

func (r *Result) botClaim(s Setting) claim {
	best := slices.MaxFunc(s.ByBot, byValue)
	c := claim{"No bot clearly wins most", fmt.Sprintf("%s leads with %s", best.Name, rateText(best))}
	if direction(best.Estimate, Fair(s.ByBot), len(s.ByBot)-1) > 0 {
		c = claim{fmt.Sprintf("The bot %s wins most", best.Name), rateText(best)}
	}
	seats := len(slices.DeleteFunc(slices.Clone(s.Bots), func(name string) bool { return name != best.Name }))
	switch {
	case seats*len(s.ByBot) != len(s.Bots):
		c.evidence += fmt.Sprintf(", with %d of the %d seats", seats, len(s.Bots))
	case !r.Plan.Rotate:
		c.evidence += ", but seats were not rotated"
	}
	return c
}

func sideClaim(sides []Rate) claim {
	ahead := slices.MaxFunc(sides, byValue)
	if direction(ahead.Estimate, Fair(sides), 1) > 0 {
		return claim{fmt.Sprintf("The game favours the side %q", ahead.Name), "it wins " + rateText(ahead)}
	}
	return claim{"Neither side has a clear edge", fmt.Sprintf("%q wins %s", ahead.Name, rateText(ahead))}
}

// edgeClaims tells of the best and the worst seat or role, if they stand out.
func edgeClaims(what string, rates []Rate) (claims []claim) {
	if len(rates) < 2 {
		return nil
	}
	fair, best, worst := Fair(rates), slices.MaxFunc(rates, byValue), slices.MinFunc(rates, byValue)
	against := fmt.Sprintf(", against a mean of %.0f%%", 100*fair)
	if direction(best.Estimate, fair, len(rates)) > 0 {
		claims = append(claims, claim{fmt.Sprintf("The %s %s wins most", what, best.Name), rateText(best) + against})
	}
	if len(rates) > 2 && direction(worst.Estimate, fair, len(rates)) < 0 {
		claims = append(claims, claim{fmt.Sprintf("The %s %s wins least", what, worst.Name), rateText(worst) + against})
	}
	if claims == nil {
		return []claim{{fmt.Sprintf("No %s has a clear edge", what), fmt.Sprintf("they win from %.1f%% to %.1f%%", 100*worst.Value, 100*best.Value)}}
	}
	return claims
}

// cardClaims tells of the dealt cards that most clearly cause wins or losses.
func cardClaims(cards *Cards) (claims []claim) {
	const mostOfASide = 3
	if cards == nil {
		return nil
	}
	for _, side := range cards.Sides {
		dealt := slices.DeleteFunc(slices.Clone(side.Cards), func(c Card) bool { return c.AsFirst == nil })
		among := len(dealt) * len(cards.Sides)
		dealt = slices.DeleteFunc(dealt, func(c Card) bool { return direction(*c.AsFirst, 0, among) == 0 })
		slices.SortStableFunc(dealt, func(a, b Card) int { return cmp.Compare(math.Abs(b.AsFirst.Value), math.Abs(a.AsFirst.Value)) })
		for _, c := range dealt[:min(len(dealt), mostOfASide)] {
			statement := fmt.Sprintf("Being dealt %q %s the wins of %s", c.Name, raisesOrLowers(c.AsFirst.Value), sideText(side.Win.Name))
			claims = append(claims, claim{statement, pointsText(*c.AsFirst, c.With.Of) + " when it comes first"})
		}
	}
	return claims
}

func raisesOrLowers(change float64) string {
	if change > 0 {
		return "raises"
	}
	return "lowers"
}

func sideText(name string) string {
	if name == teamSide {
		return "the team"
	}
	return name
}

// headline returns the win rate by which a sweep is judged: the team's, the
// first side's, or the first seat's.
func (s Setting) headline() Rate {
	switch {
	case s.hasTwoSides():
		return s.ByRole[0]
	case len(s.BySeat) > 0:
		return s.BySeat[0]
	}
	return s.Win
}

// winsOf returns the wins of the team, a seat, a role or a bot, or the zero Rate.
func (s Setting) winsOf(name string) Rate {
	rates := slices.Concat([]Rate{s.Win}, s.BySeat, s.ByRole, s.ByBot)
	i := slices.IndexFunc(rates, func(r Rate) bool { return r.Name == name })
	if i < 0 {
		return Rate{}
	}
	return rates[i]
}

// labelledChange is a change in the headline, and what was changed.
type labelledChange struct {
	what, from string
	Change
}

// changeClaims tells of the clear changes in someone's wins, the largest first.
func changeClaims(changes []labelledChange, among int, whose string) (claims []claim) {
	const most = 4
	changes = slices.DeleteFunc(slices.Clone(changes), func(c labelledChange) bool { return direction(c.Estimate, 0, among) == 0 })
	slices.SortStableFunc(changes, func(a, b labelledChange) int { return cmp.Compare(math.Abs(b.Value), math.Abs(a.Value)) })
	for _, c := range changes[:min(len(changes), most)] {
		statement := fmt.Sprintf("Going from %s to %s %s the wins of %s", c.from, c.what, raisesOrLowers(c.Value), sideText(whose))
		claims = append(claims, claim{statement, pointsText(c.Estimate, c.Pairs)})
	}
	return claims
}

// largestChange tells of the largest of some changes, none of which is clear.
func largestChange(changes []labelledChange, among int) string {
	c := slices.MaxFunc(changes, func(a, b labelledChange) int { return cmp.Compare(math.Abs(a.Value), math.Abs(b.Value)) })
	text := fmt.Sprintf("%s gives %s", c.what, pointsText(c.Estimate, c.Pairs))
	if c.Clear() {
		text += fmt.Sprintf(", as one of %d changes might by luck", among)
	}
	return text
}

// namesAt returns the names of some settings, without their level.
func (r *Result) namesAt(first, count int) (names []string) {
	for _, labels := range r.Plan.Labels()[first:][:count] {
		names = append(names, r.Plan.settingName(labels, min(len(r.Plan.Levels), 1)))
	}
	return names
}

func (r *Result) sweepClaims(first int, settings []Setting) []claim {
	names, whose := r.namesAt(first, len(settings)), settings[0].headline().Name
	var changes []labelledChange
	for i, s := range settings {
		if rate := s.winsOf(whose); rate.Change != nil {
			changes = append(changes, labelledChange{names[i], names[0], *rate.Change})
		}
	}
	claims := changeClaims(changes, len(changes), whose)
	if len(claims) == 0 && len(changes) > 0 {
		claims = []claim{{"No setting clearly changes the wins of " + sideText(whose), largestChange(changes, len(changes))}}
	}
	return slices.Concat(claims, evenClaim(settings, names), lengthClaim(settings, names))
}

func (r *Result) gridClaims(level int, settings []Setting) (claims []claim) {
	whose := settings[0].headline().Name
	effects := slices.DeleteFunc(slices.Clone(r.Effects), func(e Effect) bool {
		return e.Name != whose || e.Level != "" && e.Level != r.Plan.Levels[level]
	})
	var idle []claim
	for _, axis := range r.Plan.Vary {
		var changes []labelledChange
		for _, e := range effects {
			if e.Key == axis.Key {
				changes = append(changes, labelledChange{e.Key + "=" + e.Value, e.Key + "=" + e.From, e.Change})
			}
		}
		found := changeClaims(changes, len(effects), whose)
		claims = append(claims, found[:min(len(found), 2)]...)
		if len(found) == 0 && len(changes) > 0 {
			idle = append(idle, claim{fmt.Sprintf("The option %s has no clear effect on the wins of %s", axis.Key, sideText(whose)), largestChange(changes, len(effects))})
		}
	}
	return slices.Concat(claims, idle, evenClaim(settings, r.namesAt(level*len(settings), len(settings))))
}

// evenClaim names the setting in which two sides are most even.
func evenClaim(settings []Setting, names []string) []claim {
	if slices.ContainsFunc(settings, func(s Setting) bool { return !s.hasTwoSides() }) {
		return nil
	}
	gap := func(s Setting) float64 { return math.Abs(s.ByRole[0].Value - s.ByRole[1].Value) }
	best := 0
	for i, s := range settings {
		if gap(s) < gap(settings[best]) {
			best = i
		}
	}
	side := settings[best].ByRole[0]
	return []claim{{"The sides came nearest to even with " + names[best], fmt.Sprintf("%q wins %s", side.Name, rateText(side))}}
}

// lengthClaim tells of the largest clear change in the number of moves.
func lengthClaim(settings []Setting, names []string) (claims []claim) {
	largest := 0.0
	for i, s := range settings {
		c := s.Length.Change
		if c == nil || c.Pairs < 2 || direction(c.Estimate, 0, len(settings)-1) == 0 || math.Abs(c.Value) <= largest {
			continue
		}
		largest = math.Abs(c.Value)
		value, span := words.Difference.Format(c.Value, c.Low, c.High, c.Pairs)
		statement := fmt.Sprintf("Going from %s to %s %s the length of a game", names[0], names[i], raisesOrLowers(c.Value))
		claims = []claim{{statement, fmt.Sprintf("%s moves (%s)", value, span)}}
	}
	return claims
}

// claims compares each bot with the next in the standings.
func (t *Tournament) claims() (claims []claim) {
	for i := 0; t.Seeds > 1 && i+1 < len(t.Standings); i++ {
		bot, next, score := t.Standings[i].Bot, t.Standings[i+1].Bot, *t.Standings[i].Scores[i+1]
		statement := fmt.Sprintf("The bot %s beats %s", bot, next)
		if direction(score, 0.5, len(t.Standings)-1) <= 0 {
			statement = fmt.Sprintf("The bot %s is not clearly better than %s", bot, next)
		}
		claims = append(claims, claim{statement, "it scores " + rateText(Rate{Of: t.Seeds, Estimate: score})})
	}
	return claims
}
