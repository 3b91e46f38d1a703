// Package legocity is the rules of City Alarm, in which four thieves try to
// steal ten stacks of money before two officers catch them all.
//
// The even seats play the thieves and the odd ones the police. Nothing is hidden
// but the order of the face-down bricks, and a brick is picked only as it is turned.
// README.md gives each rule, under the id that the source and refusals cite.
//
// The rules, by the headings of that page:
//
//	parts.go, parts_brick.go  the figures, die and bricks
//	teams.go                  the sides, and whose turn it is in a team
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
//	versions.go               the switches of the rules versions
//	state.go, state_set.go    State, and sets of streets or buildings
//	move.go, event.go         Move and Event
//	view.go, view_sample.go   View and Sample
//	legal.go, legal_*.go      judging a move, listing moves, and the refusals
//	apply.go                  handing a move to its rule
//	board.go, board_*.go      reading the map, its tables, and paths
//	position.go, position_*.go  saving and loading a state, and its digest
//	text_*.go                 moves, events and the view as text
//	guide.go, guide_*.go      the guide, prompts, picks and warnings
//	study.go                  roles and measures, for the simulator
package legocity

//go:generate go run example.com/heist/heist/internal/enumgen
