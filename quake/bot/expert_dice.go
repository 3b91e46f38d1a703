package bot

import (
	"example.com/heist/heist"
	"example.com/heist/quake"
)

// sharedDice gives a figure the same dice for the same deed, whatever was done
// before it. So two moves that are tried with the same luck differ by their
// merit, and little by chance.
type sharedDice struct {
	key uint64
	// drawn counts this step's draws, by the first letter of what they are for.
	drawn [32]uint8
}

// prepare sets the dice for a step that is made from a view.
func (d *sharedDice) prepare(luck uint64, v *quake.View) {
	*d = sharedDice{key: mix(luck, uint64(v.Active.Thief))}
	switch {
	case v.Patrol != quake.NoFigure:
		d.key = mix(luck, uint64(v.Patrol))
	case v.Phase == quake.PhaseMilitia:
		d.key = mix(luck, uint64(v.Militia[0]), uint64(v.Militia[1]))
	case v.Phase == quake.PhaseReroll || v.Phase == quake.PhaseGamble || v.Phase == quake.PhaseGas:
		d.key = mix(d.key, uint64(v.Phase), uint64(v.Pot), uint64(len(v.Discards)))
	}
}

func (d *sharedDice) Draw(draw heist.Draw) int {
	letter := draw.What[0] % uint8(len(d.drawn))
	d.drawn[letter]++
	skip := mix(d.key, uint64(letter), uint64(d.drawn[letter])) % uint64(draw.From.Len())
	rest := draw.From
	for range skip {
		rest = rest.Without(rest.First())
	}
	return rest.First()
}

func (*sharedDice) Err() error { return nil }

// mix hashes numbers into one that looks random, by the SplitMix64 finaliser.
func mix(numbers ...uint64) (hash uint64) {
	for _, n := range numbers {
		hash += n + 0x9e3779b97f4a7c15
		hash = (hash ^ hash>>30) * 0xbf58476d1ce4e5b9
		hash = (hash ^ hash>>27) * 0x94d049bb133111eb
		hash ^= hash >> 31
	}
	return hash
}
