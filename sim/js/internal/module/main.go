//go:build wasip1

// Module is the npm package's WebAssembly: an engine with the five games.
package main

import (
	"example.com/heist/sim/games"
	"example.com/heist/sim/js/wasm"
)

func init() { wasm.Offer(games.Wire()...) }

func main() {}
