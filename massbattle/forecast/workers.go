package forecast

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A job is the runs of one forecast, which workers claim a batch at a time. Each run has
// its own dice and the totals are whole numbers, so who plays which makes no difference.
type job struct {
	Options
	battle  *massbattle.Battle
	view    massbattle.View
	first   *question.Answer
	batch   int
	claimed atomic.Int64
}

// playAll shares the runs among the workers, and returns each one's totals.
func (j *job) playAll(ctx context.Context) ([]*totals, error) {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)

	wanted := max(cmp.Or(j.Workers, runtime.GOMAXPROCS(0)), 1)
	each := make([]*totals, min(wanted, j.Runs/j.batch+1))
	var workers sync.WaitGroup
	var panicked atomic.Pointer[any]
	for w := 1; w < len(each); w++ {
		decider := j.decider()
		workers.Go(func() {
			defer func() { // a decider's panic belongs to the caller, who can recover it
				if value := recover(); value != nil {
					panicked.Store(&value)
					fail(nil)
				}
			}()
			each[w] = j.work(ctx, fail, decider, nil)
		})
	}
	each[0] = j.work(ctx, fail, j.decider(), j.Progress) // the caller works too, and alone reports progress
	workers.Wait()
	if value := panicked.Load(); value != nil {
		panic(*value)
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return each, nil
}

func (j *job) decider() massbattle.Decider {
	if j.NewDecider != nil {
		return j.NewDecider()
	}
	return j.Temperament
}

// work plays batches until none is left or the context ends. A run's error goes to fail.
func (j *job) work(ctx context.Context, fail func(error), decider massbattle.Decider, progress func(int, int)) *totals {
	opening := &opener{Decider: decider}
	if j.first != nil && decider != nil {
		opening.first = *j.first
		decider = opening
	}
	simulator := j.battle.Simulator(decider)
	t := newTotals(j.view)
	for ctx.Err() == nil {
		from := int(j.claimed.Add(int64(j.batch))) - j.batch
		if from >= j.Runs {
			break
		}
		if progress != nil {
			progress(from, j.Runs)
		}
		for number := from; number < min(from+j.batch, j.Runs); number++ {
			opening.due = true
			end, err := simulator.Run(j.Seed, uint64(number))
			if err != nil {
				fail(err)
				return t
			}
			t.count(end)
		}
	}
	return t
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
