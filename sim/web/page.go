package web

import (
	"embed"
	"net/http"
	"path"
)

//go:embed static
var files embed.FS

// contentTypes is fixed here because a system's own table can call a script
// plain text, and a browser then refuses the module.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// page sends the one HTML file. It holds no data: its script reads the address.
func page(w http.ResponseWriter, r *http.Request) error { return sendFile(w, r, "index.html") }

func static(w http.ResponseWriter, r *http.Request) error {
	return sendFile(w, r, r.PathValue("file"))
}

func sendFile(w http.ResponseWriter, r *http.Request, name string) error {
	data, err := files.ReadFile("static/" + name)
	if err != nil {
		return notFound(r)
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	_, _ = w.Write(data) // a client that has gone needs no answer
	return nil
}
