package web

import (
	"bytes"
	"embed"
	"net/http"
	"path"
	"strings"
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
// Each {{root}} in it becomes the way from that address to the lobby, so the
// page works under any path, even one that only a proxy knows.
func page(root string) handler {
	return func(w http.ResponseWriter, _ *http.Request) error {
		data, err := files.ReadFile("static/index.html")
		if err == nil {
			sendFile(w, ".html", bytes.ReplaceAll(data, []byte("{{root}}"), []byte(root)))
		}
		return err
	}
}

func (s *Server) lobbyPage(w http.ResponseWriter, r *http.Request) error {
	if asked := askedPath(r); !strings.HasSuffix(asked, "/") { // the page's links would lead one step too high
		w.Header().Set("Location", "./"+path.Base(asked)+"/")
		w.WriteHeader(http.StatusTemporaryRedirect)
		return nil
	}
	return page("./")(w, r)
}

func (s *Server) static(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("file")
	data, err := files.ReadFile("static/" + name)
	if err != nil {
		return s.notFound(r)
	}
	sendFile(w, path.Ext(name), data)
	return nil
}

func sendFile(w http.ResponseWriter, extension string, data []byte) {
	w.Header().Set("Content-Type", contentTypes[extension])
	_, _ = w.Write(data) // a client that has gone needs no answer
}
