package rabbit

import "example.com/heist/heist"

const newestRules = 2

// rules holds a switch for each difference between rules versions. A rule reads
// its switch, and never a version number.
type rules struct {
	everyHunterVotes   bool // SET-3: not only one hunter for each digit
	captureWhenever    bool // CATCH-5: not only when the player in turn arrives
	captureOnQRSpace   bool // BLANK-4: the space is no sanctuary
	everyArrivalVisits bool // STASH-5: not only a full landing at a Stash House
	getawayBeforeWin   bool // END-1: the Rabbit moves on from the vault before it wins
	alliesSplitCash    bool // ALLY-4
}

func rulesOf(version int) rules {
	return rules{
		everyHunterVotes:   version >= 2,
		captureWhenever:    version >= 2,
		captureOnQRSpace:   version >= 2,
		everyArrivalVisits: version >= 2,
		getawayBeforeWin:   version >= 2,
		alliesSplitCash:    version >= 2,
	}
}

// Reopen returns the game for another config, in JSON. See [heist.Versioned].
func (g *Game) Reopen(config []byte) (heist.Game[State, Move, View, Event], error) {
	other, err := heist.NewFromJSON(New, config)
	if err != nil {
		return nil, err
	}
	return other, nil
}

// ChangedDefaults lists the config's keys whose defaults are not those of an
// older rules version.
func (g *Game) ChangedDefaults(since int) []string {
	if since >= 2 {
		return nil
	}
	return []string{"hunter_cash", "locations", "hunter_stash_deck"}
}
