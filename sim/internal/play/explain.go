package play

// This file shows what a game says of itself.

import (
	"strings"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/about"
	"example.com/heist/sim/internal/settings"
)

func (s *session) showPrompt() {
	if prompt, due := s.match.Prompt(s.holder); due {
		s.say("%s", strings.Join(settings.Wrap(prompt.Text.String(), width), "\n"))
	}
}

func (s *session) showRules(topic string) error {
	text, err := about.Topic(s.rules, topic)
	if err == nil {
		s.say("%s", text)
	}
	return err
}

func (s *session) brief(string) error {
	if err := s.guard(s.unheard); err != nil {
		return err
	}
	s.say("%s", s.match.Summary(s.holder))
	return nil
}

// showScores gives each score with its parts, where the game tells them.
func (s *session) showScores() {
	result, _ := s.match.Result(s.holder)
	if len(result.Scores) == 0 {
		for seat, score := range s.match.Scores() {
			s.say("  %s: %d", s.names(heist.Seat(seat).Only()), score)
		}
	}
	for _, score := range result.Scores {
		who := "The team"
		if score.Seat != heist.Spectator {
			who = s.names(score.Seat.Only())
		}
		s.say("  %s: %d", who, score.Total)
		for _, part := range score.Parts {
			s.say("    %+4d  %s", part.Points, part.Label)
		}
	}
	if len(result.TieBreak) > 0 {
		s.sayWrapped(result.TieBreak.String())
	}
}
