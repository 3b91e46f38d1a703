package quake

import "example.com/heist/heist"

// newestRules is the version that a config gets unless it asks for another.
const newestRules = 2

// rules has a switch for each correction. The rules page says how each of
// these stood before it.
type rules struct {
	ritualIsTheWayIn     bool // DARK-1: the pentacles lead to the Ritual Chamber
	gasCostsTheAction    bool // DARK-1: a halted thief cannot act
	runCardRerollsGas    bool // DARK-6
	stunnedDefendsInFull bool // STUN-1, STUN-2
	treasureBeforeDucats bool // FIGHT-2
	flightCrossesFigures bool // FIGHT-3
	firstSeatDraftsFirst bool // INN-2
	onePieceForEachThief bool // INN-2
	takesFourthTreasure  bool // LOOT-2
}

func rulesOf(version int) rules {
	return rules{
		ritualIsTheWayIn:     version >= 2,
		gasCostsTheAction:    version >= 2,
		runCardRerollsGas:    version >= 2,
		stunnedDefendsInFull: version >= 2,
		treasureBeforeDucats: version >= 2,
		flightCrossesFigures: version >= 2,
		firstSeatDraftsFirst: version >= 2,
		onePieceForEachThief: version >= 2,
		takesFourthTreasure:  version >= 2,
	}
}

// Reopen returns the game for a config in JSON, such as that of an older record.
func (g *Game) Reopen(config []byte) (heist.Game[State, Move, View, Event], error) {
	other, err := heist.NewFromJSON(New, config)
	if err != nil {
		return nil, err
	}
	return other, nil
}

// ChangedDefaults lists the config's keys whose defaults have changed since a rules version.
func (g *Game) ChangedDefaults(since int) []string {
	if since < 2 {
		return []string{"skills", "equipment", "arcana"}
	}
	return nil
}
