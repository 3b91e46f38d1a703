package heist_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
)

// Format 1, which every later version must open.
const stored = `{"format":1,"game":"pig","rules":1,"config":{"goal":10},"sum":"c3d117a9","steps":[
{"seat":0,"move":"roll","draws":[1],"sum":"4874b535"},
{"seat":1,"move":"roll","draws":[6],"sum":"7db772f0"},
{"seat":1,"move":"roll","draws":[4],"sum":"2f4c3c0a"},
{"seat":1,"move":"hold","sum":"ba28dc4b"}
]}
`

func open(text string) (pigMatch, error) {
	record, err := heist.ParseRecord([]byte(text))
	if err != nil {
		return pigMatch{}, err
	}
	return heist.Open(pig.New, record)
}

func TestFormat1IsFrozen(t *testing.T) {
	played := playPig(t, 1, 6, 4, 0)
	assert.Equal(t, stored, played.Record().String())
	assert.Equal(t, played.Record().Steps[3], played.Step())

	var indented bytes.Buffer
	require.NoError(t, json.Indent(&indented, []byte(stored), "", "\t"))
	for _, text := range []string{stored, "\ufeff" + strings.ReplaceAll(indented.String(), "\n", "\r\n")} {
		m, err := open(text)
		require.NoError(t, err)
		assert.Equal(t, played.State(), m.State())
	}
}

func TestDamageIsNamed(t *testing.T) {
	for _, tc := range []struct{ from, to, want string }{
		{`[6]`, `[5]`, `differs at step 2 ("roll"): the checksum does not match`},
		{`[6]`, `[7]`, `differs at step 2 ("roll"): draw 1 (die) cannot give 7`},
		{`[6]`, `[]`, `differs at step 2 ("roll"): one more draw is needed: die`},
		{`[4]`, `[4,4]`, `differs at step 3 ("roll"): 1 of its draws are not used`},
		{`"hold"`, `"fold"`, `differs at step 4 ("fold"): You can only roll or hold.`},
		{`"seat":0`, `"seat":9`, `differs at step 1 ("roll"): There is no seat 9`},
		{`},"sum":"`, `},"sum":"0`, `differs at the setup: the checksum`},
		{`"goal":10`, `"goal":-1`, `the record's config: goal: -1 is out of range`},
		{`"goal"`, `"gaol"`, `the record's config: unknown field "gaol"`},
		{`"pig"`, `"hog"`, `the record is of the game "hog", not pig`},
		{`"pig"`, `""`, `it names no game`},
		{`"format":1`, `"format":2,"new":true`, `the record is in format 2, and this version reads up to format 1`},
		{`"format":1,`, ``, `this is not a record`},
		{`"rules":1`, `"rules":2`, `pig rules version 2, and this is version 1`},
		{`"seat":0`, `"seat":"P1"`, `steps[0].seat: "P1" does not fit here`},
		{`"seat":0`, `seat`, `line 2: invalid character`},
		{"\n]}", ``, `the JSON is cut short`},
		{"\n]}", `]}{}`, `more text after the end`},
		{stored, ``, `the JSON is empty`},
		{stored, strings.Repeat(" ", heist.MaxRecordBytes+1), `the limit is 33554432`},
	} {
		_, err := open(strings.Replace(stored, tc.from, tc.to, 1))
		assert.ErrorContains(t, err, tc.want)
	}
}

// corrected is Pig after a rule has changed: a 4 now scores 5.
type corrected struct{ *pig.Game }

func (g corrected) Info() heist.Info {
	info := g.Game.Info()
	info.Rules, info.Config = 2, `{"goal":10,"added_later":true}`
	return info
}

func (g corrected) Apply(s pig.State, seat heist.Seat, m pig.Move, c heist.Chance, log *heist.Log[pig.Event]) (pig.State, error) {
	next, err := g.Game.Apply(s, seat, m, c, log)
	if next.Pot == s.Pot+4 {
		next.Pot++
	}
	return next, err
}

func TestAnOldRecordOpensUpToACorrectedRule(t *testing.T) {
	old, err := pig.New(pig.Config{Goal: 10})
	require.NoError(t, err)
	_, err = heist.Replay(corrected{old}, playPig(t, 6, 5, 0).Record())
	require.NoError(t, err, "a game that never met the rule replays whole")

	m, err := heist.Replay(corrected{old}, playPig(t, 1, 6, 4, 0).Record())
	var parted *heist.ReplayError
	require.ErrorAs(t, err, &parted)
	assert.Equal(t, 3, parted.Step)
	assert.Equal(t, 2, m.Turn())
	assert.ErrorContains(t, err, "played under rules version 1, and this is version 2")
}

func TestReplayRefusesAnotherConfig(t *testing.T) {
	g, err := pig.New(pig.Config{})
	require.NoError(t, err)
	_, err = heist.Replay(g, playPig(t, 6).Record())
	assert.EqualError(t, err, `the record's config differs from this game's in "goal"`)
}

func TestAMatchFromAPositionKeepsIt(t *testing.T) {
	m, err := heist.MatchFrom(playPig(t).Game(), pig.State{Second: 9, Pot: 2, Turn: 1})
	require.NoError(t, err)
	m, err = m.Play(0, 1, pig.Hold, heist.Scripted())
	require.NoError(t, err)
	back, err := open(m.Record().String())
	require.NoError(t, err)
	assert.Equal(t, 11, back.State().Second)
}

func FuzzRecord(f *testing.F) {
	f.Add(stored)
	f.Add(`{"format":1,"game":"pig","rules":1,"position":{"turn":1},"sum":"","steps":[]}`)
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := open(text); err == nil {
			back, err := open(m.Record().String())
			require.NoError(t, err)
			require.Equal(t, m.State(), back.State())
		}
	})
}
