package legocity

import "cmp"

// defaultMap is our own city (PART-5), with the printed one's size and buildings (PART-4).
const defaultMap = `bank   bank         . S        .        . post-office  lighthouse
bank   jeweller     . .        .        . post-office  .
.      .            . .        P        . .            .
S      .            . museum   museum   . .            S
.      .            . toy-shop toy-shop S .            .
S      .            . P        .        . .            J
bakery coffee-house . .        .        . fire-station fire-station
bakery pizzeria     . .        S        . fire-station fire-station
`

// DefaultConfig returns the plain game on the default map.
func DefaultConfig() Config { return Config{}.withDefaults() }

func (c Config) withDefaults() Config {
	c.Players = cmp.Or(c.Players, 2)
	c.Rules = cmp.Or(c.Rules, newestRules)
	c.MaxTurns = cmp.Or(c.MaxTurns, 200)
	c.Map = cmp.Or(c.Map, defaultMap)
	return c
}
