// Package forecast gives the odds of a battle, by playing it out many times on the
// engine that plays it at the table.
//
// [Run] forecasts a battle from its pending question. [Compare] does so for each
// option of a pending choice, and [Balance] finds the number that gives a scenario
// the odds a GM wants. A forecast never uses the battle's own dice, and a seed gives
// the same numbers on any number of cores.
package forecast

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// The usual and the greatest number of runs.
const (
	DefaultRuns = 20_000
	MaxRuns     = 100_000_000
)

// Assumptions is what any forecast takes for granted, for showing beside one. [Summary.Unplayed]
// has the reminders.
const Assumptions = "The autopilot makes every choice for both sides, and the GM draws opportunities at random. " +
	"Fights use the core rules with no ranges. Abilities are used by rules of thumb, and reminders count for nothing."

// Options say how to forecast. The zero value is ready to use.
type Options struct {
	Runs int
	Seed uint64
	// Temperament answers the questions, unless NewDecider is set. That is called once
	// for each worker, so its deciders need no locks.
	Temperament autopilot.Temperament
	NewDecider  func() massbattle.Decider
	// Workers is how many goroutines share the runs; by default, one a core.
	Workers int
	// Progress is called now and then, on the caller's goroutine.
	Progress func(done, total int)
}

// Run forecasts a battle from where it stands, and leaves it unchanged.
func Run(ctx context.Context, b *massbattle.Battle, o Options) (Summary, error) {
	return run(ctx, b, o, nil)
}

// ErrNoChoice is returned by [Compare] when the pending question is not a choice.
var ErrNoChoice = errors.New("there is no choice to compare")

// Compare forecasts a battle once for each option of its pending choice, in order.
func Compare(ctx context.Context, b *massbattle.Battle, o Options) ([]Summary, error) {
	q, ok := b.Pending()
	if !ok || q.Shape != question.Choice {
		return nil, ErrNoChoice
	}
	summaries := make([]Summary, len(q.Options))
	for i := range summaries {
		each := o
		if o.Progress != nil {
			each.Progress = func(done, total int) { o.Progress(i*total+done, len(summaries)*total) }
		}
		summary, err := run(ctx, b, each, new(question.Pick(i)))
		if err != nil {
			return nil, err
		}
		summaries[i] = summary
	}
	return summaries, nil
}

// run forecasts a battle. If first is set, it answers the pending question in every run.
func run(ctx context.Context, b *massbattle.Battle, o Options, first *question.Answer) (Summary, error) {
	o.Runs = cmp.Or(o.Runs, DefaultRuns)
	if o.Runs < 1 || o.Runs > MaxRuns {
		return Summary{}, fmt.Errorf("a forecast takes from 1 run to the limit of 100 million, not %d", o.Runs)
	}
	view := b.View()
	j := &job{Options: o, battle: b, view: view, first: first, batch: max(1024/len(view.People), 1)}
	each, err := j.playAll(ctx)
	if err != nil {
		return Summary{}, err
	}
	if o.Progress != nil {
		o.Progress(o.Runs, o.Runs)
	}
	for _, other := range each[1:] {
		each[0].merge(other)
	}
	return each[0].summary(view, o.Runs), nil
}
