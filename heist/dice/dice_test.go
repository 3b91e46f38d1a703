package dice_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

func TestRollAgreesWithASlice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		faces := rapid.SliceOfN(rapid.IntRange(1, 6), 1, dice.Max).Draw(t, "faces")
		roll := dice.Throw(heist.Scripted(faces...), "die", len(faces))
		i, face := rapid.IntRange(0, len(faces)-1).Draw(t, "die"), rapid.IntRange(1, 6).Draw(t, "face")
		require.Equal(t, faces[i], roll.Face(i))
		require.Equal(t, slices.Contains(faces, face), roll.Has(face))
		roll, faces[i] = roll.With(i, face), face

		sum := 0
		for _, face := range faces {
			sum += face
		}
		require.Equal(t, faces, slices.Collect(roll.All()))
		require.Equal(t, []int{len(faces), sum, slices.Max(faces)}, []int{roll.Len(), roll.Sum(), roll.Highest()})

		data, err := json.Marshal(roll)
		require.NoError(t, err)
		back, err := heist.DecodeJSON[dice.Roll](data)
		require.NoError(t, err)
		require.Equal(t, roll, back)
	})
}

func TestOutOfRangeChangesNothing(t *testing.T) {
	roll := dice.Of(2, 0, 7, 5)
	assert.Equal(t, "2 5", roll.String())
	assert.Equal(t, roll, roll.With(-1, 3).With(3, 3).With(0, 7))
	assert.Zero(t, roll.Face(-1)+roll.Face(2)+roll.Face(99))
	assert.False(t, roll.Has(-1))
	assert.Equal(t, dice.Max, dice.Throw(heist.Seeded(1), "die", 99).Len())
	assert.ErrorContains(t, json.Unmarshal([]byte("[1,7]"), &roll), "each from 1 to 6")
}

func TestNothingIsAllocated(t *testing.T) {
	c := heist.Seeded(1)
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		roll := dice.Throw(c, "die", 6)
		_ = roll.With(0, roll.Highest()).Sum()
	}))
}

func Example() {
	roll := dice.Throw(heist.Scripted(3, 6, 3), "safe die", 3)
	fmt.Println(roll, "has a six:", roll.Has(6))
	// Output: 3 6 3 has a six: true
}
