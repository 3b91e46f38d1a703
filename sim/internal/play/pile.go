package play

import (
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/heist/words"
)

// pile is the outcomes of a draw by name. Copies of a card share a name, and
// any of them will do.
type pile struct {
	names    []string
	outcomes []int
	// floor is the number that the question ends in, as in "patrol card of
	// floor 1". People put it before the name: 1A1 for A1.
	floor string
}

const digits = "0123456789"

func pileOf(rules *wire.Rules, d heist.Draw) (p pile) {
	p.floor = d.What[len(strings.TrimRight(d.What, digits)):]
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
	return strings.NewReplacer("'", "", "’", "").Replace(words.Fold(name))
}

// find returns the outcome with a name, or the only one whose name starts so.
func (p pile) find(typed string) (outcome int, ok bool) {
	for _, same := range []func(name string) bool{
		func(name string) bool { return strings.EqualFold(name, typed) },
		func(name string) bool { return plain(name) == plain(typed) },
		func(name string) bool { return !isNumber(name) && p.floor+plain(name) == plain(typed) },
	} {
		if i := slices.IndexFunc(p.names, same); i >= 0 {
			return p.outcomes[i], true
		}
	}
	if fitting := p.starting(typed); len(fitting.names) == 1 {
		return fitting.outcomes[0], true
	}
	return 0, false
}

// starting returns the names that start with what was typed. A number must be
// whole: 1 is no way to write 10.
func (p pile) starting(typed string) (fitting pile) {
	for i, name := range p.names {
		if strings.HasPrefix(plain(name), plain(typed)) && !isNumber(typed) {
			fitting.add(name, p.outcomes[i])
		}
	}
	return fitting
}

// isNumber reports whether a name has nothing in it but digits.
func isNumber(name string) bool { return strings.Trim(plain(name), digits) == "" }
