package sim

import (
	"fmt"
	"path"
	"runtime"
	"strings"

	"example.com/heist/heist"
	english "example.com/heist/heist/words"
	"example.com/heist/sim/internal/words"
)

const (
	// keptFailures is how many failures a result describes. It counts them all.
	keptFailures = 5
	// keptMoves bounds the record in a Failure, and keptLoop that of a game
	// that passed the limit on moves, where no one move is at fault.
	keptMoves = 10_000
	keptLoop  = 1000
)

// FailureKind is the way in which a game went wrong.
type FailureKind string

// The kinds of failure.
const (
	// Panicked is a panic in the game, a bot or a measure.
	Panicked FailureKind = "panic"
	// Errored is an error from one of them, such as a bot's illegal move.
	Errored FailureKind = "error"
	// Stalled is a game that passed Plan.MaxMoves, had no move to make, or
	// took longer than Options.Stall over one.
	Stalled FailureKind = "stall"
)

// Failure is a game that went wrong. It is in no rate and no figure.
type Failure struct {
	// Seed and Game are the plan's seed and the game's number. A run of
	// Shard{Game, Plan.Games} plays that game alone.
	Seed uint64 `json:"seed"`
	Game int    `json:"game"`
	// Setting indexes Result.Settings.
	Setting int         `json:"setting"`
	Kind    FailureKind `json:"kind"`
	// Moves is how many moves were made before it.
	Moves int `json:"moves"`
	// Reason says what was under way, and what went wrong.
	Reason string `json:"reason"`
	// File is the name that the game's record has in Options.Records.
	File string `json:"file"`
	// Record is the game up to the fault, for [heist.Open]. It is nil if the
	// setup failed. It stops at 10,000 moves, or at 1,000 if the game passed
	// Plan.MaxMoves; the one in Options.Records is whole.
	Record *heist.Record `json:"record,omitempty"`
	// SeedText is as in [Result].
	SeedText string `json:"seed_text,omitempty"`
}

// String tells the failure in one line.
func (f Failure) String() string {
	return words.Plain(fmt.Sprintf("game %d of seed %d: %s after %s: %s", f.Game, f.Seed, f.Kind, english.Count(f.Moves, "move"), f.Reason))
}

// describePanic gives a panic's value and place. It must be called while the
// panic's stack is still there. A whole stack would differ from run to run.
func describePanic(value any) string {
	var callers [32]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])])
	for below, more := false, true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if strings.HasPrefix(frame.Function, "runtime.") || strings.HasPrefix(frame.Function, "internal/") {
			below = below || frame.Function == "runtime.gopanic"
		} else if below {
			return fmt.Sprintf("%.300s, at %s:%d", fmt.Sprint(value), path.Base(frame.File), frame.Line)
		}
	}
	return fmt.Sprint(value)
}
