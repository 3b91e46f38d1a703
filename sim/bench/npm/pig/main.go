//go:build wasip1

// Pig is a WebAssembly module with Pig alone, for the npm package to load.
package main

import (
	"example.com/heist/examples/pig"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/js/wasm"
)

func init() {
	game, err := wire.Define(pig.New).Game()
	if err != nil {
		panic(err)
	}
	wasm.Offer(game)
}

func main() {}
