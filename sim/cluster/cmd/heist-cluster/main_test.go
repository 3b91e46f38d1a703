package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/testsuite"

	"example.com/heist/heist"
	"example.com/heist/sim"
	"example.com/heist/sim/cluster"
	"example.com/heist/sim/games"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/simcmd"
	"example.com/heist/sim/internal/toy"
)

// asCommand makes the test binary act as the command, with the toy as one more game.
const asCommand = "HEIST_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) == "" {
		os.Exit(m.Run())
	}
	d := games.Define(toy.New)
	d.Defaults = toy.Defaults()
	entry, err := catalog.Enter(d)
	if err != nil {
		panic(err)
	}
	os.Exit(run(append(catalog.Standard(), entry)))
}

// rig is a real dev server on loopback.
type rig struct {
	*testing.T
	ctx    context.Context
	server *testsuite.DevServer
}

func newRig(t *testing.T) rig {
	binary, err := exec.LookPath(cmp.Or(os.Getenv("HEIST_TEMPORAL"), "temporal"))
	if err != nil && os.Getenv("CI") == "" && os.Getenv("HEIST_TEMPORAL") == "" {
		t.Skip("this test needs the temporal command, on PATH or in HEIST_TEMPORAL")
	}
	require.NoError(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	server, err := testsuite.StartDevServer(ctx, testsuite.DevServerOptions{
		ExistingPath: binary, Stdout: io.Discard, Stderr: io.Discard,
		ClientOptions: &client.Options{Logger: log.NewStructuredLogger(slog.New(slog.DiscardHandler))},
	})
	require.NoError(t, err)
	t.Cleanup(func() { _ = server.Stop() })
	return rig{t, ctx, server}
}

// command reaches only this server, whatever the user's own Temporal settings are.
func (r rig) command(args ...string) *exec.Cmd {
	self, err := os.Executable()
	require.NoError(r, err)
	cmd := exec.CommandContext(r.ctx, self, append(args, "--address", r.server.FrontendHostPort())...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool { return strings.HasPrefix(setting, "TEMPORAL_") })
	cmd.Env = append(cmd.Env, asCommand+"=1", "TEMPORAL_CONFIG_FILE="+filepath.Join(r.TempDir(), "none.toml"))
	return cmd
}

// worker starts a worker process, and returns the line for each shard that it begins.
func (r rig) worker() (*exec.Cmd, <-chan string) {
	cmd := r.command("worker", "--workers", "1")
	stderr, err := cmd.StderrPipe()
	require.NoError(r, err)
	require.NoError(r, cmd.Start())
	r.Cleanup(func() { _ = cmd.Process.Kill(); _ = cmd.Wait() })
	playing := make(chan string, 1000)
	go func() {
		defer close(playing)
		for lines := bufio.NewScanner(stderr); lines.Scan(); {
			if strings.HasPrefix(lines.Text(), "Playing") {
				playing <- lines.Text()
			}
		}
	}()
	return cmd, playing
}

func (r rig) output(args ...string) string {
	var stderr strings.Builder
	cmd := r.command(args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	require.NoError(r, err, stderr.String())
	return string(out)
}

func drain(lines <-chan string) (all []string) {
	for len(lines) > 0 {
		all = append(all, <-lines)
	}
	return all
}

func TestTwoWorkersGiveTheSameBytesThoughOneIsKilled(t *testing.T) {
	r := newRig(t)
	// Each game sleeps for a millisecond, so a shard takes a second or more.
	plan := sim.Plan{Games: 2000, Seed: 9, Vary: []sim.Axis{sim.Vary("chance", 30, 40)}}
	single, err := sim.New(toy.New).Run(r.ctx, toy.Config{Fault: toy.Fault{Kind: "slow"}}, plan, sim.Options{Workers: 64})
	require.NoError(t, err)
	wantJSON, err := json.MarshalIndent(single, "", "  ")
	require.NoError(t, err)
	wantFile, err := single.Encode()
	require.NoError(t, err)

	file := filepath.Join(t.TempDir(), "run.json")
	args := append(strings.Fields("submit toy --games 2000 --seed 9 --set fault.kind=slow --vary chance=30,40 --shards 4 --timeout 3s --json --out"), file)
	victim, victimPlays := r.worker()
	var got, stderr strings.Builder
	submit := r.command(args...)
	submit.Stdout, submit.Stderr = &got, &stderr
	require.NoError(t, submit.Start())

	// The victim is killed in its second shard, with the other worker at work too.
	require.NotEmpty(t, <-victimPlays)
	_, survivorPlays := r.worker()
	lost := <-victimPlays
	require.NoError(t, victim.Process.Kill())

	require.NoError(t, submit.Wait(), stderr.String())
	assert.Equal(t, string(wantJSON)+"\n", got.String())
	gotFile, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, string(wantFile), string(gotFile))
	assert.Contains(t, drain(survivorPlays), lost)

	// The server has the shards now, so they are not played again unasked.
	assert.Equal(t, got.String(), r.output(args...))
	assert.Empty(t, drain(survivorPlays))
}

func TestAGameOfTheCatalogMatchesHeistSim(t *testing.T) {
	r := newRig(t)
	_, plays := r.worker()
	flags := []string{catalog.Standard().Names()[0], "--games", "12", "--seed", "18446744073709551615"}
	var want strings.Builder
	local := new(cobra.Command)
	local.AddCommand(simcmd.Commands(catalog.Standard())...)
	local.SetOut(&want)
	local.SetArgs(append([]string{"sim"}, flags...))
	require.NoError(t, local.Execute())

	for range 2 {
		assert.Equal(t, want.String(), r.output(append([]string{"submit", "--shards", "3", "--again"}, flags...)...))
		assert.GreaterOrEqual(t, len(drain(plays)), 3)
	}

	for args, want := range map[string]string{
		"submit":                   "takes one game",
		"submit toy --shards 0":    "--shards is 0",
		"submit toy --shards 9999": "use 1 to 1000",
		"submit toy --bots clever": "unknown bot",
		"worker --workers 9999":    "use 1 to 1024",
	} {
		out, err := r.command(strings.Fields(args)...).CombinedOutput()
		assert.Error(t, err, args)
		assert.Contains(t, string(out), want)
	}

	// A worker that would measure something else refuses, and is not asked twenty times.
	job, err := sim.New(toy.New).AddMeasure("one", func(toy.State, []heist.Entry[toy.Event]) int { return 1 }).Prepare(nil, sim.Plan{})
	require.NoError(t, err)
	_, err = cluster.Submit(r.ctx, r.server.Client(), job, cluster.Options{Shards: 1})
	assert.EqualError(t, err, "shard 1/1: the worker has another version of toy: build it and the submitter from the same code")
}

func TestRowsAndRecordsMatchASingleRun(t *testing.T) {
	r := newRig(t)
	r.worker()
	// Each record holds this config, which does not compress, so a shard of 30 is too large to send.
	steps, dice := make([]int, 30_000), heist.Seeded(1)
	for i := range steps {
		steps[i] = 1 + dice.IntN(1_000_000)
	}
	config, err := json.Marshal(toy.Config{Steps: steps})
	require.NoError(t, err)
	job, err := sim.New(toy.New).Prepare(config, sim.Plan{Games: 60})
	require.NoError(t, err)

	var wantRows, gotRows strings.Builder
	wantFolder, gotFolder := t.TempDir(), t.TempDir()
	want, err := job.Run(r.ctx, sim.Options{CSV: &wantRows, Records: wantFolder})
	require.NoError(t, err)
	got, err := cluster.Submit(r.ctx, r.server.Client(), job, cluster.Options{Shards: 2, CSV: &gotRows, Records: gotFolder})
	require.NoError(t, err)
	assert.Equal(t, want.String(), got.String())
	assert.True(t, wantRows.String() == gotRows.String(), "the rows differ")
	records, err := os.ReadDir(wantFolder)
	require.NoError(t, err)
	require.Len(t, records, 60)
	for _, record := range records {
		wantRecord, _ := os.ReadFile(filepath.Join(wantFolder, record.Name()))
		gotRecord, _ := os.ReadFile(filepath.Join(gotFolder, record.Name()))
		require.True(t, string(wantRecord) == string(gotRecord), record.Name())
	}
	_, err = r.server.Client().DescribeWorkflow(r.ctx, "heist-"+job.ID()+"-4-of-4-csv-records", "")
	assert.NoError(t, err, "the shards were halved")

	folder := t.TempDir()
	rows := r.output("submit", "toy", "--games", "5", "--shards", "7", "--csv", "--records", folder)
	assert.Equal(t, 6, strings.Count(rows, "\n"))
	records, _ = os.ReadDir(folder)
	assert.Len(t, records, 5)
}

func TestAShardThatRanOutOfTimeIsPlayedAgain(t *testing.T) {
	r := newRig(t)
	job, err := sim.New(toy.New).Prepare([]byte(`{"fault":{"kind":"nap"}}`), sim.Plan{Games: 20, Seed: 1})
	require.NoError(t, err)
	submitTo := func(stall time.Duration) *sim.Result {
		ctx, stop := context.WithCancel(r.ctx)
		ended := make(chan error)
		go func() {
			ended <- cluster.Worker{Games: map[string]sim.Runner{"toy": sim.New(toy.New)}, Stall: stall}.Run(ctx, r.server.Client())
		}()
		result, err := cluster.Submit(r.ctx, r.server.Client(), job, cluster.Options{Shards: 1})
		stop()
		require.NoError(t, errors.Join(err, <-ended))
		return result
	}
	assert.NotZero(t, submitTo(20*time.Millisecond).TimedOut)
	assert.Zero(t, submitTo(time.Minute).Failed)
}

func TestAStoppedSubmitAgainDoesNotAdviseThrowingItsShardsAway(t *testing.T) {
	submit := newRig(t).command("submit", "toy", "--again")
	stderr, err := submit.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, submit.Start())
	lines := bufio.NewReader(stderr)
	_, err = lines.ReadString('\n') // it says that there is no worker
	require.NoError(t, err)
	require.NoError(t, submit.Process.Signal(os.Interrupt))
	advice, _ := io.ReadAll(lines)
	assert.Error(t, submit.Wait())
	assert.Contains(t, string(advice), "the same command without --again collects it")
}
