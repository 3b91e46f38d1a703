package sim

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
)

// rowsSuffix names the copy of the CSV that is kept beside a checkpoint.
const rowsSuffix = ".rows"

// rowSink takes a run's rows to the caller's writer, and to the copy if there
// is a checkpoint. A nil *rowSink takes nothing.
type rowSink struct {
	out  *bufio.Writer
	file *os.File
}

// openRows writes the heading, and the rows that an earlier run has kept. It
// returns the first game that has no rows yet.
func openRows(l *runCounts, opts Options) (s *rowSink, next int, err error) {
	first, _ := l.span()
	w := newRowWriter(&l.Run, l.Shard)
	if opts.Checkpoint == "" {
		s = &rowSink{out: bufio.NewWriter(opts.CSV)}
		return s, first, s.write(w.heading())
	}
	path := opts.Checkpoint + rowsSuffix
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, 0, err
	}
	// Look at one game even if none is counted, to learn whose rows they are.
	games, size, foreign := w.scan(file, max(l.Played, 1), nil)
	if foreign && !opts.Overwrite {
		return nil, 0, errors.Join(fmt.Errorf("%s holds the rows of another run; %w", path, ErrOtherRun), file.Close())
	}
	games = min(games, l.Played)
	if games == 0 {
		size = 0
	}
	s = &rowSink{bufio.NewWriterSize(io.MultiWriter(file, opts.CSV), 1<<16), file}
	err = file.Truncate(size)
	if err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err == nil {
		_, err = io.Copy(opts.CSV, file)
	}
	if err == nil && size == 0 {
		err = s.write(w.heading())
	}
	if err != nil {
		return nil, 0, errors.Join(err, file.Close())
	}
	return s, first + games, nil
}

// scan reads kept rows, up to most games or to the first line that is torn or
// wrong, and shows each to visit, if that is not nil. It returns how many games
// have all their rows, and where those end. A file is foreign if it has a whole
// line that is wrong before it has any row that is right.
func (w *rowWriter) scan(file io.Reader, most int, visit func(game int, line []byte)) (games int, size int64, foreign bool) {
	lines := bufio.NewReader(file)
	line, _ := lines.ReadBytes('\n') // a line that is cut short is not the heading
	if heading := w.heading(); !bytes.Equal(line, heading) {
		return 0, 0, !bytes.HasPrefix(heading, line)
	}
	read := int64(len(line))
	for ; games < most; games++ {
		lead := w.encode(append(w.gameCells(w.first+games), ""))
		lead = bytes.Clone(lead[:len(lead)-1])
		for range w.head.Settings {
			line, err := lines.ReadBytes('\n')
			if err != nil || !bytes.HasPrefix(line, lead) {
				return games, size, err == nil && games == 0
			}
			read += int64(len(line))
			if visit != nil {
				visit(w.first+games, line)
			}
		}
		size = read
	}
	return games, size, false
}

func (s *rowSink) write(rows []byte) error {
	if s == nil {
		return nil
	}
	_, err := s.out.Write(rows)
	return err
}

func (s *rowSink) flush() error {
	if s == nil {
		return nil
	}
	return s.out.Flush()
}

func (s *rowSink) sync() error {
	if s == nil || s.file == nil {
		return nil
	}
	return s.file.Sync()
}

func (s *rowSink) close() error {
	if s == nil || s.file == nil {
		return nil
	}
	return s.file.Close()
}

// MergeCSV writes the CSV that one run would have written, given the files of
// shards that were run with both Options.Checkpoint and Options.CSV. It checks
// them all, as [MergeFiles] does, before it writes.
func MergeCSV(to io.Writer, paths ...string) error {
	m, err := mergeFiles(paths)
	if err == nil {
		err = m.checkAllThere()
	}
	if err == nil {
		err = m.copyRows(io.Discard)
	}
	if err != nil {
		return err
	}
	return m.copyRows(to)
}

func (m *merger) copyRows(to io.Writer) error {
	for i, path := range m.inOrder() {
		rows, err := os.Open(path + rowsSuffix)
		from := io.Reader(rows)
		if err != nil {
			from = bytes.NewReader(nil) // rows that cannot be read are rows that are missing
		}
		copied, games, err := copyShardRows(to, from, &m.sum.Run, Shard{i + 1, m.count})
		_ = rows.Close() // it was only read
		if err != nil {
			return err
		}
		if copied < games {
			return fmt.Errorf("%s has the rows of %d of its %d games in %s: run that shard again, with CSV output", path, copied, games, path+rowsSuffix)
		}
	}
	return nil
}

// CopyCSV takes the CSV that this shard's run wrote, and writes the shard's part
// of the whole run's CSV. Call it for each shard in order.
func (r *Result) CopyCSV(to io.Writer, from io.Reader) error {
	if r == nil || r.counts == nil {
		return errNoCounts
	}
	copied, games, err := copyShardRows(to, from, &r.counts.Run, r.counts.Shard)
	if err == nil && copied < games {
		err = fmt.Errorf("the CSV has the rows of %d of the %d games of shard %v", copied, games, r.counts.Shard)
	}
	return err
}

// copyShardRows leaves the heading and the config to the first shard.
func copyShardRows(to io.Writer, from io.Reader, head *header, shard Shard) (copied, games int, _ error) {
	w, out := newRowWriter(head, shard), bufio.NewWriter(to)
	if shard.Index == 1 {
		_, _ = out.Write(w.heading()) // Flush tells of any error
	}
	first, end := shard.span(head.Plan.Games)
	copied, _, _ = w.scan(from, end-first, func(game int, line []byte) {
		if game == first && first > 1 {
			line = w.withoutConfig(line)
		}
		_, _ = out.Write(line)
	})
	return copied, end - first, out.Flush()
}

func (w *rowWriter) withoutConfig(line []byte) []byte {
	cells, err := csv.NewReader(bytes.NewReader(line)).Read()
	if err != nil {
		return line
	}
	cells[len(cells)-1] = ""
	return w.encode(cells)
}
