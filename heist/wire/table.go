package wire

import (
	"math/rand/v2"
	"slices"

	"example.com/heist/heist"
)

// table is one of an Engine's open matches, with its dice.
type table struct {
	number int
	match  Match
	seed   *uint64 // nil for dice that nobody can predict
	// turns holds the match's turn at each revision so far.
	turns []int
}

// Each turn has streams of its own, so a seeded match goes on the same way
// after an undo, a copy or a load, and asking a bot changes no die.
const diceStream, botStream, sampleStream = 0, 1, 2

func (t *table) botSeed(seat heist.Seat) uint64 {
	if t.seed == nil {
		return rand.Uint64()
	}
	return heist.Seeded(*t.seed, botStream, uint64(t.match.Turn()), uint64(seat)).Uint64()
}

// open numbers a match, and returns its status.
func (e *Engine) open(m Match, seed *uint64) (statusResult, error) {
	if len(e.tables) >= maxMatches {
		return statusResult{}, fail(codeLimit, "%d matches are open, which is the limit: close some", maxMatches)
	}
	if e.tables == nil {
		e.tables = map[int]*table{}
	}
	e.opened++
	t := &table{number: e.opened, seed: seed}
	t.change(m)
	e.tables[t.number] = t
	return t.status(), nil
}

// change makes m the next revision.
func (t *table) change(m Match) {
	t.match = m
	t.turns = append(t.turns, m.Turn())
}

func (t *table) revision() int { return len(t.turns) - 1 }

// undoneSince reports whether any change since a revision was an undo.
func (t *table) undoneSince(revision int) bool {
	return t.match.Turn()-t.turns[revision] != t.revision()-revision
}

// lowestTurnSince returns the last turn that has stood unchanged since a revision.
func (t *table) lowestTurnSince(revision int) int { return slices.Min(t.turns[revision:]) }

// clock says which moment of a match a result is about.
type clock struct {
	Turn     int `json:"turn" doc:"The number of moves made by all seats. An undo lowers it."`
	Revision int `json:"revision" doc:"The number of moves and undos since the match was opened. It only rises."`
}

func (t *table) clock() clock { return clock{t.match.Turn(), t.revision()} }

type statusResult struct {
	Match int `json:"match"`
	clock
	heist.Status
	Over   bool     `json:"over"`
	Roles  []string `json:"roles,omitempty" doc:"Each seat's side or character, where seats differ."`
	Scores []int    `json:"scores,omitempty" doc:"Each seat's score, once a game with points is over."`
}

func (t *table) status() statusResult {
	status := t.match.Status()
	return statusResult{t.number, t.clock(), status, status.Over(), t.match.Roles(), t.match.Scores()}
}
