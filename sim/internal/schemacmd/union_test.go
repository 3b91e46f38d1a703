package schemacmd

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/catalog"
)

// strays finds the keys that hold something although their kind does not list them.
type strays struct {
	t      *testing.T
	listed map[string][]string // by kind
	zero   map[string]json.RawMessage
	found  map[string]json.RawMessage // an example of each kind and key
	seen   map[string]bool
}

func newStrays(t *testing.T, game, part string, goType reflect.Type) strays {
	s := strays{t: t, listed: map[string][]string{}, found: map[string]json.RawMessage{}, seen: map[string]bool{}}
	members := printed(t, game, part).Schema().OneOf
	require.NotEmpty(t, members, "the %s is no union", part)
	for _, member := range members {
		s.listed[(*member.Properties["kind"].Const).(string)] = slices.Collect(maps.Keys(member.Properties))
	}
	blank := reflect.New(goType)
	blank.Elem().FieldByName("Kind").SetUint(1)
	zero, err := json.Marshal(blank.Interface())
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(zero, &s.zero))
	return s
}

func (s strays) check(data json.RawMessage) {
	if s.seen[string(data)] {
		return
	}
	s.seen[string(data)] = true
	var fields map[string]json.RawMessage
	var kind string
	require.NoError(s.t, json.Unmarshal(data, &fields))
	require.NoError(s.t, json.Unmarshal(fields["kind"], &kind))
	for key, value := range fields {
		noSeat := (key == "seat" || key == "other") && string(value) == "-1"
		if !slices.Contains(s.listed[kind], key) && string(value) != string(s.zero[key]) && !noSeat {
			s.found[kind+" has "+key] = data
		}
	}
}

func (s strays) report() {
	for fault, example := range s.found {
		assert.Fail(s.t, "add the key to the kind's fields", "%s: %s", fault, example)
	}
}

func TestAKeyThatIsNotListedIsAlwaysZero(t *testing.T) {
	for _, game := range catalog.Standard().Wire() {
		name := game.Info().Name
		t.Run(name, func(t *testing.T) {
			moves, events := newStrays(t, name, "move", game.Types().Move), newStrays(t, name, "event", game.Types().Event)
			for _, config := range append([]string{"{}"}, variants[name]...) {
				rules, err := game.New([]byte(config))
				require.NoError(t, err)
				for seed := range uint64(strayGames) {
					playOut(t, rules, seed, moves, events)
				}
			}
			assert.NotEmpty(t, moves.seen)
			assert.NotEmpty(t, events.seen)
			moves.report()
			events.report()
		})
	}
}

const strayGames = 6

// playOut mixes smart moves, which reach the late game, with random ones, which try everything.
func playOut(t *testing.T, rules *wire.Rules, seed uint64, moves, events strays) {
	dice := heist.Seeded(seed)
	m, err := rules.Start(dice)
	require.NoError(t, err)
	for m.Turn() < 600 && !m.Status().Over() {
		seat := m.Status().Due.First()
		legal, err := m.Moves(seat)
		require.NoError(t, err)
		for _, move := range legal {
			moves.check(move.JSON)
		}
		move := legal[dice.Uint64()%uint64(len(legal))]
		if dice.Uint64()%6 < seed%7 {
			move, err = m.Suggest(t.Context(), "smart", seat, dice.Uint64())
			require.NoError(t, err)
		}
		m, err = m.Play(m.Turn(), seat, move.Text, dice)
		require.NoError(t, err)
	}
	for seat := heist.Spectator; int(seat) < rules.Info().Seats; seat++ {
		told, err := m.Events(seat, 0)
		require.NoError(t, err)
		for _, event := range told {
			events.check(event.JSON)
		}
	}
}

func TestAUnionDescribesOnlyWhatCounts(t *testing.T) {
	move := printed(t, "rabbit", "move")
	for data, fits := range map[string]bool{
		`{"kind":"roll"}`: true,
		`{"kind":"roll","seat":0,"at":"A1","digit":0}`: true, // as it is written
		`{"kind":"digit","digit":2}`:                   true,
		`{"kind":"digit"}`:                             false,
		`{"kind":"visit","at":"Z9"}`:                   false,
		`{"kind":"roll","speed":1}`:                    false,
		`{"kind":"fly"}`:                               false,
		`"roll"`:                                       false,
	} {
		assert.Equal(t, fits, validate(t, move, []byte(data)) == nil, data)
	}
	roll := move.Schema().OneOf[1]
	assert.Equal(t, "roll", *roll.Properties["kind"].Const)
	assert.Len(t, roll.Properties, 1)
}
