package sim

// A plan with Levels or a Tournament is a sweep over line-ups of bots. This file
// writes that axis, so that such a run is played, sharded and merged like any other.

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	english "example.com/heist/heist/words"

	"example.com/heist/heist"
)

// mostEntrants keeps every ordered pair within MaxSettings.
const mostEntrants = 16

// withLineups gives the plan the axis of bots that it implies, in place of any
// that an earlier call gave it.
func (p Plan) withLineups(info heist.Info) (Plan, error) {
	p.Levels, p.Tournament = botNames(p.Levels), botNames(p.Tournament)
	axes := p.Vary
	if len(axes) > 0 && axes[0].Key == BotsKey {
		axes = axes[1:]
	}
	switch {
	case len(p.Tournament) > 0 && (len(axes) > 0 || len(p.Levels) > 0):
		return p, errors.New("a tournament varies nothing but its bots")
	case len(p.Tournament) > 0:
		p.Vary, p.Rotate = []Axis{lineupAxis(tournamentLineups(p.Tournament, info))}, true
		return p, checkEntrants("a tournament", p.Tournament)
	case len(p.Levels) > 0:
		var lineups [][]string
		for _, level := range p.Levels {
			lineups = append(lineups, []string{level})
		}
		p.Vary = slices.Concat([]Axis{lineupAxis(lineups)}, axes)
		return p, checkEntrants("a check of levels", p.Levels)
	}
	return p, nil
}

func checkEntrants(what string, names []string) error {
	if len(names) < 2 || len(names) > mostEntrants {
		return fmt.Errorf("%s takes 2 to %d bots, not %d", what, mostEntrants, len(names))
	}
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			return fmt.Errorf("the bot %.60q is named twice", name)
		}
	}
	return nil
}

// tournamentLineups has a team of each bot, for a game that is played as a team.
// For any other, it has each bot alone against each other one, in the order that
// duelSetting expects.
func tournamentLineups(bots []string, info heist.Info) (lineups [][]string) {
	for _, alone := range bots {
		if info.Cooperative || info.Seats == 1 {
			lineups = append(lineups, []string{alone})
			continue
		}
		for _, rest := range bots {
			if rest != alone {
				lineups = append(lineups, append([]string{alone}, slices.Repeat([]string{rest}, info.Seats-1)...))
			}
		}
	}
	return lineups
}

// duelSetting returns the setting in which a bot is alone against another.
func duelSetting(alone, rest, bots int) int {
	if rest > alone {
		rest--
	}
	return alone*(bots-1) + rest
}

func lineupAxis(lineups [][]string) Axis {
	axis := Axis{Key: BotsKey}
	for _, lineup := range lineups {
		value, _ := json.Marshal(strings.Join(lineup, "+")) // text always has JSON
		if slices.ContainsFunc(lineup, func(name string) bool { return strings.Contains(name, "+") }) {
			value, _ = json.Marshal(lineup)
		}
		axis.Values = append(axis.Values, value)
	}
	return axis
}

// checkLineups refuses a stored plan whose axis of bots is not the one that it implies.
func (p Plan) checkLineups(first settingInfo) error {
	again, err := p.withLineups(heist.Info{Seats: first.Seats, Cooperative: first.Cooperative})
	if err == nil && (len(again.Vary) != len(p.Vary) || again.settings() != p.settings()) {
		err = errors.New("its settings do not fit its bots")
	}
	return err
}

// levelSize is how many settings each level has. A plan without levels has one level.
func (p Plan) levelSize() int { return p.settings() / max(len(p.Levels), 1) }

// baseline returns the setting that another is compared with. One that is its
// own baseline has no changes.
func (p Plan) baseline(setting int) int {
	switch size := p.levelSize(); {
	case len(p.Tournament) > 0:
		return setting
	case size == 1:
		return 0
	default:
		return setting - setting%size
	}
}

// botsAt returns the name of each seat's bot in a setting.
func (p Plan) botsAt(at gridPoint, seats int) ([]string, error) {
	names := p.Bots
	if i := slices.IndexFunc(p.Vary, func(a Axis) bool { return a.Key == BotsKey }); i >= 0 {
		value := p.Vary[i].Values[at[i]]
		var listed []string
		if json.Unmarshal(value, &listed) != nil {
			listed = strings.Split(valueText(value), "+")
		}
		names = botNames(listed)
	}
	switch len(names) {
	case seats:
		return names, nil
	case 1:
		return slices.Repeat(names, seats), nil
	}
	return nil, fmt.Errorf("%d bots are named, and the game has %s: name one bot for all seats, or one for each", len(names), english.Count(seats, "seat"))
}
