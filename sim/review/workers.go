package review

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
)

// progress counts the steps of a review. A nil *progress counts nothing.
type progress struct {
	mu          sync.Mutex
	tell        func(done, total int)
	done, total int
}

func (p *progress) step() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done++
	p.tell(p.done, p.total)
}

// each does work for 0 to n-1 on some goroutines, and stops at the first error.
// A panic in a game or a bot becomes an error, since no caller could recover it.
func each(ctx context.Context, n, workers int, progress *progress, work func(ctx context.Context, i int) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var next atomic.Int64
	var running sync.WaitGroup
	for range min(workers, n) {
		running.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					stop(fmt.Errorf("the game or its bot panicked: %v", cause))
				}
			}()
			for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				if err := work(ctx, i); err != nil {
					stop(err)
					return
				}
				progress.step()
			}
		})
	}
	running.Wait()
	return context.Cause(ctx)
}
