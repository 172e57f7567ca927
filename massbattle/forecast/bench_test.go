package forecast_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/internal/plain"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// benchTableOnly returns the plain battle's scenario, with its heroes so many times over.
func benchTableOnly(b *testing.B, times int) scenario.Scenario {
	text, err := os.ReadFile("../battlefile/testdata/table-only.yaml")
	require.NoError(b, err)
	s, err := battlefile.ReadScenario(text)
	require.NoError(b, err)
	s.Armies[0].Heroes = slices.Repeat(s.Armies[0].Heroes, times)
	for i := range s.Armies[0].Heroes {
		s.Armies[0].Heroes[i].Name += fmt.Sprint(i)
	}
	return s
}

// benchForecast times one battle of a forecast.
func benchForecast(s scenario.Scenario, workers int) func(*testing.B) {
	return func(b *testing.B) {
		battle, err := massbattle.New(s, 1)
		require.NoError(b, err)
		b.ReportAllocs()
		b.ResetTimer()
		_, err = forecast.Run(context.Background(), battle, forecast.Options{Runs: b.N, Workers: workers})
		require.NoError(b, err)
	}
}

func BenchmarkBattle(b *testing.B) {
	b.Run("plain", func(b *testing.B) {
		rng := rand.New(rand.NewPCG(1, 2))
		for b.Loop() {
			plain.Battle(rng)
		}
	})
	b.Run("table-only", benchForecast(benchTableOnly(b, 1), 1))
	b.Run("table-only-two-cores", benchForecast(benchTableOnly(b, 1), 2))
	b.Run("table-only-ten-times-the-heroes", benchForecast(benchTableOnly(b, 10), 1))
	for rules := scenario.Fourth; rules <= scenario.Fifth; rules++ {
		s, err := battlefile.ReadScenario(battlefile.Bundled(rules))
		require.NoError(b, err)
		b.Run(rules.String(), benchForecast(s, 1))
	}
}

// BenchmarkAnswer times one answer with its events, on average over a whole turn.
func BenchmarkAnswer(b *testing.B) {
	for _, turn := range []int{1, 100} {
		b.Run(fmt.Sprint("turn-", turn), func(b *testing.B) {
			s := benchTableOnly(b, 1)
			s.Options.Turns, s.Table = 200, nil
			s.Options.ArmorReducesTableWounds = true
			for i := range s.Armies[0].Heroes { // so that all are still standing
				s.Armies[0].Heroes[i].Armor.Reduction = 100
			}
			start, err := massbattle.New(s, 1)
			require.NoError(b, err)
			require.NoError(b, start.Play(context.Background(), massbattle.DeciderFunc(func(v massbattle.View, q *question.Question) (question.Answer, error) {
				if v.Turn == turn {
					return question.Answer{}, massbattle.ErrPause
				}
				return autopilot.Steady.Decide(v, q)
			})))
			battle, left := start, 0
			for b.Loop() {
				if left == 0 {
					b.StopTimer()
					battle, left = start.Clone(), 12
					_, err = battle.Answer(question.Answer{}) // a clone's first answer copies the lists it shares
					require.NoError(b, err)
					b.StartTimer()
				}
				if _, err = battle.Answer(question.Answer{}); err != nil {
					b.Fatal(err)
				}
				left--
			}
		})
	}
}
