package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/interval"
)

const (
	// DefaultGames is the size of a plan that gives neither Games nor Precision.
	DefaultGames = 1000
	// MaxGames bounds the games of one run, over all its settings.
	MaxGames = 1_000_000_000
	// MaxSettings bounds the grid of a sweep.
	MaxSettings = 256
	// DefaultMaxMoves is how long a game may last, unless the plan says.
	DefaultMaxMoves = 10_000

	// mostMoves keeps a whole game's record under heist.MaxRecordBytes.
	mostMoves = 200_000
	mostAxes  = 8
)

// Plan is all that decides the results, apart from the game and its config.
// A zero field means its default.
type Plan struct {
	// Games is how many games to play in each setting. They count from 1.
	Games int `json:"games"`
	// Precision, in place of Games, asks for enough games that no 95% interval
	// on a rate, nor on a change of one in a sweep, reaches further than this
	// either way: 0.01 is one point. A role that is missing from some games
	// has fewer to go on, and a wider interval.
	Precision float64 `json:"precision,omitempty"`
	// Seed decides every die, card and choice.
	Seed uint64 `json:"seed"`
	// Bots holds one name for all seats, or one for each. The default is
	// "smart" if the simulator has it, and otherwise "random".
	Bots []string `json:"bots"`
	// Rotate moves every bot on by one seat with each game.
	Rotate bool `json:"rotate"`
	// MaxMoves is how many moves a game may take before it counts as stalled.
	MaxMoves int `json:"max_moves"`
	// Vary makes the run a sweep, with a setting for each way to take one
	// value from every axis. The last axis changes fastest. All settings are
	// played on the same seeds, and compared with the first.
	Vary []Axis `json:"vary,omitempty"`
	// Levels repeats the run or the sweep with each of these bots in every seat,
	// in place of Bots. Each of the result's Findings then says at which levels
	// it holds. The usual levels are novice, smart and expert.
	Levels []string `json:"levels,omitempty"`
	// Tournament plays each two of these bots, up to 16, against each other on
	// the same seeds, in place of Bots. See [Tournament].
	Tournament []string `json:"tournament,omitempty"`
	// Cards counts each card and kind of event, which makes games slower. See [Cards].
	Cards bool `json:"cards,omitempty"`
	// AllowPrograms lets a bot be named "exec:COMMAND", which runs that program.
	// Set it only for names that the user of this machine gave. It is never in
	// JSON, so no file or request can set it.
	AllowPrograms bool `json:"-"`
}

// withDefaults checks the plan and fills in its defaults, so that plans which mean
// the same are the same.
func (p Plan) withDefaults(defaultBot string) (Plan, error) {
	if err := p.checkAxes(); err != nil {
		return p, err
	}
	if p.Precision != 0 {
		if p.Games != 0 {
			return p, errors.New("give either the number of games or a precision, not both")
		}
		if !(p.Precision > 0 && p.Precision <= 0.5) {
			return p, fmt.Errorf("precision: %v is out of range: use a half-width above 0 and up to 0.5, such as 0.01", p.Precision)
		}
		games := interval.GamesFor(p.Precision, p.settings() > 1)
		if games > MaxGames {
			return p, fmt.Errorf("precision: %v would take %.3g games, and the limit is %d", p.Precision, games, MaxGames)
		}
		p.Games, p.Precision = int(games), 0
	}
	p.Games, p.MaxMoves = cmp.Or(p.Games, DefaultGames), cmp.Or(p.MaxMoves, DefaultMaxMoves)
	if len(p.Bots) == 0 {
		p.Bots = []string{defaultBot}
	}
	p.Bots = botNames(p.Bots)
	return p, p.checkSizes()
}

func (p Plan) checkSizes() error {
	if err := heist.CheckRange("games", "", p.Games, 1, MaxGames); err != nil {
		return err
	}
	if p.Games > MaxGames/p.settings() {
		return fmt.Errorf("%d games in each of %d settings are too many: the limit is %d in all", p.Games, p.settings(), MaxGames)
	}
	return heist.CheckRange("max moves", "", p.MaxMoves, 1, mostMoves)
}

func botNames(names []string) []string {
	names = slices.Clone(names)
	for i, name := range names {
		names[i] = botName(name)
	}
	return names
}

// botAt returns which of a setting's bots has a seat in a game.
func (p Plan) botAt(game int, seat heist.Seat, seats int) int {
	if !p.Rotate {
		return int(seat)
	}
	return (int(seat) + seats - int(firstBotSeat(game, seats))) % seats
}

// firstBotSeat returns the seat that rotation gives to a setting's first bot.
func firstBotSeat(game, seats int) heist.Seat { return heist.Seat((game - 1) % seats) }

// seedText returns a seed as text if a JSON number would not carry it whole to
// JavaScript, and otherwise "".
func seedText(seed uint64) string {
	if seed < 1<<53 {
		return ""
	}
	return strconv.FormatUint(seed, 10)
}
