// Package games has the five games by name, with their bots and insights. It
// is the one package that knows them all, and links only the standard library.
//
// [Wire] gives them all behind the JSON interface. [BurgleBros] and its like
// give one with its types, to add a bot to. [Define] describes a game of your
// own in the same way, for package cli.
package games

import (
	"example.com/heist/burglebros"
	burglebrosbot "example.com/heist/burglebros/bot"
	"example.com/heist/heist/wire"
	"example.com/heist/legocity"
	legocitybot "example.com/heist/legocity/bot"
	"example.com/heist/quake"
	quakebot "example.com/heist/quake/bot"
	"example.com/heist/rabbit"
	rabbitbot "example.com/heist/rabbit/bot"
	"example.com/heist/robnrun"
	robnrunbot "example.com/heist/robnrun/bot"
)

// Wire returns the five games in order of name. Find one with [wire.Games.Find],
// or open a record of any with [wire.Games.Load]. Each call makes them anew, so
// keep the list.
func Wire() wire.Games {
	return wire.Games{
		accepted(BurgleBros().Wire()),
		accepted(LegoCity().Wire()),
		accepted(Quake().Wire()),
		accepted(Rabbit().Wire()),
		accepted(RobNRun().Wire()),
	}
}

// accepted drops an error that cannot occur: a test holds that each of the
// five games accepts its own defaults.
func accepted(game *wire.Game, _ error) *wire.Game { return game }

// BurgleBros returns Burgle Bros, with its bots, the guard forecast and the odds.
func BurgleBros() Definition[burglebros.Config, *burglebros.Game, burglebros.State, burglebros.Move, burglebros.View, burglebros.Event] {
	d := Define(burglebros.New)
	d.Defaults = burglebros.DefaultConfig()
	d.AddBot("smart", 2, burglebrosbot.Smart)
	d.AddBot("expert", 1, burglebrosbot.Expert)
	d.AddBot("novice", 1, burglebrosbot.Novice)
	d.AddInsight(wire.Analyze("forecast", "Where the guards will go if the turn ends now.", (*burglebros.Game).Forecast))
	d.AddInsight(wire.Analyze("odds", "The chance of cracking each safe within so many rolls.", (*burglebros.Game).Odds))
	return d
}

// LegoCity returns City Alarm, with its bots.
func LegoCity() Definition[legocity.Config, *legocity.Game, legocity.State, legocity.Move, legocity.View, legocity.Event] {
	d := Define(legocity.New)
	d.Defaults = legocity.DefaultConfig()
	d.AddBot("smart", 2, legocitybot.Smart)
	d.AddBot("expert", 1, legocitybot.Expert)
	d.AddBot("novice", 1, legocitybot.Novice)
	return d
}

// Quake returns Run for Your Life!, with its bots.
func Quake() Definition[quake.Config, *quake.Game, quake.State, quake.Move, quake.View, quake.Event] {
	d := Define(quake.New)
	d.Defaults = quake.DefaultConfig()
	d.AddBot("smart", 2, quakebot.Smart)
	d.AddBot("novice", 1, quakebot.Novice)
	d.AddBot("expert", 1, quakebot.Expert)
	return d
}

// Rabbit returns Rabbit and Bounty Hunters, with its bots.
func Rabbit() Definition[rabbit.Config, *rabbit.Game, rabbit.State, rabbit.Move, rabbit.View, rabbit.Event] {
	d := Define(rabbit.New)
	d.Defaults = rabbit.DefaultConfig()
	d.AddBot("smart", 2, rabbitbot.Smart)
	d.AddBot("expert", 1, rabbitbot.Expert)
	d.AddBot("novice", 1, rabbitbot.Novice)
	return d
}

// RobNRun returns Rob 'n Run, with its bots and the odds.
func RobNRun() Definition[robnrun.Config, *robnrun.Game, robnrun.State, robnrun.Move, robnrun.View, robnrun.Event] {
	d := Define(robnrun.New)
	d.Defaults = robnrun.DefaultConfig()
	d.AddBot("smart", 1, robnrunbot.Smart)
	d.AddBot("expert", 1, robnrunbot.Expert)
	d.AddBot("novice", 1, robnrunbot.Novice)
	d.AddInsight(wire.Analyze("odds", "The chance that each tool is still needed.", (*robnrun.Game).Odds))
	return d
}
