// Package protocol puts the whole engine behind JSON requests and replies, for
// frontends in any language.
//
// A [Handler] holds one battle. Give it requests one at a time with
// [Handler.Handle], or a stream of lines with [Handler.Serve]. Each reply describes
// the pending question well enough to be answered with no knowledge of the rules.
// docs/protocol.md has the messages.
package protocol

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// The most bytes in a request, and in one that loads a save.
const (
	MaxRequest = 4 << 20
	MaxLoad    = 256 << 20
)

// A Handler serves one battle at a time. Its zero value is ready, and it is for one
// goroutine.
type Handler struct {
	// Progress, if set, is called now and then during a forecast.
	Progress func(done, total int)

	battle *massbattle.Battle
	// offset is added to the battle's revision to give its id, so that no id comes twice.
	offset int
}

func (h *Handler) id() int { return h.battle.Revision() + h.offset }

// A failure is the error in a reply. Its code never changes, and its message may.
type failure struct {
	Code     string            `json:"code"`
	Message  string            `json:"message"`
	Problems scenario.Problems `json:"problems,omitempty"`
}

func (f *failure) Error() string { return f.Message }

func refuse(code, format string, args ...any) error {
	return &failure{Code: code, Message: fmt.Sprintf(format, args...)}
}

func explain(err error) *failure {
	if f, ok := errors.AsType[*failure](err); ok {
		return f
	} else if problems, ok := errors.AsType[scenario.Problems](err); ok {
		return &failure{"bad_scenario", err.Error(), problems}
	}
	for _, known := range []struct {
		err  error
		code string
	}{
		{question.ErrIllegal, "illegal_answer"}, {massbattle.ErrAdjustment, "bad_adjustment"}, {gm.ErrNotAdjustment, "bad_adjustment"},
		{massbattle.ErrOver, "over"}, {massbattle.ErrNothingToUndo, "nothing_to_undo"}, {massbattle.ErrHistory, "history"},
		{massbattle.ErrDamaged, "damaged_save"}, {massbattle.ErrNewer, "newer_save"},
		{context.Canceled, "cancelled"}, {context.DeadlineExceeded, "cancelled"},
	} {
		if errors.Is(err, known.err) {
			return &failure{Code: known.code, Message: err.Error()}
		}
	}
	return &failure{Code: "bad_request", Message: err.Error()}
}

// Handle returns the reply to a request, as JSON on one line. A request that fails
// leaves the battle unchanged.
func (h *Handler) Handle(ctx context.Context, request []byte) []byte {
	answer, err := h.handle(ctx, request)
	var text []byte
	if err == nil {
		text, err = json.Marshal(answer)
	}
	if err != nil {
		text, _ = json.Marshal(struct {
			OK    bool     `json:"ok"`
			Error *failure `json:"error"`
		}{false, explain(err)})
	}
	return text
}

// Serve replies to each line that it reads, until the input ends. Blank lines are
// passed over.
func (h *Handler) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	lines := bufio.NewReaderSize(in, 64<<10)
	for ctx.Err() == nil {
		var line []byte
		err := bufio.ErrBufferFull
		for errors.Is(err, bufio.ErrBufferFull) {
			var part []byte
			if part, err = lines.ReadSlice('\n'); len(line) <= MaxLoad { // enough to refuse it
				line = append(line, part...)
			}
		}
		if len(bytes.TrimSpace(line)) > 0 {
			if _, err := out.Write(append(h.Handle(ctx, line), '\n')); err != nil {
				return err
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return ctx.Err()
}
