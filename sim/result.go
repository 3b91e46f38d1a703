package sim

import (
	"encoding/json"

	"example.com/heist/heist"
)

// ResultFormat is the version of a Result's JSON. Keys may be added without
// a new version.
const ResultFormat = 1

// Result is what a run found, and all that it takes to run it again. It holds
// no timings, so the same run always gives the same bytes.
type Result struct {
	Format int `json:"format"`
	// Run is a fingerprint of the game, rules version, config, plan and bot versions.
	Run string `json:"run"`
	// Game, Title and Rules are from the game's Info.
	Game  string `json:"game"`
	Title string `json:"title"`
	Rules int    `json:"rules"`
	// Config holds the options that are not at their defaults. With Plan, it
	// runs this again. Each Setting has its whole config.
	Config json.RawMessage `json:"config"`
	// Plan has its defaults filled in, and Precision turned into Games.
	Plan Plan `json:"plan"`
	// SeedText is the plan's seed as text. It is there only if the seed is 2^53 or
	// more, where JavaScript would read another number.
	SeedText string `json:"seed_text,omitempty"`
	// BotVersions holds the version of each bot that has one.
	BotVersions map[string]int `json:"bot_versions,omitempty"`
	Shard       Shard          `json:"shard"`
	// Played counts the games played in each setting, failed ones too.
	Played int `json:"played"`
	// Complete is false if the run was stopped before the shard's last game.
	Complete bool `json:"complete"`
	// Findings says in sentences what stands out, the weightiest first.
	Findings []Finding `json:"findings,omitempty"`
	// Tournament is nil unless the plan has one.
	Tournament *Tournament `json:"tournament,omitempty"`
	// Effects has each option's own effect, if the plan varies two or more.
	Effects []Effect `json:"effects,omitempty"`
	// Settings has one entry, or for a sweep one for each point of its grid.
	Settings []Setting `json:"settings"`
	// Failed counts the games that went wrong, and Failures tells of the first 5.
	Failed   int       `json:"failed"`
	Failures []Failure `json:"failures,omitempty"`
	// TimedOut counts the failed games in which a move took longer than
	// Options.Stall. Another try may play those to their end.
	TimedOut int `json:"timed_out,omitempty"`

	counts *runCounts
}

// Setting is the findings for one config and one set of bots.
type Setting struct {
	// Name is as in "players=3 stealth=4", and Values has the same values, one
	// for each axis. Both are empty outside a sweep.
	Name   string   `json:"name,omitempty"`
	Values []string `json:"values,omitempty"`
	// Config is the whole config, with its defaults filled in.
	Config      json.RawMessage `json:"config"`
	Cooperative bool            `json:"cooperative"`
	// Bots names each seat's bot in game 1.
	Bots []string `json:"bots"`
	// Games counts the games that finished, and Failed the rest.
	Games  int `json:"games"`
	Failed int `json:"failed"`

	// Win is how often a game had a winner: in a co-operative game, the team.
	Win Rate `json:"win"`
	// BySeat, ByRole and ByBot are win rates. A game counts once for each role
	// or bot that is in it, as a win if any of its seats won, so a shared win
	// counts for all who share it. A co-operative game has only ByRole. ByBot
	// is empty if every seat of every setting has the same bot, and has a Change
	// only for a bot that has the same seats in both settings.
	BySeat []Rate `json:"by_seat,omitempty"`
	ByRole []Rate `json:"by_role,omitempty"`
	ByBot  []Rate `json:"by_bot,omitempty"`
	// Endings is why games ended, the commonest first.
	Endings []Rate `json:"endings"`

	// Length is the number of moves, by all seats.
	Length Figure `json:"length"`
	// Scores has a figure for each seat, if the game is [heist.Scored].
	Scores []Figure `json:"scores,omitempty"`
	// Measures has the game's own measures, and then those that were added.
	Measures []Figure `json:"measures,omitempty"`

	// Board is nil unless the game is [heist.Mapped]. Visits then has an entry
	// for each of its spaces, in order.
	Board  *heist.Board `json:"-"`
	Visits []Visit      `json:"visits,omitempty"`

	// Cards is nil unless the plan asks for it.
	Cards *Cards `json:"cards,omitempty"`
}

// Estimate is a value and its 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Change is how far a rate or a mean is from that of a sweep's first setting,
// or with [Plan.Levels] from the first of its own level.
// It is taken seed by seed, so luck that both settings had cancels out.
type Change struct {
	Estimate
	// Pairs counts the seeds on which both settings had the rate or figure.
	Pairs int `json:"pairs"`
}

// Clear reports whether the interval leaves out 0. Where there is no real
// change, that still happens about one time in twenty.
func (c Change) Clear() bool { return c.Pairs > 1 && (c.Low > 0 || c.High < 0) }

// Rate is how often something happened, from 0 to 1, with Wilson's interval.
type Rate struct {
	Name string `json:"name"`
	// Count is the games in which it happened, out of the Of in which it could.
	Count int `json:"count"`
	Of    int `json:"of"`
	Estimate
	// Change is nil in the first setting, and where that lacks this rate.
	Change *Change `json:"change,omitempty"`
}

// Figure describes a whole number that is taken from each game. It is exact up
// to 4,096 different values. Past that, near values are counted together, and
// the mean's interval widens to allow for it.
type Figure struct {
	Name string `json:"name"`
	// Mean has Student's interval. With one game there is none, and both ends
	// are the value itself.
	Mean Estimate `json:"mean"`
	// Min to Max are quantiles: a tenth of the games are at or below P10.
	Min       int64     `json:"min"`
	P10       int64     `json:"p10"`
	P25       int64     `json:"p25"`
	Median    int64     `json:"median"`
	P75       int64     `json:"p75"`
	P90       int64     `json:"p90"`
	Max       int64     `json:"max"`
	Histogram Histogram `json:"histogram"`
	// Bulk is the Histogram without the few games that lie far from the rest, and
	// would squash it. It is nil if there are none.
	Bulk *Histogram `json:"bulk,omitempty"`
	// Change is nil in the first setting, and where that lacks this figure.
	Change *Change `json:"change,omitempty"`
}

// Histogram counts games in up to 40 bins. Bin i holds the Width values that
// start at From + i*Width.
type Histogram struct {
	From   int64 `json:"from"`
	Width  int64 `json:"width"`
	Counts []int `json:"counts"`
}

// Visit is how often a player's piece came to a space in an average game.
type Visit struct {
	Space   string  `json:"space"`
	PerGame float64 `json:"per_game"`
}
