package store_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/host/store"
	"example.com/heist/heist/host/storetest"
)

func match(id string) store.Match { return storetest.Sample(id, 1) }

var hold = storetest.Sample("", 2).Entries[1]

// openFolder also returns the notices, which are whole once any call has returned.
func openFolder(t testing.TB, dir string) (*store.Folder, *bytes.Buffer) {
	notices := new(bytes.Buffer)
	s, err := store.OpenFolder(dir, log.New(notices, "", 0))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, s.Close()) })
	return s, notices
}

// filled returns a closed folder with the matches a and b, and a's file.
func filled(t testing.TB) (dir, file string) {
	dir = t.TempDir()
	s, _ := openFolder(t, dir)
	ctx := t.Context()
	require.NoError(t, errors.Join(s.Create(ctx, match("a")), s.Create(ctx, match("b")), s.Append(ctx, "a", 1, hold), s.Close()))
	return dir, filepath.Join(dir, "matches", "a.jsonl")
}

// load returns every match that can be read, in order of ID.
func load(t testing.TB, dir string) (matches []store.Match, notices []string) {
	s, written := openFolder(t, dir)
	list, err := s.List(t.Context(), store.Filter{})
	require.NoError(t, err)
	slices.SortFunc(list, func(a, b store.Summary) int { return strings.Compare(a.ID, b.ID) })
	for _, summary := range list {
		if m, err := s.Load(t.Context(), summary.ID, 0); err == nil {
			matches = append(matches, m)
		}
	}
	require.NoError(t, s.Close())
	return matches, slices.Collect(strings.Lines(written.String()))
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
	a.Entries = append(a.Entries, hold)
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
		require.Contains(t, notices[0], "goes on from line 2")
	}

	s, _ := openFolder(t, dir)
	require.NoError(t, s.Append(t.Context(), "a", 1, hold))
	assert.Equal(t, string(whole), string(rewrite(t, file, bytes.Clone)), "the next move replaces the half line")

	rewrite(t, file, func([]byte) []byte { return whole[:start] })
	assert.ErrorContains(t, s.Append(t.Context(), "a", 2, hold), "was changed")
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

	_, err := store.OpenFolder(filepath.Join(dir, "damaged"), nil)
	assert.ErrorContains(t, err, "another program's format.json", "a folder with no matches is left alone")
}

func TestADamagedFileIsSetAsideAndNamed(t *testing.T) {
	for cause, change := range map[string]func([]byte) []byte{
		"cut short":               func([]byte) []byte { return nil },
		"not valid JSON":          replace("{", "\x00"),
		`no "format" number`:      replace(`"format":2`, `"format":0`),
		"checksum does not match": replace("seat-a", "seat-x"),
		"line 2 is not a move":    replace(`"move":`, `"mo`),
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
	newer := rewrite(t, file, replace(`"format":2`, `"format":3,"more":true`))
	matches, notices := load(t, dir)
	assert.Equal(t, []store.Match{match("b")}, matches)
	require.Len(t, notices, 1)
	assert.Contains(t, notices[0], "data format 3, and this version reads up to format 2")
	assert.Equal(t, newer, rewrite(t, file, bytes.Clone))
}

func TestANewerFolderIsRefusedAndUntouched(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "format.json"), []byte(`{"format":7}`), 0o600))
	_, err := store.OpenFolder(dir, nil)
	require.ErrorIs(t, err, store.ErrNewer)
	assert.ErrorContains(t, err, "data format 7")
	entries, _ := os.ReadDir(dir)
	assert.Len(t, entries, 1)
}

func TestOneServerAtATime(t *testing.T) {
	dir := t.TempDir()
	first, err := store.OpenFolder(dir, nil)
	require.NoError(t, err)
	_, err = store.OpenFolder(dir, nil)
	require.ErrorContains(t, err, "another heist serve is using it")
	require.NoError(t, first.Close())
	load(t, dir)
}

func FuzzLoad(f *testing.F) {
	dir, file := filled(f)
	whole := rewrite(f, file, bytes.Clone)
	f.Add(whole)
	f.Add(whole[:len(whole)-9])
	f.Add([]byte("{\"format\":3}\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		require.NoError(t, os.RemoveAll(filepath.Join(dir, "damaged")))
		require.NoError(t, os.WriteFile(file, data, 0o600))
		matches, notices := load(t, dir)
		require.Equal(t, match("b"), matches[len(matches)-1], "the other match loads")
		require.True(t, len(matches) == 2 || len(notices) > 0, "a file is loaded or named")
		again, _ := load(t, dir)
		require.Equal(t, matches, again)
	})
}

func TestBlankLinesDoNoHarm(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n\r\n", " \n\t", "\n\n "} {
		dir, file := filled(t)
		rewrite(t, file, func(data []byte) []byte { return append(replace("\n", "\r\n\n")(data), ending...) })
		s, notices := openFolder(t, dir)
		require.NoError(t, errors.Join(s.Append(t.Context(), "a", 2, storetest.Sample("a", 3).Entries[2]), s.Close()))
		assert.Empty(t, notices.String())
		matches, _ := load(t, dir)
		assert.Equal(t, storetest.Sample("a", 3), matches[0])
	}
}

func TestACreateThatFailsLeavesNoFile(t *testing.T) {
	dir := t.TempDir()
	s, _ := openFolder(t, dir)
	store.FailFolderSyncs(t)
	require.ErrorContains(t, s.Create(t.Context(), match("a")), "the disk failed")
	require.ErrorContains(t, s.Create(t.Context(), match("../a")), "cannot name a file")
	left, _ := os.ReadDir(filepath.Join(dir, "matches"))
	assert.Empty(t, left)
	_, err := s.Find(t.Context(), match("a").HostKey)
	assert.ErrorIs(t, err, store.ErrNotFound)
}

func TestTheFormatRisesAtTheFirstWrite(t *testing.T) {
	dir, _ := filled(t)
	marker := filepath.Join(dir, "format.json")
	rewrite(t, marker, replace("2", "1"))
	s, _ := openFolder(t, dir)
	require.NoError(t, s.Finish(t.Context(), "b"))
	assert.JSONEq(t, `{"format":1}`, string(rewrite(t, marker, bytes.Clone)))
	require.NoError(t, s.Append(t.Context(), "a", 2, hold))
	assert.JSONEq(t, `{"format":2}`, string(rewrite(t, marker, bytes.Clone)))
}

func TestAFolderInUseCanBeReadAndNotChanged(t *testing.T) {
	dir, file := filled(t)
	server, _ := openFolder(t, dir)
	require.NoError(t, server.Finish(t.Context(), "b"))
	rewrite(t, file, replace("seat-a", "seat-x"))
	var notices bytes.Buffer
	reader, err := store.ReadFolder(dir, log.New(&notices, "", 0))
	require.NoError(t, err)
	list, err := reader.List(t.Context(), store.Filter{})
	require.NoError(t, err)
	assert.Equal(t, []store.Summary{{ID: "b", Revision: 1, Updated: match("b").Updated(), Finished: true}}, list)
	assert.Contains(t, notices.String(), "is damaged")
	assert.FileExists(t, file)
	assert.ErrorContains(t, reader.Delete(t.Context(), "b"), "not open for writing")
	assert.NoError(t, reader.Close())
}

func TestTheIndexIsOnlyACache(t *testing.T) {
	for name, spoil := range map[string]func(dir, file string){
		"lost":    func(dir, _ string) { require.NoError(t, os.Remove(filepath.Join(dir, "finished.txt"))) },
		"altered": func(dir, _ string) { rewrite(t, filepath.Join(dir, "finished.txt"), replace(" a 2 ", " a 3 ")) },
		"an older file put back": func(_, file string) {
			rewrite(t, file, func(data []byte) []byte { return data[:bytes.LastIndexByte(data[:len(data)-1], '\n')+1] })
		},
	} {
		dir, file := filled(t)
		s, _ := openFolder(t, dir)
		require.NoError(t, errors.Join(s.Finish(t.Context(), "a"), s.Close()))
		spoil(dir, file)
		s, _ = openFolder(t, dir)
		live, _ := s.List(t.Context(), store.Filter{Live: true})
		assert.Len(t, live, 2, name)
	}
}

func TestTheIndexDoesNotGrowForEver(t *testing.T) {
	dir, _ := filled(t)
	s, _ := openFolder(t, dir)
	require.NoError(t, errors.Join(s.Finish(t.Context(), "a"), s.Close()))
	index := filepath.Join(dir, "finished.txt")
	line := rewrite(t, index, bytes.Clone)
	rewrite(t, index, func(line []byte) []byte { return bytes.Repeat(line, 500) })
	load(t, dir)
	assert.Equal(t, line, rewrite(t, index, bytes.Clone))
}

func FuzzIndex(f *testing.F) {
	dir, _ := filled(f)
	s, _ := openFolder(f, dir)
	require.NoError(f, errors.Join(s.Finish(f.Context(), "a"), s.Close()))
	index := filepath.Join(dir, "finished.txt")
	f.Add(rewrite(f, index, bytes.Clone))
	f.Add([]byte("0 \n\n0    "))
	f.Fuzz(func(t *testing.T, data []byte) {
		require.NoError(t, os.WriteFile(index, data, 0o600))
		matches, notices := load(t, dir)
		require.Len(t, matches, 2)
		require.Empty(t, notices)
	})
}

func Example() {
	dir, _ := os.MkdirTemp("", "table")
	defer func() { _ = os.RemoveAll(dir) }()
	s, _ := store.OpenFolder(dir, nil)
	defer func() { _ = s.Close() }()

	ctx := context.Background()
	_ = s.Create(ctx, store.Match{Head: store.Head{ID: "a"}})
	fmt.Println(s.Append(ctx, "a", 0, store.Entry{Move: "roll", Draws: []int{4}}))
	fmt.Println(s.Append(ctx, "a", 0, store.Entry{Move: "hold"}))
	// Output:
	// <nil>
	// the match has changed since it was read
}
