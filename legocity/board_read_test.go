package legocity_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/legocity"
)

func TestPART_4_PART_5_TheDefaultMap(t *testing.T) {
	g := newGame(t, jailBreak)
	layout := g.Layout()
	assert.InDelta(t, 46, layout.Streets.Len(), 1)
	assert.Equal(t, cells("D1 A4 H4 F5 A6 E8"), layout.Stations)
	assert.Equal(t, cells("H6"), layout.JailDoor)
	assert.Equal(t, legocity.Building{Name: "bank", At: cell("A1"), Cells: cells("A1 B1 A2"), Doors: cells("C1 A3")}, layout.Buildings[0])
	var names []string
	for _, b := range layout.Buildings {
		names = append(names, b.Name)
	}
	assert.Len(t, names, 10)
	assert.Subset(t, names, []string{"bank", "jeweller", "post office", "bakery", "pizzeria", "coffee house", "lighthouse", "fire station"})
	for from := range layout.Streets.All() {
		for brick := range legocity.AllBricks.All() {
			assert.False(t, g.Destinations(from, brick).Empty(), "%v from %v", brick, from)
		}
	}
	require.Len(t, g.Board().Spaces, 64)
	for _, space := range g.Board().Spaces {
		assert.Less(t, max(space.X, space.Y), 8)
	}

	layout.Buildings[0].Name = "changed"
	assert.Equal(t, "bank", g.Layout().Buildings[0].Name)
}

func TestAWallKeepsAStreetFromABuilding(t *testing.T) {
	g := newGame(t, legocity.Config{Map: `
		+---+---+---+---+
		|inn inn|zoo zoo|
		+---+   +   +---+
		|SP  SP  S   S  |
		+---+---+---+---+`})
	assert.Equal(t, cells("B2"), g.Layout().Buildings[0].Doors)
}

const walledMap = `
	+------+------+------+------+------+
	| bank | S      .    | S      shop |
	+      +      +      +      +------+
	| .      .    | .      .      .    |
	+      +------+      +      +      +
	| S      P      .    | P    | cafe |
	+      +      +      +      +      +
	| J      .      S      .      .    |
	+------+------+------+------+------+`

func TestTheBoardTellsOfWalls(t *testing.T) {
	walls := map[string][]string{}
	for _, space := range newGame(t, legocity.Config{Map: walledMap}).Board().Spaces {
		if space.Walls != nil {
			walls[space.ID] = space.Walls
		}
	}
	assert.Equal(t, map[string][]string{
		"A1": {"B1"}, "B1": {"A1"}, "C1": {"D1"}, "D1": {"C1"}, "E1": {"E2"}, "E2": {"E1"},
		"B2": {"C2", "B3"}, "C2": {"B2"}, "B3": {"B2"}, "C3": {"D3"}, "D3": {"E3", "C3"}, "E3": {"D3"},
	}, walls)
}
