package bot

import (
	"slices"

	"example.com/heist/heist"
	"example.com/heist/robnrun"
)

// table is what the clues and their timing have told everyone. It rests only on
// what a view keeps for good, so every expert works out the same.
type table struct {
	worlds worlds
	broken bool // no world kept one of the conventions
}

// guess is that the safes need at least so many of a tool in all.
type guess struct {
	tool  robnrun.Tool
	count int
}

func (g guess) holdsFor(need robnrun.Tools) bool { return need.Count(g.tool) >= g.count }

// readTable goes through the robbery's rounds and clues in order. It returns nil
// if the boss is not keeping an expert's conventions.
func (b expert) readTable(v *robnrun.View) *table {
	if !bossActsAsExpert(v) {
		return nil
	}
	blank := robnrun.View{
		Seat: heist.Spectator, Boss: v.Boss, Phase: robnrun.PhaseClues, UsedSafes: v.UsedSafes, SafeCount: v.SafeCount,
		FirstDefaults: v.FirstDefaults, Hands: make([]robnrun.HandView, len(v.Hands)),
	}
	t := &table{worlds: b.g.Candidates(blank, nil)}
	opening := len(openers(v))
	round := 1 // the first that the boss has not yet ended
	for i := range v.Notes {
		n := &v.Notes[i]
		t.readTiming(n, round, i < opening)
		t.readWords(b.g, n, v.Boss)
		round = int(n.Round)
		if n.Clue == robnrun.ClueListen { // it ends the round's clues by itself
			round++
		}
	}
	switch {
	case v.Pending.Clue != 0:
		t.readTiming(&v.Pending, round, false)
	case slices.ContainsFunc(v.Clues[:], func(card robnrun.ClueCard) bool { return card.FaceUp }):
		t.readSilence(v.Round - round)
		if v.Phase == robnrun.PhasePlay && round <= v.Round {
			t.readSilence(1)
		}
	}
	if t.broken {
		return nil
	}
	slices.Sort(t.worlds)
	return t
}

// readSilence takes each round that the boss ended as a yes to the best guess.
func (t *table) readSilence(rounds int) {
	for range min(rounds, mostTools) {
		t.settle(t.bestGuess(), true)
	}
}

// mostTools is the most that a robbery can need, and so the most guesses.
const mostTools = 15

// readTiming takes the rounds before a clue as yeses, and the clue as a no.
func (t *table) readTiming(n *robnrun.Note, round int, opener bool) {
	t.broken = t.broken || n.Round == 0
	t.readSilence(int(n.Round) - round)
	if !opener {
		t.settle(t.bestGuess(), false)
	}
}

// readWords takes what a clue says, and what the conventions add to that.
func (t *table) readWords(g *robnrun.Game, n *robnrun.Note, boss heist.Seat) {
	likelihood := t.worlds.odds(n.FaceUp)
	t.worlds = t.worlds.where(t.worlds[:0], func(need robnrun.Tools) bool { return g.Fits(*n, need) })
	switch {
	case namesATool(n.Clue):
		t.keep(func(need robnrun.Tools) bool {
			return conventionalTool(n.Clue, &likelihood, need.Minus(n.FaceUp)) == n.Tool
		})
	case hasConvention(n.Clue):
		t.keep(func(need robnrun.Tools) bool { return conventional(n, boss, need) })
	}
}

func namesATool(clue robnrun.Clue) bool {
	return clue == robnrun.ClueNeeded || clue == robnrun.ClueUnneeded
}

// conventionalTool returns the tool that clue 1 or 2 should name.
func conventionalTool(clue robnrun.Clue, likelihood *odds, missing robnrun.Tools) (choice robnrun.Tool) {
	needed, most := clue == robnrun.ClueNeeded, -1.0
	for t := robnrun.Dynamite; t <= robnrun.Acid; t++ {
		surprise := likelihood[t]
		if needed {
			surprise = 1 - likelihood[t]
		}
		if missing.Has(t) == needed && surprise > most {
			choice, most = t, surprise
		}
	}
	return choice
}

// bestGuess returns the likeliest card that is not sure. Its tool is NoTool if
// every card is.
func (t *table) bestGuess() guess {
	if len(t.worlds) == 0 {
		return guess{}
	}
	sure := t.worlds[0]
	for _, need := range t.worlds {
		sure -= sure.Minus(need)
	}
	beyond := t.worlds.odds(sure)
	tool := beyond.likeliest(everyTool)
	return guess{tool, sure.Count(tool) + 1}
}

func (t *table) settle(g guess, right bool) {
	if g.tool != robnrun.NoTool {
		t.keep(func(need robnrun.Tools) bool { return g.holdsFor(need) == right })
	}
}

// keep narrows the worlds by a convention.
func (t *table) keep(keeps func(need robnrun.Tools) bool) {
	t.worlds = t.worlds.where(t.worlds[:0], keeps)
	t.broken = t.broken || len(t.worlds) == 0
}

func (t *table) allows(need robnrun.Tools) bool {
	_, found := slices.BinarySearch(t.worlds, need)
	return found
}
