package play

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/catalog"
)

// Each game is played by bots, and then begun again by people who type the same
// moves and, at a table, the same dice and cards.
func TestEveryGameCanBeTypedIn(t *testing.T) {
	for _, game := range catalog.Standard().Names() {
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
				cmd := Command(catalog.Standard())
				cmd.SetArgs(append([]string{game, "--seats", "human"}, flags...))
				cmd.SetIn(typist)
				cmd.SetOut(&typist.screen)
				require.NoError(t, cmd.Execute())
				_, typed := loaded(t, file)
				assert.Equal(t, match.Status(), typed.Status(), file)
				assert.Equal(t, match.ViewText(0), typed.ViewText(0), file)
				checkCovered(t, typed, typist.all.String())
			}
		})
	}
}

// checkCovered fails if a seat is asked to move on a screen that has told,
// since it was last wiped, of an event which that seat never sees.
func checkCovered(t *testing.T, m wire.Match, shown string) {
	t.Helper()
	hearers := map[string]heist.Seats{}
	seats := heist.AllSeats(m.Rules().Info().Seats)
	for seat := range seats.All() {
		events, err := m.Events(seat, 0)
		require.NoError(t, err)
		for _, event := range events {
			hearers["  "+event.Text+"\n"] |= seat.Only()
		}
	}
	for screen := range strings.SplitSeq(shown, strings.Repeat("\n", 100)) {
		mayLook := seats
		for line := range strings.Lines(screen) {
			if heard, ok := hearers[line]; ok {
				mayLook &= heard
			} else if prompt := seatPrompt.FindStringSubmatch(line); prompt != nil {
				seat, _ := heist.ParseSeat(prompt[1])
				require.True(t, mayLook.Has(seat), "%v can read a secret here:\n%s", seat, screen)
			}
		}
	}
}

var seatPrompt = regexp.MustCompile(`^(P\d+)(?: \(.*\))?> `)

// typist reads the screen, and types what a record says happened next.
type typist struct {
	t      *testing.T
	record heist.Record
	model  wire.Match
	file   string          // where to save at the end
	screen strings.Builder // what was shown since the last line was typed
	all    strings.Builder
	turn   int // the moves typed so far
	drawn  int // the draws of that turn that are dealt with
}

func (p *typist) Read(buf []byte) (int, error) {
	shown := p.screen.String()
	p.all.WriteString(shown)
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
