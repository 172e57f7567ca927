package massbattle

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// Errors that a battle returns, besides [question.ErrIllegal] and [scenario.Problems].
var (
	ErrOver       = errors.New("the battle is over")
	ErrAdjustment = errors.New("the adjustment is refused")
	ErrBusy       = errors.New("a decider cannot change the battle that is asking it")
	// ErrPause is what a [Decider] returns to leave a question to someone else.
	ErrPause = errors.New("the decider leaves this question open")
)

var errNoDecider = errors.New("there is no decider to answer")

// A Decider answers questions. The view and the question are good only until it
// returns, and it must change neither.
type Decider interface {
	Decide(View, *question.Question) (question.Answer, error)
}

// DeciderFunc lets a function be a [Decider].
type DeciderFunc func(View, *question.Question) (question.Answer, error)

// Decide calls f.
func (f DeciderFunc) Decide(v View, q *question.Question) (question.Answer, error) { return f(v, q) }

// A Battle is one battle, at one of its questions or at its end. Make one with
// [New] or [Restore]. Many goroutines may read it at once, [Battle.Suggest] included,
// but one that changes it must have it alone.
type Battle struct {
	run      run
	stages   []stage // the last is open, and the rest are history
	misfits  []Misfit
	revision int
	busy     bool
	asking   *question.Question // what Play's decider is thinking about
}

type stage struct {
	opening    *State
	entries    []Entry
	firstEvent int
}

// New starts a battle. The same scenario, seed and answers always give the same
// battle. The error is [scenario.Problems], and lists every mistake.
func New(s scenario.Scenario, seed uint64) (*Battle, error) {
	setup, err := newSetup(s, seed)
	if err != nil {
		return nil, err
	}
	b := &Battle{run: run{setup: setup}, stages: []stage{{opening: &setup.opening}}, revision: 1}
	b.retell(nil)
	return b, nil
}

// Seed returns the seed of the battle's dice.
func (b *Battle) Seed() uint64 { return b.run.seed }

// Revision returns a number that rises with every change, undoing included. Use it
// as the pending question's id, to refuse an answer that comes too late.
func (b *Battle) Revision() int { return b.revision }

// Pending returns the question that the battle is waiting on, or false if it is over.
func (b *Battle) Pending() (*question.Question, bool) {
	q := cmp.Or(b.run.pending, b.asking)
	if q == nil {
		return nil, false
	}
	return q.Clone(), true
}

// View returns a copy of the battle as it stands. Neither changes the other.
func (b *Battle) View() View {
	state, sheets := b.run.clone(), make([]hero.Sheet, len(b.run.People))
	for i := range state.People {
		sheets[i] = *state.People[i].Sheet
		state.People[i].Sheet = &sheets[i]
		if recruit := state.People[i].Recruit; recruit != nil {
			state.People[i].Recruit = new(recruit.Clone())
		}
	}
	return View{state, new(b.run.scenario.Clone()), b.run.setup}
}

// Events returns the battle's events from the one at an index; 0 gives them all. The
// lists inside their data are the battle's own, for reading only.
func (b *Battle) Events(from int) []event.Event {
	return slices.Clone(b.run.events[min(max(from, 0), len(b.run.events)):])
}

// EventCount returns how many events there are. An undo lowers it.
func (b *Battle) EventCount() int { return len(b.run.events) }

// Answer answers the pending question, and returns the events that follow. A
// refused answer changes nothing, and the error lists the legal ones.
func (b *Battle) Answer(a question.Answer) ([]event.Event, error) {
	q, err := b.waiting()
	if err == nil {
		err = q.Accepts(a)
	}
	if err != nil {
		return nil, err
	}
	b.revision++
	return b.add(b.run.entry(q, a, false)), nil
}

// Suggest returns what a decider would answer, and changes nothing.
func (b *Battle) Suggest(decider Decider) (question.Answer, error) {
	q, err := b.waiting()
	if err != nil || decider == nil {
		return question.Answer{}, cmp.Or(err, errNoDecider)
	}
	return decider.Decide(b.View(), q.Clone())
}

func (b *Battle) waiting() (*question.Question, error) {
	switch {
	case b.busy:
		return nil, ErrBusy
	case b.run.pending == nil:
		return nil, ErrOver
	}
	return b.run.pending, nil
}

// Play has a decider answer until the battle is over or it returns [ErrPause]. Any
// other error, or an illegal answer, stops it too, and is returned. What has been
// answered stands.
func (b *Battle) Play(ctx context.Context, decider Decider) error {
	if b.busy {
		return ErrBusy
	} else if decider == nil {
		return errNoDecider
	}
	b.busy, b.run.decider = true, DeciderFunc(func(v View, q *question.Question) (question.Answer, error) {
		// Kept up to date for a decider that clones or forecasts the battle, or panics.
		b.open().entries, b.asking = b.run.log, q
		if err := ctx.Err(); err != nil {
			return question.Answer{}, err
		}
		return decider.Decide(v, q.Clone())
	})
	stages, entries, returned := len(b.stages), len(b.open().entries), false
	defer func() {
		if b.busy, b.run.decider, b.asking = false, nil, nil; !returned { // the decider has panicked
			b.retell(b.open().entries)
		}
		if len(b.stages) > stages || len(b.open().entries) > entries {
			b.revision++
		}
	}()
	b.advance(b.open().entries, entries, false)
	if returned = true; errors.Is(b.run.err, ErrPause) {
		return nil
	}
	return b.run.err
}

// Adjust applies the GM's word, at any question or after the end, and returns the
// events that follow. The pending question may change. A refused adjustment
// changes nothing.
func (b *Battle) Adjust(a gm.Adjustment) ([]event.Event, error) {
	if b.busy {
		return nil, ErrBusy
	}
	// The log gets a copy, exactly as a save would give it back.
	var logged gm.Adjustment
	text, err := json.Marshal(a)
	if err == nil {
		err = json.Unmarshal(text, &logged)
	}
	if err != nil {
		return nil, refusedAdjustment(err.Error())
	}
	misfits := len(b.misfits)
	events := b.add(Entry{Adjustment: &logged})
	if refused := b.misfits[misfits:]; len(refused) > 0 {
		b.misfits = b.misfits[:misfits]
		return nil, refusedAdjustment(refused[0].Reason)
	}
	b.revision++
	return events, nil
}

func refusedAdjustment(reason string) error { return fmt.Errorf("%w: %s", ErrAdjustment, reason) }

// Clone returns a battle that goes on apart from this one, with the same dice.
func (b *Battle) Clone() *Battle {
	c := &Battle{stages: slices.Clone(b.stages), misfits: slices.Clone(b.misfits), revision: b.revision}
	c.run = run{setup: b.run.setup, events: slices.Clip(b.run.events), shortcuts: slices.Clone(b.run.shortcuts)}
	log := slices.Clip(c.open().entries)
	c.advance(log, len(log), false)
	return c
}

func (b *Battle) open() *stage { return &b.stages[len(b.stages)-1] }

func (b *Battle) add(e Entry) []event.Event {
	told, log := len(b.run.events), b.open().entries
	b.advance(append(log, e), len(log), false)
	return b.Events(told)
}

// retell plays the open stage afresh on a log. The lists are clipped, since a clone
// or a record may share them.
func (b *Battle) retell(log []Entry) {
	b.run.events = slices.Clip(b.run.events[:b.open().firstEvent])
	b.run.shortcuts = nil
	b.advance(slices.Clip(log), 0, true)
}

// advance plays from the top of the open stage to the next unanswered question.
func (b *Battle) advance(log []Entry, fresh int, telling bool) {
	r := &b.run
	r.fresh, r.telling = fresh, telling
	for {
		open := b.open()
		r.open(open.opening, log)
		finished := r.play()
		open.entries, b.misfits, r.misfits = r.log, append(b.misfits, r.misfits...), nil
		if !finished || open.opening.Phase == Over {
			return
		}
		r.forgetTurn()
		r.shortcuts = nil
		b.stages, log = append(b.stages, stage{opening: r.clone(), firstEvent: len(r.events)}), nil
	}
}
