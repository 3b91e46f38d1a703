//go:build install

package release_test

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	gomodule "golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

// These tests see only what is committed, as a user would.

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
}

func clone(t *testing.T) string {
	t.Helper()
	top, err := filepath.Abs(root)
	require.NoError(t, err)
	dir := t.TempDir()
	run(t, dir, "git", "clone", "--quiet", fileURL(top), ".")
	return dir
}

func TestInstallFromAClone(t *testing.T) {
	source, bin, away := clone(t), t.TempDir(), t.TempDir()
	commit := run(t, source, "git", "rev-parse", "HEAD")[:12]
	t.Setenv("GOBIN", bin)
	run(t, source, "go", "install", "-buildvcs=true", "./sim/cmd/heist")
	require.NoError(t, os.RemoveAll(source))

	heist := filepath.Join(bin, "heist")
	assert.Contains(t, run(t, away, heist, "--version"), commit)
	assert.Contains(t, run(t, away, heist, "sim", "burglebros", "--games", "1000", "--seed", "1"), "1000 games")
}

const mainJob = `package main

import (
	"context"
	"fmt"
	"log"

	"example.com/heist/burglebros"
	"example.com/heist/burglebros/bot"
	"example.com/heist/sim"
)

func main() {
	result, err := sim.New(burglebros.New).AddBot("smart", bot.Smart).
		Run(context.Background(), burglebros.Config{}, sim.Plan{Games: 1000, Seed: 1}, sim.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(result)
}
`

func TestInstallFromAModuleZip(t *testing.T) {
	const version = "v1.0.0"
	source, proxy, app := clone(t), t.TempDir(), t.TempDir()
	var archive strings.Builder
	require.NoError(t, zip.CreateFromDir(&archive, gomodule.Version{Path: module, Version: version}, source))
	versions := filepath.Join(proxy, module, "@v")
	write(t, filepath.Join(versions, version+".zip"), archive.String())
	write(t, filepath.Join(versions, version+".mod"), read(t, filepath.Join(source, "go.mod")))
	write(t, filepath.Join(versions, version+".info"), `{"Version":"`+version+`"}`)
	write(t, filepath.Join(versions, "list"), version+"\n")
	write(t, filepath.Join(app, "job", "main.go"), mainJob)
	write(t, filepath.Join(app, "embed", "main.go"), blocks(t, filepath.Join(source, "README.md"), "go")[0])
	require.NoError(t, os.RemoveAll(source))

	// A cache of its own keeps this made-up version out of the real one, which
	// still serves the dependencies that it has.
	cached := filepath.Join(run(t, app, "go", "env", "GOMODCACHE"), "cache", "download")
	t.Setenv("GOPROXY", fileURL(proxy)+","+fileURL(cached)+","+run(t, app, "go", "env", "GOPROXY"))
	t.Setenv("GOMODCACHE", t.TempDir())
	t.Setenv("GONOSUMDB", module)
	t.Setenv("GOFLAGS", "-modcacherw -mod=mod -buildvcs=false")
	run(t, app, "go", "mod", "init", "example.org/app")
	run(t, app, "go", "get", module+"@"+version)
	assert.Contains(t, run(t, app, "go", "run", "./job"), "1000 games")

	run(t, app, "go", "build", "-o", "embed.exe", "./embed")
	assert.NotEmpty(t, run(t, app, filepath.Join(app, "embed.exe")))
	linked := run(t, app, "go", "version", "-m", "embed.exe")
	assert.Contains(t, linked, "\tdep\t"+module+"\t"+version)
	assert.Equal(t, 1, strings.Count(linked, "\tdep\t"), "a game links nothing but the standard library:\n%s", linked)
}
