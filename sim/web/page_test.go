package web

import (
	"io/fs"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryFileIsServedAndNamesNoOtherSite(t *testing.T) {
	c := openPig(t)
	require.NoError(t, fs.WalkDir(files, "static", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			r := c.do("GET", "/"+path, "")
			assert.Equal(t, http.StatusOK, r.status, path)
			assert.NotEmpty(t, r.header.Get("Content-Type"), path)
			assert.NotRegexp(t, `https?://`, strings.ReplaceAll(r.body, "http://www.w3.org/2000/svg", ""), path)
		}
		return err
	}))
}

func TestWrongRoutesSayWhatIsRight(t *testing.T) {
	c := openPig(t)
	for _, path := range []string{"/api/v2/games", "/static/", "/static/boards", "/static/..%2fpage.go"} {
		c.refused(c.do("GET", path, ""), 404, "not-found")
	}
	r := c.do("GET", "/api/v1/matches", "")
	c.refused(r, 405, "bad-method")
	assert.Equal(t, "POST", r.header.Get("Allow"))
}
