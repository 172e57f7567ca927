package forecast_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

func answer(t *testing.T, b *massbattle.Battle, answers ...question.Answer) {
	t.Helper()
	for _, a := range answers {
		_, err := b.Answer(a)
		require.NoError(t, err)
	}
}

func deciding(decide massbattle.DeciderFunc) func() massbattle.Decider {
	return func() massbattle.Decider { return decide }
}

func TestOnlyTheForecastsSeedSetsItsNumbers(t *testing.T) {
	for _, name := range everyRuleSet {
		s := testScenario(t, name)
		want := foresee(t, begin(t, s, 1), forecast.Options{Runs: 1501, Seed: 7, Workers: 1})
		for _, workers := range []int{-1, 0, 2, 64} {
			assert.Equal(t, want, foresee(t, begin(t, s, uint64(workers)), forecast.Options{Runs: 1501, Seed: 7, Workers: workers}), name)
		}
		assert.NotEqual(t, want, foresee(t, begin(t, s, 1), forecast.Options{Runs: 1501, Seed: 8}), name)
	}
}

func TestAnyQuestionCanBeForecast(t *testing.T) {
	for _, name := range everyRuleSet {
		b := begin(t, testScenario(t, name), 3)
		untouched := b.Clone()
		for q, waiting := b.Pending(); waiting; q, waiting = b.Pending() {
			s := foresee(t, b, forecast.Options{Runs: 10})
			require.GreaterOrEqual(t, s.Turns.Least, b.Result().Turns)
			each, err := forecast.Compare(t.Context(), b, forecast.Options{Runs: 10})
			usual, _ := b.Suggest(autopilot.Steady)
			if q.Shape == question.Choice {
				require.NoError(t, err)
				require.Len(t, each, len(q.Options))
				require.Equal(t, s, each[q.Chosen(usual)], "the autopilot's own option, at %v", q.Key)
			} else {
				require.ErrorIs(t, err, forecast.ErrNoChoice)
			}
			answer(t, b, usual)
			answer(t, untouched, usual)
		}
		assert.Equal(t, untouched.Events(0), b.Events(0))

		s, r := foresee(t, b, forecast.Options{Runs: 3}), b.Result()
		assert.Equal(t, map[event.Reason]float64{r.Reason: 1}, s.Endings)
		assert.Equal(t, count(r.Winner == nil), s.Draw)
		assert.Equal(t, forecast.Spread{Least: r.Heroes[0].Harm, Chances: []float64{1}}, s.Heroes[0].Harm)
		_, err := forecast.Compare(t.Context(), b, forecast.Options{})
		assert.ErrorIs(t, err, forecast.ErrNoChoice)
	}
}

func TestWhatHasHappenedStands(t *testing.T) {
	s := testScenario(t, "table-only")
	s.Options.Turns = 1
	b := begin(t, s, 1)
	answer(t, b, slices.Repeat([]question.Answer{question.Word("reserves")}, 5)...)
	answer(t, b, question.Total(10), question.Total(40))
	for _, a := range []gm.Adjustment{
		{Kind: gm.Harm, Who: "A", Amount: 500}, {Kind: gm.Harm, Who: "B", Amount: 70}, {Kind: gm.Glory, Who: "C", Amount: -90},
		{Kind: gm.Join, Hero: &hero.Character{Name: "F"}},
	} {
		_, err := b.Adjust(a)
		require.NoError(t, err)
	}
	summary := foresee(t, b, forecast.Options{Runs: 500})
	assert.Equal(t, 1.0, summary.Loss)
	assert.Positive(t, summary.WinMargin)
	require.Len(t, summary.Heroes, 6)
	assert.Equal(t, []float64{1, 1}, []float64{summary.Heroes[0].Falls, summary.Heroes[0].Dies})
	assert.GreaterOrEqual(t, summary.Heroes[1].Harm.Least, 70)
	assert.Negative(t, summary.Heroes[2].MeanGlory)
}

func TestCompareIsAForecastAfterEachAnswer(t *testing.T) {
	b, o := begin(t, testScenario(t, "table-only"), 1), forecast.Options{Runs: 1000}
	each, err := forecast.Compare(t.Context(), b, o)
	require.NoError(t, err)
	require.Len(t, each, 4)
	for i, summary := range each {
		after := b.Clone()
		answer(t, after, question.Pick(i))
		assert.Equal(t, foresee(t, after, o), summary)
	}
	assert.Less(t, each[0].Heroes[0].MeanHarm, each[3].Heroes[0].MeanHarm)
}

func TestProgressRisesToItsTotal(t *testing.T) {
	b := begin(t, testScenario(t, "table-only"), 1)
	var seen []int // with no lock, since calls are on this goroutine
	options := func(workers, want int) forecast.Options {
		seen = nil
		return forecast.Options{Runs: 3000, Workers: workers, Progress: func(done, total int) {
			seen = append(seen, done)
			assert.Equal(t, want, total)
		}}
	}
	foresee(t, b, options(1, 3000))
	assert.Greater(t, len(seen), 3)
	assert.IsIncreasing(t, seen)
	assert.Equal(t, 3000, seen[len(seen)-1])

	_, err := forecast.Compare(t.Context(), b, options(3, 4*3000))
	require.NoError(t, err)
	assert.IsNonDecreasing(t, seen)
	assert.Equal(t, len(seen)-1, slices.Index(seen, 4*3000))
}

func TestCancellingStopsEveryWorker(t *testing.T) {
	s := testScenario(t, "table-only")
	ctx, cancel := context.WithCancel(t.Context())
	o := forecast.Options{Runs: forecast.MaxRuns, Workers: 4, Progress: func(done, total int) {
		assert.Less(t, done, total)
		cancel()
	}}
	_, err := forecast.Run(ctx, begin(t, s, 1), o)
	assert.ErrorIs(t, err, context.Canceled)
	_, err = forecast.Compare(ctx, begin(t, s, 1), o)
	assert.ErrorIs(t, err, context.Canceled)
	_, err = forecast.Balance(ctx, s, 0.5, o)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestEachWorkerHasADeciderOfItsOwn(t *testing.T) {
	s := testScenario(t, "table-only")
	var declared [3]int
	made := 0
	got := foresee(t, begin(t, s, 1), forecast.Options{Runs: 2000, Workers: len(declared), NewDecider: func() massbattle.Decider {
		own := &declared[made]
		made++
		return massbattle.DeciderFunc(func(_ massbattle.View, q *question.Question) (question.Answer, error) {
			if q.Step != question.Declare {
				return question.Answer{}, nil
			}
			*own++
			return question.Word("reserves"), nil
		})
	}})
	assert.Equal(t, len(declared), made)
	assert.Equal(t, 2000*4*5, declared[0]+declared[1]+declared[2])
	assert.Less(t, got.Heroes[4].MeanHarm, foresee(t, begin(t, s, 1), forecast.Options{Runs: 2000}).Heroes[4].MeanHarm/2)
}

func TestADecidersFailureEndsTheForecast(t *testing.T) {
	b, own := begin(t, testScenario(t, "table-only"), 1), errors.New("no orders")
	for want, returned := range map[error]error{own: own, massbattle.ErrPause: massbattle.ErrPause, question.ErrIllegal: nil} {
		_, err := forecast.Run(t.Context(), b, forecast.Options{Runs: forecast.MaxRuns, Workers: 4,
			NewDecider: deciding(func(massbattle.View, *question.Question) (question.Answer, error) { return question.Pick(99), returned })})
		assert.ErrorIs(t, err, want)
	}
}

func TestRuns(t *testing.T) {
	b := begin(t, testScenario(t, "table-only"), 1)
	for _, runs := range []int{-1, forecast.MaxRuns + 1} {
		_, err := forecast.Run(t.Context(), b, forecast.Options{Runs: runs})
		assert.ErrorContains(t, err, "limit of 100 million")
	}
	assert.Equal(t, forecast.DefaultRuns, foresee(t, b, forecast.Options{}).Runs)
	assert.Equal(t, 4.0, foresee(t, b, forecast.Options{Runs: 1}).MeanTurns)
}

func TestMemoryIsFlatInTheNumberOfRuns(t *testing.T) {
	skipIfShort(t)
	const warm, runs = 1000, 6000
	for _, name := range append([]string{"table-only"}, everyRuleSet...) {
		var first, last runtime.MemStats
		foresee(t, begin(t, testScenario(t, name), 1), forecast.Options{Runs: runs, Workers: 1, Progress: func(done, total int) {
			if done >= warm && first.Mallocs == 0 {
				runtime.GC()
				runtime.ReadMemStats(&first)
			} else if done == total {
				runtime.GC()
				runtime.ReadMemStats(&last)
			}
		}})
		assert.Less(t, int(last.HeapAlloc)-int(first.HeapAlloc), 4*runs, name)
		if name == "table-only" {
			assert.Less(t, int(last.Mallocs-first.Mallocs), 50)
		}
	}
}

func TestSpread(t *testing.T) {
	s := forecast.Spread{Least: -1, Chances: []float64{0.1, 0.2, 0, 0.7}}
	assert.InDelta(t, 1.3, s.Mean(), 1e-12)
	for share, want := range map[float64]int{0: -1, 0.1: -1, 0.11: 0, 0.3: 0, 0.31: 2, 1: 2, 2: 2} {
		assert.Equal(t, want, s.Quantile(share), share)
	}
}
