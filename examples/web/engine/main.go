//go:build js && wasm

// Engine is the protocol's handler for a browser. It gives JavaScript one function,
// handle(request), which takes and returns JSON text, and it calls progress(share)
// during a forecast.
package main

import (
	"context"
	"syscall/js"

	"github.com/l5rbattle/l5rbattle/massbattle/protocol"
)

func main() {
	handler := protocol.Handler{Progress: func(done, total int) {
		js.Global().Call("progress", float64(done)/float64(total))
	}}
	js.Global().Set("handle", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return string(handler.Handle(context.Background(), []byte(args[0].String())))
	}))
	select {}
}
