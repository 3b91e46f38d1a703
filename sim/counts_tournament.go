package sim

import "errors"

// tournamentCounts compares each two bots seed by seed. On a seed, each of the
// two has had the same seat and the same dice. The one that won there, where the
// other did not, is ahead.
type tournamentCounts struct {
	// Seeds counts those on which no game failed. The rest are left out.
	Seeds int `json:"seeds"`
	// Ahead[a][b] counts the seeds on which bot a was ahead of bot b.
	Ahead [][]int `json:"ahead"`
	// Products[a][b] adds up a's lead times b's. A bot's lead on a seed is how
	// many bots it was ahead of, less how many it was behind. The ratings'
	// intervals need it, since pairs that share a seed share its luck.
	Products [][]int64 `json:"products"`
}

func newTournamentCounts(bots int) *tournamentCounts {
	t := new(tournamentCounts)
	for range bots {
		t.Ahead = append(t.Ahead, make([]int, bots))
		t.Products = append(t.Products, make([]int64, bots))
	}
	return t
}

// addDuels counts one seed of a tournament, given its outcome in each setting.
func (rc *runCounts) addDuels(game int, outcomes []outcome) {
	for i := range outcomes {
		if outcomes[i].failure != nil {
			return
		}
	}
	t, bots, first := rc.Tournament, len(rc.Run.Plan.Tournament), &rc.Run.Settings[0]
	won := func(bot, rival int) bool {
		if first.Cooperative || first.Seats == 1 {
			return outcomes[bot].winners != 0
		}
		return outcomes[duelSetting(bot, rival, bots)].winners.Has(firstBotSeat(game, first.Seats))
	}
	var leads [mostEntrants]int64
	for a := range bots {
		for b := range bots {
			if a != b && won(a, b) && !won(b, a) {
				t.Ahead[a][b]++
				leads[a]++
				leads[b]--
			}
		}
	}
	t.Seeds++
	for a := range bots {
		for b := range bots {
			t.Products[a][b] += leads[a] * leads[b]
		}
	}
}

func (t *tournamentCounts) merge(other *tournamentCounts) {
	t.Seeds += other.Seeds
	for a := range t.Ahead {
		for b := range t.Ahead {
			t.Ahead[a][b] += other.Ahead[a][b]
			t.Products[a][b] += other.Products[a][b]
		}
	}
}

// check refuses counts that no tournament of so many bots and seeds could have made.
func (t *tournamentCounts) check(bots, played int) error {
	wrong := errors.New("its cross-table does not add up")
	if t.Seeds < 0 || t.Seeds > played || len(t.Ahead) != bots || len(t.Products) != bots {
		return wrong
	}
	for a := range bots {
		if len(t.Ahead[a]) != bots || len(t.Products[a]) != bots {
			return wrong
		}
		for b := range a + 1 {
			if min(t.Ahead[a][b], t.Ahead[b][a]) < 0 || t.Ahead[a][b] > t.Seeds-t.Ahead[b][a] {
				return wrong
			}
		}
	}
	return nil
}
