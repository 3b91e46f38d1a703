package bot

import (
	_ "embed" // for the weights
	"encoding/json"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
	"example.com/heist/rabbit/bot/internal/outlook"
)

// weights is what internal/learn prints.
//
//go:embed expert.json
var weights []byte

// Expert returns the strongest bot, for either role. It plays each move out to
// the next roll, over every card and die on the way, and judges the table there
// with weights that were learnt by self-play. It counts the cards.
func Expert(g *rabbit.Game) heist.Bot[rabbit.Move, rabbit.View] {
	network := new(outlook.Network)
	_ = json.Unmarshal(weights, network) // a test holds that they read
	return &outlook.Bot{Game: g, Town: outlook.NewTown(g), Network: network, Plain: Smart(g)}
}
