package catalog

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/settings"
)

// wirePart is the front ends' share of an Entry.
type wirePart struct {
	Wire *wire.Game
}

func wireOf[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](
	newGame func(C) (G, error), defaults C, newBot func(G, string) (heist.Bot[M, V], error), insights []wire.Analyst[G, V],
) wirePart {
	def := wire.Define[C, G, S, M, V, E](newGame)
	def.Defaults, def.NewBot, def.Bots, def.Insights = defaults, newBot, Bots, insights
	game, _ := def.Game() // a test holds that every game accepts its defaults
	return wirePart{game}
}

// Wire returns every game behind the JSON interface.
func Wire() wire.Games {
	var games wire.Games
	for _, e := range All() {
		games = append(games, e.Wire)
	}
	return games
}

// LoadRecord opens a record file of any game. If the record parts from the
// rules midway, it returns the match up to there with the error.
func LoadRecord(path string) (record heist.Record, match wire.Match, err error) {
	data, err := settings.ReadFile(path, heist.MaxRecordBytes)
	if err != nil {
		return record, match, err
	}
	if len(data) <= heist.MaxRecordBytes {
		data = settings.Plain(data)
	}
	if record, err = heist.ParseRecord(data); err == nil {
		match, err = Wire().Load(record)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return record, match, err
}
