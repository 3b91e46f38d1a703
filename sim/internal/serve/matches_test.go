package serve

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim/games"
)

func runMatches(args ...string) (string, error) {
	var out strings.Builder
	cmd := Matches(games.Wire())
	cmd.SetArgs(append([]string{}, args...))
	cmd.SetOut(&out)
	cmd.SetErr(io.Discard)
	cmd.SilenceUsage = true
	err := cmd.Execute()
	return out.String(), err
}

// finishedID is the one finished match among oldFolder's six.
const finishedID = "legocity-p56m55njfbek"

// oldFolder returns a folder in format 1, last played in 100 days ago.
func oldFolder(t *testing.T) string {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("../../web/testdata/data-1")))
	then := time.Now().Add(-100 * day)
	for _, file := range matchFiles(dir) {
		require.NoError(t, os.Chtimes(file, then, then))
	}
	return dir
}

func matchFiles(dir string) []string {
	files, _ := filepath.Glob(filepath.Join(dir, "matches", "*"))
	return files
}

func hostKeys(listing string) (keys []string) {
	for _, found := range regexp.MustCompile(`/host/(\w+)`).FindAllStringSubmatch(listing, -1) {
		keys = append(keys, found[1])
	}
	return keys
}

func TestTheListedLinksOpenBesideARunningServer(t *testing.T) {
	dir := oldFolder(t)
	p := spawn(t, "--data", dir, "--bot-pause", "1m")
	out, err := runMatches("--data", dir, "--url", p.url)
	require.NoError(t, err)
	assert.Regexp(t, finishedID+` +finished +\S+ \S+ +`+p.url+`host/\w+ +Zoë <1>, Bot 2\n`, out)
	require.Len(t, hostKeys(out), 6)
	for _, key := range hostKeys(out) {
		assert.Equal(t, http.StatusOK, p.call("GET", "matches/"+key, "").status)
	}
	out, err = runMatches("--data", dir, "--live")
	require.NoError(t, err)
	assert.Len(t, hostKeys(out), 5)
	_, err = runMatches("prune", "--data", dir, "--keep-finished", "1d")
	assert.ErrorContains(t, err, "give it the same --keep flags")
}

func TestPruningDeletesOnlyWhatIsAskedFor(t *testing.T) {
	dir := oldFolder(t)
	for _, test := range []struct {
		flags, ending string
		left          int
	}{
		{"--keep-finished 101d --keep-idle 2424h", "Deleted 0 matches.\n", 6},
		{"--keep-idle 99d --dry-run", "Would delete 5 matches.\n", 6},
		{"--keep-finished 099D", finishedID + "\nDeleted 1 match.\n", 5},
		{"--keep-idle 12h", "Deleted 5 matches.\n", 0},
	} {
		out, err := runMatches(append(strings.Fields("prune "+test.flags), "--data", dir)...)
		require.NoError(t, err)
		assert.True(t, strings.HasSuffix(out, test.ending), out)
		assert.Len(t, matchFiles(dir), test.left)
	}
}

func TestServePrunesByItself(t *testing.T) {
	dir := oldFolder(t)
	spawn(t, "--data", dir, "--keep-finished", "90d", "--bot-pause", "1m")
	require.Eventually(t, func() bool { return len(matchFiles(dir)) == 5 }, longWait, 10*time.Millisecond)
	assert.NoFileExists(t, filepath.Join(dir, "matches", finishedID+".jsonl"))
}

func TestMatchesSaysWhatIsMissing(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]string{
		"":                                 "--data FOLDER or --store",
		"--data slip":                      "the data folder slip",
		"--data slip --url example.com":    "not the table's address",
		"prune --data slip":                "say what to keep",
		"prune --data slip --keep-idle 1d": "the data folder slip",
		"copy --data slip":                 "both --data",
	} {
		_, err := runMatches(strings.Fields(args)...)
		assert.ErrorContains(t, err, want, args)
	}
	assert.NoDirExists(t, "slip")
}

func FuzzAge(f *testing.F) {
	for _, seed := range []string{"90d", " 12 H", "30s", "6m", "-1d", "65535d", "1e3h", "010d"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var a age
		require.Equal(t, a.Set(text) == nil, time.Duration(a) >= time.Second)
	})
}
