package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/enum"
)

// Option is the play option: how the Rabbit wins.
type Option uint8

// The play options.
const (
	OptionVault    Option = iota // by emptying the vault
	OptionSurvival               // by lasting Config.SurvivalRounds
	OptionFortune                // by reaching Config.Fortune
)

var options = enum.New[Option]("option", "vault", "survival", "fortune")

// The values of Status.Ending. The hunters win the first, the Rabbit the rest.
const (
	EndingCaptured = "captured"
	EndingVault    = "vault emptied"
	EndingSurvived = "survived"
	EndingFortune  = "fortune made"
	EndingTime     = "out of time"
)

// ending is an index of endings.
type ending uint8

const (
	endCaptured ending = iota
	endVault
	endSurvived
	endFortune
	endTime
)

var endings = [...]string{EndingCaptured, EndingVault, EndingSurvived, EndingFortune, EndingTime}

// lastRound is the round at whose end a free Rabbit wins (END-1).
func (c *Config) lastRound() int {
	if c.Option == OptionSurvival {
		return min(c.SurvivalRounds, c.MaxRounds)
	}
	return c.MaxRounds
}

// timeEnding is how a game ends whose last round is played out.
func (g *Game) timeEnding() ending {
	if g.config.Option == OptionSurvival && int(g.lastRound) == g.config.SurvivalRounds {
		return endSurvived
	}
	return endTime
}

// fortuneMade reports whether the Rabbit has won under OptionFortune (END-1).
func (g *Game) fortuneMade(s *State) bool {
	return g.config.Option == OptionFortune && int(s.cash[s.rabbit]) >= g.config.Fortune
}

// winsAtVault reports whether the player in turn, who has just emptied the
// vault, has won without moving on.
func (g *Game) winsAtVault(s *State) bool {
	return g.fortuneMade(s) || s.turn == s.rabbit && g.config.Option == OptionVault && !g.rules.getawayBeforeWin
}

func (g *Game) vaultEnding() ending {
	if g.config.Option == OptionFortune {
		return endFortune
	}
	return endVault
}

// finish ends the game with a win for the Rabbit.
func (s *State) finish(e *env, how ending) {
	s.question = question{phase: PhaseOver, due: heist.Spectator, ending: how}
	e.log.Add(heist.Public, Event{Kind: EventGameOver, Seat: s.rabbit, Other: heist.Spectator, Ending: endings[how]})
}

// finishByCapture ends the game with a win for a hunter.
func (s *State) finishByCapture(e *env, captor heist.Seat) {
	s.question = question{phase: PhaseOver, due: heist.Spectator, ending: endCaptured, other: captor}
	e.log.Add(heist.Public, Event{Kind: EventGameOver, Seat: captor, Other: s.partner(captor), Ending: EndingCaptured})
}

// winners is END-1: the captor and its ally (ALLY-1), or else the Rabbit.
func (s *State) winners() heist.Seats {
	if s.ending == endCaptured {
		return s.other.Only().With(s.partner(s.other))
	}
	return s.rabbit.Only()
}

func (g *Game) status(s *State) heist.Status {
	switch {
	case s.stamp != g.stamp || s.phase == PhaseNotStarted:
		return heist.Status{Ending: heist.NotStarted}
	case s.phase == PhaseOver:
		return heist.Status{Winners: s.winners(), Ending: endings[s.ending]}
	}
	return heist.Status{Due: s.due.Only()}
}
