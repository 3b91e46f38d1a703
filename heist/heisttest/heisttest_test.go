package heisttest_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
)

type options = heisttest.Options[state, move, view, event]

func toyOptions() options {
	return options{Games: 6, MaxSteps: 300, Invariant: conserved, Disguise: disguise, Bots: []heist.Bot[move, view]{roller{}}}
}

// failures returns the failures in Verify's error, by check.
func failures(err error) map[string]*heisttest.Failure {
	found := map[string]*heisttest.Failure{}
	var joined interface{ Unwrap() []error }
	if errors.As(err, &joined) {
		for _, err := range joined.Unwrap() {
			if f := new(*heisttest.Failure); errors.As(err, f) {
				found[(*f).Check] = *f
			}
		}
	}
	return found
}

// spy is a test that notes its failures instead of failing.
type spy struct {
	testing.TB
	said []string
}

func (s *spy) Error(args ...any)                 { s.said = append(s.said, fmt.Sprint(args...)) }
func (s *spy) Errorf(format string, args ...any) { s.Error(fmt.Sprintf(format, args...)) }

func TestASoundGamePasses(t *testing.T) {
	opts := toyOptions()
	opts.Games = 30
	heisttest.Check(t, newToy(""), opts)
	heisttest.Soak(t, newToy(""), opts)
	heisttest.CheckAllocs(t, newToy(""))
}

func TestEachPlantedBugIsFound(t *testing.T) {
	for _, tc := range []struct{ bug, check, says string }{
		{"no name", "shape", "Info needs a name"},
		{"panics on a stranger", "panic", "index out of range"},
		{"early winner", "status", "winners before the end"},
		{"stuck", "status", "has 0 moves"},
		{"never ends", "ending", "not ended after 300 steps"},
		{"lists too few", "legality", "listed is false"},
		{"lists too many", "legality", "listed is true"},
		{"lists twice", "legality", "listed twice"},
		{"accepts junk", "legality", "listed is false"},
		{"drops the buffer", "legality", "must append"},
		{"drops a roomy buffer", "legality", "whatever its capacity"},
		{"bare error", "refusal", "not a *heist.Refusal"},
		{"refusal draws", "refusal", "made 1 draws"},
		{"refusal changes", "refusal", "kept the state: false"},
		{"hidden counter", "determinism", "the second time"},
		{"log matters", "determinism", "without a log"},
		{"ignores a failed source", "chance", "must return the source's error"},
		{"keeps events after a failure", "chance", "logged 1 events"},
		{"stepper differs", "stepper", "differs from Apply's"},
		{"stale viewer", "stepper", "the Viewer's view"},
		{"move text", "text", "reads back as"},
		{"position loses a field", "text", ".Shown[1] differs"},
		{"view loses a field", "text", ".lost differs"},
		{"digest drifts", "text", "record does not replay"},
		{"trusts input", "damage", "was not refused"},
		{"wrong sample", "sample", ".Count differs"},
		{"one sample", "sample", "all the same"},
		{"view tells", "secrecy", ".Extra differs"},
		{"moves tell", "secrecy", "change with a secret"},
		{"refusal tells", "secrecy", "the refusal of"},
		{"event tells", "secrecy", "with other secrets, but its events are not"},
		{"event tells a draw", "secrecy", "but its events are not"},
		{"event tells beside a reveal", "secrecy", "but its events are not"},
		{"unmarked reveal", "secrecy", "no Log.Reveal"},
		{"stranger sees", "secrecy", "not a spectator's"},
		{"loses coins", "invariant", "the coins are"},
	} {
		t.Run(tc.bug, func(t *testing.T) {
			found := failures(heisttest.Verify(newToy(tc.bug), toyOptions()))
			require.Contains(t, found, tc.check)
			assert.Contains(t, found[tc.check].Detail, tc.says)
		})
	}
}

func TestABotThatCheatsIsFound(t *testing.T) {
	opts := toyOptions()
	opts.Bots = []heist.Bot[move, view]{roller{cheats: true}}
	test := &spy{TB: t}
	heisttest.Check(test, newToy(""), opts)
	require.Len(t, test.said, 1)
	assert.Contains(t, test.said[0], "bot: the bot chose {3 99} for P1, which is not a legal move")
}

func TestABrokenTransitionIsFound(t *testing.T) {
	opts := toyOptions()
	opts.Transition = func(before state, _ heist.Seat, _ move, after state, _ []heist.Entry[event]) error {
		if after.Count-before.Count == 6 {
			return errors.New("no sixes")
		}
		return nil
	}
	found := failures(heisttest.Verify(newToy(""), opts))
	require.Contains(t, found, "invariant")
	assert.Equal(t, []int{6}, found["invariant"].Record.Steps[0].Draws, "the shortest record is a six at once")
}

func TestTheRecordIsShortAndLeadsToTheFault(t *testing.T) {
	g := newToy("stuck")
	failure := failures(heisttest.Verify(g, toyOptions()))["status"]
	require.NotNil(t, failure)
	assert.Len(t, failure.Record.Steps, 2, "two rolls are the fewest that pass 9")
	m, err := heist.Replay(g, failure.Record)
	require.NoError(t, err)
	assert.Empty(t, m.Moves(m.State().Turn))
}

// aliased is a game whose copies of a state share memory.
type aliased struct {
	heist.Game[struct{ Deck *[]int }, int, int, int]
}

func (aliased) Info() heist.Info { return heist.Info{Name: "aliased", Rules: 1, Seats: 1} }

func TestAPointerInTheStateIsFound(t *testing.T) {
	found := failures(heisttest.Verify(aliased{}, heisttest.Options[struct{ Deck *[]int }, int, int, int]{}))
	require.Contains(t, found, "shape")
	assert.Contains(t, found["shape"].Detail, "share memory through Deck *[]int")
}

func TestSoakReportsTheGameAndItsRecord(t *testing.T) {
	for bug, says := range map[string]string{"loses coins": "the coins are", "never ends": "has not ended"} {
		test := &spy{TB: t}
		heisttest.Soak(test, newToy(bug), toyOptions())
		require.Len(t, test.said, 1)
		assert.Contains(t, test.said[0], says)
		assert.Contains(t, test.said[0], `"game":"toy"`)
	}
}

// wasteful allocates on each step.
type wasteful struct{ toy }

var kept []move

func (g wasteful) Moves(s state, seat heist.Seat, buf []move) []move {
	kept = g.toy.Moves(s, seat, nil)
	return append(buf, kept...)
}

func TestAnAllocationIsFound(t *testing.T) {
	test := &spy{TB: t}
	heisttest.CheckAllocs(test, wasteful{newToy("")})
	require.NotEmpty(t, test.said)
	assert.Contains(t, test.said[0], "allocations in 5000 random steps")
}

func FuzzToy(f *testing.F) { heisttest.Fuzz(f, newToy(""), roller{}) }

func BenchmarkToy(b *testing.B) { heisttest.Benchmark(b, newToy("")) }

func ExampleVerify() {
	err := heisttest.Verify(newToy("refusal tells"), options{Disguise: disguise})
	var failure *heisttest.Failure
	if errors.As(err, &failure) {
		fmt.Println(failure.Check, "fails after", len(failure.Record.Steps), "steps")
	}
	// Output: secrecy fails after 0 steps
}

func TestAFailureBeforeAnyGameShowsNoRecord(t *testing.T) {
	assert.EqualError(t, &heisttest.Failure{Check: "shape", Detail: "Info needs a name"}, "shape: Info needs a name")
}
