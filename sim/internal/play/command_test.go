package play

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/catalog"
)

func execute(typed string, args ...string) (string, error) {
	var out strings.Builder
	cmd := Command()
	cmd.SetArgs(append([]string{}, args...))
	cmd.SetIn(strings.NewReader(typed))
	cmd.SetOut(&out)
	cmd.SetErr(io.Discard)
	cmd.SilenceUsage = true
	err := cmd.Execute()
	return out.String(), err
}

func loaded(t *testing.T, path string) (heist.Record, wire.Match) {
	t.Helper()
	record, match, err := catalog.LoadRecord(path)
	require.NoError(t, err)
	return record, match
}

// Each game is played by bots, and then begun again by people who type the same
// moves and, at a table, the same dice and cards.
func TestEveryGameCanBeTypedIn(t *testing.T) {
	for _, game := range catalog.Names() {
		t.Run(game, func(t *testing.T) {
			t.Chdir(t.TempDir())
			out, err := execute("", game, "--seats", "smart", "--seed", "1", "--save", "bots.json")
			require.NoError(t, err)
			assert.Contains(t, out, "The game is over")
			record, match := loaded(t, "bots.json")
			moves := min(match.Turn(), 200)
			if testing.Short() {
				moves = min(moves, 40)
			}
			record.Steps = record.Steps[:moves]
			match, err = match.At(moves)
			require.NoError(t, err)

			for file, flags := range map[string][]string{"people.json": {"--seed", "1"}, "table.json": {"--table"}} {
				typist := &typist{t: t, record: record, model: match, file: file}
				cmd := Command()
				cmd.SetArgs(append([]string{game, "--seats", "human"}, flags...))
				cmd.SetIn(typist)
				cmd.SetOut(&typist.screen)
				require.NoError(t, cmd.Execute())
				_, typed := loaded(t, file)
				assert.Equal(t, match.Status(), typed.Status(), file)
				assert.Equal(t, match.ViewText(0), typed.ViewText(0), file)
			}
		})
	}
}

// typist reads the screen, and types what a record says happened next.
type typist struct {
	t      *testing.T
	record heist.Record
	model  wire.Match
	file   string // where to save at the end
	screen strings.Builder
	turn   int // the moves typed so far
	drawn  int // the draws of that turn that are dealt with
}

func (p *typist) Read(buf []byte) (int, error) {
	shown := p.screen.String()
	p.screen.Reset()
	prompt, line := shown[strings.LastIndex(shown, "\n")+1:], ""
	switch {
	case strings.Contains(prompt, "Press Enter"):
	case strings.HasSuffix(prompt, "? "):
		line = p.nextDraw()
	case p.file == "":
		return 0, io.EOF
	case p.turn == len(p.record.Steps):
		line, p.file = "save "+p.file, ""
	case !strings.HasPrefix(prompt, p.record.Steps[p.turn].Seat.String()):
		require.Contains(p.t, shown, "may move too")
		line = "next " + p.record.Steps[p.turn].Seat.String()
	default:
		line, p.turn, p.drawn = p.record.Steps[p.turn].Move, p.turn+1, 0
	}
	return copy(buf, line+"\n"), nil
}

// nextDraw names the next outcome of this turn that could have been another.
func (p *typist) nextDraw() string {
	rules, dice := p.model.Rules(), heist.Recording(heist.Scripted(p.record.Draws...))
	if p.turn == 0 {
		_, _ = rules.Start(dice)
	} else {
		step := p.record.Steps[p.turn-1]
		before, _ := p.model.At(p.turn - 1)
		dice = heist.Recording(heist.Scripted(step.Draws...))
		_, _ = before.Play(p.turn-1, step.Seat, step.Move, dice)
	}
	for ; p.drawn < len(dice.Draws); p.drawn++ {
		if d := dice.Draws[p.drawn]; len(pileOf(rules, d).names) > 1 {
			p.drawn++
			return rules.OutcomeName(d, dice.Outcomes[p.drawn-1])
		}
	}
	require.FailNow(p.t, "asked for a draw that the record lacks", "turn %d", p.turn)
	return ""
}

func TestATileIsNamedOnce(t *testing.T) {
	out, err := execute("B2\nenter 1A1\nCamera 2\n", "burglebros", "--table", "--set", "characters=[hawk,rook]")
	require.NoError(t, err)
	assert.Contains(t, out, "1A1 is revealed: Camera 2.")
	assert.NotContains(t, out, "is not one")
}

func TestLoading(t *testing.T) {
	t.Chdir(t.TempDir())
	_, err := execute("", "legocity", "--seats", "smart", "--seed", "2", "--save", "whole.json")
	require.NoError(t, err)
	whole, _ := loaded(t, "whole.json")
	part := whole
	part.Steps = part.Steps[:3]
	require.NoError(t, os.WriteFile("part.json", []byte(part.String()), 0o600))

	out, err := execute("", "--load", "part.json", "--save", "part.json", "--seats", "smart", "--seed", "2")
	require.NoError(t, err)
	assert.Contains(t, out, "goes on from move 3")
	assert.Equal(t, whole.String(), contents(t, "part.json"), "a seeded game goes on as if it had never stopped")

	_, err = execute("", "rabbit", "--load", "part.json")
	require.EqualError(t, err, "part.json is a game of legocity, not rabbit")

	whole.Steps[5].Sum = "0"
	require.NoError(t, os.WriteFile("hurt.json", []byte(whole.String()), 0o600))
	out, err = execute("n\n", "--load", "hurt.json")
	require.EqualError(t, err, "hurt.json replays only as far as move 5")
	assert.Contains(t, out, "differs at step 6")
	_, err = execute("y\n", "--load", "hurt.json", "--save", "hurt.json")
	require.ErrorContains(t, err, "the file exists")
	out, err = execute("y\n", "--load", "hurt.json", "--seats", "smart")
	require.NoError(t, err)
	assert.Contains(t, out, "goes on from move 5")
	assert.Equal(t, whole.String(), contents(t, "hurt.json"))
}

func TestBadFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("notes", []byte("keep"), 0o600))
	game := catalog.Names()[0]
	for args, want := range map[string]string{
		"":                           "takes one game",
		"chess":                      `unknown game "chess"`,
		game + " --set colour=red":   `unknown option "colour"`,
		game + " --seats human,sage": "--seats, for P2",
		game + " --seats " + strings.Repeat("human,", 15) + "human": "names 16 players",
		game + " --save notes":     "the file exists",
		game + " --save no/game":   "cannot write in the folder no",
		"--load notes":             "notes: the record is damaged",
		"--load notes --players 3": "keeps its own options",
	} {
		_, err := execute("", strings.Fields(args)...)
		assert.ErrorContains(t, err, want)
	}
	assert.Equal(t, "keep", contents(t, "notes"))
}
