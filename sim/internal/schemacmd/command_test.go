package schemacmd

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/schema"
)

func run(args ...string) ([]byte, error) {
	var out bytes.Buffer
	cmd := Command(catalog.Standard())
	cmd.SetArgs(append([]string{}, args...))
	cmd.SetOut(&out)
	cmd.SetErr(io.Discard)
	err := cmd.Execute()
	return out.Bytes(), err
}

// printed returns the schema that the command prints, as a client would load it.
func printed(t *testing.T, args ...string) *jsonschema.Resolved {
	t.Helper()
	out, err := run(args...)
	require.NoError(t, err)
	var s jsonschema.Schema
	require.NoError(t, json.Unmarshal(out, &s))
	resolved, err := s.Resolve(&jsonschema.ResolveOptions{ValidateDefaults: true})
	require.NoError(t, err)
	return resolved
}

func validate(t *testing.T, schema *jsonschema.Resolved, data json.RawMessage) error {
	t.Helper()
	var value any
	require.NoError(t, json.Unmarshal(data, &value))
	return schema.Validate(value)
}

// checker validates each value once, however often it comes up.
type checker struct {
	t     *testing.T
	parts map[string]*jsonschema.Resolved
	seen  map[string]map[string]bool
}

func (c checker) fits(part string, data json.RawMessage) {
	if !c.seen[part][string(data)] {
		c.seen[part][string(data)] = true
		require.NoError(c.t, validate(c.t, c.parts[part], data), "%s: %s", part, data)
	}
}

// state checks all that a seat can be told. Views are large and insights can
// be slow, so those are checked at one turn in so many, and at the end.
func (c checker) state(m wire.Match, seat heist.Seat) {
	moves, err := m.Moves(seat)
	require.NoError(c.t, err)
	for _, move := range moves {
		c.fits("move", move.JSON)
	}
	events, err := m.Events(seat, m.Turn())
	require.NoError(c.t, err)
	for _, event := range events {
		c.fits("event", event.JSON)
	}
	if (m.Turn()+7*int(seat))%23 != 0 && !m.Status().Over() {
		return
	}
	view, err := m.View(seat)
	require.NoError(c.t, err)
	c.fits("view", view)
	if seat == 0 {
		position, err := m.Position()
		require.NoError(c.t, err)
		c.fits("position", position)
	}
	if seat != 0 || m.Turn()%92 != 23 {
		return
	}
	for _, offered := range m.Rules().Game().Insights() {
		insight, err := m.Insight(offered.Name, seat)
		require.NoError(c.t, err)
		c.fits(offered.Name, insight.JSON)
	}
}

func (c checker) game(rules *wire.Rules, bot string) {
	c.fits("config", json.RawMessage(rules.Info().Config))
	dice := heist.Seeded(uint64(rules.Info().Seats))
	m, err := rules.Start(dice)
	limit := 400
	if testing.Short() || bot == "random" {
		limit = 60
	}
	for m.Turn() < limit {
		require.NoError(c.t, err)
		for seat := heist.Spectator; int(seat) < rules.Info().Seats; seat++ {
			c.state(m, seat)
		}
		if m.Status().Over() {
			return
		}
		seat := m.Status().Due.First()
		move, suggestErr := m.Suggest(c.t.Context(), bot, seat, dice.Uint64())
		require.NoError(c.t, suggestErr)
		m, err = m.Play(m.Turn(), seat, string(move.JSON), dice)
	}
}

func TestRealGamesFitTheirSchemas(t *testing.T) {
	for _, game := range catalog.Standard().Wire() {
		name := game.Info().Name
		t.Run(name, func(t *testing.T) {
			c := checker{t, map[string]*jsonschema.Resolved{}, map[string]map[string]bool{}}
			for _, part := range names(schema.PartsOf(game)) {
				c.parts[part], c.seen[part] = printed(t, name, part), map[string]bool{}
				assert.Error(t, validate(t, c.parts[part], []byte(`{"made_up":1}`)), part)
			}
			c.fits("config", game.Defaults())
			c.fits("config", []byte("{}"))
			configs := []string{"{}"}
			if !testing.Short() {
				configs = append(configs, variants[name]...)
			}
			for _, config := range configs {
				rules, err := game.New([]byte(config))
				require.NoError(t, err)
				c.game(rules, "smart")
				c.game(rules, "random")
			}
			for part := range c.parts {
				assert.NotEmpty(t, c.seen[part], "no %s came up", part)
			}

			whole := printed(t, name)
			assert.Len(t, whole.Schema().Properties, len(c.parts))
			assert.NoError(t, validate(t, whole, []byte(`{"config":`+string(game.Defaults())+`}`)))
			assert.Error(t, validate(t, whole, []byte(`{"view":{}}`)))
		})
	}
}

// variants holds configs that bring out what the default one does not.
var variants = map[string][]string{
	"burglebros": {`{"players":4,"job":"fort-knox","sides":"advanced","random_walls":true}`},
	"legocity":   {`{"jail_break":true,"helicopter_raid":true,"ride_the_train":true,"money_on_buildings":true}`},
	"rabbit":     {`{"players":6,"option":"fortune","rabbit_seat":0}`},
	"robnrun":    {`{"players":2,"scenario":6}`, `{"players":5,"scenario":3,"random_clues":true}`},
}

func TestBadArguments(t *testing.T) {
	_, err := run()
	require.ErrorContains(t, err, "takes one game")
	_, err = run("chess")
	require.ErrorContains(t, err, `unknown game "chess"`)
	_, err = run(catalog.Standard().Names()[0], "veiw")
	require.ErrorContains(t, err, `the nearest is "view"`)
	for _, other := range []string{"rabbit", "--openapi"} {
		_, err = run("--protocol", other)
		require.ErrorContains(t, err, "only one of")
	}
}

func ExampleCommand() {
	out, _ := run("legocity", "move")
	var move jsonschema.Schema
	_ = json.Unmarshal(out, &move)
	fmt.Println(move.Title, move.OneOf[0].Required, move.Defs["legocity.Figure"].Enum)
	// Output: City Alarm move [kind at] [none t1 t2 t3 t4 o1 o2]
}
