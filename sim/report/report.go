// Package report draws a [sim.Result] as one self-contained HTML page.
package report

import (
	"html/template"
	"io"

	"example.com/heist/sim"
)

var page = template.Must(template.New("").Parse(`<!doctype html><meta charset="utf-8"><meta name="heist-run" content="{{.Stamp}}"><pre>{{.Text}}</pre>`))

// Write writes the page.
func Write(w io.Writer, r *sim.Result) error {
	return page.Execute(w, struct{ Stamp, Text string }{stamp(r.Run, r.Shard), r.String()})
}
