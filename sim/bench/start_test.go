package bench_test

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
	"example.com/heist/heist/host/store"
	"example.com/heist/sim/games"
)

// BenchmarkStart starts the real "heist serve" on a folder of 30,000 finished
// matches, spread over all the games.
//
// Read start-ms, which runs from starting the process to having one of those
// matches from it, and on Linux peak-MB, the most memory that it held.
func BenchmarkStart(b *testing.B) {
	count := 30_000
	if testing.Short() {
		count = 20
	}
	dir, command := b.TempDir(), filepath.Join(b.TempDir(), "heist.exe")
	out, err := exec.Command("go", "build", "-o", command, "../cmd/heist").CombinedOutput()
	require.NoError(b, err, "%s", out)
	key := fillFolder(b, dir, count)

	var times, peaks []float64
	for b.Loop() {
		took, peak := startServer(b, command, dir, key)
		times, peaks = append(times, took.Seconds()*1000), append(peaks, peak)
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "start-ms")
	if peak := slices.Max(peaks); peak > 0 {
		b.ReportMetric(peak, "peak-MB")
	}
}

// fillFolder stores copies of one finished match of each game, and returns a key.
func fillFolder(b *testing.B, dir string, count int) (key string) {
	const writers = 16 // whose syncs overlap
	samples := finishedMatches(b)
	folder, err := store.OpenFolder(dir, nil)
	require.NoError(b, err)
	keys, errs := make([]string, writers), make([]error, writers)
	var writing sync.WaitGroup
	for writer := range writers {
		writing.Go(func() {
			for i := writer; i < count && errs[writer] == nil; i += writers {
				m := samples[i%len(samples)]
				m.ID, m.HostKey, m.SpectatorKey, m.Players = fmt.Sprint(m.ID, i), rand.Text(), rand.Text(), nil
				for range samples[i%len(samples)].Players {
					m.Players = append(m.Players, store.Player{Name: "Ada", Key: rand.Text()})
				}
				keys[writer], errs[writer] = m.SpectatorKey, errors.Join(folder.Create(b.Context(), m), folder.Finish(b.Context(), m.ID))
			}
		})
	}
	writing.Wait()
	require.NoError(b, errors.Join(errors.Join(errs...), folder.Close()))
	return keys[0]
}

func finishedMatches(b *testing.B) (samples []store.Match) {
	memory := store.NewMemory()
	h := host.New(games.Wire(), host.Options{Store: memory})
	defer h.Close()
	for _, game := range h.Games() {
		m, err := h.Create(b.Context(), host.Setup{Game: game.Info().Name, OtherSeats: "smart"})
		require.NoError(b, err)
		for _, err := range h.Subscribe(b.Context(), m.ID, heist.Spectator) {
			require.NoError(b, err)
		}
		stored, err := memory.Load(b.Context(), m.ID, 0)
		require.NoError(b, err)
		samples = append(samples, stored)
	}
	return samples
}

func startServer(b *testing.B, command, dir, key string) (took time.Duration, peakMB float64) {
	cmd := exec.Command(command, "serve", "--listen", "0", "--data", dir)
	cmd.Stderr = os.Stderr
	out, err := cmd.StdoutPipe()
	require.NoError(b, err)
	began := time.Now()
	require.NoError(b, cmd.Start())
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(b, err)
	response, err := http.Get(regexp.MustCompile(`http://\S+`).FindString(line) + "api/v1/tables/" + key)
	require.NoError(b, err)
	took = time.Since(began)
	require.NoError(b, response.Body.Close())
	require.Equal(b, http.StatusOK, response.StatusCode)

	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid)) // Linux alone has it
	if found := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status); found != nil {
		kB, _ := strconv.ParseFloat(string(found[1]), 64)
		peakMB = kB * 1024 / 1e6
	}
	return took, peakMB
}
