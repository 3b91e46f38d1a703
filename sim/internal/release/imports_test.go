package release_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
)

var games = []string{"burglebros", "legocity", "quake", "rabbit", "robnrun"}

// folder returns the top-level folder of one of our packages, or "".
func folder(path string) string {
	rest, ours := strings.CutPrefix(path, module+"/")
	if !ours {
		return ""
	}
	return strings.Split(rest, "/")[0]
}

func TestImportsPointOneWay(t *testing.T) {
	for _, p := range public(t, packages.NeedImports) {
		home, isKit := folder(p.PkgPath), strings.HasSuffix(p.Name, "test")
		for path := range p.Imports {
			standard := !strings.Contains(strings.Split(path, "/")[0], ".")
			switch to := folder(path); {
			case path == "unsafe":
				t.Errorf("%s imports unsafe", p.PkgPath)
			case p.PkgPath == module+"/sim/games" && slices.Contains(games, to): // the one package that knows them all
			case to != "":
				assert.Contains(t, []string{"heist", home}, to, "%s imports %s", p.PkgPath, path)
				assert.True(t, isKit || !strings.HasSuffix(path, "test"), "%s imports the test kit %s", p.PkgPath, path)
			case home != "sim" && !isKit:
				assert.True(t, standard, "%s imports %s, which is not in the standard library", p.PkgPath, path)
			}
		}
	}
}

func TestTheTopLevelHoldsOnlyItsFolders(t *testing.T) {
	entries, err := os.ReadDir(root)
	require.NoError(t, err)
	var names []string
	for _, entry := range entries {
		// Running the manual's commands leaves files here, but no other code.
		if name := entry.Name(); entry.IsDir() && !strings.HasPrefix(name, ".") {
			if _, err := os.Stat(root + "/" + name + "/README.md"); err == nil {
				names = append(names, name)
			}
		}
	}
	assert.ElementsMatch(t, slices.Concat(games, []string{"examples", "heist", "sim"}), names, "each has its own README.md")
}
