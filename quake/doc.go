// Package quake is Run for Your Life!, an adventure for Cadwallon: City of
// Thieves. Rival gangs rob a town where an earthquake is coming, and
// must be out before it strikes. It is unofficial, and its map and cards are
// our own.
//
// README.md in this folder has every rule, under the id that refusals and
// comments cite.
//
// # The files
//
// The rules, in the order of the rules page:
//
//	setup.go          filling the chests, dealing, and deploying the thieves
//	scale.go          the seismic scale and its levels
//	turn.go           opening and ending a turn, and activating thieves
//	movement.go       a thief's move, rubble and the exits
//	actions.go        a thief's one action, and picking a lock
//	loot.go           chests, and what a thief carries
//	missions.go       selling treasure
//	fire.go           burning rooms
//	militia.go        the militiamen's patrol
//	fight.go          a fight, up to the dice
//	fight_spoils.go   the spoils, and the loser's flight
//	thief.go          being stunned, dying and escaping
//	secret.go         the Secret Chamber
//	ending.go         the score and the winners
//	inn.go            The Inn: drafting equipment
//	dark.go           Gamble in the Dark: gas, the Den and the Scriptorium
//	arcana.go         drawing cards, and when they may be played
//	effects.go        a row for each effect of a skill, a piece or a card
//	effects_thief.go  the methods of the effects that help a thief
//	effects_gang.go   the methods of those that help the gang
//
// The plumbing:
//
//	game.go           Game, and the methods of the contract
//	legal*.go         judging a move, listing the legal ones, and the refusals
//	apply.go          carrying out a move
//	config*.go        the options, their defaults, checks and tables
//	versions.go       the switches of the rules versions
//	state*.go         State, and its phases, figures, spaces and piles
//	move.go           Move
//	event.go          Event
//	view*.go          View and Table, writing them, and Sample
//	board*.go         the map, and the ways across it
//	position*.go      saving, loading and checking a state, and its digest
//	text_*.go         moves, labels, events, views and enums as text
//	guide*.go         explaining: entries, prompts, picks, warnings and results
//	study.go          scores and measures for the simulator
package quake

//go:generate go run example.com/heist/heist/internal/enumgen
