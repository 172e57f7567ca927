// Package replay lets straight-line code stop at a question and go on later. It knows
// no rule of the game.
//
// A battle is a row of stages, each with an opening state and a log of answers. A [Pass]
// plays one stage from its opening and answers each question from the log. When the log
// runs out it asks a decider, or else pauses: it drops out of the rules, to play the
// stage again from the top when the log is longer. A [History] keeps the stages, and
// undoes by shortening a log. A [Forecast] replays the log and then plays on without one.
package replay

import (
	"errors"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// Rules is what a pass plays. It works on a state of type S, of which it keeps one copy.
type Rules[S any] interface {
	// Open starts from a stage's opening, and Close returns the next stage's.
	Open(opening *S)
	Close() *S
	// Snapshot returns the state in the middle of a stage, and Restore skips ahead to one.
	Snapshot() *S
	Restore(snapshot *S)
	// Over reports whether no stage follows the state.
	Over() bool

	// PlayStage plays one stage, putting its questions to [Pass.Ask].
	PlayStage()
	// Adjust applies the GM's word, or changes nothing and says why not.
	Adjust(*gm.Adjustment) error
	// Decide returns a legal answer from outside the log, or calls [Pass.Pause].
	Decide(*question.Question) question.Answer
	// Report returns an answer's report of a fight, or fights by the dice for one.
	Report(*fight.Fight, question.Answer) *fight.Report
	// Reword puts a question as it was put in an earlier format of save.
	Reword(q *question.Question, before *Asked)
}

// A Pass plays stages, each from the top.
type Pass[S any] struct {
	// Dice are seeded for each question as it is answered, and once for a forecast.
	Dice dice.Roller
	// Events is all that has been told. Add to it only while Telling, which is false
	// for whatever has been told before and throughout a forecast.
	Events  []event.Event
	Telling bool
	// Quick reports a forecast that is past the log. It has no need of Ask.
	Quick bool

	rules    Rules[S]
	seed     uint64
	forecast *Forecast[S]
	deciding bool
	keepNext bool // a default answer has rerolled, and so answers the next question too

	log       []Entry
	next      int     // the entry to replay
	untold    int     // the first entry whose events have not been told
	answered  []int32 // how many questions, by actor and step
	misfits   []Misfit
	shortcuts []shortcut[S]

	pending *question.Question
	paused  bool
	err     error
}

// NewPass returns a pass whose dice come from a seed.
func NewPass[S any](rules Rules[S], seed uint64) Pass[S] { return Pass[S]{rules: rules, seed: seed} }

// Forecasting reports whether the pass is a forecast's, which nobody will read.
func (p *Pass[S]) Forecasting() bool { return p.forecast != nil }

// Version returns the earlier save format in which this point was played, or 0.
func (p *Pass[S]) Version() int {
	if p.Quick || len(p.log) == 0 {
		return 0
	}
	return p.log[max(p.next-1, 0)].Version
}

// Ask gets an answer, and seeds the dice for it. It returns false after an adjustment,
// when the question may have changed and must be put again.
func (p *Pass[S]) Ask(q *question.Question) (question.Answer, bool) {
	answered := p.counter(q)
	q.Occurrence = int(*answered)
	switch {
	case p.next < len(p.log):
		if reason := p.misfit(q, &p.log[p.next]); reason != "" {
			p.replayOther(place{q.Step, q.Actor, q.About}, reason)
			return question.Answer{}, false
		}
	case p.forecast != nil:
		p.forecast.leaveLog()
		return p.rules.Decide(q), true
	case p.keepNext:
		p.keepNext = false
		p.log = append(p.log, p.entry(q, question.Answer{}, true))
	case p.deciding:
		p.pending = q
		a := p.rules.Decide(q)
		p.pending = nil
		p.log = append(p.log, p.entry(q, a, true))
	default:
		p.Pause(q, nil)
	}
	*answered++
	p.Dice.Seed(p.seed, q.Stream())
	return p.take().Answer, true
}

// Aside returns the dice for the nth roll of a battle that answers no question.
func (p *Pass[S]) Aside(n int) (roller dice.Roller) {
	const noStage = -2
	roller.Seed(p.seed, question.Key{Stage: noStage, Occurrence: n}.Stream())
	return roller
}

// pause is the panic that drops out of the rules, so that they need no error plumbing.
type pause struct{}

// Pause leaves a question open, with the error that stopped it being answered if there
// is one. It does not return.
func (p *Pass[S]) Pause(q *question.Question, err error) {
	p.pending = q
	p.paused = true
	p.err = err
	panic(pause{})
}

// open readies the pass to play a stage.
func (p *Pass[S]) open(opening *S, log []Entry) {
	p.rules.Open(opening)
	p.log = log
	p.next = 0
	p.answered = p.answered[:0]
	p.pending = nil
	p.paused = false
	p.err = nil
}

// play plays the stage, and in a forecast all that follow. It reports whether it got to
// the end without pausing.
func (p *Pass[S]) play() (finished bool) {
	defer func() {
		if p.paused {
			_ = recover()
		}
	}()
	for {
		p.rules.PlayStage()
		for p.next < len(p.log) {
			p.replayOther(place{}, "the battle no longer asks it")
		}
		if p.forecast == nil || p.rules.Over() {
			return true
		}
	}
}

func (p *Pass[S]) counter(q *question.Question) *int32 {
	i := int(q.Actor-question.GM)*question.Steps + int(q.Step)
	if known := len(p.answered); i >= known {
		p.answered = slices.Grow(p.answered, i+1-known)[:i+1]
		clear(p.answered[known:])
	}
	return &p.answered[i]
}

func (p *Pass[S]) take() *Entry {
	if p.next >= p.untold && p.forecast == nil {
		p.Telling = true
	}
	p.next++
	return &p.log[p.next-1]
}

// misfit says why an entry does not answer a question, or returns "".
func (p *Pass[S]) misfit(q *question.Question, e *Entry) string {
	if e.Adjustment != nil || e.Key != q.Key {
		return "the battle now asks something else here"
	}
	if e.Version != 0 {
		p.rules.Reword(q, &e.Asked)
	}
	switch {
	case p.forecast != nil: // the battle that it forecasts has checked the rest
	case e.Asked != asked(q):
		return "the question has changed"
	case p.next < p.untold && !p.Telling: // it fitted a moment ago
	default:
		if err := q.Accepts(e.Answer); err != nil {
			return err.Error()
		}
	}
	return ""
}

// replayOther deals with a next entry that answers nothing: it applies an adjustment,
// and sets aside whatever no longer fits.
func (p *Pass[S]) replayOther(at place, reason string) {
	if p.takeShortcut() {
		return
	}
	e, err := *p.take(), errors.New(reason)
	if e.Adjustment != nil {
		err = p.rules.Adjust(e.Adjustment)
	}
	if err != nil {
		p.next--
		p.log = slices.Concat(p.log[:p.next], p.log[p.next+1:])
		p.misfits = append(p.misfits, Misfit{e, err.Error()})
	} else if p.Telling {
		p.makeShortcut(at)
	}
}
