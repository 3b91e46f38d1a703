package heist

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestSetAgreesWithAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var set Set
		model := map[int]bool{}
		for _, n := range rapid.SliceOfN(rapid.IntRange(-70, 200), 0, 300).Draw(t, "toggles") {
			require.Equal(t, model[n], set.Has(n))
			if set = set.With(n); model[n] {
				set = set.Without(n)
				delete(model, n)
			} else if n >= 0 && n < MaxSet {
				model[n] = true
			}
		}
		members := slices.Sorted(maps.Keys(model))
		require.Equal(t, members, slices.Collect(set.All()))
		require.Equal(t, len(members), set.Len())
		require.Equal(t, set, SetOfBits(set.Bits()))

		data, err := json.Marshal(set)
		require.NoError(t, err)
		var back Set
		require.NoError(t, json.Unmarshal(data, &back))
		require.Equal(t, set, back)
	})
}

func TestPickAgreesWithAPlainWalk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := Seeded(rapid.Uint64().Draw(t, "seed"))
		low := r.IntN(MaxSet)
		for _, set := range []Set{{r.Uint64(), r.Uint64()}, {r.Uint64() & ^r.Uint64(), 0}, Below(low + 1 + r.IntN(40)).AndNot(Below(low)), Below(MaxSet), Below(64), {1 + r.Uint64()%255, 0}, {dieFaces, 0}, {dieFaces, 1}} {
			members := slices.Collect(set.All())
			for k, member := range members {
				require.Equal(t, member, set.nth(k))
			}
			twin := *r
			random := twin.Uint64()
			require.Equal(t, members[scale(random, len(members))], pick(set, random))
			require.Equal(t, pick(set, random), r.Draw(Draw{From: set}))
		}
	})
	assert.Zero(t, Seeded(1).Draw(Draw{}))
}

func TestBelow(t *testing.T) {
	for n, want := range map[int]int{-1: 0, 0: 0, 1: 1, 64: 64, 65: 65, 128: 128, 500: 128} {
		assert.Equal(t, want, Below(n).Len())
		assert.False(t, Below(n).Has(want))
	}
}

func TestSetRefusesBadJSON(t *testing.T) {
	assert.ErrorContains(t, json.Unmarshal([]byte("[128]"), new(Set)), "outside 0 to 127")
	assert.ErrorContains(t, json.Unmarshal([]byte("3"), new(Set)), "list of numbers")
}
