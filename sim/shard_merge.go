package sim

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Merge joins all the shards of a run, given in any order, into the result
// that one run would have had. It refuses a shard that is missing, repeated,
// unfinished or of another run.
func Merge(shards ...*Result) (*Result, error) {
	var m merger
	for i, r := range shards {
		if r == nil || r.counts == nil {
			return nil, errNoCounts
		}
		if err := m.add(fmt.Sprintf("result %d", i+1), r.counts); err != nil {
			return nil, err
		}
	}
	return m.result()
}

// MergeFiles is Merge for shard files. It holds one in memory at a time, and
// its errors name the file.
func MergeFiles(paths ...string) (*Result, error) {
	m, err := mergeFiles(paths)
	if err != nil {
		return nil, err
	}
	return m.result()
}

func mergeFiles(paths []string) (*merger, error) {
	m := new(merger)
	for _, path := range paths {
		l, err := loadCounts(path)
		if err == nil {
			err = m.add(path, l)
		}
		if err != nil {
			return nil, err
		}
	}
	return m, nil
}

// Joiner merges shards one at a time, so that only their sum is held. They must
// come in the order of their games, and need not be parts of one split: 1/2,
// 3/4 and 4/4 make a whole run. The zero Joiner is ready to use.
type Joiner struct{ sum *runCounts }

// Add takes the next shard. After an error the Joiner is as it was.
func (j *Joiner) Add(shard *Result) error {
	if shard == nil || shard.counts == nil {
		return errNoCounts
	}
	counts, sum := shard.counts, j.sum
	if sum == nil {
		sum = newRunCounts(counts.Run, wholeRun)
	}
	switch first, end := counts.span(); {
	case counts.Run.id != sum.Run.id:
		return fmt.Errorf("shard %v is of another run: it has %s", counts.Shard, sum.Run.firstDifference(counts.Run))
	case first != sum.Played+1:
		return fmt.Errorf("shard %v begins at game %d, and the next is game %d", counts.Shard, first, sum.Played+1)
	case !counts.complete():
		return fmt.Errorf("shard %v is unfinished, with %d of its %d games", counts.Shard, counts.Played, end-first)
	}
	sum.merge(counts)
	j.sum = sum
	return nil
}

// Result returns the result of the whole run, or an error if games are missing.
func (j *Joiner) Result() (*Result, error) {
	switch {
	case j.sum == nil:
		return nil, errors.New("there are no shards to merge")
	case !j.sum.complete():
		return nil, fmt.Errorf("the shards from game %d on are missing", j.sum.Played+1)
	}
	return j.sum.result(), nil
}

// merger joins the shards of one split, in any order.
type merger struct {
	sum   *runCounts
	first string // the name of the shard that the others must match
	count int
	names map[int]string // by index
}

func (m *merger) add(name string, l *runCounts) error {
	if m.sum == nil {
		*m = merger{newRunCounts(l.Run, wholeRun), name, l.Shard.Count, map[int]string{}}
	}
	earlier, repeated := m.names[l.Shard.Index]
	switch first, end := l.span(); {
	case l.Run.id != m.sum.Run.id:
		return fmt.Errorf("%s is not of the same run as %s: it has %s", name, m.first, m.sum.Run.firstDifference(l.Run))
	case l.Shard.Count != m.count:
		return fmt.Errorf("%s is shard %v, but %s is one of %d", name, l.Shard, m.first, m.count)
	case repeated:
		return fmt.Errorf("shard %v is repeated: it is both %s and %s", l.Shard, earlier, name)
	case !l.complete():
		return fmt.Errorf("%s is unfinished, with %d of the %d games of shard %v: run it again to resume", name, l.Played, end-first, l.Shard)
	}
	m.names[l.Shard.Index] = name
	m.sum.merge(l)
	return nil
}

func (m *merger) result() (*Result, error) {
	if err := m.checkAllThere(); err != nil {
		return nil, err
	}
	return m.sum.result(), nil
}

func (m *merger) checkAllThere() error {
	if m.sum == nil {
		return errors.New("there are no shards to merge")
	}
	const mostListed = 20
	absent := m.count - len(m.names)
	var missing []string
	for i := 1; len(missing) < min(absent, mostListed); i++ {
		if _, ok := m.names[i]; !ok {
			missing = append(missing, Shard{i, m.count}.String())
		}
	}
	switch list := strings.Join(missing, ", "); {
	case absent == 0:
		return nil
	case absent == 1:
		return fmt.Errorf("shard %s is missing", list)
	case absent > mostListed:
		return fmt.Errorf("shards %s and %d more are missing", list, absent-mostListed)
	default:
		return fmt.Errorf("shards %s are missing", list)
	}
}

// inOrder returns the names of the shards, first to last.
func (m *merger) inOrder() []string {
	var names []string
	for _, i := range slices.Sorted(maps.Keys(m.names)) {
		names = append(names, m.names[i])
	}
	return names
}
