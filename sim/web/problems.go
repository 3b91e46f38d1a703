package web

// This file turns each error into what a client is told.

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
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

// fail answers with an error. A failure of the server could quote a secret or
// name the owner's folders, so its cause goes to the log and not to the client.
func (s *Server) fail(w http.ResponseWriter, r *http.Request, err error) {
	if errors.Is(err, host.ErrUnavailable) && r.Method != http.MethodGet {
		err = fmt.Errorf("%w: %w", host.ErrNotSaved, err)
	}
	p := problemOf(err)
	if p.status == http.StatusInternalServerError {
		s.log.Print(err)
	}
	writeError(w, p)
}

func problemOf(err error) *problem {
	if p, ok := errors.AsType[*problem](err); ok {
		return p
	}
	switch {
	case errors.Is(err, host.ErrNotFound): // before the refusal in a record that does not replay
		return problemf(http.StatusNotFound, "no-such-link",
			"This link opens no match. It may be cut short, the match may be deleted, or the server may have restarted without --data.")
	case errors.Is(err, host.ErrNotSaved):
		return problemf(http.StatusInternalServerError, "not-saved", "The server could not save that. Try again.")
	case errors.Is(err, host.ErrUnavailable):
		return problemf(http.StatusServiceUnavailable, "unavailable", "The server cannot read its matches. Try again in a moment.")
	case errors.Is(err, host.ErrFull):
		return problemf(http.StatusTooManyRequests, "too-many-matches",
			"The server is full: %v. Finish one, delete one from its host page, or raise --max-matches.", err)
	case errors.Is(err, host.ErrTooLong):
		return problemf(http.StatusConflict, "too-long", "The match has reached the limit of %d moves.", host.MaxTurns)
	case errors.Is(err, host.ErrBusy), errors.Is(err, context.Canceled):
		return problemf(http.StatusServiceUnavailable, "busy", "The server is busy thinking. Ask again in a moment.")
	case errors.Is(err, host.ErrClosed):
		return problemf(http.StatusServiceUnavailable, "closing", "The server is shutting down.")
	}
	if refusal, ok := errors.AsType[*heist.Refusal](err); ok {
		return &problem{status: statusOf(refusal.Code()), Code: string(refusal.Code()), Rule: refusal.Rule(), Message: refusal.Reason()}
	}
	if _, ok := errors.AsType[*heist.ConfigError](err); ok { // a rematch of a match whose config is refused for new ones
		return badField("bad-config", err)
	}
	return problemf(http.StatusInternalServerError, "internal", "The server failed. Its log says why.")
}

func statusOf(code heist.Code) int {
	switch code {
	case heist.ErrStale:
		return http.StatusConflict
	case host.ErrNotOver:
		return http.StatusForbidden
	}
	return http.StatusUnprocessableEntity
}
