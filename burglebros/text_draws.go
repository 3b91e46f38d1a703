package burglebros

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist"
)

// What each draw is called. Those that end in a space go on with a room, floor or seat.
const (
	drawSlot      = "kind of tile at "
	drawTile      = "tile at "
	drawPatrol    = "patrol card of floor "
	drawCharacter = "character of "
	drawTool      = "tool card"
	drawLoot      = "loot card"
	drawEvent     = "event card"
	drawGap       = "gap"
	drawWall      = "wall"
	drawKeypad    = "keypad die"
	drawSafe      = "safe die"
	drawChihuahua = "chihuahua die"
	drawKitty     = "persian kitty die"
	drawSpare     = "spare tile"
)

// drawNames holds the names that would otherwise be built for each draw.
type drawNames struct {
	slot, tile [maxCells]string
	patrol     [maxFloors]string
	character  [maxPlayers]string
}

func (g *Game) nameDraws() {
	for c := range g.every.all() {
		g.drawNames.slot[c] = drawSlot + g.roomOf[c].String()
		g.drawNames.tile[c] = drawTile + g.roomOf[c].String()
	}
	for f := range g.drawNames.patrol {
		g.drawNames.patrol[f] = drawPatrol + strconv.Itoa(f+1)
	}
	for seat := range g.players {
		g.drawNames.character[seat] = drawCharacter + seat.String()
	}
}

// OutcomeName names an outcome as a person at a real table would type it: "4"
// for a die, "B2" for a patrol card, "crowbar", "hawk", or "camera-2" for a
// tile. While a floor hides its Safe or Stairs, a reveal first asks for the
// kind of tile: "safe", "stairs" or "other".
func (g *Game) OutcomeName(d heist.Draw, outcome int) string {
	if outcome < 0 || outcome >= heist.MaxSet {
		return strconv.Itoa(outcome)
	}
	is := func(what string) bool { return strings.HasPrefix(d.What, what) }
	room := g.roomOf[outcome%southSide]
	switch {
	case is(drawSlot) && outcome < slotOther:
		return slotTiles[outcome].String()
	case is(drawSlot):
		return "other"
	case is(drawTile) && outcome < len(g.faces):
		return g.faces[outcome].String()
	case is(drawTile):
		return TileStairs.String()
	case is(drawPatrol) && room == LostVisual:
		return lostVisualName
	case is(drawPatrol), is(drawGap):
		return room.Cell().String()
	case is(drawWall):
		return fmt.Sprintf("%v-%s", room, [...]string{"east", "south"}[outcome/southSide])
	case is(drawCharacter):
		return Character(outcome).String()
	case is(drawTool), is(drawLoot), is(drawEvent):
		return cardDrawn(outcome).String()
	}
	return strconv.Itoa(outcome)
}
