package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/event"
)

// Errors that an undo returns.
var (
	ErrNothingToUndo = errors.New("there is nothing to undo")
	ErrHistory       = errors.New("that turn was played under other rules, so it can only be restarted")
)

// Undo goes back to before the last entry that a person made. It reopens a finished stage
// only if that plays, on a new pass, as it was told.
func (h *History[S]) Undo(trial *Pass[S]) error {
	stage, entry, err := h.lastByHand()
	if err != nil {
		return err
	}
	if stage < len(h.stages)-1 && !trial.replaysAsTold(h.stage(stage)) {
		return ErrHistory
	}
	h.rewind(stage, entry)
	return nil
}

// RestartStage goes back to the start of the stage that an undo would reopen.
func (h *History[S]) RestartStage() error {
	stage, _, err := h.lastByHand()
	if err == nil {
		h.rewind(stage, 0)
	}
	return err
}

func (h *History[S]) lastByHand() (stage, entry int, err error) {
	for stage := range slices.Backward(h.stages) {
		for entry, e := range slices.Backward(h.stage(stage).Entries) {
			if !e.Auto {
				return stage, entry, nil
			}
		}
	}
	return 0, 0, ErrNothingToUndo
}

func (h *History[S]) rewind(stage, entries int) {
	log := h.stage(stage).Entries[:entries]
	h.stages = h.stages[:stage+1]
	h.revision++
	h.retell(log)
}

func (p *Pass[S]) replaysAsTold(s Stage[S]) bool {
	p.Telling = true
	p.open(s.Opening, s.Entries)
	return p.play() && len(p.misfits) == 0 && slices.EqualFunc(p.Events, s.Events, sameData)
}

func sameData(a, b event.Event) bool {
	first, _ := json.Marshal(a.Data)
	second, _ := json.Marshal(b.Data)
	return a.Type() == b.Type() && bytes.Equal(first, second)
}
