// Web builds a page that plays battles in a browser, and serves it on this computer.
//
//	go run ./examples/web              serve it at http://127.0.0.1:8055
//	go run ./examples/web -out site    write a folder for any static host
//
// The page, in page/, holds no rule. It draws the replies of the protocol's handler,
// which engine/ compiles to WebAssembly.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"
)

func main() {
	// A browser keeps battles by address, so the port stays the same from run to run.
	port := flag.Int("port", 8055, "the `port` to serve on, or 0 for any free one")
	out := flag.String("out", "", "write the page to this `folder`, and serve nothing")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	fmt.Fprintln(os.Stderr, "Building the engine...")
	var err error
	if *out == "" {
		err = serve(ctx, *port, os.Stdout)
	} else {
		err = export(ctx, *out)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func export(ctx context.Context, folder string) error {
	if err := build(ctx, folder); err != nil {
		return err
	}
	fmt.Println("The page is in", folder)
	return nil
}

// serve builds the page, and serves it on loopback until the context ends.
func serve(ctx context.Context, port int, out io.Writer) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fmt.Errorf("%w; choose another port with -port", err)
	}
	defer listener.Close()
	site, err := os.MkdirTemp("", "l5rbattle-web-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(site)
	if err := build(ctx, site); err != nil {
		return err
	}
	files := http.FileServer(http.Dir(site))
	uncached := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // or a new page could meet an old engine
		files.ServeHTTP(w, r)
	}
	server := &http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(uncached)}
	context.AfterFunc(ctx, func() { server.Close() })
	fmt.Fprintf(out, "Open http://%s in a browser. Ctrl-C stops the server.\n", listener.Addr())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
