package legocity_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/legocity"
)

func TestBadPositionsAreRefusedByField(t *testing.T) {
	type P = legocity.Position
	g, fresh := newGame(t, all), start(t, all)
	setup := fresh.g.Position(fresh.s)
	for want, spoil := range map[string]func(p *P){
		"has format 2":                func(p *P) { p.Format = 2 },
		"phase: not-started":          func(p *P) { p.Phase = legocity.PhaseNotStarted },
		"phase: in the setup":         func(p *P) { p.Phase = legocity.PhasePlace },
		"turn: 201":                   func(p *P) { p.Turn = 201 },
		"brick: a turn needs":         func(p *P) { p.Brick = legocity.NoBrick },
		"face_down":                   func(p *P) { p.FaceDown = legocity.AllBricks },
		"thieves[0]: A1 is not":       func(p *P) { p.Thieves[0].At = 0 },
		"thieves[0]: it is off":       func(p *P) { p.Thieves[0].Jailed = true },
		"thieves[1]: a thief waits":   func(p *P) { p.Thieves[1].Waiting = true },
		"officers[1]: P16":            func(p *P) { p.Officers[1] = 255 },
		"stolen: 11":                  func(p *P) { p.Stolen = 11 },
		"money: B1 is not":            func(p *P) { p.Money = cells("B1 H1") },
		"do not make 10":              func(p *P) { p.Stolen = 3 },
		`helicopter: "zoo"`:           func(p *P) { p.Helicopter = "zoo" },
		"helicopter: it cannot":       func(p *P) { p.Stolen, p.Money, p.Helicopter = 9, cells("A1"), "bank" },
		"freed: it needs":             func(p *P) { p.Freed = true },
		"actor":                       func(p *P) { p.Actor = legocity.Thief1 },
		"phase: move needs":           func(p *P) { p.Thieves[0] = legocity.Thief{Jailed: true} },
		"phase: ride needs":           func(p *P) { p.Phase, p.Actor = legocity.PhaseRide, legocity.Thief1 },
		"phase: steal needs":          func(p *P) { p.Phase, p.Actor = legocity.PhaseSteal, legocity.Thief1 },
		"phase: take needs":           func(p *P) { p.Phase, p.Turn = legocity.PhaseTake, 2 },
		"phase: alarm needs":          func(p *P) { p.Phase, p.Turn = legocity.PhaseAlarm, 2 },
		"phase: over needs":           func(p *P) { p.Phase = legocity.PhaseOver },
		"the officers on their marks": func(p *P) { *p = setup; p.Officers[0] = cell("C3") },
		"first thieves on a station":  func(p *P) { *p = setup; p.Thieves[0] = legocity.Thief{At: cell("C3")} },
		"each, and the rest waiting":  func(p *P) { *p = setup; p.Thieves[1] = legocity.Thief{At: cell("A4")} },
	} {
		sc := scene(1, 2, "C3 - - - E3 D6")
		sc.Money = []string{"bank", "lighthouse"}
		s, err := sc.State(g)
		require.NoError(t, err)
		p := g.Position(s)
		spoil(&p)
		_, err = g.FromPosition(p)
		assert.ErrorContains(t, err, want)
	}
}

func TestBadPositionTextIsRefused(t *testing.T) {
	g := newGame(t, plain)
	for text, want := range map[string]string{
		`{"format": 2, "weather": "fog"}`:       "format 2",
		`{"format": 1, "weather": "fog"}`:       "weather",
		`{"format": 1, "face_down": ["1","1"]}`: "at most once",
		`{"format": 1, "face_down": ["9"]}`:     "use one of",
	} {
		_, err := g.UnmarshalState([]byte(text))
		assert.ErrorContains(t, err, want)
	}
	var path legocity.Path
	assert.ErrorContains(t, json.Unmarshal([]byte(`["A1","A1","A1","A1","A1","A1","A1"]`), &path), "at most 6")
	assert.ErrorContains(t, json.Unmarshal([]byte(`7`), &path), "list of cells")
}

func TestAForeignStateIsRefused(t *testing.T) {
	g := newGame(t, plain)
	for _, s := range []legocity.State{{}, start(t, train).s} {
		assert.Equal(t, heist.Status{Ending: heist.NotStarted}, g.Status(s))
		assert.Empty(t, g.Moves(s, legocity.Thieves, nil))
		assert.ErrorIs(t, g.Check(s, legocity.Thieves, legocity.Move{Kind: legocity.MovePlace, At: cell("A4")}), heist.ErrNotStarted)
		_, err := g.MarshalState(s)
		assert.ErrorIs(t, err, heist.ErrNotStarted)
	}
}

func TestTheDigestIsFrozen(t *testing.T) {
	tb := atH2(t, 8, "bank", "A1 H1")
	assert.Equal(t, "1 steal 1 1 [2 3 4 5 6 train] H2 A3 - - E3 D6 t1 $8 A1 H1 h:bank", tb.g.Digest(tb.s))
}
