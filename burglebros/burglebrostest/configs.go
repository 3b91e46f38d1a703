package burglebrostest

import (
	"maps"
	"slices"

	"pgregory.net/rapid"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// Configs generates valid configs, over every option and rules version. They
// shrink toward the Office Job for one.
func Configs() *rapid.Generator[bb.Config] {
	switches := rapid.SampledFrom([]bb.Switch{bb.SwitchAuto, bb.SwitchOn, bb.SwitchOff})
	return rapid.Custom(func(t *rapid.T) bb.Config {
		c := bb.Config{
			Job:           rapid.SampledFrom([]bb.Job{bb.JobOffice, bb.JobBank, bb.JobFortKnox}).Draw(t, "job"),
			Players:       rapid.IntRange(1, 4).Draw(t, "players"),
			Stealth:       rapid.IntRange(0, 20).Draw(t, "stealth"),
			Sides:         rapid.SampledFrom([]bb.Sides{bb.SidesBasic, bb.SidesAdvanced, bb.SidesBoth}).Draw(t, "sides"),
			NewestAlarm:   switches.Draw(t, "newest alarm"),
			GuardsSpeedUp: switches.Draw(t, "guards speed up"),
			LostVisual:    rapid.Bool().Draw(t, "lost visual"),
			Rules:         rapid.IntRange(0, bb.DefaultConfig().Rules).Draw(t, "rules"),
		}
		c.FirstPlayer = rapid.IntRange(1, c.Players).Draw(t, "first player")
		c.WalkwayPerFloor = c.Job == bb.JobOffice && rapid.Bool().Draw(t, "walkway per floor")
		switch rapid.SampledFrom([]string{"standard", "random", "own"}).Draw(t, "walls") {
		case "random":
			c.RandomWalls = true
		case "own":
			c.Walls = Walls(c.Job).Draw(t, "own walls")
		}
		for _, who := range rapid.SliceOfN(rapid.IntRange(0, int(bb.SpotterAdvanced)), 0, c.Players).Draw(t, "characters") {
			change(&c, func(c *bb.Config) { c.Characters = append(c.Characters, bb.Character(who)) })
		}
		if rapid.Bool().Draw(t, "own box") {
			c.Box = Boxes(c).Draw(t, "box")
		}
		return c
	})
}

// change edits a config, unless the game would then refuse it.
func change(c *bb.Config, edit func(*bb.Config)) {
	edited := *c
	edited.Characters = slices.Clone(c.Characters)
	edited.Box = bb.Box{Tiles: maps.Clone(c.Box.Tiles), Tools: maps.Clone(c.Box.Tools), Loot: maps.Clone(c.Box.Loot), Events: maps.Clone(c.Box.Events)}
	edit(&edited)
	if _, err := bb.New(edited); err == nil {
		*c = edited
	}
}

// openingOf returns the view at the start of a job with the standard walls and box.
func openingOf(t *rapid.T, job bb.Job) bb.View {
	g, err := bb.New(bb.Config{Job: job})
	if err != nil {
		t.Fatal(err)
	}
	s, _ := g.Start(heist.Seeded(0), nil) // a seeded source never fails
	return g.View(s, heist.Spectator)
}

// Walls generates values of Config.Walls for a job: any number of walls that
// leave every room in reach, and any place for a gap. They shrink toward none.
func Walls(job bb.Job) *rapid.Generator[[]string] {
	return rapid.Custom(func(t *rapid.T) (floors []string) {
		v := openingOf(t, job)
		bare, _ := grid.New(v.Side, v.Side) // a job's side is in range
		cells := rapid.SampledFrom(slices.Collect(bare.Cells().All()))
		if job == bb.JobFortKnox {
			bare = bare.WithGap(cells.Draw(t, "gap"))
		}
		for range v.Floors {
			floor := bare
			for range rapid.IntRange(0, v.Side*v.Side).Draw(t, "walls") {
				walled := floor.WithWall(cells.Draw(t, "room"), rapid.SampledFrom([]grid.Dir{grid.East, grid.South}).Draw(t, "side"))
				if _, sealed := walled.Sealed(); !sealed {
					floor = walled
				}
			}
			floors = append(floors, floor.String())
		}
		return floors
	})
}

// Boxes generates boxes that suit the rest of a valid config. They shrink toward the job's own.
func Boxes(config bb.Config) *rapid.Generator[bb.Box] {
	const mostChanges = 8
	changes := rapid.IntRange(0, mostChanges)
	return rapid.Custom(func(t *rapid.T) bb.Box {
		c := config
		c.Box = bb.Box{Tiles: map[bb.Tile]int{}, Tools: map[bb.Card]int{}, Loot: map[bb.Card]int{}, Events: map[bb.Card]int{}}
		standard := map[bb.Tile]int{}
		for _, face := range openingOf(t, c.Job).Unseen {
			standard[face.Tile]++
		}
		add := func(c *bb.Config, tile bb.Tile, n int) {
			if _, listed := c.Box.Tiles[tile]; !listed {
				c.Box.Tiles[tile] = standard[tile]
			}
			c.Box.Tiles[tile] += n
		}
		tiles := rapid.IntRange(int(bb.TileAtrium), int(bb.TileWalkway))
		for range changes.Draw(t, "tile swaps") {
			out, in := bb.Tile(tiles.Draw(t, "out")), bb.Tile(tiles.Draw(t, "in"))
			change(&c, func(c *bb.Config) {
				add(c, out, -1)
				add(c, in, 1)
			})
		}
		cards := rapid.SampledFrom(slices.Collect((bb.AllTools | bb.AllLoot | bb.AllEvents).All()))
		for range changes.Draw(t, "card counts") {
			card, copies := cards.Draw(t, "card"), rapid.IntRange(0, 2).Draw(t, "copies")
			change(&c, func(c *bb.Config) { deckOf(c.Box, card)[card] = copies })
		}
		return c.Box
	})
}

func deckOf(box bb.Box, card bb.Card) map[bb.Card]int {
	switch {
	case bb.AllTools.Has(card):
		return box.Tools
	case bb.AllLoot.Has(card):
		return box.Loot
	}
	return box.Events
}
