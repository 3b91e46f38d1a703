package sim

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim/internal/toy"
)

// The files in testdata are never made again: every later version must open
// them, and give the stored result.
func TestStoredShardsStillMerge(t *testing.T) {
	r, err := MergeFiles("testdata/format1-shard1.json", "testdata/format1-shard2.json")
	require.NoError(t, err)
	r.Findings = nil // the stored result is older than they are
	gotText, err := json.Marshal(r)
	require.NoError(t, err)
	assert.JSONEq(t, read(t, "testdata/format1-result.json"), string(gotText))
}

// Shards from two versions are merged if their ids agree, so a seed must keep
// its games.
func TestASeedStillGivesTheStoredGames(t *testing.T) {
	stored, err := Load("testdata/format1-shard2.json")
	require.NoError(t, err)
	job, err := newToy().Prepare(stored.Config, stored.Plan)
	require.NoError(t, err)
	again, err := job.Run(t.Context(), Options{Shard: stored.Shard})
	require.NoError(t, err)
	assert.Equal(t, allBytes(t, stored), allBytes(t, again))
}

func TestAShardSurvivesAnEditorButNotAnEdit(t *testing.T) {
	file := read(t, "testdata/format1-shard1.json")
	var indented bytes.Buffer
	require.NoError(t, json.Indent(&indented, []byte(file), "", "\t"))
	_, err := Decode([]byte("\ufeff" + strings.ReplaceAll(indented.String(), "\n", "\r\n")))
	require.NoError(t, err)

	result, err := json.Marshal(run(t, toy.Config{}, Plan{Games: 1}, Options{}))
	require.NoError(t, err)
	for _, c := range [][2]string{
		{`{"kind":"heist shard","format":2,"sum":{},"more":1}`, "the shard is in format 2, and this version reads up to format 1"},
		{strings.Replace(file, `"seed":7`, `"seed":8`, 1), "its checksum does not match"},
		{file[:len(file)/2], "the shard is damaged"},
		{string(result), "it is not a shard"},
		{"", "it is not a shard"},
		{strings.Repeat(" ", MaxShardBytes+1), "the limit for a shard"},
	} {
		_, err := Decode([]byte(c[0]))
		assert.ErrorContains(t, err, c[1])
	}
}

func dataOf(file string) string {
	var e envelope
	_ = json.Unmarshal([]byte(file), &e)
	return string(e.Data)
}

// sealed gives data a good checksum, so that the checks behind it are reached.
func sealed(data string) []byte {
	return fmt.Appendf(nil, `{"kind":"heist shard","format":1,"sum":%q,"data":%s}`, checksum([]byte(data)), data)
}

func TestCountsThatNoRunCouldMakeAreRefused(t *testing.T) {
	data := dataOf(read(t, "testdata/format1-shard1.json"))
	for pattern, with := range map[string]string{
		`"played":\d+`: `"played":3`, `"index":1`: `"index":0`, `"games":\d+,"seed"`: `"games":0,"seed"`, `"seats":2`: `"seats":99`,
		`"yes":\d+`: `"yes":999`, `"P1":\{[^}]*\}`: `"P1":null`, `"caught":\{`: `"caught":{"lost":999,`, `"x":0`: `"x":-1`,
		`"visits":\[0`: `"visits":[-1`, `"visits":\[`: `"visits":[0,`, `"counts":\[\[`: `"counts":[[0,1],[`, `"bots":\{\}`: `"bots":null`,
		`"file":"`: `"file":"../`, `"setting":0`: `"setting":9`, `"values":\[2,1\]`: `"values":[2]`,
	} {
		changed := regexp.MustCompile(pattern).ReplaceAllString(data, with)
		require.NotEqual(t, data, changed, pattern)
		_, err := Decode(sealed(changed))
		assert.ErrorContains(t, err, "the shard is damaged", pattern)
	}
}

func TestParseShard(t *testing.T) {
	s, err := ParseShard(" 2 / 8 ")
	require.NoError(t, err)
	assert.Equal(t, "2/8", s.String())
	for _, text := range []string{"", "2", "0/2", "3/2", "-1/-1", "a/b", "1/2/3", "1/99999999999"} {
		_, err := ParseShard(text)
		assert.ErrorContains(t, err, "from 1 to n", text)
	}
}

func FuzzShard(f *testing.F) {
	for _, plan := range append([]Plan{{Games: 2}, {Games: 9, Vary: []Axis{Vary("players", 1, 2)}}}, newerPlans...) {
		file, err := run(f, busyConfig, plan, Options{}).Encode()
		require.NoError(f, err)
		f.Add(string(file))
		f.Add(dataOf(string(file)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, file := range [][]byte{[]byte(text), sealed(text)} {
			r, err := Decode(file)
			if err != nil {
				continue
			}
			require.NotRegexp(t, "[\x00-\x09\x0b-\x1f]", r.String())
			written, err := r.Encode()
			require.NoError(t, err)
			again, err := Decode(written)
			require.NoError(t, err)
			require.Equal(t, allBytes(t, r), allBytes(t, again))
			if merged, err := Merge(r); err == nil {
				require.Equal(t, r.Played, merged.Played)
			}
		}
	})
}

func TestALargeSeedIsAlsoGivenAsText(t *testing.T) {
	const seed = 1<<53 + 1
	r := run(t, busyConfig, Plan{Games: 60, Seed: seed}, Options{})
	file, err := r.Encode()
	require.NoError(t, err)
	assert.Contains(t, string(file), `"seed_text":"9007199254740993"`)
	assert.Contains(t, string(file), `"seed":9007199254740993`)
	assert.Equal(t, "9007199254740993", r.SeedText)
	assert.Equal(t, r.SeedText, r.Failures[0].SeedText)

	// A shard that lacks the text is of the same run.
	older, err := Decode(sealed(strings.Replace(strings.TrimSpace(dataOf(string(file))), `,"seed_text":"9007199254740993"`, "", 1)))
	require.NoError(t, err)
	assert.Equal(t, allBytes(t, r), allBytes(t, older))
}
