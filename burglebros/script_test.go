package burglebros_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

// A rule is a scene, and a script to play from it. The script's statements are:
//
//	go 1B1 : laser 6      a move of whoever is due, and exactly the draws that it must make
//	go 1B1 ! TILE-4       a move that must be refused under that rule
//	= P1 1B1 stealth=2      what must hold, in the words of a scene; "view" has the view's own fields
//	= steps 1C4 1B4         where guards stepped during the last move
//	= told alarm !card      kinds of event that the last move did, or did not, log
//	= legal peek : 1B1 1A2  the rest of each legal move that starts with those words
type rule struct{ name, scene, script string }

func run(t *testing.T, rules []rule) {
	t.Helper()
	for _, r := range rules {
		t.Run(r.name, func(t *testing.T) {
			g, s := stage(t, r.scene)
			play(t, g, s, r.script)
		})
	}
}

// typed is a chance source that is told the names of its outcomes, as a referee would type them.
type typed struct {
	g     *bb.Game
	names []string
	err   error
}

func (c *typed) Draw(d heist.Draw) int {
	if c.err == nil && len(c.names) > 0 {
		want, kept := c.names[0], 0
		// A tile's name answers the question of its kind too.
		if strings.HasPrefix(d.What, "kind of tile") && want != "safe" {
			if kept = 1; want != "stairs" {
				want = "other"
			}
		}
		for outcome := range d.From.All() {
			if name := c.g.OutcomeName(d, outcome); name == want || strings.TrimRight(name, "-123456") == want {
				c.names = c.names[1-kept:]
				return outcome
			}
		}
	}
	if c.err == nil {
		c.err = fmt.Errorf("the draw of the %s cannot give the first of %q", d.What, c.names)
	}
	return d.From.First()
}

func (c *typed) Err() error { return c.err }

// cut splits words round a mark.
func cut(words []string, mark string) (before string, after []string) {
	i := slices.Index(words, mark)
	if i < 0 {
		return strings.Join(words, " "), nil
	}
	return strings.Join(words[:i], " "), words[i+1:]
}

func play(t *testing.T, g *bb.Game, s bb.State, script string) bb.State {
	t.Helper()
	var log heist.Log[bb.Event]
	for _, words := range statements(script) {
		where := fmt.Sprintf("at %q\n%v%v", strings.Join(words, " "), g.View(s, 0), log.For(0))
		seat := g.Status(s).Due.First()
		if words[0] == "=" {
			expect(t, g, s, log.For(0), words[1], words[2:], where)
			continue
		}
		text, refused := cut(words, "!")
		text, draws := cut(strings.Fields(text), ":")
		m, err := g.ParseMove(text)
		require.NoError(t, err, where)
		require.Equal(t, refused == nil, slices.Contains(g.Moves(s, seat, nil), m), "listed, with Check saying %v, %s", g.Check(s, seat, m), where)
		if refused != nil {
			var refusal *heist.Refusal
			require.ErrorAs(t, g.Check(s, seat, m), &refusal, where)
			require.Equal(t, strings.Join(refused, ""), refusal.Rule(), where)
			continue
		}
		require.NotContains(t, g.Label(g.View(s, seat), m), "{", where)
		log.Truncate(0)
		c := &typed{g: g, names: draws}
		unlogged, _ := g.Apply(s, seat, m, &typed{g: g, names: draws}, nil)
		s, err = g.Apply(s, seat, m, c, &log)
		require.NoError(t, err, where)
		require.Equal(t, s, unlogged, "with no log %s", where)
		require.Empty(t, c.names, "draws not made %s", where)
		require.NoError(t, reloads(g, s), where)
	}
	return s
}

func reloads(g *bb.Game, s bb.State) error {
	back, err := g.FromPosition(g.Position(s))
	if err == nil && back != s {
		err = fmt.Errorf("the state changes on a trip through its position: %s", g.Digest(s))
	}
	return err
}

func expect(t *testing.T, g *bb.Game, s bb.State, events []bb.Event, name string, words []string, where string) {
	t.Helper()
	v := g.View(s, 0)
	got := []string{}
	switch name {
	case "steps":
		for _, r := range steps(events) {
			got = append(got, r.String())
		}
		require.Equal(t, words, got, where)
	case "told":
		for _, word := range words {
			kind, not := strings.CutPrefix(word, "!")
			require.NoError(t, new(bb.EventKind).UnmarshalText([]byte(kind)))
			require.Equal(t, !not, slices.ContainsFunc(events, func(e bb.Event) bool { return e.Kind.String() == kind }), "%s %s", word, where)
		}
	case "legal":
		start, want := cut(words, ":")
		for _, m := range g.Moves(s, v.Status.Due.First(), nil) {
			if rest, ok := strings.CutPrefix(m.String(), start); ok {
				got = append(got, strings.ReplaceAll(strings.TrimSpace(rest), " ", "_"))
			}
		}
		require.ElementsMatch(t, want, got, where)
	case "loose":
		for _, loose := range v.Loose {
			got = append(got, loose.Card.String(), loose.At.String())
		}
		require.Equal(t, words, got, where)
	case "ending":
		require.Equal(t, words[0], v.Status.Ending, where)
		require.Equal(t, words[0] == bb.EndingEscaped, v.Status.Winners == heist.AllSeats(len(v.Burglars)), where)
	case "view":
		holds(t, reflect.ValueOf(&v).Elem(), words, where)
	default:
		holds(t, subjectOf(&v.Table, name), words, where)
	}
}

func holds(t *testing.T, subject reflect.Value, words []string, where string) {
	t.Helper()
	for _, word := range words {
		for _, pair := range spell(subject, word) {
			got := field(subject, pair[0])
			want := reflect.New(got.Type()).Elem()
			if pair[1] != "" {
				set(want, pair[1])
			}
			require.Equal(t, fmt.Sprint(want), fmt.Sprint(got), "%s %s", pair[0], where)
		}
	}
}

func steps(events []bb.Event) (rooms []bb.Room) {
	for _, e := range events {
		if e.Kind == bb.EventStep {
			rooms = append(rooms, e.At)
		}
	}
	return rooms
}
