package sim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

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

// envelope is a shard file. Every later format keeps Kind and Format as they are.
type envelope struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
	// Sum covers Data without its white space. It finds accidents.
	Sum  string          `json:"sum"`
	Data json.RawMessage `json:"data"`
}

func (rc *runCounts) encode() []byte {
	data, _ := json.Marshal(rc) // withID has marshalled its header, and the rest is numbers and text
	return fmt.Appendf(nil, "{\"kind\":%q,\"format\":%d,\"sum\":%q,\"data\":\n%s\n}\n", shardKind, ShardFormat, checksum(data), data)
}

func decodeCounts(file []byte) (*runCounts, error) {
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
	l := new(runCounts)
	err = json.Unmarshal(e.Data, l)
	if err == nil {
		err = l.check()
	}
	if err != nil {
		return nil, fmt.Errorf("the shard is damaged: %w", err)
	}
	return l, nil
}

func loadCounts(path string) (*runCounts, error) {
	data, err := files.Read(path, MaxShardBytes+1)
	if err != nil {
		return nil, err
	}
	l, err := decodeCounts(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return l, nil
}

// savedCounts checks that a shard may be written to a path. It returns the counts
// that are there, if they are of that same shard.
func savedCounts(path string, head header, shard Shard, overwrite bool) (*runCounts, error) {
	data, err := files.Read(path, MaxShardBytes+1)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(data) == 0 {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	l, err := decodeCounts(data)
	switch {
	case err != nil:
		err = fmt.Errorf("%s is in the way (%w)", path, err)
	case l.Run.id != head.id && head.isRemakeOf(l.Run):
		err = fmt.Errorf("%s was played with %s, so it cannot go on here: \"heist merge\" prints it if it is whole, and the version that began it can finish it", path, head.firstDifference(l.Run))
	case l.Run.id != head.id:
		err = fmt.Errorf("%s holds another run, with %s", path, head.firstDifference(l.Run))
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
	if r == nil || r.counts == nil {
		return nil, errNoCounts
	}
	return r.counts.encode(), nil
}

// Decode reads a shard file's bytes. It needs no game. It refuses a newer
// format by its number, and a file that was cut short or changed.
func Decode(data []byte) (*Result, error) {
	l, err := decodeCounts(data)
	if err != nil {
		return nil, err
	}
	return l.result(), nil
}

// Load is Decode for a file.
func Load(path string) (*Result, error) {
	l, err := loadCounts(path)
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
	saved, err := savedCounts(path, r.counts.Run, r.counts.Shard, overwrite)
	if err != nil || saved != nil && saved.Played > r.counts.Played {
		return err
	}
	return files.Write(path, data)
}
