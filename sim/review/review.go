// Package review says how a match went for one seat: its chance of winning
// after each move, how much of that was luck, and its costliest choices. It
// also values the moves of a live match, for hints. It works on any game, and
// links only the standard library.
//
// Each chance is the share of games that the seat wins when a bot plays them
// out, for every seat, from what that seat knew.
package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// Options says how hard to look. A zero field means its default.
type Options struct {
	// Bot plays the games out. The default is the first that the game offers.
	Bot string
	// Games is how many games are played out for each chance, up to 100,000.
	// The default is from 32 to 400, and fewer for a longer game.
	Games int
	// Seed decides every imagined die and card.
	Seed uint64
	// Workers is how many goroutines play. It changes no result. The default
	// is one for each core.
	Workers int
	// Progress, if it is not nil, is told how many of a review's steps are
	// done, by one goroutine at a time.
	Progress func(done, total int)
}

// Estimate is a chance or a change in one, where 1 is certain, with its 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Review is how a match went for one seat. Start, Choices, Others and Luck add
// up to the Chance after the last move.
type Review struct {
	Seat heist.Seat `json:"seat"`
	// Bot and Games are those of the Options, with their defaults filled in.
	Bot   string `json:"bot"`
	Games int    `json:"games"`
	// Start is the seat's chance before the first move.
	Start Estimate `json:"start"`
	// Choices is what the seat's own moves gained on the bot's, in all. Others
	// is what the other seats' moves did for it, against the bot's.
	Choices Estimate `json:"choices"`
	Others  Estimate `json:"others"`
	// Luck is the rest: dice, cards, and secrets as they came out.
	Luck  Estimate `json:"luck"`
	Moves []Move   `json:"moves"`
	// Mistakes holds up to five of the seat's choices, the costliest first.
	Mistakes []Mistake `json:"mistakes"`
}

// Move is one move of the match, by any seat.
type Move struct {
	// Turn counts the moves from 1.
	Turn int        `json:"turn"`
	Seat heist.Seat `json:"seat"`
	Text string     `json:"text"`
	// Chance is the reviewed seat's chance of winning after the move.
	Chance Estimate `json:"chance"`
	// Choice and Luck add up to the move's change in Chance. Choice is the part
	// that came of making this move and not the bot's. One move's figures are
	// rough: see Mistakes for those that were looked at closely.
	Choice float64 `json:"choice"`
	Luck   float64 `json:"luck"`
}

// Mistake is a choice for which there was a better move.
type Mistake struct {
	Turn   int   `json:"turn"`
	Played Value `json:"played"`
	Better Value `json:"better"`
	// Cost is how much more often the better move won, on the same dice. It is
	// measured on games that had no part in picking that move.
	Cost Estimate `json:"cost"`
	// Clear is true if the Cost's interval leaves out 0.
	Clear bool `json:"clear"`
}

// Value is a legal move, and the seat's chance of winning if it makes it.
type Value struct {
	Text   string   `json:"text"`
	Label  string   `json:"label"`
	Chance Estimate `json:"chance"`
	// Games is how many games were played out for it.
	Games int `json:"games"`
}

const (
	mostGames, mostWorkers = 100_000, 1024
	// The default Games plays about so many moves in a review.
	reviewMoves                   = 3_000_000
	fewestDefault, largestDefault = 32, 400
)

func (o Options) withDefaults(match wire.Match, seat heist.Seat) (Options, error) {
	rules := match.Rules()
	if rules == nil {
		return o, errors.New("the match has not started")
	}
	if seats := heist.AllSeats(rules.Info().Seats); !seats.Has(seat) {
		return o, fmt.Errorf("%v is not in this game: use one of %v", seat, seats)
	}
	if offered := rules.Game().Bots(); o.Bot == "" && len(offered) > 0 {
		o.Bot = offered[0]
	}
	if o.Progress == nil {
		o.Progress = func(int, int) {}
	}
	o.Workers = cmp.Or(o.Workers, min(runtime.GOMAXPROCS(0), mostWorkers))
	return o, cmp.Or(
		rules.CheckBot(o.Bot),
		heist.CheckRange("games", "", cmp.Or(o.Games, 1), 1, mostGames),
		heist.CheckRange("workers", "", o.Workers, 1, mostWorkers))
}

// Of reviews a match for one seat. The same match and options give the same
// review. It takes seconds, and returns ctx's error if that ends first.
//
// The seat's chances rest on its own view alone. But a review tells every
// seat's moves, so show it to a player only once the game is over.
func Of(ctx context.Context, match wire.Match, seat heist.Seat, opts Options) (*Review, error) {
	opts, err := opts.withDefaults(match, seat)
	if err != nil {
		return nil, err
	}
	r := &reviewer{seat: seat, opts: opts}
	if err := r.stepBack(match); err != nil {
		return nil, err
	}
	if err := r.pickGames(ctx); err != nil {
		return nil, err
	}
	progress := &progress{tell: opts.Progress, total: len(r.turns) + mostSuspects}
	if err := each(ctx, len(r.turns), opts.Workers, progress, r.weighTurn); err != nil {
		return nil, err
	}
	review := r.addUp()
	review.Mistakes, err = r.mistakes(ctx, review.Moves, progress)
	if err != nil {
		return nil, err
	}
	opts.Progress(progress.total, progress.total)
	return review, nil
}
