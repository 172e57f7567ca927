package main

import (
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/l5rbattle/l5rbattle/massbattle/protocol"
)

func (a *app) pipe() *cobra.Command {
	return &cobra.Command{
		Use: "pipe", Short: "Speak the JSON protocol on standard input and output", Args: cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			handler := protocol.Handler{NewWatchdog: func() func(done, total int) bool {
				began := time.Now()
				return func(done, total int) bool { return farFromDone(time.Since(began), done, total) }
			}}
			return handler.Serve(c.Context(), os.Stdin, os.Stdout)
		},
	}
}

// farFromDone judges a forecast whose input has ended. A client that has gone looks the
// same as a file of requests that wants its replies, so this goes by the time left.
func farFromDone(spent time.Duration, done, total int) bool {
	const (
		grace    = 2 * time.Second // long enough to learn its speed
		patience = 30 * time.Second
	)
	if spent < grace || done == 0 {
		return false
	}
	secondsLeft := spent.Seconds() * float64(total-done) / float64(done)
	return secondsLeft > patience.Seconds()
}
