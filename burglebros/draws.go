package burglebros

import (
	"fmt"
	"math/bits"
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
		g.asks.slot[c], g.asks.tile[c] = drawSlot+g.roomOf[c].String(), drawTile+g.roomOf[c].String()
	}
	for f := range g.asks.patrol {
		g.asks.patrol[f] = drawPatrol + strconv.Itoa(f+1)
	}
	for seat := range g.players {
		g.asks.character[seat] = drawCharacter + seat.String()
	}
}

// pick draws a member of a set in the open. With one member there is nothing
// to ask, which spares a referee the typing.
func (e *env) pick(what string, from uint64) int {
	if from&(from-1) == 0 {
		return bits.TrailingZeros64(from)
	}
	return e.draw(what, from)
}

// draw is pick for a set that is known to have several members.
func (e *env) draw(what string, from uint64) int {
	return e.chance.Draw(heist.Draw{What: what, From: heist.SetOfBits(from, 0), Seen: heist.Public})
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
	case is(drawTile) && outcome < anyStairs:
		return faceOf(outcome).String()
	case is(drawTile):
		return TileStairs.String()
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
