package sim

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim/internal/toy"
)

func rowsOf(t *testing.T, config toy.Config, plan Plan) (*Result, []map[string]string) {
	var out bytes.Buffer
	r := run(t, config, plan, Options{CSV: &out})
	lines := strings.Count(out.String(), "\n")
	cells, err := csv.NewReader(&out).ReadAll()
	require.NoError(t, err)
	require.Len(t, cells, lines)
	var rows []map[string]string
	for _, line := range cells[1:] {
		row := map[string]string{}
		for i, name := range cells[0] {
			row[name] = line[i]
		}
		require.Len(t, row, len(line), "two columns have one name")
		rows = append(rows, row)
	}
	return r, rows
}

func TestRowsAddUpToTheResult(t *testing.T) {
	r, rows := rowsOf(t, busyConfig, busyPlan)
	require.Len(t, rows, busyPlan.Games*len(r.Settings))
	for i, s := range r.Settings {
		var wins, failed, moves int
		for game := range busyPlan.Games {
			row := rows[game*len(r.Settings)+i]
			require.Equal(t, []string{"run-" + r.Run, "toy", "1", "7", fmt.Sprint(game + 1), s.Values[0], s.Values[1], s.Values[1]},
				[]string{row["run"], row["game"], row["rules"], row["seed"], row["number"], row["players"], row["bots"], row["p1_bot"]})
			if row["failure"] != "" {
				failed++
				require.Empty(t, row["p1_won"]+row["moves"]+row["winners"]+row["p1_score"]+row["steps_taken"])
				continue
			}
			require.Equal(t, row["winners"] == "P1", row["p1_won"] == "1")
			require.Equal(t, s.Values[0] == "3", row["p3_score"] == "-2")
			wins += strings.Count(row["p1_won"], "1")
			n, err := strconv.Atoi(row["steps_taken"])
			require.NoError(t, err)
			moves += n
		}
		assert.Equal(t, []int{s.ByRole[0].Count, s.Failed}, []int{wins, failed})
		assert.InDelta(t, s.Length.Mean.Value, float64(moves)/float64(s.Games), 1e-6)
		assert.Equal(t, string(s.Config), rows[i]["config"])
	}
}

func TestNamesStayText(t *testing.T) {
	r, rows := rowsOf(t, toy.Config{Chance: 100, Steps: []int{1, 7}}, Plan{Games: 1, Vary: []Axis{Vary("hero", "=1+1", " @x", "a,\"b\"\n\x1b[2J"), Vary("steps[0]", -1)}})
	assert.Equal(t, "-1", rows[0]["steps[0]"])
	for i, want := range []string{"'=1+1", "' @x", `a,"b"\n\x1b[2J`} {
		assert.Equal(t, []string{want, want, want + " escaped"}, []string{rows[i]["hero"], rows[i]["p1_role"], rows[i]["ending"]})
	}
	assert.NotContains(t, r.String(), "\x1b")
}
