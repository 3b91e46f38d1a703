package cluster

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"go.temporal.io/sdk/temporal"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/files"
)

// mostPayload is a little under the 2 MB that Temporal takes by default.
const mostPayload = 2_000_000

// parcel is all that a worker sends back of one shard. It travels as gzipped
// JSON, or as just the gzipped shard file if the task asks for nothing more.
type parcel struct {
	Shard string `json:"shard"`
	CSV   string `json:"csv,omitempty"`
	// Records holds each record by the name of its file.
	Records map[string]string `json:"records,omitempty"`

	result *sim.Result
}

// playParcel runs a shard, with its outputs kept for sending.
func playParcel(ctx context.Context, job *sim.Job, opts sim.Options, t task) (*parcel, error) {
	var rows strings.Builder
	if t.CSV {
		opts.CSV = &rows
	}
	if t.Records {
		folder, err := os.MkdirTemp("", "heist-records-")
		if err != nil {
			return nil, err
		}
		defer func() { _ = os.RemoveAll(folder) }() // the system clears what is left
		opts.Records = folder
	}
	result, err := job.Run(ctx, opts)
	if err != nil {
		return nil, err
	}
	shard, err := result.Encode()
	if err != nil {
		return nil, err
	}
	p := &parcel{Shard: string(shard), CSV: rows.String(), result: result}
	return p, p.readRecords(opts.Records)
}

func (p *parcel) readRecords(folder string) error {
	if folder == "" {
		return nil
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	p.Records = map[string]string{}
	for _, entry := range entries {
		record, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return err
		}
		p.Records[entry.Name()] = string(record)
	}
	return nil
}

func (p *parcel) writeRecords(folder string) error {
	for name, record := range p.Records {
		if !filepath.IsLocal(name) || name != filepath.Base(name) || !strings.Contains(name, p.result.Run) {
			return fmt.Errorf("the worker sent %.60q, which is not the name of a record of this run", name)
		}
		if err := files.WriteFast(filepath.Join(folder, name), []byte(record)); err != nil {
			return err
		}
	}
	return nil
}

func (p *parcel) pack(t task) ([]byte, error) {
	data := []byte(p.Shard)
	if t.CSV || t.Records {
		data, _ = json.Marshal(p) // it is all text
	}
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	_, _ = zip.Write(data) // a buffer never fails
	_ = zip.Close()
	switch {
	case packed.Len() <= mostPayload && len(data) <= sim.MaxShardBytes:
		return packed.Bytes(), nil
	case (t.CSV || t.Records) && p.result.Played > 1:
		return nil, temporal.NewNonRetryableApplicationError("the shard is too large to send", tooLarge, nil)
	}
	return nil, fmt.Errorf("the shard takes %d bytes, and Temporal carries %d: use more shards, or fewer settings", packed.Len(), mostPayload)
}

func unpack(packed []byte, t task) (*parcel, error) {
	zip, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(zip, sim.MaxShardBytes+1))
	if err != nil {
		return nil, err
	}
	p := &parcel{Shard: string(data)}
	if t.CSV || t.Records {
		p.Shard = ""
		if json.Unmarshal(data, p) != nil || p.Shard == "" {
			return nil, errors.New("the worker sent no rows or records: build it and the submitter from the same code")
		}
	}
	p.result, err = sim.Decode([]byte(p.Shard))
	return p, err
}
