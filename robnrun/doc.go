// Package robnrun is the rules of Rob 'n Run, a co-operative game for 2 to 5
// players. The boss knows what opens the safes, the crew have the tools, and
// clue cards are the only way to tell them. README.md is the rules page, and
// the ids in refusals and comments, such as ROB-3, refer to it.
//
// [Game.Odds] works out from a view how likely each tool is to be needed.
//
// # The source
//
// The rules, by the headings of the rules page:
//
//	setup.go      the box, the first state, and each new boss
//	scenarios.go  one row for each scenario
//	alarm.go      the four scales
//	safes.go      the deck of safes
//	robbery.go    how a robbery begins and ends
//	turn.go       a round: who is due, the crew's turns, right and wrong cards
//	hands.go      drawing and exchanging, and what the others know of a hand
//	clues.go      one row for each clue card, and giving one
//	clues_*.go    what makes each true, what each has players do, and its note
//	getaway.go    the car, the dealers and the police
//	ending.go     winning, losing and the score
//	versions.go   how the older rules differ
//
// The contract:
//
//	game.go                  Game, and its methods
//	config.go, config_*.go   the options, their defaults and their checks
//	state.go, state_*.go     State, and the small sets that it is made of
//	move.go, move_forms.go   Move, and the fields that each kind fills in
//	legal.go, legal_*.go     which moves are legal, and why the others are not
//	apply.go                 from a legal move to its rule
//	event.go                 Event
//	view.go, view_*.go       what a seat knows, and a state that fits it
//	odds.go, odds_*.go       the sets of safes that fit a view
//	position.go, position_*.go  states as plain data
//	text_*.go                moves, events and views in words
//	guide.go, guide_*.go     the guide, prompts, picks and warnings
//	board.go, study.go       the map, and figures for the simulator
package robnrun
