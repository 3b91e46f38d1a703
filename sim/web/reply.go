package web

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"example.com/heist/heist"
)

type errorReply struct {
	Error problem `json:"error"`
}

func writeError(w http.ResponseWriter, p *problem) {
	_ = writeJSON(w, p.status, errorReply{*p}) // strings always marshal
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
