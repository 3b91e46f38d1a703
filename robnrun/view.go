package robnrun

import "example.com/heist/heist"

// View is what one seat knows. The fields from Building to Passes describe the
// robbery in progress, and are zero between robberies.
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
	Scales      [4]Scale `json:"scales"`
	Gold        int      `json:"gold"`
	DealerPrice int      `json:"dealer_price"`
	// DrivePrice is 0 if gold buys no squares.
	DrivePrice int       `json:"drive_price"`
	Dealers    [4]Dealer `json:"dealers"`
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
	// FirstDefaults is true while a robbery from a position of rules version 1 is
	// played out with that version's default safes and scales.
	FirstDefaults bool `json:"first_defaults,omitempty"`
	// Passes says where each card of clue 14 went, once all have been passed.
	Passes []Pass `json:"passes,omitempty"`

	// Last says how the last robbery went, from its end until the next begins
	// or for good once the game is over. Otherwise it is nil.
	Last *LastRobbery `json:"last,omitempty"`
}

// Pass is one card that was passed on for clue 14.
type Pass struct {
	From heist.Seat `json:"from"`
	To   heist.Seat `json:"to"`
	// Card is NoTool unless the viewer gave or received it.
	Card Tool `json:"card"`
	// Play is true for the advice "play", and false for "don't play".
	Play bool `json:"play"`
}

// LastRobbery is what everyone saw of a robbery that has ended.
type LastRobbery struct {
	// Building counts from 1, and Safes is how many the boss had.
	Building  int  `json:"building"`
	Safes     int  `json:"safes"`
	Succeeded bool `json:"succeeded"`
	// Needed is what the safes needed in all, and FaceUp what lay face up at the
	// end, bags included.
	Needed Tools `json:"needed"`
	FaceUp Tools `json:"face_up"`
	// Wrong counts the wrong tools, and Gold is what the gang gained.
	Wrong int `json:"wrong"`
	Gold  int `json:"gold"`
	// Given and Shelved are clue cards. The rest of the six stayed face up.
	Given   Clues `json:"given"`
	Shelved Clues `json:"shelved"`
}

func (r *lastRobbery) public() LastRobbery {
	return LastRobbery{
		Building: int(r.building), Safes: int(r.safeCount), Succeeded: r.succeeded, Needed: r.inAll, FaceUp: r.faceUp,
		Wrong: int(r.wrong), Gold: int(r.loot), Given: r.given, Shelved: r.shelved,
	}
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
// face up nor spent has been shelved. Between robberies, see View.Last.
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

func (v *View) scale(colour Colour) *Scale { return &v.Scales[colour-Yellow] }

// alarmSeen returns the least that the viewer knows to be on the alarm stack.
func (v *View) alarmSeen() Tools {
	return either(v.Seat == v.Boss, v.Alarm, v.Exposed.union(v.ownHand().Duds))
}

// ownHand returns the viewer's hand, which is empty for a spectator.
func (v *View) ownHand() HandView {
	if v.Seat < 0 || int(v.Seat) >= len(v.Hands) {
		return HandView{}
	}
	return v.Hands[v.Seat]
}

// placed returns the cards, other than a turned one, that the viewer knows to
// be in the hand.
func (h *HandView) placed(own bool) Tools { return either(own, h.Cards, h.Known.With(h.Gift)) }

// needs returns what the boss's view says of the safes.
func (v *View) needs() needs { return needs{v.Missing + v.FaceUp&noBags, v.FaceUp} }
