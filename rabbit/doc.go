// Package rabbit is the rules of Rabbit and Bounty Hunters, a roll-and-move
// chase in which one fugitive tries to crack a vault before the others catch it.
//
// The hunters know the vault's code, and the Rabbit must guess it. Nothing
// else is hidden but the order of cards that nobody has drawn yet. README.md
// gives each rule, under the id that refusals and the source cite.
//
// # The files
//
// The rules, by the headings of the rules page:
//
//	setup.go      the Rabbit's seat, and the bank's payout
//	code.go       the hunters' vote on the code
//	turn*.go      the phases, and the order of turns and rounds
//	moving.go     the roll, and Alley Way Road
//	landing.go    the parts of a landing; a row and a method for each kind of space
//	decks.go      the decks, and how a card is drawn
//	cards.go      a row and a method for each effect
//	cash.go       payments and debts
//	stash.go      the Rabbit at a Stash House
//	keys.go       getting a key, and buying one
//	vault.go      emptying the vault, and its refill
//	alliance.go   alliances
//	capture.go    meetings, capture and flight
//	ending.go     the play options, and who wins
//
// The rest:
//
//	game.go       Game, New and the methods of the contract
//	config*.go    the options, the default board and cards, and their checks
//	versions.go   the switches of the rules versions
//	state*.go     State, and Pile
//	move.go       Move
//	event.go      Event, and how the rules log one
//	view*.go      View, how it is filled, and Sample
//	legal*.go     judging a move, listing the moves, and the refusals
//	apply.go      from a move to its rule
//	board*.go     the map's tables, and how they are read from its text
//	position*.go  Position, how it is loaded and checked, and the digest
//	text_*.go     moves, labels, prompts, cards, events and the table in words
//	guide*.go     the guide, and moves, events and views explained
//	study.go      roles and measures, for the simulator
package rabbit

//go:generate go run example.com/heist/heist/internal/enumgen
