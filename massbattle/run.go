package massbattle

import (
	"errors"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// A run is one pass through a stage. The rule sets are its methods: straight-line
// code that asks questions. It answers them from the log, then from a decider, and
// when it has neither it pauses, to be run again from the top when there is more.
type run struct {
	*setup
	State
	dice dice.Roller

	log       []Entry
	at        int // the next entry to replay
	fresh     int // the first entry whose events have not been told
	stage     int
	counts    []int32 // questions answered, by actor and step
	misfits   []Misfit
	shortcuts []shortcut
	decider   Decider

	// A forecast replays the log, and from then on is quick: it logs nothing, rolls
	// from its own seed, and asks only what there is to decide.
	forecast, quick          bool
	forecastSeed, forecastNo uint64

	telling, secret bool
	events          []event.Event

	pending *question.Question
	err     error
	actors  []int // of the steps under way, outermost first
	abandon int   // the depth of the step being left, from 1

	scratch
}

// scratch is memory that the rules reuse, and that no stage reads from the last.
type scratch struct {
	choice, rolling, checking, keeping, fighting, numbering question.Question

	options []question.Option
	parts   []question.Modifier
	bonus   int

	bout        fight.Fight
	fighters    []int
	fourthArena fourth.Arena
	fifthArena  fifth.Arena

	rosters     [][]int // each squad's members, in initiative order
	enrolled    bool
	party       []int
	sharers     []int
	settled     []int // those whom a group's picker has dealt with
	preventions []prevention
	improvised  squad.Action
	referees    [deepestOpportunity]referee
	depth       int
	gifted      []hero.Sheet
	criticals   [1]fight.Critical
}

// leave is the one panic. It takes the rules out of a step or a stage, so that they
// need no error plumbing, and is always recovered in this file.
type leave struct{}

func (r *run) view() View { return View{&r.State, &r.scenario, r.setup} }

// open readies the run to play a stage from its opening state.
func (r *run) open(opening *State, log []Entry) {
	r.copyFrom(opening)
	r.log, r.at, r.enrolled, r.pending, r.err = log, 0, false, nil, nil
	if r.quick {
		return
	}
	// Room is made for recruits now, so that no pointer to a person goes stale.
	recruits := r.recruits()
	r.People = slices.Grow(r.People, recruits)
	size := (len(r.People) + recruits + 1) * question.Steps
	r.counts = slices.Grow(r.counts[:0], size)[:size]
	clear(r.counts)
}

// play runs the stage, and in a forecast all that follow. It reports whether it
// got to the end without pausing.
func (r *run) play() (finished bool) {
	defer func() {
		if r.pending != nil {
			_ = recover()
		}
	}()
	for {
		r.actors, r.abandon, r.secret, r.depth = r.actors[:0], 0, false, 0
		r.playStage()
		for r.at < len(r.log) {
			r.replayOther(topic{}, "the battle no longer asks it")
		}
		if !r.forecast || r.Phase == Over {
			return true
		}
	}
}

// attempt plays one step of a person's. It is abandoned if an adjustment leaves
// them unable to act.
func (r *run) attempt(who int, step func()) {
	if r.quick {
		step()
	} else {
		r.guard(who, step)
	}
}

func (r *run) guard(who int, step func()) {
	r.actors = append(r.actors, who)
	depth, opportunities := len(r.actors), r.depth
	defer func() {
		if r.actors = r.actors[:depth-1]; r.abandon == depth {
			r.abandon, r.secret, r.depth = 0, false, opportunities
			_ = recover()
		}
	}()
	step()
}

// ask gets an answer, and seeds the dice for it. It returns false after an
// adjustment, when the caller must build the question again.
func (r *run) ask(q *question.Question) (question.Answer, bool) {
	if r.quick {
		return r.decide(q), true
	}
	count := &r.counts[(q.Actor+1)*question.Steps+int(q.Step)]
	q.Stage, q.Occurrence, q.Secret = r.stage, int(*count), r.secret
	if r.past() && addedSteps[q.Step] {
		return question.Answer{}, true
	}
	if r.at == len(r.log) {
		if r.forecast {
			r.quicken()
			return r.decide(q), true
		}
		r.log = append(r.log, r.entry(q, r.decide(q), true))
	} else if reason := r.misfit(q, &r.log[r.at]); reason != "" {
		r.replayOther(on(q.Step, q.Actor, q.About), reason)
		return question.Answer{}, false
	}
	*count++
	r.dice.Seed(r.seed, q.Stream())
	return r.take().Answer, true
}

func (r *run) quicken() {
	r.quick = true
	r.dice.Seed(r.forecastSeed, r.forecastNo)
}

// decide asks the decider, or pauses.
func (r *run) decide(q *question.Question) (a question.Answer) {
	err := ErrPause
	if r.decider != nil {
		if a, err = r.decider.Decide(r.view(), q); err == nil {
			err = q.Accepts(a)
		}
	}
	if err != nil {
		r.pending, r.err = q, err
		panic(leave{})
	}
	return a
}

func (r *run) take() *Entry {
	r.telling = r.telling || r.at >= r.fresh && !r.forecast
	r.at++
	return &r.log[r.at-1]
}

// misfit says why an entry does not answer a question, or returns "". One from an
// earlier format first has the question put as it was then.
func (r *run) misfit(q *question.Question, e *Entry) string {
	if e.Adjustment != nil || e.Key != q.Key {
		return "the battle now asks something else here"
	}
	if e.Version != 0 {
		askAsBefore(q, &e.Asked)
	}
	switch {
	case r.forecast: // the battle that it forecasts has checked the rest
	case e.Asked != asked(q):
		return "the question has changed"
	case r.at < r.fresh && !r.telling: // it fitted a moment ago
	default:
		if err := q.Accepts(e.Answer); err != nil {
			return err.Error()
		}
	}
	return ""
}

// replayOther deals with a next entry that answers nothing: it applies an
// adjustment, and sets aside whatever no longer fits.
func (r *run) replayOther(at topic, reason string) {
	if r.takeShortcut() {
		return
	}
	var able [16]bool
	for i, who := range r.actors {
		able[i%len(able)] = who != None && r.People[who].Able()
	}
	e, phase := *r.take(), r.Phase
	err := errors.New(reason)
	if e.Adjustment != nil {
		secret := r.secret
		r.secret = false
		err, r.secret = r.adjust(e.Adjustment), secret
	}
	if err != nil {
		r.at--
		r.log = slices.Concat(r.log[:r.at], r.log[r.at+1:])
		r.misfits = append(r.misfits, Misfit{e, err.Error()})
		return
	}
	for i, who := range r.actors {
		if r.Phase != phase || able[i%len(able)] && !r.People[who].Able() {
			r.abandon = i + 1
			panic(leave{})
		}
	}
	if r.telling {
		r.makeShortcut(at)
	}
}

// tell records an event. Check r.telling first, since building one allocates.
func (r *run) tell(data event.Data) {
	r.events = append(r.events, event.Event{Data: data, Secret: r.secret})
}
