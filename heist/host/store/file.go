package store

// This file has the layout of one match's file in a Folder.

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"time"

	"example.com/heist/heist"
)

// firstLine wraps a head. The record's own sums cover the game, and Sum covers
// the keys and names, so that a flipped bit cannot lock a player out unnoticed.
type firstLine struct {
	Format int             `json:"format"`
	Sum    string          `json:"sum"`
	Match  json.RawMessage `json:"match"`
}

func sum(data []byte) string {
	hash := sha256.Sum256(data)
	return hex.EncodeToString(hash[:4])
}

func encodeFile(m Match) ([]byte, error) {
	head, err := json.Marshal(m.Head)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(firstLine{Format: Format, Sum: sum(head), Match: head})
	if err != nil {
		return nil, err
	}
	return appendLines(append(data, '\n'), m.Entries...)
}

// file is a match file whose entries are counted, but not yet decoded.
type file struct {
	head     Head
	lines    []byte
	revision int
	updated  time.Time
	// end is where the last whole line ends. A move is acknowledged only once
	// its line feed is on the disk, so what follows was promised to nobody.
	end int64
	// torn says that something does follow.
	torn bool
}

// readFile gives the first line to readHead, which is decodeFirstLine or skimFirstLine.
func readFile(path, id string, readHead func(line []byte) (Head, error)) (file, error) {
	info, err := os.Stat(path)
	if err != nil {
		return file{}, err
	}
	if !info.Mode().IsRegular() || info.Size() > heist.MaxRecordBytes {
		return file{}, damaged("it is not a plain file of at most %d bytes", heist.MaxRecordBytes)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return file{}, err
	}
	f, err := decodeFile(data, readHead)
	if err != nil {
		return file{}, err
	}
	if f.head.ID != id {
		return file{}, damaged("it holds the match %.40q, which is not its name", f.head.ID)
	}
	if f.updated.IsZero() { // the last line is in format 1
		f.updated = info.ModTime().UTC().Truncate(time.Millisecond)
	}
	return f, nil
}

func decodeFile(data []byte, readHead func(line []byte) (Head, error)) (f file, err error) {
	end := bytes.LastIndexByte(data, '\n') + 1
	if end == 0 {
		return file{}, damaged("its first line is cut short")
	}
	first, lines, _ := bytes.Cut(data[:end], []byte("\n"))
	if f.head, err = readHead(first); err != nil {
		return file{}, fmt.Errorf("line 1: %w", err)
	}
	// A cut write leaves the start of a line. A whole value with more behind
	// it is an acknowledged move whose line feed was overwritten.
	tail := json.NewDecoder(bytes.NewReader(data[end:]))
	if tail.Decode(new(json.RawMessage)) == nil && int(tail.InputOffset()) < len(data)-end {
		return file{}, damaged("line %d has junk at its end", bytes.Count(data, []byte("\n"))+1)
	}
	f.lines, f.end, f.torn = lines, int64(end), !blank(data[end:])
	var lastNumber int
	var lastLine []byte
	for lastNumber, lastLine = range entryLines(lines) {
		f.revision++
	}
	last := Entry{At: f.head.Created}
	if f.revision > 0 {
		last, err = decodeLine(lastNumber, lastLine)
	}
	f.updated = last.At
	return f, err
}

// asWritten matches a first line up to its head, if it is laid out as encodeFile does it.
var asWritten = regexp.MustCompile(`^\{"format":[12],"sum":"([0-9a-f]{8})","match":`)

// skimFirstLine is decodeFirstLine for a caller that has no use for the head's
// Record. That comes last, and with its config takes most of the time.
func skimFirstLine(line []byte) (Head, error) {
	if opening := asWritten.FindSubmatch(line); opening != nil {
		text, closed := bytes.CutSuffix(line[len(opening[0]):], []byte("}"))
		short, _, _ := bytes.Cut(text, []byte(`,"record":`))
		var head Head
		if closed && sum(text) == string(opening[1]) && json.Unmarshal(append(slices.Clip(short), '}'), &head) == nil {
			return head, nil
		}
	}
	return decodeFirstLine(line)
}

func decodeFirstLine(line []byte) (Head, error) {
	if _, err := formatOf(line); err != nil {
		return Head{}, err
	}
	first, err := decodeStrict[firstLine](line)
	if err != nil {
		return Head{}, damage{err}
	}
	if sum(first.Match) != first.Sum {
		return Head{}, damaged("the checksum does not match")
	}
	return decodeHead(first.Match)
}

// formatOf reads only the number, since a newer format may have other keys.
func formatOf(data []byte) (int, error) {
	var v struct {
		Format int `json:"format"`
	}
	switch err := json.Unmarshal(data, &v); {
	case err != nil:
		return 0, damaged("it is not valid JSON: %w", err)
	case v.Format > Format:
		return 0, newerFormat(v.Format)
	case v.Format < 1:
		return 0, damaged(`it has no "format" number`)
	}
	return v.Format, nil
}
