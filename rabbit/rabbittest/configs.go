package rabbittest

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

// Configs generates valid configs: any options under either rules version, on
// the default board or on a map and with cards of their own. Games last at
// most 40 rounds, and a failing config shrinks towards the default board.
func Configs() *rapid.Generator[rabbit.Config] {
	return rapid.Custom(func(t *rapid.T) rabbit.Config {
		between := func(name string, low, high int) int { return rapid.IntRange(low, high).Draw(t, name) }
		c := rabbit.Config{
			Rules:          between("rules", 0, 2),
			Players:        between("players", 2, 6),
			Option:         rabbit.Option(between("option", 0, 2)),
			SurvivalRounds: between("survival rounds", 1, 40),
			MaxRounds:      between("max rounds", 1, 40),
			Digits:         between("digits", 2, 10),
			RabbitCash:     new(between("Rabbit's cash", 0, 100)),
			HunterCash:     new(between("hunters' cash", 0, 150)),
			VaultCash:      between("vault's cash", 1, 200),
			RefillRounds:   between("refill rounds", 1, 5),
			CaptureRoll:    6 - between("more faces that capture", 0, 5),
			EscapeSteps:    between("escape steps", 1, 12),
		}
		c.Fortune = *c.RabbitCash + between("fortune to make", 1, 200)
		if rapid.Bool().Draw(t, "fixed Rabbit") {
			c.RabbitSeat = new(heist.Seat(between("Rabbit's seat", 0, c.Players-1)))
		}
		if rapid.Bool().Draw(t, "own town") {
			drawTown(t, &c)
		}
		return c
	})
}

// drawTown gives a config its own map, locations and cards.
func drawTown(t *rapid.T, c *rabbit.Config) {
	places := []string{"vault", "stash1", "stash2", "stash3", "stash4", "park"}
	for i := range rapid.IntRange(1, 4).Draw(t, "locations") {
		key := fmt.Sprintf("place%d", i+1)
		c.Locations = append(c.Locations, rabbit.Location{Key: key, Name: fmt.Sprintf("Place %d", i+1)})
		places = append(places, key)
	}
	c.Map = drawMap(t, append([]string{"key", "qr"}, places...))

	still := []rabbit.Effect{rabbit.EffectGain, rabbit.EffectPay, rabbit.EffectPayVault, rabbit.EffectLoseTurn, rabbit.EffectRollAgain}
	deck := func(name string, common []rabbit.Effect, own ...rabbit.Effect) []rabbit.Card {
		return rapid.SliceOfN(cards(slices.Concat(common, own), places), 1, 6).Draw(t, name)
	}
	moving := append(slices.Clip(still), rabbit.EffectMove, rabbit.EffectGoTo)
	for i := range c.Locations {
		c.Locations[i].RabbitDeck = deck("Rabbit's deck", moving, rabbit.EffectToken, rabbit.EffectVisit)
		c.Locations[i].HunterDeck = deck("hunters' deck", moving, rabbit.EffectRide)
	}
	c.StashDeck = deck("stash deck", still, rabbit.EffectToken)
	c.HunterStashDeck = deck("hunters' stash deck", moving, rabbit.EffectRide)
	c.BlankDeck = deck("blank deck", nil, rabbit.EffectSlip, rabbit.EffectBribe, rabbit.EffectCaptured)
}

func cards(effects []rabbit.Effect, places []string) *rapid.Generator[rabbit.Card] {
	return rapid.Custom(func(t *rapid.T) rabbit.Card {
		card := rabbit.Card{Effect: rapid.SampledFrom(effects).Draw(t, "effect")}
		switch card.Effect {
		case rabbit.EffectGain, rabbit.EffectPay, rabbit.EffectPayVault, rabbit.EffectBribe, rabbit.EffectRide:
			card.Amount = rapid.IntRange(1, 60).Draw(t, "dollars")
		case rabbit.EffectSlip:
			card.Amount = rapid.IntRange(1, 12).Draw(t, "spaces")
		case rabbit.EffectMove:
			card.Amount = rapid.IntRange(1, 12).Draw(t, "spaces") * rapid.SampledFrom([]int{1, -1}).Draw(t, "way")
			card.Land = rapid.Bool().Draw(t, "land")
		case rabbit.EffectGoTo:
			card.To = rapid.SampledFrom(places).Draw(t, "to")
			card.Land = rapid.Bool().Draw(t, "land")
		}
		return card
	})
}

// drawMap lays a clockwise loop round a rectangle, with the alley straight down
// from the road, and scatters the words and start marks over it.
func drawMap(t *rapid.T, words []string) string {
	cols, rows := rapid.IntRange(6, 12).Draw(t, "columns"), rapid.IntRange(3, 8).Draw(t, "rows")
	alley := rapid.IntRange(1, cols-2).Draw(t, "alley's column")
	labels := make([]string, cols*rows)
	var free []int
	for i := range labels {
		labels[i] = arrowAt(i%cols, i/cols, cols, rows, alley)
		if labels[i] != "#" && i != alley {
			free = append(free, i)
		}
	}
	starts := rapid.Permutation(free).Draw(t, "starts")
	labels[starts[0]] = "R:" + labels[starts[0]]
	labels[starts[1]] = "H:" + labels[starts[1]]
	for n, i := range rapid.Permutation(free).Draw(t, "places")[:len(words)] {
		labels[i] = words[n] + ":" + labels[i]
	}
	var art strings.Builder
	for row := range slices.Chunk(labels, cols) {
		fmt.Fprintln(&art, strings.Join(row, " "))
	}
	return art.String()
}

func arrowAt(col, row, cols, rows, alley int) string {
	switch {
	case row == 0 && col == alley:
		return "road:>v"
	case row == 0 && col < cols-1:
		return ">"
	case row == rows-1 && col > 0:
		return "<"
	case col == cols-1 || col == alley:
		return "v"
	case col == 0:
		return "^"
	}
	return "#"
}
