package burglebros

// newestRules is the rules version of a config that names none.
const newestRules = 2

// rules has a switch for each correction. The rules page lists them under "Older rules".
type rules struct {
	entranceWaitsForAnAction bool // SET-5
	idleActsExcuseNoPacing   bool // TURN-4
	camerasSeeAGuardAppear   bool // TILE-2
	hidingIsAChoice          bool // SEEN-5
	wakingGuardLooks         bool // GUARD-1
	petermanNeedsADie        bool // CHAR-5a
	rookPicksTheMove         bool // CHAR-8a
	orderedKeypadTakesOneDie bool // CHAR-8a
	virusSplits              bool // TOOL-13
	kittyPicksAdjacentRoom   bool // LOOT-10
	gutNeedsAdjacentRoom     bool // EVENT-9
	playersOrderShiftChange  bool // EVENT-19
	squeakKeepsNearestAlarm  bool // EVENT-21
	whereIsHeFindsTheAlarm   bool // EVENT-26
}

func rulesOf(version int) rules {
	return rules{
		entranceWaitsForAnAction: version >= 2,
		idleActsExcuseNoPacing:   version >= 2,
		camerasSeeAGuardAppear:   version >= 2,
		hidingIsAChoice:          version >= 2,
		wakingGuardLooks:         version >= 2,
		petermanNeedsADie:        version >= 2,
		rookPicksTheMove:         version >= 2,
		orderedKeypadTakesOneDie: version >= 2,
		virusSplits:              version >= 2,
		kittyPicksAdjacentRoom:   version >= 2,
		gutNeedsAdjacentRoom:     version >= 2,
		playersOrderShiftChange:  version >= 2,
		squeakKeepsNearestAlarm:  version >= 2,
		whereIsHeFindsTheAlarm:   version >= 2,
	}
}
