package sim

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/sim/internal/toy"
)

func TestAMergeEqualsTheSingleRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plan := busyPlan
		plan.Seed, plan.Games = rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 30).Draw(t, "games")
		var shards []*Result
		for i, n := 1, rapid.IntRange(1, 4).Draw(t, "shards"); i <= n; i++ {
			data, err := run(t, busyConfig, plan, Options{Shard: Shard{i, n}}).Encode()
			require.NoError(t, err)
			shard, err := Decode(data)
			require.NoError(t, err)
			shards = append(shards, shard)
		}
		merged, err := Merge(rapid.Permutation(shards).Draw(t, "order")...)
		require.NoError(t, err)
		require.Equal(t, allBytes(t, run(t, busyConfig, plan, Options{})), allBytes(t, merged))
	})
}

func TestMergedRowsEqualTheSingleRuns(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, games := range []int{2, 50} { // with 2, the first shard is empty
		plan := busyPlan
		plan.Games = games
		var want, got, last strings.Builder
		run(t, busyConfig, plan, Options{CSV: &want})
		for i, name := range []string{"a", "b", "c"} {
			last.Reset()
			run(t, busyConfig, plan, Options{Shard: Shard{i + 1, 3}, Checkpoint: name, CSV: &last, Overwrite: true})
		}
		require.NoError(t, MergeCSV(&got, "c", "a", "b"))
		assert.Equal(t, want.String(), got.String())
		assert.Contains(t, last.String(), `""chance"":30`, "a shard's own rows carry the config")
	}

	var none strings.Builder
	require.NoError(t, os.Remove("c"+rowsSuffix))
	assert.ErrorContains(t, MergeCSV(&none, "a", "b", "c"), "c has the rows of 0 of its 17 games in c.rows")
	assert.ErrorContains(t, MergeCSV(&none, "a", "b"), "shard 3/3 is missing")
	assert.Empty(t, none.String())
}

func TestMergeRefusesBadShardsByName(t *testing.T) {
	t.Chdir(t.TempDir())
	save := func(name string, seed uint64, shard Shard) {
		plan := busyPlan
		plan.Seed = seed
		run(t, busyConfig, plan, Options{Shard: shard, Checkpoint: name})
	}
	save("one", 1, Shard{1, 3})
	save("copy", 1, Shard{1, 3})
	save("two", 1, Shard{2, 3})
	save("reseeded", 2, Shard{3, 3})
	save("half", 1, Shard{2, 2})
	save("speck", 1, Shard{2, MaxGames})
	runPart(t, Options{Checkpoint: "part"})
	require.NoError(t, os.WriteFile("torn", []byte(read(t, "two")[:200]), 0o666))

	for want, paths := range map[string][]string{
		"there are no shards to merge":                   {},
		"shard 3/3 is missing":                           {"one", "two"},
		"shards 1/3, 3/3 are missing":                    {"two"},
		"21/1000000000 and 999999979 more are missing":   {"speck"},
		"shard 1/3 is repeated: it is both one and copy": {"one", "two", "copy"},
		"half is shard 2/2, but one is one of 3":         {"one", "half"},
		"part is unfinished":                             {"part"},
		"torn: the shard is damaged":                     {"one", "torn"},
		"open nowhere":                                   {"one", "nowhere"},

		"reseeded is not of the same run as one: it has seed 2, not 1": {"one", "two", "reseeded"},
	} {
		_, err := MergeFiles(paths...)
		assert.ErrorContains(t, err, want)
	}
}

func TestAJoinerTakesShardsOfAnySplitInOrder(t *testing.T) {
	var wantRows, gotRows strings.Builder
	want := run(t, busyConfig, busyPlan, Options{CSV: &wantRows})
	var joined Joiner
	for _, shard := range []Shard{{1, 2}, {3, 4}, {4, 4}} {
		_, err := joined.Result()
		require.Error(t, err)
		var rows bytes.Buffer
		part := run(t, busyConfig, busyPlan, Options{Shard: shard, CSV: &rows})
		require.NoError(t, joined.Add(part))
		require.ErrorContains(t, joined.Add(part), "and the next is game")
		require.NoError(t, part.CopyCSV(&gotRows, &rows))
	}
	got, err := joined.Result()
	require.NoError(t, err)
	assert.Equal(t, allBytes(t, want), allBytes(t, got))
	assert.Equal(t, wantRows.String(), gotRows.String())
	assert.ErrorContains(t, joined.Add(run(t, toy.Config{}, Plan{Games: 1}, Options{})), "another run")
}
