package sim

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/sim/bot"
	"example.com/heist/sim/internal/toy"
)

// TestMain lets the test binary act as a bot's program, given "Bot" and a manner.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "Bot" {
		os.Exit(m.Run())
	}
	lines := bufio.NewScanner(os.Stdin)
	lines.Scan()
	heard := []string{lines.Text()}
	for lines.Scan() {
		heard = append(heard, lines.Text())
		switch manner := os.Args[2]; {
		case strings.HasPrefix(lines.Text(), `{"type":"end"`):
			_ = os.WriteFile(os.Args[3], []byte(strings.Join(heard, "\n")), 0o600)
		case manner == "crash":
			fmt.Fprintln(os.Stderr, "line one\nit broke")
			os.Exit(3)
		case manner == "hang":
			time.Sleep(time.Hour)
		case manner == "flood":
			fmt.Print(strings.Repeat("x", 1<<20))
		default:
			fmt.Println(manner)
		}
	}
}

func betsSim() *Simulator[toy.BetsConfig, *toy.Bets, toy.BetsState, toy.Bet, toy.BetsState, toy.BetsEvent] {
	return New(toy.NewBets).AddBot("one", toy.AlwaysBet(1)).AddBot("five", toy.AlwaysBet(5)).AddBot("nine", toy.AlwaysBet(9))
}

func programBot(t *testing.T, manner string) (name, transcript string) {
	self, err := os.Executable()
	require.NoError(t, err)
	transcript = filepath.Join(t.TempDir(), "heard")
	return fmt.Sprintf(`EXEC:'%s' Bot '%s' '%s'`, self, manner, transcript), transcript
}

func TestAProgramHearsItsGameAndPlaysIt(t *testing.T) {
	name, transcript := programBot(t, `{"move":"9"}`)
	r, err := betsSim().Run(t.Context(), toy.BetsConfig{}, Plan{Games: 1, Bots: []string{"one", name}, AllowPrograms: true}, Options{})
	require.NoError(t, err)
	require.Empty(t, r.Failures)
	heard := strings.Split(read(t, transcript), "\n")
	require.Len(t, heard, 3)
	assert.JSONEq(t, `{"type":"start","protocol":1,"game":"bets","rules":1,"config":{"fair":false},"seats":2,"seat":1}`, heard[0])
	assert.Regexp(t, `^{"type":"choose","events":\[{"text":".*","json":{"kind":"roll","seat":0}}\],"view":{"turn":1,.*"moves":\[{"text":"1","json":1},.*"seed":\d+}$`, heard[1])
	assert.Regexp(t, `^{"type":"end","events":\[{"text":"[^:]*:[^:]*:[^:]*","json":{"kind":"(hit|miss)","seat":1}}\]}$`, heard[2])
}

func TestABrokenProgramFailsItsGameWithTheCause(t *testing.T) {
	for manner, want := range map[string]string{
		"crash":        "the program ended without an answer (exit status 3): it broke",
		"hang":         "the program gave no answer in 200ms",
		"flood":        "the program's answer has more than 65536 bytes",
		"hello":        `the program answered "hello", which is not {"move":"TEXT"}`,
		`{"move":"7"}`: `the program chose "7", which is not the text of one of its moves`,
	} {
		name, _ := programBot(t, manner)
		var opts Options
		if manner == "hang" {
			opts.Stall = 200 * time.Millisecond
		}
		r, err := betsSim().Run(t.Context(), toy.BetsConfig{}, Plan{Games: 2, Bots: []string{name, "one"}, AllowPrograms: true}, opts)
		require.NoError(t, err)
		require.Equal(t, 2, r.Failed, manner)
		assert.Contains(t, r.Failures[1].Reason, want)
		assert.Equal(t, manner == "hang", r.TimedOut == 2)
	}
}

func TestNoStoredPlanCanNameAProgram(t *testing.T) {
	name, _ := programBot(t, "hello")
	job, err := betsSim().Prepare(nil, Plan{Bots: []string{name}, AllowPrograms: true})
	require.NoError(t, err)
	var sent Plan
	require.NoError(t, json.Unmarshal(fmt.Appendf(nil, `{"AllowPrograms":true,"-":true,"bots":[%q]}`, name), &sent))
	for _, plan := range []Plan{job.Plan(), sent, {Vary: []Axis{Vary(BotsKey, name)}}, {Tournament: []string{"one", name}}} {
		_, err = betsSim().Prepare(nil, plan)
		assert.ErrorContains(t, err, "only the command line")
	}
	for name, want := range map[string]string{"exec:": "names no program", "exec:'a": "not closed", "exec:./not-there": "not-there"} {
		_, err = betsSim().Prepare(nil, Plan{Bots: []string{name}, AllowPrograms: true})
		assert.ErrorContains(t, err, want)
	}
}

func TestAChangedScriptIsAnotherRun(t *testing.T) {
	name, script := programBot(t, "hello")
	var ids []string
	for _, text := range []string{"one", "two", "one"} {
		require.NoError(t, os.WriteFile(script, []byte(text), 0o600))
		job, err := betsSim().Prepare(nil, Plan{Bots: []string{name}, AllowPrograms: true})
		require.NoError(t, err)
		ids = append(ids, job.ID())
	}
	assert.NotEqual(t, ids[0], ids[1])
	assert.Equal(t, ids[0], ids[2])
}

// diarist is a bot whose memories hand in what they were told, when they are closed.
type diarist struct {
	toy.Bet
	mu      sync.Mutex
	diaries []string
}

type diary struct {
	toy.Bet
	of   *diarist
	text string
}

func (d *diarist) NewMemory(seat heist.Seat) (heist.Memory[toy.Bet, toy.BetsState, toy.BetsEvent], error) {
	return &diary{Bet: 9, of: d, text: seat.String()}, nil
}

func (d *diary) Observe(e toy.BetsEvent) { d.text += fmt.Sprint(" ", e.Seat, ":", e.Kind) }

func (d *diary) Close() error {
	d.of.mu.Lock()
	defer d.of.mu.Unlock()
	d.of.diaries = append(d.of.diaries, d.text)
	return nil
}

func TestEachSeatAndGameHasAMemoryThatIsToldItsOwnEvents(t *testing.T) {
	var want []string
	for _, workers := range []int{1, 5} {
		d := &diarist{Bet: 1}
		s := New(toy.NewBets).AddBot("smart", func(*toy.Bets) heist.Bot[toy.Bet, toy.BetsState] { return d })
		_, err := s.Run(t.Context(), toy.BetsConfig{}, Plan{Games: 100}, Options{Workers: workers})
		require.NoError(t, err)
		require.Len(t, d.diaries, 200)
		slices.Sort(d.diaries)
		if want == nil {
			want = slices.Clone(d.diaries)
		}
		assert.Equal(t, want, d.diaries)
		assert.Equal(t, []string{"P1 P1:hit P2:roll", "P1 P1:miss P2:roll", "P2 P1:roll P2:hit", "P2 P1:roll P2:miss"}, slices.Compact(d.diaries))
	}
}

// twoFaced has a Stepper whose moves go twice as far as those of its Apply.
type twoFaced struct{ *toy.Game }

type twice struct {
	heist.Stepper[toy.State, toy.Move]
}

func (g twoFaced) Stepper() heist.Stepper[toy.State, toy.Move] { return twice{heist.StepperOf(g.Game)} }

func (s twice) Apply(state *toy.State, seat heist.Seat, m toy.Move, c heist.Chance) error {
	state.Place++
	return s.Stepper.Apply(state, seat, m, c)
}

func TestAStepperThatDisagreesWithApplyIsRefused(t *testing.T) {
	newGame := func(c toy.Config) (twoFaced, error) { g, err := toy.New(c); return twoFaced{g}, err }
	_, err := New(newGame).Prepare(nil, Plan{})
	assert.ErrorContains(t, err, "Stepper")
	g, _ := newGame(toy.Config{})
	_, err = bot.MCTS(g, bot.Search[toy.Move, toy.State]{})
	assert.ErrorContains(t, err, "Stepper")
}
