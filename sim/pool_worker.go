package sim

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"example.com/heist/sim/internal/files"
)

// A batch grows until it is long enough to make its handing over cheap, and
// shrinks until little is lost by a stop. Its size changes no result.
const (
	shortBatch    = 2 * time.Millisecond
	longBatch     = 20 * time.Millisecond
	batchOutcomes = 256
)

// batch is a run of games, each played in every setting.
type batch struct {
	first, end int
	outcomes   []outcome // game by game
	rows       bytes.Buffer
}

type worker struct {
	pool   *pool
	player player
	rows   *rowWriter
	// batch is the one in hand. The watchdog reads it only once the worker is dropped.
	batch    *batch
	failures int // in the batch so far
	gone     chan struct{}
}

// start begins a worker, with the batch of one that was stuck, or with nil.
func (p *pool) start(ctx context.Context, again *batch) *worker {
	w := &worker{pool: p, player: p.job.newPlayer(p.opts), batch: again, gone: make(chan struct{})}
	if p.opts.CSV != nil {
		w.rows = newRowWriter(&p.job.head, p.opts.Shard)
	}
	go w.work(ctx)
	return w
}

func (w *worker) work(ctx context.Context) {
	defer close(w.gone)
	if w.batch != nil && !w.playBatch(ctx, true) {
		return
	}
	most := max(batchOutcomes/len(w.pool.job.head.Settings), 1)
	for games := 1; ; {
		w.batch = w.pool.takeBatch(games)
		if w.batch == nil {
			return
		}
		began := time.Now()
		if !w.playBatch(ctx, false) {
			return
		}
		if took := time.Since(began); took < shortBatch {
			games = min(2*games, most)
		} else if took > longBatch {
			games = max(games/2, 1)
		}
	}
}

// playBatch plays the batch and gives it back. It returns false if the worker
// must end.
func (w *worker) playBatch(ctx context.Context, again bool) bool {
	b, settings := w.batch, len(w.pool.job.head.Settings)
	size := (b.end - b.first) * settings
	b.outcomes, w.failures = slices.Grow(b.outcomes[:0], size)[:size], 0
	b.rows.Reset()
	for i := range b.outcomes {
		at, out := gameKey{b.first + i/settings, i % settings}, &b.outcomes[i]
		var stuck player
		if again {
			lost, wanted := w.pool.stuckAt(at)
			if !wanted {
				b.end = at.game
				break
			}
			stuck = lost
		}
		by := w.player
		if stuck != nil {
			by, out.timedOut = stuck, true
			out.failure = &Failure{Kind: Stalled, Moves: max(by.watched().moves, 0), Reason: fmt.Sprintf("nothing happened for %v", w.pool.opts.Stall)}
		} else if !by.play(ctx, at, out) {
			return false
		}
		if err := w.writeGame(at, out, by); err != nil {
			w.pool.stop(err)
			return false
		}
	}
	w.pool.returnBatch(b)
	return true
}

// writeGame makes the record and the row of the game that a player has just played.
func (w *worker) writeGame(at gameKey, out *outcome, by player) error {
	head := &w.pool.job.head
	if f := out.failure; f != nil {
		f.Seed, f.Game, f.Setting, f.File = head.Plan.Seed, at.game, at.setting, head.recordName(at)
		if at.game >= w.pool.out.firstCounted {
			w.failures++
		}
		if w.failures <= keptFailures && !w.pool.enoughFailures.Load() {
			most := keptMoves
			if f.Kind == Stalled && f.Moves == head.Plan.MaxMoves {
				most = keptLoop
			}
			f.Record = by.record(most)
		}
	}
	if w.rows != nil && at.game >= w.pool.out.firstRow {
		w.rows.write(&w.batch.rows, at, out)
	}
	if dir := w.pool.opts.Records; dir != "" {
		if r := by.record(mostMoves); r != nil {
			return files.WriteFast(filepath.Join(dir, head.recordName(at)), []byte(r.String()))
		} else if out.failure == nil {
			return fmt.Errorf("game %d has no record, since its moves and draws did not play the same again: heisttest.Check finds why", at.game)
		}
	}
	return nil
}
