package sim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"example.com/heist/sim/internal/files"
)

const (
	// ShardFormat is the version of the shard format that this module writes.
	ShardFormat = 1
	// MaxShardBytes is the size of the largest shard that it reads.
	MaxShardBytes = 64 << 20

	shardKind = "heist shard"
)

// ErrOtherRun is the error for a file that is in the way of an output, and is
// not of the same run.
var ErrOtherRun = errors.New("it is not overwritten unasked")

// Shard is one of Count nearly equal parts of a run, each a block of games in
// a row. Index counts from 1.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

var whole = Shard{1, 1}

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

// envelope is a shard file. Every later format keeps Kind and Format as they are.
type envelope struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
	// Sum covers Data without its white space. It finds accidents.
	Sum  string          `json:"sum"`
	Data json.RawMessage `json:"data"`
}

func (l *ledger) encode() []byte {
	data, _ := json.Marshal(l) // its header is sealed, and the rest is numbers and text
	return fmt.Appendf(nil, "{\"kind\":%q,\"format\":%d,\"sum\":%q,\"data\":\n%s\n}\n", shardKind, ShardFormat, checksum(data), data)
}

func decodeLedger(file []byte) (*ledger, error) {
	if len(file) > MaxShardBytes {
		return nil, fmt.Errorf("it has more than %d bytes, which is the limit for a shard", MaxShardBytes)
	}
	file = bytes.TrimPrefix(file, []byte("\ufeff"))
	var e envelope
	err := json.Unmarshal(file, &e)
	switch {
	case e.Kind == shardKind && e.Format > ShardFormat:
		return nil, fmt.Errorf("the shard is in format %d, and this version reads up to format %d: use a newer heist", e.Format, ShardFormat)
	case err != nil && bytes.Contains(file[:min(len(file), 100)], []byte(shardKind)):
		return nil, fmt.Errorf("the shard is damaged: %w", err)
	case err != nil || e.Kind != shardKind || e.Format < 1:
		return nil, errors.New("it is not a shard: those are the files that --out and Options.Checkpoint write")
	}
	var data bytes.Buffer
	if json.Compact(&data, e.Data) != nil || checksum(data.Bytes()) != e.Sum {
		return nil, errors.New("the shard is damaged: its checksum does not match")
	}
	l := new(ledger)
	if err = json.Unmarshal(e.Data, l); err == nil {
		err = l.check()
	}
	if err != nil {
		return nil, fmt.Errorf("the shard is damaged: %w", err)
	}
	return l, nil
}

func loadLedger(path string) (*ledger, error) {
	data, err := files.Read(path, MaxShardBytes+1)
	if err != nil {
		return nil, err
	}
	l, err := decodeLedger(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return l, nil
}

// claim checks that a shard may be written to a path. It returns the counts
// that are there, if they are of that same shard.
func claim(path string, head header, shard Shard, overwrite bool) (*ledger, error) {
	data, err := files.Read(path, MaxShardBytes+1)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(data) == 0 {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	l, err := decodeLedger(data)
	switch {
	case err != nil:
		err = fmt.Errorf("%s is in the way (%w)", path, err)
	case l.Run.id != head.id:
		err = fmt.Errorf("%s holds another run, with %s", path, head.contrast(l.Run))
	case l.Shard != shard:
		err = fmt.Errorf("%s holds shard %v of this run, not %v", path, l.Shard, shard)
	default:
		return l, nil
	}
	if overwrite {
		return nil, nil
	}
	return nil, fmt.Errorf("%w; %w", err, ErrOtherRun)
}

var errNoCounts = errors.New("the result has no counts: get one from Run, Load, Decode or Merge")

// Encode returns the result's counts as a shard file.
func (r *Result) Encode() ([]byte, error) {
	if r == nil || r.ledger == nil {
		return nil, errNoCounts
	}
	return r.ledger.encode(), nil
}

// Decode reads a shard file's bytes. It needs no game. It refuses a newer
// format by its number, and a file that was cut short or changed.
func Decode(data []byte) (*Result, error) {
	l, err := decodeLedger(data)
	if err != nil {
		return nil, err
	}
	return l.result(), nil
}

// Load is Decode for a file.
func Load(path string) (*Result, error) {
	l, err := loadLedger(path)
	if err != nil {
		return nil, err
	}
	return l.result(), nil
}

// Save writes the result as a shard file, in one step. A file that has more
// of the same run is left as it is. Any other is an [ErrOtherRun], unless
// overwrite is true.
func (r *Result) Save(path string, overwrite bool) error {
	data, err := r.Encode()
	if err != nil {
		return err
	}
	saved, err := claim(path, r.ledger.Run, r.ledger.Shard, overwrite)
	if err != nil || saved != nil && saved.Played > r.ledger.Played {
		return err
	}
	return files.Write(path, data)
}
