package sim

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"example.com/heist/sim/internal/files"
)

// saveEvery is the least time between checkpoints.
const saveEvery = time.Second

// outputs is where a run's games go: the counts, their checkpoint, and the CSV.
type outputs struct {
	opts   Options
	counts *runCounts
	rows   *rowSink
	// first is the first game to play. It is before firstCounted if a resumed
	// run lacks rows, records or events of games that it has counted.
	first, firstCounted, firstRow int
	nextSave                      time.Time
}

func openOutputs(head header, opts Options) (o *outputs, err error) {
	o = &outputs{opts: opts, counts: newRunCounts(head, opts.Shard)}
	if opts.Checkpoint != "" {
		saved, err := savedCounts(opts.Checkpoint, head, opts.Shard, opts.Overwrite)
		if err != nil {
			return nil, err
		}
		if saved != nil {
			o.counts = saved
		}
		if err := files.CheckWritable(opts.Checkpoint); err != nil {
			return nil, err
		}
	}
	start, _ := o.counts.span()
	o.firstCounted = start + o.counts.Played
	o.first = o.firstCounted
	if opts.Records != "" {
		if err := os.MkdirAll(opts.Records, 0o777); err != nil {
			return nil, err
		}
		o.first = o.firstUnrecorded(start)
	}
	if opts.CSV != nil {
		o.rows, o.firstRow, err = openRows(o.counts, opts)
		if err != nil {
			return nil, err
		}
		o.first = min(o.first, o.firstRow)
	}
	if opts.Events != nil {
		o.first = start
	}
	// Saving at once marks the file as taken. From then on, anything else
	// found in it is another process's.
	if err := o.saveNow(); err != nil {
		return nil, errors.Join(err, o.rows.close())
	}
	o.opts.Overwrite = false
	return o, nil
}

func (o *outputs) firstUnrecorded(game int) int {
	for ; game < o.firstCounted; game++ {
		for setting := range o.counts.Settings {
			if _, err := os.Stat(filepath.Join(o.opts.Records, o.counts.Run.recordName(gameKey{game, setting}))); err != nil {
				return game
			}
		}
	}
	return game
}

func (o *outputs) add(b *batch) error {
	settings := len(o.counts.Settings)
	for game := max(b.first, o.firstCounted); game < b.end; game++ {
		if err := o.counts.add(game, b.outcomes[(game-b.first)*settings:][:settings]); err != nil {
			return err
		}
	}
	if err := o.rows.write(b.rows.Bytes()); err != nil {
		return err
	}
	return o.writeEvents(b.outcomes[:(b.end-b.first)*settings])
}

func (o *outputs) writeEvents(outcomes []outcome) error {
	for i := 0; o.opts.Events != nil && i < len(outcomes); i++ {
		if outcomes[i].failure != nil {
			continue
		}
		if _, err := o.opts.Events.Write(outcomes[i].events.Bytes()); err != nil {
			return err
		}
	}
	return nil
}

func (o *outputs) saveIsDue() bool { return time.Now().After(o.nextSave) }

// snapshot sends the rows on, and returns the checkpoint's bytes if there is one.
func (o *outputs) snapshot() ([]byte, error) {
	if o.opts.Checkpoint == "" {
		return nil, o.rows.flush()
	}
	return o.counts.encode(), o.rows.flush()
}

func (o *outputs) save(data []byte) error {
	began := time.Now()
	// A large sweep or a slow disk must not spend the run on saving.
	defer func() { o.nextSave = time.Now().Add(max(saveEvery, 20*time.Since(began))) }()
	if data == nil {
		return nil
	}
	if _, err := savedCounts(o.opts.Checkpoint, o.counts.Run, o.opts.Shard, o.opts.Overwrite); err != nil {
		return err
	}
	return errors.Join(o.rows.sync(), files.Write(o.opts.Checkpoint, data))
}

// saveNow saves the counts even if the rows cannot be written, since a resumed
// run can make those again.
func (o *outputs) saveNow() error {
	data, err := o.snapshot()
	return errors.Join(err, o.save(data))
}

func (o *outputs) close() error { return errors.Join(o.saveNow(), o.rows.close()) }
