package robnrun

import (
	"math/bits"

	"example.com/heist/heist"
)

// View is what one seat knows. The fields from Building on describe the robbery
// in progress, and are zero between robberies.
type View struct {
	// Seat is the viewer, or heist.Spectator.
	Seat   heist.Seat   `json:"seat"`
	Status heist.Status `json:"status"`
	Phase  Phase        `json:"phase"`
	// Scenario is the scenario's name.
	Scenario string `json:"scenario"`
	// Robbery counts from 1, and Boss leads it.
	Robbery int        `json:"robbery"`
	Boss    heist.Seat `json:"boss"`
	// Car, Police and Airport are route squares. The police station is square 0.
	Car     int `json:"car"`
	Police  int `json:"police"`
	Airport int `json:"airport"`
	// Route holds the squares that are marked for cubes, nearest first.
	Route [5]Mark `json:"route"`
	// Scales holds yellow, green, red and blue, in that order.
	Scales      [4]Scale  `json:"scales"`
	Gold        int       `json:"gold"`
	DealerPrice int       `json:"dealer_price"`
	DrivePrice  int       `json:"drive_price"`
	Dealers     [4]Dealer `json:"dealers"`
	// Buildings holds B1, B2 and so on, with the safes that are in them now.
	Buildings []Building `json:"buildings"`
	SafeStack int        `json:"safe_stack"`
	// UsedSafes holds the numbers of the safes that have been shown and left the
	// game. Safe n is Config.Safes[n-1].
	UsedSafes heist.Set   `json:"used_safes"`
	Clues     [6]ClueCard `json:"clues"`

	// Building is the number of the building that is being robbed, from 1. It
	// stays through PhaseGetaway, in which Succeeded says how the robbery went
	// and Pursuit how far the police are about to move.
	Building  int  `json:"building"`
	Succeeded bool `json:"succeeded"`
	Pursuit   int  `json:"pursuit"`
	// SafeCount is public. Only the boss has Safes, and Missing, which is what
	// they still need.
	SafeCount int        `json:"safe_count"`
	Safes     []SafeCard `json:"safes,omitempty"`
	Missing   Tools      `json:"missing,omitempty"`
	Round     int        `json:"round"`
	// FaceUp holds the right tools and the bags that have been played.
	FaceUp Tools `json:"face_up"`
	// Wrong is AlarmCount, the cards on the alarm stack, plus the rounds in
	// which nobody played. The robbery fails when it passes the red scale.
	Wrong      int `json:"wrong"`
	AlarmCount int `json:"alarm_count"`
	// Alarm is the alarm stack, for the boss only. Exposed is the part of it
	// that everyone has seen.
	Alarm      Tools `json:"alarm,omitempty"`
	Exposed    Tools `json:"exposed"`
	StackCount int   `json:"stack_count"`
	BinCount   int   `json:"bin_count"`
	// Hands has an item for every seat. That of the boss is empty.
	Hands []HandView `json:"hands"`
	// Notes holds the clues given in this robbery, in order. Pending is the one
	// that is under way, with what is known of it so far.
	Notes   []Note `json:"notes"`
	Pending Note   `json:"pending,omitzero"`
}

// Mark is a route square that is marked for a cube.
type Mark struct {
	Square int `json:"square"`
	// Cube is NoColour if the square is empty.
	Cube Colour `json:"cube"`
}

// Scale is an alarm scale, with the value that its cubes give it.
type Scale struct {
	Colour Colour `json:"colour"`
	Cubes  int    `json:"cubes"`
	Value  int    `json:"value"`
}

// Dealer removes one cube in a game, after a robbery in the same quarter.
type Dealer struct {
	Quarter Quarter `json:"quarter"`
	Used    bool    `json:"used"`
}

// ClueCard is one of the six clue cards. During a robbery, one that is neither
// face up nor spent has been shelved.
type ClueCard struct {
	Clue   Clue   `json:"clue"`
	Title  string `json:"title"`
	FaceUp bool   `json:"face_up"`
	Spent  bool   `json:"spent"`
}

// SafeCard is a safe in the boss's hand.
type SafeCard struct {
	// Number counts from 1 through Config.Safes.
	Number int   `json:"number"`
	Needs  Tools `json:"needs"`
	Gold   int   `json:"gold"`
}

// HandView is what the viewer knows of one seat's cards.
type HandView struct {
	// Count is the number of cards held, a turned one included.
	Count int `json:"count"`
	// Cards is the viewer's own hand, without a turned card.
	Cards Tools `json:"cards"`
	// Turned is the card that faces everyone, after clue 13.
	Turned Tool `json:"turned"`
	// Known is the least that everyone knows to be among the other cards.
	Known Tools `json:"known"`
	// Gift is one more card that is sure to be among them, since it was passed
	// on for clue 14. Only its giver and its holder know it.
	Gift Tool `json:"gift"`
	Act  Act  `json:"act"`
	// Played is this round's card, if it is the viewer's own or was turned.
	Played Tool `json:"played"`
	// Duds holds the viewer's own plays that are sure to be on the alarm stack.
	Duds Tools `json:"duds"`
}

// View returns what the seat knows. A seat that is not at the table gets a
// spectator's view, which has only what every player knows.
func (g *Game) View(s State, seat heist.Seat) (v View) {
	if !g.table.Has(seat) {
		seat = heist.Spectator
	}
	v.Seat, v.Status, v.Phase = seat, g.status(&s), PhaseOver
	if s.stamp == g.stamp {
		g.viewCity(&v, &s)
		g.viewRobbery(&v, &s)
	}
	return v
}

func (g *Game) viewCity(v *View, s *State) {
	v.Phase, v.Scenario, v.Robbery, v.Boss = s.phase, scenarios[g.config.Scenario].name, int(s.robbery), s.boss
	v.Car, v.Police, v.Airport = int(s.car), int(s.police), int(g.airport)
	v.Gold, v.DealerPrice, v.DrivePrice = int(s.gold), g.config.DealerPrice, g.config.DrivePrice
	v.SafeStack, v.UsedSafes = int(s.safeStack), s.usedSafes
	for i, cube := range &s.route {
		v.Route[i] = Mark{Square: g.markSquare(i), Cube: cube}
	}
	for c := Yellow; c <= Blue; c++ {
		v.Scales[c-1] = Scale{Colour: c, Cubes: int(s.cubes[c-1]), Value: g.scale(s, c)}
	}
	for i, quarter := range g.config.Dealers {
		v.Dealers[i] = Dealer{Quarter: quarter, Used: s.dealers>>i&1 == 0}
	}
	v.Buildings = make([]Building, len(g.config.Buildings))
	for i := range v.Buildings {
		b, built := &v.Buildings[i], &g.config.Buildings[i]
		b.Name, b.Quarter, b.Safes = built.Name, built.Quarter, s.safesIn(i+1)
	}
	spent := s.spent()
	for i, rest := 0, s.clues; rest != 0; i, rest = i+1, rest&(rest-1) {
		clue := rest.first()
		v.Clues[i] = ClueCard{Clue: clue, Title: clue.Title(), FaceUp: s.open.Has(clue), Spent: spent.Has(clue)}
	}
}

func (g *Game) viewRobbery(v *View, s *State) {
	v.Building, v.Succeeded, v.SafeCount, v.Round = int(s.building), s.succeeded, len(s.safeNumbers()), int(s.round)
	v.FaceUp, v.Wrong, v.AlarmCount, v.Exposed = s.faceUp, s.wrong(), s.alarm.Len(), s.exposed
	v.StackCount, v.BinCount = bits.OnesCount64(s.stack), s.bin.Len()
	if s.phase == PhaseGetaway {
		v.Pursuit = g.pursuit(s)
	}
	if v.Seat == s.boss {
		v.Missing, v.Alarm, v.Safes = s.missing(), s.alarm, make([]SafeCard, v.SafeCount)
		for i, number := range s.safeNumbers() {
			safe := g.safe(int(number))
			v.Safes[i] = SafeCard{Number: int(number), Needs: safe.Needs, Gold: safe.Gold}
		}
	}
	v.Hands = make([]HandView, g.players)
	for seat := range g.players {
		h := &v.Hands[seat]
		h.Count, h.Turned, h.Known, h.Act = s.hand(seat).Len(), s.turned[seat], s.known[seat], s.acts[seat]
		if seat == v.Seat {
			h.Cards, h.Duds = s.cards[seat], s.duds[seat]
		}
		if seat == v.Seat || h.Act == ActPlayedTurned {
			h.Played = s.played[seat]
		}
		if s.gift[seat] != NoTool && (seat == v.Seat || g.giverTo(s.boss, seat) == v.Seat) {
			h.Gift = s.gift[seat]
		}
	}
	giver := g.giverTo(s.boss, v.Seat)
	v.Notes = make([]Note, s.given)
	for i := range v.Notes {
		s.memos[i].unpack(&v.Notes[i])
		v.Notes[i].blankFor(v.Seat, giver, false)
	}
	if s.phase.midClue() {
		s.pending().unpack(&v.Pending)
		v.Pending.blankFor(v.Seat, giver, s.phase == PhaseShow || s.phase == PhaseGive)
	}
}
