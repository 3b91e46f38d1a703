package sim

import (
	"fmt"
	"strconv"
	"strings"
)

// Shard is one of Count nearly equal parts of a run, each a block of games in
// a row. Index counts from 1.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

var wholeRun = Shard{1, 1}

// ParseShard reads a shard as String writes it: "2/8".
func ParseShard(text string) (Shard, error) {
	index, of, _ := strings.Cut(text, "/")
	i, errIndex := strconv.Atoi(strings.TrimSpace(index))
	n, errCount := strconv.Atoi(strings.TrimSpace(of))
	if errIndex != nil || errCount != nil {
		return Shard{}, fmt.Errorf("%.40q is not a shard: write i/n, such as 2/8, with i from 1 to n", text)
	}
	return Shard{i, n}, Shard{i, n}.check()
}

// String returns the shard as in "2/8".
func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

func (s Shard) check() error {
	if s.Index < 1 || s.Index > s.Count || s.Count > MaxGames {
		return fmt.Errorf("there is no shard %v: in i/n, i is from 1 to n, and n is at most %d", s, MaxGames)
	}
	return nil
}

// span returns the shard's first game, and the one after its last.
func (s Shard) span(games int) (first, end int) {
	edge := func(i int) int { return 1 + int(int64(games)*int64(i)/int64(s.Count)) }
	return edge(s.Index - 1), edge(s.Index)
}
