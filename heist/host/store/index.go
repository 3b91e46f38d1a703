package store

// This file keeps a Folder's index of finished matches, which spares a start
// from reading their files. It is only a cache: a match with no sound line in it
// is read and replayed once more, so it is never synced, and failures are only logged.
//
// A line is "CRC ID REVISION UPDATED SIZE KEY...", with the numbers in hex. UPDATED
// is in Unix milliseconds, and each KEY is a fingerprint. The last line for an ID counts.

import (
	"bufio"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

func indexLine(match *card[onDisk]) []byte {
	line := fmt.Appendf(nil, "%s %x %x %x", match.ID, match.Revision, uint64(match.Updated.UnixMilli()), match.body.end)
	for _, key := range match.keys {
		line = fmt.Appendf(line, " %x", key)
	}
	return fmt.Appendf(nil, "%x %s\n", crc32.ChecksumIEEE(line), line)
}

// parseIndexLine returns nil for a line that is not sound.
func parseIndexLine(line string) *card[onDisk] {
	crc, rest, _ := strings.Cut(line, " ")
	fields := strings.Split(rest, " ")
	if len(fields) < 4 || crc != strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(rest))), 16) {
		return nil
	}
	numbers := make([]fingerprint, len(fields)-1)
	for i, field := range fields[1:] {
		n, err := strconv.ParseUint(field, 16, 64)
		if err != nil {
			return nil
		}
		numbers[i] = fingerprint(n)
	}
	return &card[onDisk]{
		Summary: Summary{ID: strings.Clone(fields[0]), Revision: int(numbers[0]), Updated: time.UnixMilli(int64(numbers[1])).UTC(), Finished: true},
		keys:    numbers[3:], body: onDisk{end: int64(numbers[2])},
	}
}

func readIndex(path string) (finished map[string]*card[onDisk], lines int) {
	f, err := os.Open(path)
	if err != nil {
		return nil, 0
	}
	defer func() { _ = f.Close() }() // it was only read
	finished = map[string]*card[onDisk]{}
	for scanner := bufio.NewScanner(f); scanner.Scan(); lines++ {
		if match := parseIndexLine(scanner.Text()); match != nil {
			finished[match.ID] = match
		}
	}
	return finished, lines
}

// index adds a line for the match, if it is finished. The caller holds s.mu.
func (s *Folder) index(match *card[onDisk]) {
	if !match.Finished || !s.writable() {
		return
	}
	f, err := os.OpenFile(filepath.Join(s.dir, indexFile), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err == nil {
		_, err = f.Write(indexLine(match))
		err = errors.Join(err, f.Close())
	}
	if err != nil {
		s.log.Printf("match %s is not noted as finished: %v", match.ID, err)
	}
	s.indexed++
}

// tidyIndex writes the index afresh once most of it is stale. The caller holds s.mu.
func (s *Folder) tidyIndex() {
	const slack = 100
	finished := len(s.matches.all) - len(s.matches.live)
	if s.indexed <= 2*finished+slack || !s.writable() {
		return
	}
	var data []byte
	for _, match := range s.matches.all {
		if match.Finished {
			data = append(data, indexLine(match)...)
		}
	}
	if err := writeWhole(filepath.Join(s.dir, indexFile), data); err != nil {
		s.log.Printf("the index of finished matches is not tidied: %v", err)
	}
	s.indexed = finished
}
