package legocity

import "example.com/heist/heist"

const newestRules = 2

// rules has a switch for each correction to the rules.
type rules struct {
	stealsAfterFreeing bool // JAIL-1
}

func rulesOf(version int) rules { return rules{stealsAfterFreeing: version >= 2} }

// Reopen returns the game for a config in JSON, such as that of an old record.
func (g *Game) Reopen(config []byte) (heist.Game[State, Move, View, Event], error) {
	other, err := heist.NewFromJSON(New, config)
	if err != nil {
		return nil, err
	}
	return other, nil
}

// ChangedDefaults returns nothing: every rules version has the same defaults.
func (g *Game) ChangedDefaults(int) []string { return nil }
