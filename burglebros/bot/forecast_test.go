package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"

	bb "example.com/heist/burglebros"
)

func plannerOf(t *testing.T, house *building, v *bb.View) *planner {
	p := &planner{board: board{building: house, view: v}}
	require.True(t, p.read())
	p.prepare()
	return p
}

func TestPathsAreTheGridsOnRandomWalls(t *testing.T) {
	for _, job := range jobs {
		g := newGame(t, bb.Config{Job: job, RandomWalls: true})
		house := newBuilding(g, smartWeights)
		for seed := range uint64(4) {
			s, err := g.Start(heist.Seeded(seed), nil)
			require.NoError(t, err)
			v := g.View(s, 0)
			p := &planner{board: board{building: house, view: &v}}
			require.True(t, p.read())
			for from := range p.rooms.all() {
				floor := v.Grid(int(p.floorOf[from]))
				for to := range (p.rooms & p.floor[p.floorOf[from]] &^ from.only()).all() {
					path, _ := floor.Path(p.roomOf[from].Cell(), p.roomOf[to].Cell(), nil)
					require.Len(t, path, p.steps(from, to))
					require.Equal(t, path[0], p.roomOf[p.toward(from, to)].Cell())
				}
			}
		}
	}
}

// The game's own forecast is exact, and far slower. The two must agree as far as the path is known.
func TestForecastHoldsTheGamesKnownPath(t *testing.T) {
	g := newGame(t, bb.Config{Job: bb.JobBank, Characters: []bb.Character{bb.Raven}})
	house, compared := newBuilding(g, smartWeights), 0
	for seed := range uint64(2) {
		play(t, g, seed, func(v *bb.View, m bb.Move) {
			if m.Kind != bb.MoveEnd || v.EventDue {
				return
			}
			p := plannerOf(t, house, v)
			at := p.active().at
			// Cameras and Thermos raise alarms on the way, and among alarms the game leaves a choice.
			if p.tile[at] == bb.TileThermo || p.kind[bb.TileCamera]&(p.occupied|at.only()) != 0 || p.scene.alarms.len() > 1 {
				return
			}
			want, err := g.Forecast(*v)
			require.NoError(t, err)
			got := p.forecast(&p.scene, p.floorOf[at])
			for _, room := range want.Path {
				compared++
				assert.GreaterOrEqual(t, got.visits[0][p.spot(p.cellOf[room])], float32(0.999), "%v in\n%v", room, v)
			}
		})
	}
	assert.Greater(t, compared, 20)
}

func TestForecastSplitsOverThePatrolDeck(t *testing.T) {
	// He reaches B2 with one step to spare. Of the other 15 cards, one leads to B1,
	// and five by B3: A1, A2, A3, A4 and B3. The way to B4 ties, and goes clockwise by C2.
	s := newStage(t, bb.Hacker).deadEnd().guard("1C2", "1B2")
	v := s.game.View(s.state(), 0)
	p := plannerOf(t, newBuilding(s.game, smartWeights), &v)
	visits := p.forecast(&p.scene, 0).visits[0]
	for room, want := range map[string]float64{"1B2": 1, "1B1": 1.0 / 15, "1B3": 5.0 / 15, "1C2": 9.0 / 15, "1A3": 0} {
		assert.InDelta(t, want, visits[p.cellOf[s.room(room)]], 1e-5, room)
	}
}

func TestForecastKeepsCountOfEveryStep(t *testing.T) {
	for _, random := range []bool{false, true} {
		g := newGame(t, bb.Config{Players: 4, Job: bb.JobFortKnox, RandomWalls: random, GuardsSpeedUp: bb.SwitchOff})
		m := heist.Seeded(3)
		s, err := g.Start(m, nil)
		require.NoError(t, err)
		s, err = g.Apply(s, 0, g.Moves(s, 0, nil)[0], m, nil)
		require.NoError(t, err)
		v := g.View(s, 0)
		v.Floors[0].Die = 6
		p := plannerOf(t, newBuilding(g, smartWeights), &v)
		for phase, visits := range p.forecast(&p.scene, 0).visits {
			var steps float32
			for _, n := range visits {
				steps += n
			}
			assert.InDelta(t, 6*(phase+1), steps, 0.01)
		}
	}
}
