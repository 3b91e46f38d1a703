package sim

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/sim/bot"
	"example.com/heist/sim/internal/program"
)

// smartBot is the name of a game's own bot.
const smartBot = "smart"

// addedBot is a bot that a plan can name. Its version is 0 if it has none.
type addedBot[G any, M comparable, V any] struct {
	version int
	newBot  func(G) heist.Bot[M, V]
}

// AddBot lets a plan name a bot, beside those of [bot.Named], and returns s.
// Letter case does not matter. A bot named "smart" is the default for every
// seat, and makes the playouts of "mcts".
func (s *Simulator[C, G, S, M, V, E]) AddBot(name string, newBot func(G) heist.Bot[M, V]) *Simulator[C, G, S, M, V, E] {
	return s.AddBotVersion(name, 0, newBot)
}

// AddBotVersion is AddBot for a bot with a version, from 1. The version is part
// of a run's id. Raise it whenever the bot's choices change, and a run that the
// old bot began is never finished by the new one, nor merged with its shards.
func (s *Simulator[C, G, S, M, V, E]) AddBotVersion(name string, version int, newBot func(G) heist.Bot[M, V]) *Simulator[C, G, S, M, V, E] {
	if s.bots == nil {
		s.bots = map[string]addedBot[G, M, V]{}
	}
	s.bots[botName(name)] = addedBot[G, M, V]{version, newBot}
	return s
}

func (s *Simulator[C, G, S, M, V, E]) defaultBot() string {
	if s.bots[smartBot].newBot != nil {
		return smartBot
	}
	return "random"
}

// bot makes the bot with a name, and notes in versions what its choices rest on.
func (s *Simulator[C, G, S, M, V, E]) bot(g G, name string, allowPrograms bool, versions botVersions) (heist.Bot[M, V], error) {
	if added := s.bots[name]; added.newBot != nil {
		versions.note(name, added.version)
		return added.newBot(g), nil
	}
	if command, ok := strings.CutPrefix(name, program.Prefix); ok {
		if !allowPrograms {
			return nil, fmt.Errorf("the bot %.60q is a program, which only the command line of the machine that plays can name", name)
		}
		b, err := program.New[S, M, V, E](g, command)
		if err != nil {
			return nil, err
		}
		versions.note(name, b.Version())
		return b, nil
	}
	var smart heist.Bot[M, V]
	if added := s.bots[smartBot]; added.newBot != nil {
		smart = added.newBot(g)
	}
	switch kind, _, _ := strings.Cut(name, ":"); kind {
	case "mcts":
		versions.note(kind, bot.SearchVersion())
		versions.note(smartBot, s.bots[smartBot].version)
	case "mcts-random":
		versions.note(kind, bot.SearchVersion())
	}
	b, err := bot.Named[S, M, V, E](g, smart, name)
	own := slices.DeleteFunc(slices.Sorted(maps.Keys(s.bots)), func(name string) bool { return name == smartBot })
	if err != nil && len(own) > 0 {
		err = fmt.Errorf("%w; this simulator also has %s", err, strings.Join(own, ", "))
	}
	return b, err
}

// botName puts a name in lower case, but leaves a program's command as it is.
func botName(name string) string {
	name = strings.TrimSpace(name)
	if n := len(program.Prefix); len(name) >= n && strings.EqualFold(name[:n], program.Prefix) {
		return program.Prefix + name[n:]
	}
	return strings.ToLower(name)
}

// botVersions holds the version of each bot of a run that has one.
type botVersions map[string]int

func (v botVersions) note(name string, version int) {
	if version != 0 {
		v[name] = version
	}
}

func (v botVersions) String() string {
	if len(v) == 0 {
		return "unknown (it was made before its bots had versions)"
	}
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(v)) {
		parts = append(parts, fmt.Sprintf("%s %d", name, v[name]))
	}
	return strings.Join(parts, ", ")
}
