//go:build wasip1

// Package wasm makes a WebAssembly module of any games, for the npm package to
// load. Call [Offer] from the init function of a main package, since a module's
// main never runs, and build it so:
//
//	GOOS=wasip1 GOARCH=wasm go build -buildmode=c-shared -o games.wasm
//
// A host writes a request where heist_request says, runs heist_call, and reads
// as many bytes as that returns from where heist_response says.
package wasm

import (
	"context"
	"unsafe"

	"example.com/heist/heist/wire"
)

// keptBytes is the most that a buffer keeps from one call to the next.
const keptBytes = 1 << 20

var (
	engine            = wire.NewEngine()
	request, response []byte
)

// Offer sets the games of the module's engine.
func Offer(games ...*wire.Game) { engine = wire.NewEngine(games...) }

//go:wasmexport heist_request
func reserveRequest(size uint32) unsafe.Pointer {
	if cap(request) < int(size) || cap(request) > keptBytes {
		request = make([]byte, size)
	}
	return unsafe.Pointer(unsafe.SliceData(request))
}

//go:wasmexport heist_call
func call(size uint32) uint32 {
	if cap(response) > keptBytes {
		response = nil
	}
	response = engine.AppendCall(context.Background(), response[:0], request[:size])
	return uint32(len(response))
}

//go:wasmexport heist_response
func findResponse() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(response)) }
