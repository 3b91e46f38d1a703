package store

// This file has the JSON of heads and entries, which every store here shares.

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"

	"example.com/heist/heist"
)

// damage is an ErrDamaged that says only its cause.
type damage struct{ error }

func (d damage) Is(target error) bool { return target == ErrDamaged }

func damaged(format string, args ...any) error { return damage{fmt.Errorf(format, args...)} }

func newerFormat(format int) error {
	return fmt.Errorf("it is in data format %d, and this version reads up to format %d: %w", format, Format, ErrNewer)
}

func decodeStrict[T any](data []byte) (value T, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		return value, err
	}
	if !blank(data[decoder.InputOffset():]) {
		return value, errors.New("more text follows it")
	}
	return value, nil
}

func decodeHead(data []byte) (Head, error) {
	head, err := decodeStrict[Head](data)
	if err != nil { // a newer record may have keys that this version lacks
		_ = json.Unmarshal(data, &head)
	}
	if format := head.Record.Format; format > heist.RecordFormat {
		return Head{}, fmt.Errorf("its record is in format %d, and this version reads up to format %d: %w", format, heist.RecordFormat, ErrNewer)
	}
	if err != nil {
		return Head{}, damage{err}
	}
	return head, nil
}

func appendLines(data []byte, entries ...Entry) ([]byte, error) {
	for _, e := range entries {
		line, err := json.Marshal(e)
		if err != nil {
			return nil, err
		}
		data = append(append(data, line...), '\n')
	}
	return data, nil
}

func blank(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }

// entryLines yields the lines that follow a head, with their numbers in a match
// file. It passes over blank ones, which editors add.
func entryLines(data []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		number := 1
		for line := range bytes.Lines(data) {
			if number++; !blank(line) && !yield(number, line) {
				return
			}
		}
	}
}

func decodeLines(data []byte, skip int) ([]Entry, error) {
	var entries []Entry
	for number, line := range entryLines(data) {
		if skip > 0 {
			skip--
			continue
		}
		e, err := decodeLine(number, line)
		if err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func decodeLine(number int, line []byte) (Entry, error) {
	e, err := decodeStrict[Entry](line)
	if err != nil {
		return Entry{}, damaged("line %d is not a move: %w", number, err)
	}
	return e, nil
}
