package web

// This file reviews finished matches. A review takes seconds, so it is worked
// out in the background while the client asks after it, and is then kept.

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
	"example.com/heist/sim/review"
)

const (
	reviewsAtOnce = 8 // one at work, and the rest waiting
	reviewsKept   = 32
	// reviewPatience is how long a review goes on with nobody asking after it.
	reviewPatience = 30 * time.Second
)

type reviewReply struct {
	Done   int            `json:"done"`
	Total  int            `json:"total"`
	Review *review.Review `json:"review,omitempty"`
	// Summary and Mistakes are the review in sentences.
	Summary  []string `json:"summary,omitempty"`
	Mistakes []string `json:"mistakes,omitempty"`
}

func (s *Server) showReview(w http.ResponseWriter, r *http.Request, l host.Link) error {
	m, err := s.host.Get(r.Context(), l.ID)
	if err != nil {
		return err
	}
	if !m.Status().Over() {
		return problemf(http.StatusForbidden, string(host.ErrNotOver), "A review tells every seat's moves, so it is given only once the game is over.")
	}
	if len(m.Game.Rules().Game().Bots()) == 0 {
		return problemf(http.StatusNotFound, "not-found", "This game has no bot to review it with.")
	}
	seat := int(l.Seat)
	if r.URL.Query().Has("seat") {
		seat, err = strconv.Atoi(r.URL.Query().Get("seat"))
	}
	if err != nil || seat < 0 || seat >= len(m.Players) {
		return badRequest("A review is for one seat: use ?seat= with 0 to %d.", len(m.Players)-1)
	}
	reply, err := s.reviews.ask(m, heist.Seat(seat))
	if err != nil {
		return err
	}
	if reply.Review == nil {
		return writeJSON(w, http.StatusAccepted, reply)
	}
	return writeJSON(w, http.StatusOK, reply)
}

// reviews holds those that are waiting, at work or done, the oldest first.
type reviews struct {
	core sync.Mutex // held by the one at work

	mu   sync.Mutex
	jobs []*reviewJob
}

type reviewJob struct {
	id       string
	seat     heist.Seat
	giveUp   *time.Timer
	finished bool
	reply    reviewReply
	err      error
}

// ask returns a review as far as it has got, and starts it if need be.
func (rs *reviews) ask(m host.Match, seat heist.Seat) (reviewReply, error) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	unfinished := 0
	for _, job := range rs.jobs {
		if job.id == m.ID && job.seat == seat {
			job.giveUp.Reset(reviewPatience)
			return job.reply, job.err
		}
		if !job.finished {
			unfinished++
		}
	}
	if unfinished >= reviewsAtOnce {
		return reviewReply{}, host.ErrBusy
	}
	if len(rs.jobs)-unfinished >= reviewsKept {
		oldest := slices.IndexFunc(rs.jobs, func(job *reviewJob) bool { return job.finished })
		rs.jobs = slices.Delete(rs.jobs, oldest, oldest+1)
	}
	ctx, cancel := context.WithCancel(context.Background())
	job := &reviewJob{id: m.ID, seat: seat, giveUp: time.AfterFunc(reviewPatience, cancel)}
	rs.jobs = append(rs.jobs, job)
	go rs.run(ctx, job, m)
	return job.reply, nil
}

func (rs *reviews) run(ctx context.Context, job *reviewJob, m host.Match) {
	result, err := rs.workOut(ctx, job, m)
	rs.mu.Lock()
	defer rs.mu.Unlock()
	job.finished, job.err = true, err
	switch {
	case err == nil:
		job.reply.Review, job.reply.Summary = result, result.Summary()
		for _, mistake := range result.Mistakes {
			job.reply.Mistakes = append(job.reply.Mistakes, mistake.String())
		}
	case ctx.Err() != nil: // whoever asks next starts it again
		rs.jobs = slices.DeleteFunc(rs.jobs, func(other *reviewJob) bool { return other == job })
	}
}

func (rs *reviews) workOut(ctx context.Context, job *reviewJob, m host.Match) (_ *review.Review, err error) {
	rs.core.Lock()
	defer rs.core.Unlock()
	defer func() {
		if cause := recover(); cause != nil { // one game's fault must not end every match
			err = fmt.Errorf("match %s: the review: panic: %v", m.ID, cause)
		}
	}()
	return review.Of(ctx, m.Game, job.seat, review.Options{Workers: 1, Progress: func(done, total int) {
		rs.mu.Lock()
		defer rs.mu.Unlock()
		job.reply.Done, job.reply.Total = done, total
	}})
}
