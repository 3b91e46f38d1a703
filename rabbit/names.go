package rabbit

import "example.com/heist/heist/enum"

// Phase is the question that the game is asking.
type Phase uint8

// The phases, each with the moves that answer it.
const (
	PhaseNotStarted Phase = iota // the state is not from this game
	PhaseCode                    // a hunter picks a digit: MoveDigit
	PhaseRoll                    // a turn begins, or goes on: MoveRoll
	PhaseFork                    // a player passes Alley Way Road: MoveStraight or MoveAlley
	PhaseVisit                   // a card offers the Rabbit a visit: MoveVisit or MovePass
	PhaseGenerate                // the Rabbit is at an open house: MoveGenerate or MovePass
	PhaseRetry                   // the Rabbit has missed: MoveRetry or MovePass
	PhaseKey                     // a hunter is on a key space: MoveKey or MovePass
	PhaseVault                   // a player can open the vault: MoveTake or MovePass
	PhaseDebt                    // a hunter cannot pay: MoveBack or MoveWait
	PhasePropose                 // a hunter has landed with another: MoveAlly or MovePass
	PhaseAlliance                // the other answers: MoveAccept or MoveRefuse
	PhaseOffer                   // a hunter is with a key's holder: MoveOffer or MovePass
	PhaseSale                    // the holder answers: MoveAccept or MoveRefuse
	PhaseOver                    // somebody has won
)

var phases = enum.New[Phase]("phase", "not-started", "code", "roll", "fork", "visit", "generate", "retry", "key", "vault",
	"debt", "propose", "alliance", "offer", "sale", "over")

// String returns the phase's name, such as "fork".
func (p Phase) String() string { return phases.String(p) }

// MarshalText writes the phase's name.
func (p Phase) MarshalText() ([]byte, error) { return phases.Marshal(p) }

// UnmarshalText reads a phase's name.
func (p *Phase) UnmarshalText(text []byte) error { return phases.Unmarshal(p, text) }

// Option is the play option: how the Rabbit wins.
type Option uint8

// The play options.
const (
	OptionVault    Option = iota // by emptying the vault
	OptionSurvival               // by lasting Config.SurvivalRounds
	OptionFortune                // by reaching Config.Fortune
)

var options = enum.New[Option]("option", "vault", "survival", "fortune")

// String returns the option's name, such as "survival".
func (o Option) String() string { return options.String(o) }

// MarshalText writes the option's name.
func (o Option) MarshalText() ([]byte, error) { return options.Marshal(o) }

// UnmarshalText reads an option's name.
func (o *Option) UnmarshalText(text []byte) error { return options.Unmarshal(o, text) }

// Then is what follows when a moving player stops.
type Then uint8

// What can follow. In the last two the mover is the Rabbit, on the run.
const (
	ThenLand    Then = iota // a full landing
	ThenCapture             // only a try at capture, since a card made the move
	ThenNothing             // the turn ends
	ThenResume              // the hunter whose turn it is finishes its own landing
)

var thens = enum.New[Then]("sequel", "land", "capture", "nothing", "resume")

// String returns its name, such as "land".
func (t Then) String() string { return thens.String(t) }

// MarshalText writes its name.
func (t Then) MarshalText() ([]byte, error) { return thens.Marshal(t) }

// UnmarshalText reads its name.
func (t *Then) UnmarshalText(text []byte) error { return thens.Unmarshal(t, text) }

// Again is how a turn stands with its one extra roll.
type Again uint8

// The stages of the extra roll.
const (
	AgainNone Again = iota // no card has given it
	AgainOwed              // it comes when this landing is done
	AgainUsed              // it has been given
)

var extraRolls = enum.New[Again]("extra roll", "none", "owed", "used")

// String returns "none", "owed" or "used".
func (a Again) String() string { return extraRolls.String(a) }

// MarshalText writes its name.
func (a Again) MarshalText() ([]byte, error) { return extraRolls.Marshal(a) }

// UnmarshalText reads its name.
func (a *Again) UnmarshalText(text []byte) error { return extraRolls.Unmarshal(a, text) }
