package search

import (
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot/internal/chart"
)

// The moments at which a search stops and estimates.
const (
	beforeThievesBrick = iota
	beforePoliceBrick
	atAlarm
	moments
)

// Pause is a game at one of those moments, as numbers.
type Pause struct {
	moment, free, left int
	features           [features]float32
	// table is what the features were last read from. The rolls of a theft all
	// lead to one table, so it is read once.
	table      chart.Table
	hasEscapes bool
}

// Read fills the Pause from the view after a move. The move was made in a turn
// whose next brick was to be one of next, and the brick that the view shows
// counts as not yet turned. It returns false if the game is at no such moment.
func (p *Pause) Read(c *chart.Chart, v *legocity.View, turn int, next legocity.Bricks) bool {
	switch {
	case v.Phase == legocity.PhaseAlarm:
		p.moment = atAlarm
	case v.Turn == turn || v.Status.Over():
		return false
	case turn%2 == 0:
		p.moment = beforeThievesBrick
	default:
		p.moment = beforePoliceBrick
	}
	r := reader{Chart: c, out: &p.features}
	r.Table.Read(c, v)
	r.Next = next
	escapes := p.moment == beforeThievesBrick
	if r.Table != p.table || escapes || p.hasEscapes {
		p.features = [features]float32{constant: 1}
		r.readExposure()
		r.readProspects()
		r.readGround()
	}
	if escapes {
		r.readEscapes()
	}
	r.readOptions(v.LastTurn-turn, v.Left)
	p.table, p.hasEscapes = r.Table, escapes
	p.free, p.left = r.Free, v.Left
	return true
}
