// Package burglebros is the rules of Burgle Bros, a co-operative game for one
// to four burglars who explore a building, crack its safes and leave by the
// roof while guards patrol each floor. It has all three jobs, and every tile,
// character and card. README.md gives each rule, under the id that the source
// and refusals cite.
//
// Tiles and cards are drawn when they are first seen, so a real table can be
// refereed by typing in what turns up. [Game.Forecast] says where the guard
// will go, and [SafeOdds] how soon a safe will open.
//
// The rules, by the headings of that page:
//
//	jobs.go, walls.go, box.go       the buildings, and the tiles and cards in play
//	setup.go                        the start, and the entrance
//	turn.go, turn_pacing.go         the order of a turn, rounds, and walking to and fro
//	actions.go                      the Peek, the Hack, and passing cards
//	moving.go                       a Move, leg by leg
//	tiles.go, tiles_*.go            each tile's effect, their rows, and revealing one
//	alarms.go                       alarms, and avoiding them
//	sight.go                        being seen
//	guards.go, guards_*.go          a guard's phase, his path and his patrol deck
//	safes.go                        combinations, and cracking
//	ending.go                       the escape, and who wins
//	characters.go, characters_*.go  each ability, and the characters' rows
//	tools.go, tools_targets.go      each tool, and what it is used on
//	loot.go                         each piece of loot
//	events.go, events_choices.go    each event card
//	cards.go, decks.go              the cards' numbers, and drawing them
//	versions.go                     the switches of the rules versions
//
// What they stand on:
//
//	game.go                         Game, and the contract's methods
//	config.go, config_*.go          the options, their defaults and their checks
//	state.go, state_*.go            State, its phases, and sets of rooms and cards
//	move.go, event.go               Move and Event
//	view.go, view_*.go              View, the Table in it, and Sample
//	legal.go, legal_*.go            judging a move, listing moves, and the refusals
//	apply.go                        handing a move to its rule
//	board.go, board_*.go            Room, the building's tables, and Board
//	position.go, position_*.go      saving and loading a state, and its digest
//	forecast.go, forecast_*.go      what the guards will do
//	odds.go                         how soon a Safe will open
//	text_*.go                       moves, draws, events and the view as text
//	guide.go, guide_*.go            the guide, prompts, and moves with their costs and warnings
//	study.go                        roles and measures, for the simulator
package burglebros

//go:generate go run example.com/heist/heist/internal/enumgen
