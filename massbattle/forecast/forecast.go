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
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// The usual and the greatest number of runs.
const (
	DefaultRuns = 20_000
	MaxRuns     = 100_000_000
)

// Assumptions is what any forecast takes for granted, for showing beside one.
const Assumptions = "The autopilot makes every choice for both sides, and the GM draws opportunities at random. " +
	"Fights use the core rules and our house foes, with no ranges, techniques or spells."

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
		var err error
		if summaries[i], err = run(ctx, b, each, new(question.Pick(i))); err != nil {
			return nil, err
		}
	}
	return summaries, nil
}

// An opener gives one answer first in each run, and leaves the rest to a decider.
type opener struct {
	massbattle.Decider
	first question.Answer
	due   bool
}

func (o *opener) Decide(v massbattle.View, q *question.Question) (question.Answer, error) {
	if o.due {
		o.due = false
		return o.first, nil
	}
	return o.Decider.Decide(v, q)
}

func run(ctx context.Context, b *massbattle.Battle, o Options, first *question.Answer) (Summary, error) {
	runs := cmp.Or(o.Runs, DefaultRuns)
	if runs < 1 || runs > MaxRuns {
		return Summary{}, fmt.Errorf("a forecast takes from 1 run to the limit of 100 million, not %d", runs)
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)

	// Each run has its own dice and the totals are whole numbers, so who plays which
	// batch makes no difference.
	view := b.View()
	batch := max(1024/len(view.People), 1)
	totals := make([]*totals, min(max(cmp.Or(o.Workers, runtime.GOMAXPROCS(0)), 1), runs/batch+1))
	var claimed atomic.Int64
	var workers sync.WaitGroup
	var panicked atomic.Pointer[any]
	for w := len(totals) - 1; w >= 0; w-- { // the caller is worker 0, and starts last
		var decider massbattle.Decider = o.Temperament
		if o.NewDecider != nil {
			decider = o.NewDecider()
		}
		work := func() {
			opening := &opener{Decider: decider}
			if first != nil && decider != nil {
				opening.first, decider = *first, opening
			}
			simulator := b.Simulator(decider)
			totals[w] = newTotals(view)
			for ctx.Err() == nil {
				from := int(claimed.Add(int64(batch))) - batch
				if from >= runs {
					return
				} else if w == 0 && o.Progress != nil {
					o.Progress(from, runs)
				}
				for number := from; number < min(from+batch, runs); number++ {
					opening.due = true
					end, err := simulator.Run(o.Seed, uint64(number))
					if err != nil {
						fail(err)
						return
					}
					totals[w].count(end)
				}
			}
		}
		if w > 0 {
			workers.Go(func() {
				defer func() { // a decider's panic belongs to the caller, who can recover it
					if value := recover(); value != nil {
						panicked.Store(&value)
						fail(nil)
					}
				}()
				work()
			})
		} else {
			work()
		}
	}
	if workers.Wait(); panicked.Load() != nil {
		panic(*panicked.Load())
	} else if ctx.Err() != nil {
		return Summary{}, context.Cause(ctx)
	}
	if o.Progress != nil {
		o.Progress(runs, runs)
	}
	for _, other := range totals[1:] {
		totals[0].merge(other)
	}
	return totals[0].summary(view, runs), nil
}
