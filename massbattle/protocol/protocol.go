// Package protocol puts the whole engine behind JSON requests and replies, for
// frontends in any language.
//
// A [Handler] holds one battle. Give it requests one at a time with
// [Handler.Handle], or a stream of lines with [Handler.Serve]. Each reply describes
// the pending question well enough to be answered with no knowledge of the rules.
// docs/protocol.md has the messages.
package protocol

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// A Handler serves one battle at a time. Its zero value is ready, and it is for one
// goroutine.
type Handler struct {
	// Progress, if set, is called now and then during a forecast.
	Progress func(done, total int)
	// NewWatchdog, if set, is called as each forecast begins. Once the input of
	// [Handler.Serve] has ended, the function that it returned is told that forecast's
	// progress, and cancels it by returning true. Without one, every forecast is finished.
	NewWatchdog func() func(done, total int) (giveUp bool)

	input  *readAhead // while serving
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

// errorCodes has the code for each known error. The first that matches counts.
var errorCodes = []struct {
	err  error
	code string
}{
	{question.ErrIllegal, "illegal_answer"},
	{massbattle.ErrAdjustment, "bad_adjustment"},
	{gm.ErrNotAdjustment, "bad_adjustment"},
	{massbattle.ErrOver, "over"},
	{massbattle.ErrNothingToUndo, "nothing_to_undo"},
	{massbattle.ErrHistory, "history"},
	{massbattle.ErrDamaged, "damaged_save"},
	{massbattle.ErrNewer, "newer_save"},
	{massbattle.ErrOtherRules, "house_save"},
	{context.Canceled, "cancelled"},
	{context.DeadlineExceeded, "cancelled"},
}

func explain(err error) *failure {
	if f, ok := errors.AsType[*failure](err); ok {
		return f
	} else if problems, ok := errors.AsType[scenario.Problems](err); ok {
		return &failure{"bad_scenario", err.Error(), problems}
	}
	for _, known := range errorCodes {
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
		return refusal(err)
	}
	return text
}

func refusal(err error) []byte {
	text, _ := json.Marshal(struct {
		OK    bool     `json:"ok"`
		Error *failure `json:"error"`
	}{false, explain(err)})
	return text
}
