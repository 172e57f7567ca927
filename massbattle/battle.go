package massbattle

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/internal/replay"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// Errors that a battle returns, besides [question.ErrIllegal] and [scenario.Problems].
var (
	ErrOver       = errors.New("the battle is over")
	ErrAdjustment = errors.New("the adjustment is refused")
	ErrBusy       = errors.New("a decider cannot change the battle that is asking it")
)

// A Battle is one battle, at one of its questions or at its end. Make one with
// [New] or [Restore]. Many goroutines may read it at once, [Battle.Suggest] included,
// but one that changes it must have it alone.
type Battle struct {
	setup      *engine.Setup
	houseSteps []string
	runner     *engine.Runner
	history    *replay.History[State]
	written    sync.Map // each stage's opening as a save has it, once that is asked for
}

// New starts a battle. The same scenario, seed and answers always give the same battle.
// An error in the scenario is [scenario.Problems], and lists every mistake.
func New(s scenario.Scenario, seed uint64, options ...Option) (*Battle, error) {
	b, err := setUp(s, seed, options)
	if err != nil {
		return nil, err
	}
	stages := []replay.Stage[State]{{Opening: b.setup.Opening().State}}
	b.history = replay.NewHistory(b.runner.Pass(), stages, nil, 1)
	return b, nil
}

// Clone returns a battle that goes on apart from this one, with the same dice.
func (b *Battle) Clone() *Battle {
	runner := b.setup.NewRunner()
	return &Battle{setup: b.setup, houseSteps: b.houseSteps, runner: runner, history: b.history.Clone(runner.Pass())}
}

// Seed returns the seed of the battle's dice.
func (b *Battle) Seed() uint64 { return b.setup.Seed() }

// Revision returns a number that rises with every change, undoing included. Use it
// as the pending question's id, to refuse an answer that comes too late.
func (b *Battle) Revision() int { return b.history.Revision() }

// Pending returns the question that the battle is waiting on, or false if it is over.
func (b *Battle) Pending() (*question.Question, bool) {
	q := b.history.Pending()
	return q.Clone(), q != nil
}

// View returns a copy of the battle as it stands. Neither changes the other.
func (b *Battle) View() View { return b.runner.View().Clone() }

// Events returns the battle's events from the one at an index; 0 gives them all. The
// lists inside their data are the battle's own, for reading only.
func (b *Battle) Events(from int) []event.Event {
	all := b.history.Events()
	return slices.Clone(all[min(max(from, 0), len(all)):])
}

// EventCount returns how many events there are. An undo lowers it.
func (b *Battle) EventCount() int { return len(b.history.Events()) }

// Answer answers the pending question, and returns the events that follow. A
// refused answer changes nothing, and the error lists the legal ones.
func (b *Battle) Answer(a question.Answer) ([]event.Event, error) {
	q, err := b.waiting()
	if err != nil {
		return nil, err
	}
	if err := q.Accepts(a); err != nil {
		return nil, err
	}
	told := b.EventCount()
	b.history.Answer(a)
	return b.Events(told), nil
}

// Suggest returns what a decider would answer, and changes nothing.
func (b *Battle) Suggest(decider Decider) (question.Answer, error) {
	q, err := b.waiting()
	switch {
	case err != nil:
		return question.Answer{}, err
	case decider == nil:
		return question.Answer{}, errNoDecider
	}
	return decider.Decide(b.View(), q.Clone())
}

func (b *Battle) waiting() (*question.Question, error) {
	switch {
	case b.history.Playing():
		return nil, ErrBusy
	case b.history.Pending() == nil:
		return nil, ErrOver
	}
	return b.history.Pending(), nil
}

// Play has a decider answer until the battle is over or it returns [ErrPause]. Any
// other error, or an illegal answer, stops it too, and is returned. What has been
// answered stands.
func (b *Battle) Play(ctx context.Context, decider Decider) error {
	switch {
	case b.history.Playing():
		return ErrBusy
	case decider == nil:
		return errNoDecider
	}
	b.runner.SetDecider(DeciderFunc(func(v View, q *question.Question) (question.Answer, error) {
		if err := ctx.Err(); err != nil {
			return question.Answer{}, err
		}
		return decider.Decide(v, q.Clone())
	}))
	defer b.runner.SetDecider(nil)
	if err := b.history.Play(); !errors.Is(err, ErrPause) {
		return err
	}
	return nil
}

// Adjust applies the GM's word, at any question or after the end, and returns the
// events that follow. The pending question may change. A refused adjustment
// changes nothing.
func (b *Battle) Adjust(a gm.Adjustment) ([]event.Event, error) {
	if b.history.Playing() {
		return nil, ErrBusy
	}
	told := b.EventCount()
	logged, err := asSaved(a)
	if err == nil {
		err = b.history.Adjust(logged)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %s", ErrAdjustment, err.Error())
	}
	return b.Events(told), nil
}

// asSaved copies an adjustment, exactly as a save would give it back.
func asSaved(a gm.Adjustment) (*gm.Adjustment, error) {
	text, err := json.Marshal(a)
	if err != nil {
		return nil, err
	}
	saved := new(gm.Adjustment)
	return saved, json.Unmarshal(text, saved)
}
