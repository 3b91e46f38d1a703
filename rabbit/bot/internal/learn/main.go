// Learn finds the weights of the expert bot by self-play, and prints them as JSON.
//
//	go run ./rabbit/bot/internal/learn > weights.json
package main

import (
	"encoding/json"
	"flag"
	"log"
	"os"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
	"example.com/heist/rabbit/bot"
	"example.com/heist/rabbit/bot/internal/outlook"
)

func main() {
	warmUp := flag.Int("smart-games", 20_000, "the games of smart play to learn from first")
	games := flag.Int("games", 25_000, "the games of self-play that follow")
	flag.Parse()
	network, err := learn(*warmUp, *games)
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(network)
	}
	if err != nil {
		log.Fatal(err)
	}
}

const (
	seed = 9001
	// lambda is how much of each target comes from the targets after it, in TD(lambda).
	lambda = 0.6
	// The rate of learning falls evenly from the first to the last.
	firstRate, lastRate = 0.02, 0.0005
	// One choice in so many is made at random, so that the network also sees what a bot would avoid.
	exploreEvery = 25
)

type player = heist.Bot[rabbit.Move, rabbit.View]

func learn(warmUp, games int) (*outlook.Network, error) {
	r := heist.Seeded(seed)
	network := randomNetwork(r)
	var tables []*outlook.Bot
	for _, c := range configs() {
		g, err := rabbit.New(c)
		if err != nil {
			return nil, err
		}
		tables = append(tables, &outlook.Bot{Game: g, Town: outlook.NewTown(g), Network: network, Plain: bot.Smart(g)})
	}
	for n := range warmUp + games {
		table := tables[r.IntN(len(tables))]
		var everyone player = table
		if n < warmUp {
			everyone = table.Plain
		}
		rolls, outcome, err := play(table, everyone, r)
		if err != nil {
			return nil, err
		}
		train(network, rolls, outcome, firstRate+(lastRate-firstRate)*float32(n)/float32(warmUp+games))
	}
	return network, nil
}

// configs is mostly the default table of four, under each option.
func configs() (list []rabbit.Config) {
	for _, option := range []rabbit.Option{rabbit.OptionVault, rabbit.OptionVault, rabbit.OptionSurvival, rabbit.OptionFortune} {
		for _, players := range []int{2, 3, 4, 4, 4, 4, 4, 4, 5, 6} {
			list = append(list, rabbit.Config{Option: option, Players: players})
		}
	}
	return append(list, rabbit.Config{Rules: 1}, rabbit.Config{Digits: 4}, rabbit.Config{CaptureRoll: 5}, rabbit.Config{HunterCash: new(0)})
}

func randomNetwork(r *heist.Rand) *outlook.Network {
	small := func() float32 { return float32(r.IntN(2001)-1000) / 5000 }
	n := new(outlook.Network)
	for unit := range n.Hidden {
		for i := range n.Hidden[unit] {
			n.Hidden[unit][i] = small()
		}
		n.Rabbit.Hidden[unit], n.Hunter.Hidden[unit] = small(), small()
	}
	return n
}

// play returns the features before each roll of one game, and how it came out.
func play(table *outlook.Bot, everyone player, r *heist.Rand) (rolls []outlook.Features, outcome outlook.Chances, err error) {
	g, viewer := table.Game, table.Game.NewViewer()
	s, err := g.Start(r, nil)
	v := viewer.View(&s, heist.Spectator)
	hunter := heist.Seat((int(v.Rabbit) + 1 + r.IntN(len(v.Players)-1)) % len(v.Players))
	var moves []rabbit.Move
	for err == nil && !g.Status(s).Over() {
		seat := g.Status(s).Due.First()
		v, moves = viewer.View(&s, seat), g.Moves(s, seat, moves[:0])
		m := moves[r.IntN(len(moves))]
		if v.Phase == rabbit.PhaseRoll {
			rolls = append(rolls, table.Town.Describe(&v, hunter))
		} else if seat == v.Rabbit && v.Phase != rabbit.PhaseFork || r.IntN(exploreEvery) > 0 {
			m, err = everyone.Choose(v, seat, moves, r)
		}
		if err == nil {
			s, err = g.Apply(s, seat, m, r, nil)
		}
	}
	v = viewer.View(&s, heist.Spectator)
	return rolls, outlook.Outcome(&v, hunter), err
}

// train goes back through a game, with each roll's target drawn from the rolls after it.
func train(network *outlook.Network, rolls []outlook.Features, target outlook.Chances, rate float32) {
	for i := range slices.Backward(rolls) {
		was := network.Train(&rolls[i], target, rate)
		target.Rabbit = lambda*target.Rabbit + (1-lambda)*was.Rabbit
		target.Hunter = lambda*target.Hunter + (1-lambda)*was.Hunter
	}
}
