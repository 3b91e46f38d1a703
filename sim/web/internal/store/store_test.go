package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/sim/web/internal/store"
)

func match(id string) store.Match {
	return store.Match{
		ID: id, Created: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC), HostKey: "host-" + id, SpectatorKey: "watch-" + id,
		Players: []store.Player{{Name: "<Zoë>", Key: "seat-" + id}, {Name: "Bot", Bot: "smart"}},
		Record:  heist.Record{Format: 1, Game: "pig", Rules: 1, Sum: "00000000", Steps: []heist.Step{{Move: "roll", Draws: []int{4}, Sum: "11111111"}}},
	}
}

var hold = heist.Step{Move: "hold", Sum: "22222222"}

// filled returns a closed folder with the matches a and b, and a's file.
func filled(t testing.TB) (dir, file string) {
	dir = t.TempDir()
	s, err := store.Open(dir)
	require.NoError(t, err)
	require.NoError(t, errors.Join(s.Create(match("a")), s.Create(match("b")), s.Append("a", hold), s.Close()))
	return dir, filepath.Join(dir, "matches", "a.jsonl")
}

func load(t testing.TB, dir string) (matches []store.Match, notices []string) {
	s, err := store.Open(dir)
	require.NoError(t, err)
	notices, err = s.Load(func(m store.Match) error { matches = append(matches, m); return nil })
	require.NoError(t, errors.Join(err, s.Close()))
	return matches, notices
}

func rewrite(t testing.TB, file string, change func([]byte) []byte) []byte {
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	data = change(data)
	require.NoError(t, os.WriteFile(file, data, 0o600))
	return data
}

func replace(old, with string) func([]byte) []byte {
	return func(data []byte) []byte { return bytes.Replace(data, []byte(old), []byte(with), 1) }
}

func TestMatchesComeBackAsTheyWereStored(t *testing.T) {
	dir, file := filled(t)
	a := match("a")
	a.Record.Steps = append(a.Record.Steps, hold)
	matches, notices := load(t, dir)
	assert.Equal(t, []store.Match{a, match("b")}, matches)
	assert.Empty(t, notices)
	if runtime.GOOS != "windows" {
		info, err := os.Stat(file)
		require.NoError(t, err)
		assert.EqualValues(t, 0o600, info.Mode().Perm(), "the file holds every secret")
	}
}

func TestACrashAtAnyByteOfAMoveLosesOnlyThatMove(t *testing.T) {
	dir, file := filled(t)
	whole := rewrite(t, file, bytes.Clone)
	start := bytes.LastIndexByte(whole[:len(whole)-1], '\n') + 1
	for cut := start + 1; cut < len(whole); cut++ {
		rewrite(t, file, func([]byte) []byte { return whole[:cut] })
		matches, notices := load(t, dir)
		require.Equal(t, []store.Match{match("a"), match("b")}, matches)
		require.Len(t, notices, 1)
		require.Contains(t, notices[0], "goes on from turn 1")
	}

	s, err := store.Open(dir)
	require.NoError(t, err)
	_, err = s.Load(func(store.Match) error { return nil })
	require.NoError(t, errors.Join(err, s.Append("a", hold)))
	assert.Equal(t, string(whole), string(rewrite(t, file, bytes.Clone)), "the next move replaces the half line")

	rewrite(t, file, func([]byte) []byte { return whole[:start] })
	assert.ErrorContains(t, s.Append("a", hold), "was changed")
	require.NoError(t, s.Close())
}

func TestADamagedFormatFileDoesNotStopTheMatches(t *testing.T) {
	dir, _ := filled(t)
	rewrite(t, filepath.Join(dir, "format.json"), replace("{", "?"))
	matches, notices := load(t, dir)
	assert.Len(t, matches, 2)
	require.Len(t, notices, 1)
	assert.Contains(t, notices[0], "format.json")
	_, notices = load(t, dir)
	assert.Empty(t, notices)

	_, err := store.Open(filepath.Join(dir, "damaged"))
	assert.ErrorContains(t, err, "another program's format.json", "a folder with no matches is left alone")
}

func TestADamagedFileIsSetAsideAndNamed(t *testing.T) {
	for cause, change := range map[string]func([]byte) []byte{
		"cut short":               func([]byte) []byte { return nil },
		"not valid JSON":          replace("{", "\x00"),
		`no "format" number`:      replace(`"format":1`, `"format":0`),
		"checksum does not match": replace("seat-a", "seat-x"),
		"line 2 is not a move":    replace(`"move":"roll"`, `"mo`),
		"line 3 has junk":         func(data []byte) []byte { return append(data[:len(data)-1], 'x') },
	} {
		t.Run(cause, func(t *testing.T) {
			dir, file := filled(t)
			damaged := rewrite(t, file, change)
			// Damage to a file of the same name must not overwrite the first.
			for _, name := range []string{"a.jsonl", "a.2.jsonl"} {
				require.NoError(t, os.WriteFile(file, damaged, 0o600))
				matches, notices := load(t, dir)
				assert.Equal(t, []store.Match{match("b")}, matches)
				require.Len(t, notices, 1)
				assert.Contains(t, notices[0], name)
				assert.Contains(t, notices[0], cause)
				assert.NoFileExists(t, file)
				assert.Equal(t, string(damaged), string(rewrite(t, filepath.Join(dir, "damaged", name), bytes.Clone)))
			}
		})
	}
}

func TestACopyUnderAnotherNameIsSetAside(t *testing.T) {
	dir, file := filled(t)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "matches", "c.jsonl"), rewrite(t, file, bytes.Clone), 0o600))
	matches, notices := load(t, dir)
	assert.Len(t, matches, 2)
	require.Len(t, notices, 1)
	assert.Contains(t, notices[0], `holds the match "a"`)
}

func TestANewerFileIsNamedAndLeftInPlace(t *testing.T) {
	dir, file := filled(t)
	newer := rewrite(t, file, replace(`"format":1`, `"format":2,"more":true`))
	matches, notices := load(t, dir)
	assert.Equal(t, []store.Match{match("b")}, matches)
	require.Len(t, notices, 1)
	assert.Contains(t, notices[0], "data format 2, and this version reads up to format 1")
	assert.Equal(t, newer, rewrite(t, file, bytes.Clone))
}

func TestANewerFolderIsRefusedAndUntouched(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "format.json"), []byte(`{"format":7}`), 0o600))
	_, err := store.Open(dir)
	require.ErrorIs(t, err, store.ErrNewer)
	assert.ErrorContains(t, err, "data format 7")
	entries, _ := os.ReadDir(dir)
	assert.Len(t, entries, 1)
}

func TestOneServerAtATime(t *testing.T) {
	dir := t.TempDir()
	first, err := store.Open(dir)
	require.NoError(t, err)
	_, err = store.Open(dir)
	require.ErrorContains(t, err, "another heist serve is using it")
	require.NoError(t, first.Close())
	load(t, dir)
}

func FuzzLoad(f *testing.F) {
	dir, file := filled(f)
	whole := rewrite(f, file, bytes.Clone)
	f.Add(whole)
	f.Add(whole[:len(whole)-9])
	f.Add([]byte("{\"format\":2}\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		require.NoError(t, os.RemoveAll(filepath.Join(dir, "damaged")))
		require.NoError(t, os.WriteFile(file, data, 0o600))
		matches, notices := load(t, dir)
		require.Equal(t, match("b"), matches[len(matches)-1], "the other match loads")
		require.True(t, len(matches) == 2 || len(notices) == 1, "a file is loaded or named")
		again, _ := load(t, dir)
		require.Equal(t, matches, again)
	})
}

func Example() {
	dir, _ := os.MkdirTemp("", "table")
	defer func() { _ = os.RemoveAll(dir) }()
	s, _ := store.Open(dir)
	defer func() { _ = s.Close() }()

	_ = s.Create(store.Match{ID: "a", Record: heist.Record{Format: 1, Game: "pig"}})
	_ = s.Append("a", heist.Step{Move: "roll", Draws: []int{4}})
	_, _ = s.Load(func(m store.Match) error {
		fmt.Println(m.ID, m.Record.Game, m.Record.Steps[0].Move)
		return nil
	})
	// Output: a pig roll
}
