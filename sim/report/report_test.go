package report

import (
	"bytes"
	"crypto/sha256"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/toy"
)

func run(t *testing.T, config toy.Config, plan sim.Plan, opts sim.Options) *sim.Result {
	r, err := sim.New(toy.New).AddBot("fastest", toy.Fastest).Run(t.Context(), config, plan, opts)
	require.NoError(t, err)
	return r
}

// parsed is a page as a browser would take it.
type parsed struct {
	text     string
	elements map[string]int
	plots    []string // by their labels
}

func parse(t *testing.T, r *sim.Result) parsed {
	var out bytes.Buffer
	require.NoError(t, Write(&out, r))
	require.NotRegexp(t, `NaN|Inf|ZgotmplZ|://`, out.String())
	p := parsed{elements: map[string]int{}}
	decoder := xml.NewDecoder(&out)
	decoder.Strict, decoder.AutoClose, decoder.Entity = false, xml.HTMLAutoClose, xml.HTMLEntity
	var text strings.Builder
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			p.text = text.String()
			return p
		}
		require.NoError(t, err)
		switch token := token.(type) {
		case xml.CharData:
			text.WriteString(string(token) + " ")
		case xml.StartElement:
			p.elements[token.Name.Local]++
			for _, a := range token.Attr {
				require.NotRegexp(t, `^(on|src|href)`, a.Name.Local)
				if a.Name.Local == "aria-label" {
					p.plots = append(p.plots, a.Value)
				}
			}
		}
	}
}

func TestARunHasItsPlotsAndWhatItTakesToRunAgain(t *testing.T) {
	p := parse(t, run(t, toy.Config{Chance: 100}, sim.Plan{Games: 200, Seed: 77, Bots: []string{"fastest", "random"}}, sim.Options{}))
	assert.Equal(t, []string{
		"Wins by seat", "Wins by role", "Wins by bot", "Endings",
		"Length: moves", "Scores: P1", "Scores: P2", "Steps taken", "Heat map: hero's track",
	}, p.plots)
	for _, want := range []string{"P1 100.0% 98.1% to 100.0% 200 of 200", "Seed 77", "Rules version 1", "Bots fastest,random", `{"chance":100}`, `"steps":[1,2]`, "T7 \n 1.00"} {
		assert.Contains(t, p.text, want)
	}
}

func TestASweepHasCurvesOverNumbersAndBarsOverWords(t *testing.T) {
	grid := run(t, toy.Config{}, sim.Plan{Games: 50, Vary: []sim.Axis{sim.Vary("players", 2, 3), sim.Vary("chance", 90, 10, 50)}}, sim.Options{})
	along, ok := curveAxis(grid)
	assert.Equal(t, []any{1, true}, []any{along, ok})
	lines := linesAlong(grid, along, []reading{{setting: 4}, {setting: 5}})
	assert.Equal(t, []line{{"players=3", palette[1], []point{{x: 10}, {x: 50}}}}, lines)
	p := parse(t, grid)
	assert.Contains(t, p.plots, "Wins by seat: P3")
	assert.Regexp(t, `players=2 chance=10 [\d.]+% [\d.]+% to [\d.]+% -\d\d\.\d -`, p.text)

	words := run(t, toy.Config{}, sim.Plan{Games: 5, Vary: []sim.Axis{sim.Vary("hero", "cat", "7", "-inf")}}, sim.Options{})
	_, ok = curveAxis(words)
	assert.False(t, ok)
	assert.Contains(t, parse(t, words).plots, "Wins by role: cat")
}

func TestNamesStayText(t *testing.T) {
	const name = `"></svg><script>alert(1)</script><img src=x onerror=alert(1)>`
	for _, plan := range []sim.Plan{{Games: 20, Cards: true}, {Games: 20, Vary: []sim.Axis{sim.Vary("hero", name, "<b>盗"), sim.Vary("chance", 40, 60)}}} {
		p := parse(t, run(t, toy.Config{Hero: name}, plan, sim.Options{}))
		assert.Zero(t, p.elements["script"]+p.elements["img"]+p.elements["b"])
		assert.Contains(t, p.text, name+" escaped")
	}
}

func TestThinAndBrokenRunsSaySo(t *testing.T) {
	sweep := []sim.Axis{sim.Vary("chance", 1, 2)}
	for want, r := range map[string]*sim.Result{
		"1 game, seed 0":                  run(t, toy.Config{Players: 1}, sim.Plan{Games: 1}, sim.Options{}),
		"each with 1 game":                run(t, toy.Config{}, sim.Plan{Games: 1, Vary: sweep}, sim.Options{}),
		"only shard 1/5":                  run(t, toy.Config{}, sim.Plan{Games: 1, Vary: sweep}, sim.Options{Shard: sim.Shard{Index: 1, Count: 5}}),
		"in every game: steps taken (1).": run(t, toy.Config{Steps: []int{7}}, sim.Plan{Games: 9}, sim.Options{}),
		"2 games failed":                  run(t, toy.Config{}, sim.Plan{Games: 2, MaxMoves: 1}, sim.Options{}),
		"stall after 2 moves: P":          run(t, toy.Config{Fault: toy.Fault{Kind: "stuck"}}, sim.Plan{Games: 50}, sim.Options{}),
	} {
		assert.Contains(t, parse(t, r).text, want)
	}
	assert.Error(t, Write(io.Discard, nil))
}

func TestWallsPartNeighboursThatNoStepJoins(t *testing.T) {
	var got []string
	for _, w := range layerOf(run(t, toy.Config{}, sim.Plan{Games: 1}, sim.Options{}).Settings[0], 0).walls() {
		got = append(got, fmt.Sprint(w.space.ID, " ", w.east))
	}
	assert.Equal(t, []string{"T0 0", "T1 0", "T2 0"}, got, "the track turns at its east end")
}

func TestSaveReplacesOnlyItsOwnPage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "page.html")
	first := run(t, toy.Config{}, sim.Plan{Games: 4}, sim.Options{})
	require.NoError(t, Save(path, first, false))
	require.NoError(t, Save(path, first, false))
	require.NoError(t, CheckFree(path, first.Run, sim.Shard{}))

	half := run(t, toy.Config{}, sim.Plan{Games: 4}, sim.Options{Shard: sim.Shard{Index: 1, Count: 2}})
	assert.ErrorIs(t, Save(path, half, false), sim.ErrOtherRun)
	require.NoError(t, Save(path, half, true))
	assert.ErrorIs(t, Save(path, first, false), sim.ErrOtherRun)
}

// FuzzReport draws whatever passes for a shard, as "heist merge --report" does.
func FuzzReport(f *testing.F) {
	for _, plan := range []sim.Plan{{Games: 2}, {Games: 4, Cards: true}, {Games: 2, Tournament: []string{"random", "mcts:1"}}, {Games: 3, Vary: []sim.Axis{sim.Vary("players", 1, 2)}}} {
		r, err := sim.New(toy.New).Run(f.Context(), toy.Config{}, plan, sim.Options{})
		require.NoError(f, err)
		file, err := r.Encode()
		require.NoError(f, err)
		f.Add(strings.Split(string(file), "\n")[1])
	}
	f.Fuzz(func(t *testing.T, data string) {
		sum := sha256.Sum256([]byte(data))
		if r, err := sim.Decode(fmt.Appendf(nil, `{"kind":"heist shard","format":1,"sum":"%x","data":%s}`, sum[:16], data)); err == nil {
			var page strings.Builder
			require.NoError(t, Write(&page, r))
			require.NotContains(t, page.String(), "<script")
		}
	})
}

func TestAPageLeadsWithItsFindings(t *testing.T) {
	p := parse(t, run(t, toy.Config{Chance: 10}, sim.Plan{Games: 200, Cards: true}, sim.Options{}))
	assert.Regexp(t, `(?s)Toy: 2 players.*Findings\s+The game favours the side "guard".*Wins by role.*guard.*hero.*Cards and events.*Where games were lost by hero`, p.text)

	cup := parse(t, run(t, toy.Config{}, sim.Plan{Games: 9, Tournament: []string{"random", "fastest"}}, sim.Options{}))
	assert.Equal(t, []string{"Ratings"}, cup.plots)
}

func TestEveryBarOfAGridHasItsOwnLabel(t *testing.T) {
	for _, hero := range []string{"a", strings.Repeat("long ", 7)} {
		axes := []sim.Axis{sim.Vary("players", 2, 3), sim.Vary("hero", hero+"1", hero+"2"), sim.Vary("fault.kind", "x", "y"), sim.Vary("chance", 40, 60)}
		r := run(t, toy.Config{}, sim.Plan{Games: 3, Vary: axes}, sim.Options{})
		bars, _, _ := barNames(r)
		distinct := map[string]bool{}
		for _, name := range bars {
			distinct[shortLabel(name)] = true
		}
		assert.Len(t, distinct, 16)
		assert.Contains(t, parse(t, r).plots, "Own effect on the wins of guard")
	}
}

// Each number in the counts of cards, tournaments and effects is made negative,
// and then null. The shard must then be refused, or print and draw.
func TestDamagedCountsNeverPanic(t *testing.T) {
	part := regexp.MustCompile(`\d+`)
	for from, plan := range map[string]sim.Plan{
		`"cards":{"sides"`: {Games: 4, Cards: true},
		`"tournament":{`:   {Games: 4, Tournament: []string{"random", "fastest"}},
		`"effects":`:       {Games: 4, Vary: []sim.Axis{sim.Vary("chance", 10, 90), sim.Vary("players", 2, 3)}},
	} {
		file, err := run(t, toy.Config{}, plan, sim.Options{}).Encode()
		require.NoError(t, err)
		head, counts, found := strings.Cut(strings.Split(string(file), "\n")[1], from)
		require.True(t, found, from)
		refused := 0
		for n, at := range part.FindAllStringIndex(counts, -1) {
			for _, with := range []string{"-7", "null"} {
				data := head + from + counts[:at[0]] + with + counts[at[1]:]
				sum := sha256.Sum256([]byte(data))
				r, err := sim.Decode(fmt.Appendf(nil, `{"kind":"heist shard","format":1,"sum":"%x","data":%s}`, sum[:16], data))
				if err != nil {
					refused++
					continue
				}
				require.NotContains(t, r.String(), "NaN")
				if n%4 == 0 {
					require.NoError(t, Write(io.Discard, r))
				}
			}
		}
		assert.NotZero(t, refused)
	}
}
