package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"example.com/heist/heist"
)

// problem is an error as a client gets it.
type problem struct {
	status  int
	Code    string `json:"code"`
	Rule    string `json:"rule,omitempty"`
	Field   string `json:"field,omitempty"`
	Message string `json:"message"`
}

func (p *problem) Error() string { return p.Message }

func problemf(status int, code, format string, args ...any) *problem {
	return &problem{status: status, Code: code, Message: fmt.Sprintf(format, args...)}
}

func badRequest(format string, args ...any) *problem {
	return problemf(http.StatusBadRequest, "bad-request", format, args...)
}

// fail answers with an error. One that nobody foresaw could quote a secret, so
// it goes to the log and not to the client.
func (s *Server) fail(w http.ResponseWriter, err error) {
	var p *problem
	var refusal *heist.Refusal
	switch {
	case errors.As(err, &p):
	case errors.As(err, &refusal):
		p = &problem{status: http.StatusUnprocessableEntity, Code: string(refusal.Code()), Rule: refusal.Rule(), Message: refusal.Reason()}
		if refusal.Code() == heist.ErrStale {
			p.status = http.StatusConflict
		}
	default:
		s.log.Print(err)
		p = problemf(http.StatusInternalServerError, "internal", "The server failed. Its log says why.")
	}
	writeError(w, p)
}

func writeError(w http.ResponseWriter, p *problem) {
	_ = writeJSON(w, p.status, map[string]*problem{"error": p}) // strings always marshal
}

func writeJSON[T any](w http.ResponseWriter, status int, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(data, '\n')) // a client that has gone needs no answer
	return nil
}

var errTooLarge = problemf(http.StatusRequestEntityTooLarge, "too-large", "The request is larger than the limit of %d bytes.", maxBody)

func readJSON[T any](w http.ResponseWriter, r *http.Request) (value T, err error) {
	if r.ContentLength > maxBody {
		return value, errTooLarge
	}
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return value, errTooLarge
	}
	if err == nil {
		value, err = heist.DecodeJSON[T](data)
	}
	if err != nil {
		return value, badRequest("The request cannot be read: %.300v.", err)
	}
	return value, nil
}
