package forecast_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/internal/plain"
	"github.com/l5rbattle/l5rbattle/massbattle"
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

// withoutAbilities returns a scenario whose heroes have only the masteries that come with their ranks.
func withoutAbilities(s scenario.Scenario) scenario.Scenario {
	s = s.Clone()
	for i := range s.Armies[0].Heroes {
		h := &s.Armies[0].Heroes[i]
		h.School, h.Techniques, h.Advantages, h.Disadvantages, h.Spells, h.Emphases = "", nil, nil, nil, nil, nil
	}
	s.Armies[0].Abilities = nil
	return s
}

// BenchmarkAbilities times rank 3 parties with all their abilities, and with none.
func BenchmarkAbilities(b *testing.B) {
	for _, name := range []string{"fourth", "hybrid-fourth", "small-group", "fifth"} {
		text, err := os.ReadFile("testdata/rank-3-" + name + ".yaml")
		require.NoError(b, err)
		s, err := battlefile.ReadScenario(text)
		require.NoError(b, err)
		b.Run(name+"/all", benchForecast(s, 1))
		b.Run(name+"/none", benchForecast(withoutAbilities(s), 1))
	}
}

// BenchmarkAnswer steps through long battles, and times one answer with its events in
// the first ten turns and in the ten from turn 100.
func BenchmarkAnswer(b *testing.B) {
	s := benchTableOnly(b, 1)
	s.Options.Turns, s.Options.ArmorReducesTableWounds = 110, true
	for i := range s.Armies[0].Heroes { // so that all stay standing
		s.Armies[0].Heroes[i].Armor.Reduction = 100
	}
	var spent [11]time.Duration
	var answers [11]int
	for b.Loop() {
		battle, err := massbattle.New(s, 1)
		require.NoError(b, err)
		for q, ok := battle.Pending(); ok; q, ok = battle.Pending() {
			decade, start := (q.Stage-1)/10, time.Now()
			if _, err := battle.Answer(question.Answer{}); err != nil {
				b.Fatal(err)
			}
			spent[decade], answers[decade] = spent[decade]+time.Since(start), answers[decade]+1
		}
	}
	b.ReportMetric(float64(spent[0])/float64(answers[0]), "ns/early-answer")
	b.ReportMetric(float64(spent[10])/float64(answers[10]), "ns/late-answer")
}
