package web

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/rabbit"
	"example.com/heist/robnrun"
)

// tap keeps every byte that the server sends, by the request's path.
type tap struct {
	mu      sync.Mutex
	answers []*tapped
}

type tapped struct {
	http.ResponseWriter
	path string
	body syncBuffer
}

func (w *tapped) Write(p []byte) (int, error) {
	return io.MultiWriter(&w.body, w.ResponseWriter).Write(p)
}

func (w *tapped) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (t *tap) wrap(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer := &tapped{ResponseWriter: w, path: r.URL.Path}
		t.mu.Lock()
		t.answers = append(t.answers, answer)
		t.mu.Unlock()
		next.ServeHTTP(answer, r)
	})
}

// finished fetches the record of a game that is over, and replays it.
func (c client) finished(key string) wire.Match {
	record, err := heist.ParseRecord([]byte(c.get(key, "/record").body))
	require.NoError(c, err)
	match, err := theFive().Load(record)
	require.NoError(c, err)
	require.True(c, match.Status().Over())
	return match
}

// audit checks all that was sent to one link against the finished match, and
// returns how many secrets of other seats there were to keep from it.
func (t *tap) audit(c client, m hosting, seat heist.Seat, match wire.Match) (secrets int) {
	keys := map[heist.Seat]string{heist.Spectator: m.SpectatorKey, heist.MaxSeats: m.HostKey}
	for i, p := range m.Players {
		if p.Key != "" {
			keys[heist.Seat(i)] = p.Key
		}
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, answer := range t.answers {
		_, route, ok := strings.Cut(answer.path, "/api/v1/tables/"+keys[seat])
		if !ok {
			continue
		}
		body := answer.body.String()
		for _, key := range keys {
			require.NotContains(c, body, key)
		}
		switch {
		case body == "": // still being worked out
		case strings.HasPrefix(body, `{"error":`):
			decode[struct{ Error problem }](c, reply{body: body})
		case route == "/about":
			require.JSONEq(c, match.Rules().Info().Config, string(decode[about](c, reply{body: body}).Config))
		case route == "/review":
			if got := decode[reviewReply](c, reply{body: body}); got.Review != nil {
				require.Len(c, got.Review.Moves, match.Turn(), "only the whole game is reviewed")
			}
		case route == "/guide":
			guide, err := json.Marshal(match.Rules().Guide())
			require.NoError(c, err)
			require.JSONEq(c, string(guide), body)
		case route == "/record":
			require.Equal(c, match.Record().String(), body, "only the whole game is given out")
		case route == "/text":
			got := decode[textReply](c, reply{body: body})
			then, err := match.At(got.Turn)
			require.NoError(c, err)
			require.Equal(c, then.ViewText(seat), got.Text)
		case route == "/hint":
			hint := decode[moveReply](c, reply{body: body})
			then, err := match.At(hint.Turn)
			require.NoError(c, err)
			require.NoError(c, then.Check(seat, hint.Move.Text))
		case route == "/values":
			got := decode[valuesReply](c, reply{body: body})
			then, err := match.At(got.Turn)
			require.NoError(c, err)
			for _, value := range got.Values {
				require.NoError(c, then.Check(seat, value.Text))
			}
		case strings.HasPrefix(route, "/insights/"):
			got := decode[insightReply](c, reply{body: body})
			then, err := match.At(got.Turn)
			require.NoError(c, err)
			want, err := then.Insight(path.Base(route), seat)
			require.NoError(c, err)
			require.Equal(c, want.Text, got.Text)
		default:
			for line := range strings.Lines(body) {
				if line = strings.TrimPrefix(line, "data: "); strings.HasPrefix(line, `{"`) {
					secrets += auditUpdate(c, decode[update](c, reply{body: line}), seat, match)
				}
			}
		}
	}
	return secrets
}

func auditUpdate(t testing.TB, u update, seat heist.Seat, match wire.Match) (secrets int) {
	then, err := match.At(u.Turn)
	require.NoError(t, err)
	same := func(want any, err error) func(got any) {
		require.NoError(t, err)
		return func(got any) {
			a, _ := json.Marshal(want)
			b, _ := json.Marshal(got)
			require.Equal(t, string(a), string(b), "%v at turn %d", seat, u.Turn)
		}
	}
	same(then.View(seat))(u.View)
	movesOf, eventsOf := then.Moves, then.Events
	if len(u.Moves) > 0 && u.Moves[0].Explained != nil || len(u.Events) > 0 && u.Events[0].Explained != nil {
		movesOf, eventsOf = then.ExplainedMoves, then.ExplainedEvents
	}
	moves, err := movesOf(seat)
	present := seat < 0 || u.Seats[seat].Absence == ""
	if !present {
		moves = nil
	}
	same(orEmpty(moves), err)(u.Moves)
	events, err := eventsOf(seat, u.Since)
	same(orEmpty(events), err)(u.Events)
	same(orEmpty(then.Items(seat)), nil)(u.Items)
	if prompt, due := then.Prompt(seat); due && present || u.Prompt != nil {
		same(prompt, nil)(u.Prompt)
	}
	if result, over := then.Result(seat); over || u.Result != nil {
		same(result, nil)(u.Result)
	}
	require.True(t, len(u.Scores) == 0 || over(u), "a running score can rest on secrets")

	auditView(t, u.View, seat)

	// The checks above show that the seat got its own share. This one shows that
	// the others' shares differed, so that there was something to leak.
	told := map[string]bool{}
	for _, event := range u.Events {
		told[fmt.Sprint(event.Turn, event.Text, string(event.JSON))] = true
	}
	for other := range heist.AllSeats(match.Rules().Info().Seats).Without(seat).All() {
		events, err := then.Events(other, u.Since)
		require.NoError(t, err)
		for _, event := range events {
			if !told[fmt.Sprint(event.Turn, event.Text, string(event.JSON))] {
				secrets++
			}
		}
	}
	return secrets
}

// auditView looks for the secrets that the rules name, without trusting wire.
func auditView(t testing.TB, data json.RawMessage, seat heist.Seat) {
	var v struct {
		Seat, Rabbit, Boss heist.Seat
		Code               []rabbit.Digit
		Hands              []robnrun.HandView
		Safes, Hand        []json.RawMessage
	}
	require.NoError(t, json.Unmarshal(data, &v))
	require.Equal(t, seat, v.Seat)
	for _, digit := range v.Code {
		hunter := seat != v.Rabbit && seat != heist.Spectator
		require.True(t, hunter || digit.Matched || digit.Value == rabbit.Unknown, "%v sees the vault code", seat)
	}
	for holder, hand := range v.Hands {
		require.True(t, heist.Seat(holder) == seat || hand.Cards.Len() == 0, "%v sees another's tools", seat)
	}
	require.True(t, len(v.Safes) == 0 || seat == v.Boss, "%v sees the boss's safes", seat)
	require.True(t, len(v.Hand) == 0 || seat != heist.Spectator, "a spectator sees Arcana")
}

// hasSecrets holds the games in which one seat learns what another does not.
var hasSecrets = map[string]bool{"quake": true, "rabbit": true, "robnrun": true}

var fiveGames = []string{"burglebros", "legocity", "quake", "rabbit", "robnrun"}

// seeded makes a server's dice repeat. The bots still vary.
func seeded() heist.Chance { return heist.Seeded(1) }

func TestNoLinkIsSentAnotherSeatsSecret(t *testing.T) {
	for _, game := range fiveGames {
		t.Run(game, func(t *testing.T) {
			var sent tap
			c, _ := open(t, site{Chance: seeded, BotTime: longWait}, sent.wrap)
			m := c.create(fmt.Sprintf(`{"game":%q}`, game))
			decode[about](t, c.get(m.SpectatorKey, "/about"))
			watch := c.stream(m.SpectatorKey, "")
			for u, _ := watch(); !over(u); u, _ = watch() {
				key := m.Players[u.Status.Due.First()].Key
				hint := decode[moveReply](t, c.get(key, "/hint"))
				decode[update](t, c.move(key, u.Turn, hint.Move.Text))
				if u.Turn%50 == 0 {
					for _, p := range m.Players {
						c.get(p.Key, "")
						c.get(p.Key, "/text")
						c.get(p.Key, "/record")
					}
				}
			}
			match, secrets := c.finished(m.SpectatorKey), 0
			for seat := range heist.AllSeats(len(m.Players)).All() {
				c.get(m.Players[seat].Key, "")
				secrets += sent.audit(c, m, seat, match)
			}
			sent.audit(c, m, heist.Spectator, match)
			require.True(t, secrets > 0 || !hasSecrets[game], "the game had no secret to keep")
		})
	}
}
