package catalog

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/settings"
)

// Wire returns every game behind the JSON interface.
func (c Catalog) Wire() wire.Games {
	var games wire.Games
	for _, e := range c {
		games = append(games, e.Wire)
	}
	return games
}

// LoadRecord opens a record file of any game. If the record parts from the
// rules midway, it returns the match up to there with the error.
func (c Catalog) LoadRecord(path string) (record heist.Record, match wire.Match, err error) {
	data, err := settings.ReadFile(path, heist.MaxRecordBytes)
	if err != nil {
		return record, match, err
	}
	if len(data) <= heist.MaxRecordBytes {
		data = settings.Plain(data)
	}
	if record, err = heist.ParseRecord(data); err == nil {
		match, err = c.Wire().Load(record)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return record, match, err
}
