package sim

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"example.com/heist/sim/internal/files"
)

const (
	// mostStuck is how many stuck goroutines a run leaves behind before it stops.
	mostStuck = 8
	// lookEvery is how often the watchdog looks, and progress is told.
	lookEvery = 100 * time.Millisecond
	// stopWait is how long a run that has stopped waits for its workers.
	stopWait = time.Second
)

// pool hands out batches of games, and gives them to the outputs in order. So
// what is counted is always the first so many games, and one number says where
// to resume. Only so many batches may be out at once, which bounds the memory.
type pool struct {
	job  *Job
	opts Options
	// enoughFailures is set once no later failure would be described.
	enoughFailures atomic.Bool
	stopped        chan struct{}

	mu   sync.Mutex
	room sync.Cond
	out  *outputs
	// Games before done are with the outputs, and those before next are handed out.
	done, next, end int
	handedOut       int
	waiting         map[int]*batch // by first game
	spare           []*batch
	stuck           map[gameKey]player
	halted          bool
	err             error
}

func newPool(job *Job, opts Options, out *outputs) *pool {
	p := &pool{job: job, opts: opts, out: out, stopped: make(chan struct{}), waiting: map[int]*batch{}, stuck: map[gameKey]player{}}
	p.room.L = &p.mu
	p.done, p.next = out.first, out.first
	_, p.end = out.counts.span()
	p.enoughFailures.Store(len(out.counts.Failures) == keptFailures)
	return p
}

// run starts the workers, and is their watchdog until the run stops.
func (p *pool) run(ctx context.Context) error {
	p.tellProgress()
	if p.done == p.end {
		return nil
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	// Bots are stopped only after the pool, so that a move which was cut short is never counted.
	playing, stopBots := context.WithCancel(context.WithoutCancel(ctx))
	workers := make([]*worker, min(p.opts.Workers, p.end-p.done))
	for i := range workers {
		workers[i] = p.start(playing, nil)
	}
	interval := min(lookEvery, p.opts.Stall/4)
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for running := true; running; {
		select {
		case <-ticker.C:
			for i, w := range workers {
				if w.player.watched().dropIfStuck(int(p.opts.Stall / interval)) {
					workers[i] = p.replace(playing, w)
				}
			}
			p.checkpoint()
			p.tellProgress()
		case <-ctx.Done():
			p.stop(ctx.Err())
			running = false
		case <-p.stopped:
			running = false
		}
	}
	stopBots()
	stopWorkers(workers)
	p.tellProgress()
	return p.finalError()
}

func stopWorkers(workers []*worker) {
	for _, w := range workers {
		w.player.watched().drop()
	}
	deadline := time.After(stopWait)
	for _, w := range workers {
		select {
		case <-w.gone:
		case <-deadline:
			return
		}
	}
}

func (p *pool) finalError() error {
	if _, end := p.out.counts.span(); p.err == nil && p.done < end {
		return fmt.Errorf("the run was given up, since %d games were stuck for %v in one move", len(p.stuck), p.opts.Stall)
	}
	return p.err
}

func (p *pool) tellProgress() {
	first, end := p.job.span(p.opts.Shard)
	p.mu.Lock()
	done := p.done
	p.mu.Unlock()
	p.opts.Progress(done-first, end-first)
}

func (j *Job) span(shard Shard) (first, end int) { return shard.span(j.head.Plan.Games) }

// checkpoint saves the counts if it is time. Workers go on while the disk works.
func (p *pool) checkpoint() {
	if !p.out.saveIsDue() {
		return
	}
	p.mu.Lock()
	data, err := p.out.snapshot()
	p.mu.Unlock()
	if err == nil {
		err = p.out.save(data)
	}
	// A checkpoint that could not be replaced is tried again with the next save.
	if err != nil && !errors.Is(err, files.ErrNotReplaced) {
		p.stop(err)
	}
}

// replace starts a worker on the batch that a stuck one had. It plays the batch
// again, but for the stuck game.
func (p *pool) replace(ctx context.Context, old *worker) *worker {
	p.mu.Lock()
	defer p.mu.Unlock()
	at := old.player.watched().at
	p.stuck[at] = old.player
	if len(p.stuck) >= mostStuck {
		p.end = min(p.end, at.game+1) // go far enough to tell of this one
	}
	return p.start(ctx, &batch{first: old.batch.first, end: old.batch.end})
}

// takeBatch returns the next batch, or nil if there is no more to do.
func (p *pool) takeBatch(games int) *batch {
	p.mu.Lock()
	defer p.mu.Unlock()
	for !p.halted && p.handedOut >= 4*p.opts.Workers+32 {
		p.room.Wait()
	}
	if p.halted || p.next >= p.end {
		return nil
	}
	var b *batch
	if n := len(p.spare); n > 0 {
		b, p.spare = p.spare[n-1], p.spare[:n-1]
	} else {
		b = new(batch)
	}
	b.first, b.end = p.next, min(p.next+games, p.end)
	p.next = b.end
	p.handedOut++
	return b
}

// stuckAt returns the player that was lost to a game, if one was, and whether
// the game is still wanted.
func (p *pool) stuckAt(at gameKey) (lost player, wanted bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.stuck[at], at.game < p.end
}

// returnBatch takes a batch back, and passes on all that are now in order.
func (p *pool) returnBatch(b *batch) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.waiting[b.first] = b
	for b = p.waiting[p.done]; b != nil && !p.halted; b = p.waiting[p.done] {
		delete(p.waiting, p.done)
		err := p.out.add(b)
		p.done, p.spare = b.end, append(p.spare, b)
		p.handedOut--
		p.room.Signal()
		if err != nil || p.done >= p.end {
			p.halt(err)
		}
	}
	p.enoughFailures.Store(len(p.out.counts.Failures) == keptFailures)
}

func (p *pool) stop(err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.halt(err)
}

func (p *pool) halt(err error) {
	if !p.halted {
		p.halted, p.err = true, err
		close(p.stopped)
		p.room.Broadcast()
	}
}
