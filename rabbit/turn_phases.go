package rabbit

import "example.com/heist/heist/enum"

// Phase is the question that the game is asking.
type Phase uint8

// The phases, each with the moves that answer it.
const (
	PhaseNotStarted Phase = iota // the state is not from this game
	PhaseCode                    // a hunter votes for a digit: MoveDigit
	PhaseRoll                    // a turn begins, or goes on: MoveRoll
	PhaseFork                    // a player passes Alley Way Road: MoveStraight or MoveAlley
	PhaseVisit                   // a card offers the Rabbit a visit, or a hunter a ride: MoveVisit or MovePass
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

// phase is one row of phaseRows.
type phase struct {
	name, rule string
	// answers holds the phase's moves that name nothing. A phase is entered
	// only where these are legal.
	answers  []MoveKind
	wants    string // the reason for refusing any other kind of move
	declines string // what a pass means
}

var phaseRows = [...]phase{
	PhaseNotStarted: {name: "not-started"},
	PhaseCode:       {"code", "SET-3", nil, "Pick the next digit of the code first.", ""},
	PhaseRoll:       {"roll", "MOVE-1", []MoveKind{MoveRoll}, "Roll the die.", ""},
	PhaseFork:       {"fork", "MOVE-2", []MoveKind{MoveStraight, MoveAlley}, "Go straight on, or turn into the alley.", ""},
	PhaseVisit:      {"visit", "CARD-5", []MoveKind{MovePass}, "Choose a place to visit, or pass.", "stays put"},
	PhaseGenerate:   {"generate", "STASH-2", []MoveKind{MoveGenerate, MovePass}, "Generate a digit, or pass.", "leaves the generator alone"},
	PhaseRetry:      {"retry", "STASH-3", []MoveKind{MoveRetry, MovePass}, "Pay $5 to retry, or pass.", "does not pay for another try"},
	PhaseKey:        {"key", "KEY-1", []MoveKind{MoveKey, MovePass}, "Get a key, or pass.", "leaves the key"},
	PhaseVault:      {"vault", "VAULT-1", []MoveKind{MoveTake, MovePass}, "Take the vault's cash, or pass.", "leaves the vault shut"},
	PhaseDebt:       {"debt", "CARD-4", []MoveKind{MoveBack, MoveWait}, "You cannot pay, so go back a space or wait a turn.", ""},
	PhasePropose:    {"propose", "ALLY-1", []MoveKind{MovePass}, "Propose an alliance, or pass.", "proposes no alliance"},
	PhaseAlliance:   {"alliance", "ALLY-1", []MoveKind{MoveAccept, MoveRefuse}, "Accept or refuse the alliance.", ""},
	PhaseOffer:      {"offer", "KEY-2", []MoveKind{MovePass}, "Make an offer for a key, or pass.", "makes no offer for a key"},
	PhaseSale:       {"sale", "KEY-2", []MoveKind{MoveAccept, MoveRefuse}, "Accept or refuse the offer for your key.", ""},
	PhaseOver:       {name: "over"},
}

var phases = enum.Of[Phase]("phase", phaseRows[:], func(row phase) string { return row.name })
