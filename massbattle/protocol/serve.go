package protocol

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
)

// Serve replies to each line that it reads, until the input or the context ends. Blank
// lines are passed over.
//
// It reads about [MaxRequest] bytes ahead, on a goroutine of its own. It cannot break
// off a read or a write: if it returns before the input ends, that goroutine lasts
// until its read does.
func (h *Handler) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	h.input = newReadAhead(ctx, in)
	defer func() { h.input = nil }()

	lines := bufio.NewReaderSize(h.input, chunkSize)
	for ctx.Err() == nil {
		var reply []byte
		line, err := readLine(lines)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errTooLarge):
			reply = refusal(err)
		case err != nil:
			return err
		case len(bytes.TrimSpace(line)) == 0:
			continue
		default:
			reply = h.Handle(ctx, line)
		}
		if _, err := out.Write(append(reply, '\n')); err != nil {
			return err
		}
	}
	return ctx.Err()
}

var errAbandoned = refuse("cancelled", "the input has ended, and the forecast was far from done")

// watch returns the function that follows one forecast, and cancels it if the watchdog
// gives up.
func (h *Handler) watch(cancel context.CancelCauseFunc) func(done, total int) {
	if h.input == nil || h.NewWatchdog == nil {
		return h.Progress
	}
	giveUp := h.NewWatchdog()
	return func(done, total int) {
		if h.Progress != nil {
			h.Progress(done, total)
		}
		if h.input.ended() && giveUp(done, total) {
			cancel(errAbandoned)
		}
	}
}
