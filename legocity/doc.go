// Package legocity is the rules of City Alarm, in which four thieves try to
// steal ten stacks of money before two officers catch them all.
//
// Seat 0 plays the thieves and seat 1 the police. Nothing is hidden but the
// order of the face-down bricks, and a brick is picked only as it is turned.
// README.md gives each rule, under the id that the source and refusals cite.
//
// The rules, by the headings of that page:
//
//	parts.go, parts_brick.go  the sides, figures, die and bricks
//	setup.go                  the start, and placing the thieves
//	turn.go                   who is asked what, and in which order
//	moving.go                 where a brick leads
//	stealing.go               thefts, the alarm and the helicopter
//	ending.go                 arrests, and who wins
//	variants.go               Jail Break, Helicopter Raid and Ride the Train
//
// What they stand on:
//
//	game.go                   Game, and the contract's methods
//	config.go, config_*.go    the options, their defaults and their checks
//	state.go, state_set.go    State, and sets of streets or buildings
//	move.go, event.go         Move and Event
//	view.go, view_sample.go   View and Sample
//	legal.go, legal_*.go      judging a move, listing moves, and the refusals
//	apply.go                  handing a move to its rule
//	board.go, board_*.go      reading the map, its tables, and paths
//	position.go, position_*.go  saving and loading a state, and its digest
//	text_*.go                 moves, events and the view as text
//	study.go                  roles and measures, for the simulator
package legocity

//go:generate go run example.com/heist/heist/internal/enumgen
