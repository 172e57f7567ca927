package massbattle

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/event"
)

// Errors that [Battle.Undo] returns.
var (
	ErrNothingToUndo = errors.New("there is nothing to undo")
	// ErrHistory is for a finished stage that today's rules would play differently.
	// [Battle.RestartStage] is the way back into it.
	ErrHistory = errors.New("that turn was played under other rules, so it can only be restarted")
)

// Undo goes back to before the last answer or adjustment that a person made, and
// takes with it whatever a [Decider] has answered since. It never changes the dice.
func (b *Battle) Undo() error {
	stage, entry, err := b.lastByHand()
	if err != nil {
		return err
	}
	if stage < len(b.stages)-1 && !b.replaysAsTold(stage) {
		return ErrHistory
	}
	b.rewind(stage, entry)
	return nil
}

// RestartStage goes back to the start of the stage that an undo would reopen: the
// set-up, a turn, or the aftermath.
func (b *Battle) RestartStage() error {
	stage, _, err := b.lastByHand()
	if err == nil {
		b.rewind(stage, 0)
	}
	return err
}

func (b *Battle) lastByHand() (stage, entry int, err error) {
	if b.busy {
		return 0, 0, ErrBusy
	}
	for stage, s := range slices.Backward(b.stages) {
		for entry := len(s.entries) - 1; entry >= 0; entry-- {
			if !s.entries[entry].Auto {
				return stage, entry, nil
			}
		}
	}
	return 0, 0, ErrNothingToUndo
}

func (b *Battle) rewind(stage, entries int) {
	b.stages = b.stages[:stage+1]
	b.revision++
	b.retell(b.open().entries[:entries])
}

func (b *Battle) replaysAsTold(i int) bool {
	trial := run{setup: b.run.setup, telling: true}
	trial.open(b.stages[i].opening, b.stages[i].entries)
	return trial.play() && len(trial.misfits) == 0 && slices.EqualFunc(trial.events, b.eventsOf(i), func(a, b event.Event) bool {
		first, _ := json.Marshal(a.Data)
		second, _ := json.Marshal(b.Data)
		return a.Type() == b.Type() && bytes.Equal(first, second)
	})
}

func (b *Battle) eventsOf(stage int) []event.Event {
	end := len(b.run.events)
	if stage+1 < len(b.stages) {
		end = b.stages[stage+1].firstEvent
	}
	return b.run.events[b.stages[stage].firstEvent:end:end]
}
