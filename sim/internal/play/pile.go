package play

import (
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// pile is the outcomes of a draw by name. Copies of a card share a name, and
// any of them will do.
type pile struct {
	names    []string
	outcomes []int
}

func pileOf(rules *wire.Rules, d heist.Draw) (p pile) {
	for outcome := range d.From.All() {
		p.add(rules.OutcomeName(d, outcome), outcome)
	}
	return p
}

func (p *pile) add(name string, outcome int) {
	if !slices.Contains(p.names, name) {
		p.names, p.outcomes = append(p.names, name), append(p.outcomes, outcome)
	}
}

// plain makes "Walk-way", "walk way" and "walkway" one name.
func plain(name string) string {
	return strings.NewReplacer(" ", "", "-", "", "_", "", "'", "").Replace(strings.ToLower(name))
}

// find returns the outcome with a name, or the only one whose name starts so.
// A number must be whole: 1 is no way to write 10.
func (p pile) find(typed string) (outcome int, ok bool) {
	if i := slices.IndexFunc(p.names, func(name string) bool { return strings.EqualFold(name, typed) }); i >= 0 {
		return p.outcomes[i], true
	}
	found, typed := 0, plain(typed)
	for i, name := range p.names {
		if plain(name) == typed {
			return p.outcomes[i], true
		}
		if strings.HasPrefix(plain(name), typed) && strings.Trim(typed, "0123456789") != "" {
			outcome, found = p.outcomes[i], found+1
		}
	}
	return outcome, found == 1
}
