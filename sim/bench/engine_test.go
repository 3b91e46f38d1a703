package bench_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/games"
)

// One operation is one decision through Engine.Call, with no pipe and no
// client, which suits a profile. The command in protocol measures a client.
func BenchmarkEngine(b *testing.B) {
	for _, way := range []struct{ name, requests string }{
		{"three-calls", `{"call":"view",%[1]s} {"call":"moves",%[1]s} {"call":"play",%[1]s,"move":%[2]q}`},
		{"step", `{"call":"step",%[1]s,"move":%[3]s,"omit":"text"}`},
	} {
		for _, game := range games.Wire() {
			script, decisions := randomGames(b, game, way.requests)
			b.Run(way.name+"/"+game.Info().Name, func(b *testing.B) { answerAll(b, game, script, decisions) })
		}
	}
}

// randomGames returns the requests of some seeded games of random play.
func randomGames(b *testing.B, game *wire.Game, formats string) (script [][]byte, decisions int) {
	engine, picks := wire.NewEngine(game), heist.Seeded(1)
	for match := 1; decisions < 500; match++ {
		script = append(script, fmt.Appendf(nil, `{"call":"new","game":%q,"seed":%d}`, game.Info().Name, match))
		for sent := len(script) - 1; ; decisions++ {
			for ; sent < len(script); sent++ {
				require.NotContains(b, string(engine.Call(b.Context(), script[sent])), `{"error"`)
			}
			var next struct {
				Result struct {
					Seat  int
					Moves []wire.Move
				}
			}
			require.NoError(b, json.Unmarshal(engine.Call(b.Context(), fmt.Appendf(nil, `{"call":"step","match":%d}`, match)), &next))
			moves := next.Result.Moves
			if len(moves) == 0 {
				break
			}
			move, where := moves[picks.IntN(len(moves))], fmt.Sprintf(`"match":%d,"seat":%d`, match, next.Result.Seat)
			for format := range strings.SplitSeq(formats, " ") {
				script = append(script, fmt.Appendf(nil, format, where, move.Text, move.JSON))
			}
		}
	}
	return script, decisions
}

func answerAll(b *testing.B, game *wire.Game, script [][]byte, decisions int) {
	var response []byte
	done := 0
	for ; done < b.N; done += decisions {
		engine := wire.NewEngine(game)
		for _, request := range script {
			response = engine.AppendCall(b.Context(), response[:0], request)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(done), "ns/op")
}
