package protocol_test

import (
	"bytes"
	"context"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle/protocol"
)

const (
	startLine = `{"op":"start","scenario":"fourth"}` + "\n"
	viewLine  = `{"op":"view"}` + "\n"
)

func served(t *testing.T, h *protocol.Handler, in io.Reader) string {
	var out strings.Builder
	require.NoError(t, h.Serve(t.Context(), in, &out))
	return out.String()
}

// A filler is one byte for ever, and counts how many were read.
type filler struct {
	letter byte
	read   int
}

func (f *filler) Read(into []byte) (int, error) {
	into[0] = f.letter
	for done := 1; done < len(into); {
		done += copy(into[done:], into[:done])
	}
	f.read += len(into)
	return len(into), nil
}

// padded returns a line of a given size, with spaces in place of its one asterisk.
func padded(line string, size int) io.Reader {
	before, after, _ := strings.Cut(line, "*")
	spaces := io.LimitReader(&filler{letter: ' '}, int64(size-len(before)-len(after)))
	return io.MultiReader(strings.NewReader(before), spaces, strings.NewReader(after+"\r\n"))
}

// replyTo returns the reply to a line sent during a battle, and shows that the next is served.
func replyTo(t *testing.T, line io.Reader) string {
	in := io.MultiReader(strings.NewReader(startLine), line, strings.NewReader(viewLine))
	replies := strings.Split(served(t, new(protocol.Handler), in), "\n")
	require.Len(t, replies, 4)
	require.Contains(t, replies[2], `{"ok":true`)
	return replies[1]
}

func TestServeTakesLinesAsToolsWriteThem(t *testing.T) {
	in := "\ufeff" + `{"op":"start","scenario":"fifth"}` + "\r\n\n  \n" + `{"op":"view"}`
	assert.Regexp(t, `^(\{"ok":true.*\n){2}$`, served(t, new(protocol.Handler), strings.NewReader(in)))
}

func TestAnOversizedRequestIsNotHeld(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads 900 MiB")
	}
	const size = 100 << 20
	for _, line := range []string{
		`{"op":"view"*}`, `{*"op":"view"}`, `x*`, `["save","*"]`, `{"scenario":"*","op":"start"}`,
		`{"op":"view","save":"*"}`, `{"save":"","scenario":"*","op":"start"}`, `{"op":"load","x":"*"}`,
		`{"x":{"op":"load","save":"*"}}`,
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		assert.Contains(t, replyTo(t, padded(line, size)), `"code":"too_large"`, line)
		runtime.ReadMemStats(&after)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(size), line)
	}
}

func TestOnlyALoadMayBeLarge(t *testing.T) {
	assert.Contains(t, replyTo(t, padded(`{"op":"view"*}`, protocol.MaxRequest)), `{"ok":true`)
	assert.Contains(t, replyTo(t, padded(`{"op":"view"*}`, protocol.MaxRequest+1)), "too_large")

	const size = protocol.MaxRequest + 1<<20
	save := strings.TrimSuffix(start(t, ford).save(), "}")
	for _, line := range []string{
		`{"op":"load","save":SAVE*}}`, `{"save":SAVE*},"op":"load"}`, `{"save":SAVE},*"op":"load"}`,
		"\ufeff" + `{ "id":9, "save":SAVE*}, "op" : "load" }`, `{"op":"load",*"save":SAVE}}`,
	} {
		assert.Contains(t, replyTo(t, padded(strings.Replace(line, "SAVE", save, 1), size)), `{"ok":true`, line)
	}
	assert.Contains(t, replyTo(t, padded(`{"save":"*","op":"view"}`, size)), "too_large")
	if !testing.Short() {
		assert.Contains(t, replyTo(t, padded(`{"op":"load","save":"*"}`, protocol.MaxLoad+1)), "too_large")
	}
}

func TestTheWatchdogIsAskedOnlyAfterTheInputEnds(t *testing.T) {
	h := &protocol.Handler{NewWatchdog: func() func(done, total int) bool {
		return func(int, int) bool { return true }
	}}
	requests, in := io.Pipe()
	written := make(chan struct{})
	h.Progress = func(_, total int) {
		if total == 100_000_000 {
			<-written
			in.Close()
		}
	}
	go func() {
		_, _ = io.WriteString(in, startLine+`{"op":"forecast","runs":500}`+"\n")
		_, _ = io.WriteString(in, `{"op":"forecast","runs":100000000}`+"\n"+strings.Repeat(" \n", 100_000)+viewLine)
		close(written)
	}()
	out := served(t, h, requests)
	assert.Regexp(t, `^.*\n.*"forecast":.*\n.*"code":"cancelled".*\n\{"ok":true.*\n$`, out)
}

func TestWithNoWatchdogAForecastIsFinished(t *testing.T) {
	in := strings.NewReader(startLine + `{"op":"forecast","runs":500}`)
	assert.Contains(t, served(t, new(protocol.Handler), in), `"forecast":`)
}

// In this test and the next, synctest also fails if a goroutine is left behind.
func TestServeReturnsWhenItsContextEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		requests, in := io.Pipe()
		defer in.Close()
		go func() {
			_, _ = io.WriteString(in, `{"op":`)
			synctest.Wait()
			cancel()
		}()
		var out bytes.Buffer
		assert.ErrorIs(t, new(protocol.Handler).Serve(ctx, requests, &out), context.Canceled)
		assert.Empty(t, out.String())
	})
}

func TestServeReadsOnlySoFarAhead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		endless := &filler{letter: '\n'}
		unread, replies := io.Pipe()
		go func() {
			synctest.Wait()
			assert.Less(t, endless.read, 2*protocol.MaxRequest)
			unread.Close()
		}()
		in := io.MultiReader(strings.NewReader(viewLine), endless)
		assert.ErrorIs(t, new(protocol.Handler).Serve(t.Context(), in, replies), io.ErrClosedPipe)
	})
}

func TestServeRepliesToWhatCameBeforeAFailedRead(t *testing.T) {
	var out bytes.Buffer
	in := io.MultiReader(strings.NewReader(startLine), iotest.ErrReader(assert.AnError))
	assert.ErrorIs(t, new(protocol.Handler).Serve(t.Context(), in, &out), assert.AnError)
	assert.Contains(t, out.String(), `{"ok":true`)
}
