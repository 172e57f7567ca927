package replay

import (
	"errors"
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A History is a battle's stages so far. The last is open, and the rest are never played
// again unless they are undone.
type History[S any] struct {
	pass     *Pass[S] // it has the open stage's log, and every stage's events
	stages   []stage[S]
	revision int
}

type stage[S any] struct {
	opening    *S
	entries    []Entry // once it is finished
	firstEvent int
}

// A Stage is the set-up, a turn, the aftermath, or the time after the end.
type Stage[S any] struct {
	Opening *S
	Entries []Entry
	Events  []event.Event
}

// NewHistory takes up some stages, at least one, and replays the last on a new pass.
func NewHistory[S any](pass *Pass[S], stages []Stage[S], misfits []Misfit, revision int) *History[S] {
	h := &History[S]{pass: pass, revision: revision}
	pass.misfits = slices.Clone(misfits)
	for _, s := range stages {
		h.stages = append(h.stages, stage[S]{s.Opening, slices.Clip(s.Entries), len(pass.Events)})
		pass.Events = append(pass.Events, s.Events...)
	}
	h.retell(h.open().entries)
	return h
}

// Clone returns a history that goes on apart from this one, on a new pass.
func (h *History[S]) Clone(pass *Pass[S]) *History[S] {
	pass.Events = slices.Clip(h.pass.Events)
	pass.misfits = slices.Clone(h.pass.misfits)
	pass.shortcuts = slices.Clone(h.pass.shortcuts)
	c := &History[S]{pass: pass, stages: slices.Clone(h.stages), revision: h.revision}
	c.advance(slices.Clip(h.pass.log), len(h.pass.log), false)
	return c
}

// Revision returns a number that rises with every change.
func (h *History[S]) Revision() int { return h.revision }

// Pending returns the question that is being asked, or nil at the end.
func (h *History[S]) Pending() *question.Question { return h.pass.pending }

// Playing reports whether a call of [History.Play] is under way.
func (h *History[S]) Playing() bool { return h.pass.deciding }

// Events returns all that has been told, for reading only.
func (h *History[S]) Events() []event.Event { return h.pass.Events }

// Misfits returns the entries that have been set aside.
func (h *History[S]) Misfits() []Misfit { return slices.Clone(h.pass.misfits) }

// Stages returns the stages, for reading only. Later changes leave them as they are.
func (h *History[S]) Stages() []Stage[S] {
	stages := make([]Stage[S], len(h.stages))
	for i := range stages {
		stages[i] = h.stage(i)
	}
	return stages
}

func (h *History[S]) stage(i int) Stage[S] {
	s, end := h.stages[i], len(h.pass.Events)
	if i+1 < len(h.stages) {
		end = h.stages[i+1].firstEvent
	} else {
		s.entries = h.pass.log
	}
	return Stage[S]{s.opening, slices.Clip(s.entries), h.pass.Events[s.firstEvent:end:end]}
}

// Answer gives the pending question an answer that it accepts.
func (h *History[S]) Answer(a question.Answer) {
	h.add(h.pass.entry(h.pass.pending, a, false))
	h.revision++
}

// Adjust logs an adjustment, which it keeps. One that the rules refuse changes nothing.
func (h *History[S]) Adjust(a *gm.Adjustment) error {
	before := len(h.pass.misfits)
	h.add(Entry{Adjustment: a})
	if refused := h.pass.misfits[before:]; len(refused) > 0 {
		h.pass.misfits = h.pass.misfits[:before]
		return errors.New(refused[0].Reason)
	}
	h.revision++
	return nil
}

// Play has the rules decide each question until they end or pause, and returns the error
// with which they paused.
func (h *History[S]) Play() error {
	stages, entries := len(h.stages), len(h.pass.log)
	defer func() {
		if len(h.stages) > stages || len(h.pass.log) > entries {
			h.revision++
		}
	}()
	h.pass.deciding = true
	h.extend(h.pass.log)
	return h.pass.err
}

// extend plays on, with a log that is at least as long as the open stage's. If anything
// panics, the battle is left at the question that was being decided, or else as it was.
func (h *History[S]) extend(log []Entry) {
	stages, before, returned := len(h.stages), h.pass.log, false
	defer func() {
		h.pass.deciding = false
		switch {
		case returned:
		case h.pass.pending != nil:
			h.retell(h.pass.log)
		default:
			h.stages = h.stages[:stages]
			h.retell(before)
		}
	}()
	h.advance(log, len(before), false)
	returned = true
}

func (h *History[S]) open() *stage[S] { return &h.stages[len(h.stages)-1] }

func (h *History[S]) add(e Entry) { h.extend(append(h.pass.log, e)) }

// retell plays the open stage afresh on a log. The lists are clipped, since a clone or a
// record may share them.
func (h *History[S]) retell(log []Entry) {
	h.pass.Events = slices.Clip(h.pass.Events[:h.open().firstEvent])
	h.pass.shortcuts = nil
	h.advance(slices.Clip(log), 0, true)
}

// advance plays from the top of the open stage to the next unanswered question.
func (h *History[S]) advance(log []Entry, untold int, telling bool) {
	p := h.pass
	p.untold = untold
	p.Telling = telling
	for {
		p.open(h.open().opening, log)
		last := p.rules.Over()
		if finished := p.play(); !finished || last {
			return
		}
		h.open().entries = p.log
		h.stages = append(h.stages, stage[S]{opening: p.rules.Close(), firstEvent: len(p.Events)})
		p.shortcuts = nil
		log = nil
	}
}
